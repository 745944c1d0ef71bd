//! Which runs stay, and which go.

use crate::home::short_run;
use starpicket::{
    content::fingerprint::Fingerprint,
    run::{
        Run,
        file::{self, Label},
        setup::Stage,
    },
    sim::world::Outcome,
    storage::{
        disk,
        library::{Entry, Library, MAX_RECENT, MAX_SAVED, RunCategory},
        progress::{Best, Progress},
    },
};
use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};
use tempfile::TempDir;

struct Shelves {
    library: Library,
    progress: Progress,
    /// It runs backward, so that anything that trusts it gets the order wrong.
    clock: SystemTime,
    _home: TempDir,
}

impl Shelves {
    fn new() -> Self {
        let (home, clock) = (TempDir::new().unwrap(), SystemTime::now() + Duration::from_hours(1));
        let library = Library::new(home.path().into());
        Self { library, progress: Progress::default(), clock, _home: home }
    }

    /// With the number that the game would give it, and then this name. Its score is the
    /// player's own, unless it is a bot's or a friend's.
    fn put(&mut self, category: RunCategory, name: &str, run: &Run) {
        // A new library each time, as after a new launch.
        let numbered = Library::new(self.library.folder.clone()).next_name(&run.recording);
        let name = format!("{}_{name}.run", numbered.split_once('_').unwrap().0);
        self.library.put(category, &name, &run.snapshot(), None).unwrap();
        let Label { marks, score, difficulty, .. } = &self.list(category)[0].label;
        if !marks.bot && !name.contains("friend") {
            let record = self.list(category)[0].label.score_key().unwrap();
            self.progress.record(&record, *difficulty, Best { score: *score, ..Best::default() });
        }
        self.clock -= Duration::from_mins(1);
        let file = File::options().write(true).open(&self.list(category)[0].path).unwrap();
        file.set_modified(self.clock).unwrap();
    }

    /// As many replays as there is room for, none of them a best.
    fn fill(&mut self) {
        let run = short_run(Stage::Campaign(5));
        (0..MAX_RECENT).for_each(|number| self.put(RunCategory::Recent, &number.to_string(), &run));
    }

    fn list(&self, category: RunCategory) -> Vec<Entry> {
        self.library.list(&[category], &mut Vec::new())
    }

    /// Newest first.
    fn after_pruning(&self, category: RunCategory) -> Vec<String> {
        self.library.prune(&self.progress, &mut Vec::new());
        let name = |entry: Entry| {
            let stem = entry.path.file_stem().unwrap().to_str().unwrap();
            stem.rsplit('_').next().unwrap().to_owned()
        };
        self.list(category).into_iter().map(name).collect()
    }
}

fn ended(stage: Stage, outcome: Outcome, score: u64) -> Run {
    let mut run = short_run(stage);
    (run.sim.world.outcome, run.sim.world.station.score) = (outcome, score);
    run
}

#[test]
fn pruning_leaves_the_recent_the_best_the_kept_and_whatever_it_cannot_read() {
    let (mut categories, mut run) = (Shelves::new(), short_run(Stage::Campaign(0)));
    categories.put(RunCategory::Kept, "kept", &run);
    categories.put(RunCategory::Recent, "oldest", &run);
    for (name, score, bot) in [("good", 5, false), ("best", 9, false), ("bot", 99, true)] {
        (run.sim.world.station.score, run.recording.marks.bot) = (score, bot);
        categories.put(RunCategory::Recent, name, &run);
    }
    categories.fill();
    let newer = categories.library.folder.join("recent/newer.run");
    fs::write(&newer, b"Star Picket run\n\xff\0\0\0 and who knows what").unwrap();

    let recent = categories.after_pruning(RunCategory::Recent);
    assert_eq!(
        (&recent[0][..], &recent[MAX_RECENT - 1..]),
        ("49", &["0", "best"].map(String::from)[..])
    );
    assert_eq!(categories.after_pruning(RunCategory::Kept), ["kept"]);
    assert!(newer.exists());
}

#[test]
fn a_new_run_is_newer_than_those_with_no_number_whatever_their_dates() {
    let (mut categories, run) = (Shelves::new(), short_run(Stage::Campaign(0)));
    for number in 0..MAX_RECENT {
        let name = format!("2099-01-01-{number}-first-watch-7.run");
        categories.library.put(RunCategory::Recent, &name, &run.snapshot(), None).unwrap();
    }
    categories.clock = SystemTime::UNIX_EPOCH + Duration::from_hours(1);
    categories.put(RunCategory::Recent, "new", &run);
    let recent = categories.after_pruning(RunCategory::Recent);
    assert_eq!((&recent[0][..], recent.len()), ("new", MAX_RECENT));
}

#[test]
fn a_friends_better_run_never_displaces_the_players_own_best() {
    let mut categories = Shelves::new();
    categories.put(RunCategory::Recent, "own", &ended(Stage::Campaign(0), Outcome::Won, 10));
    for category in [RunCategory::Kept, RunCategory::Recent] {
        categories.put(category, "friend", &ended(Stage::Campaign(0), Outcome::Won, 99));
    }
    categories.fill();
    assert_eq!(categories.after_pruning(RunCategory::Recent)[MAX_RECENT..], ["friend", "own"]);
}

#[test]
fn each_custom_mission_keeps_its_best_and_its_best_win() {
    let mut categories = Shelves::new();
    let [one, other] = ["name = 'A'", "name = 'A'\nhull = 5"].map(|it| Stage::Text(it.into()));
    categories.put(RunCategory::Recent, "worse", &ended(one.clone(), Outcome::Won, 3));
    categories.put(RunCategory::Recent, "win", &ended(one.clone(), Outcome::Won, 5));
    categories.put(RunCategory::Recent, "loss", &ended(one, Outcome::Lost, 9));
    categories.put(RunCategory::Recent, "other", &ended(other, Outcome::Won, 1));
    categories.fill();
    assert_eq!(
        categories.after_pruning(RunCategory::Recent)[MAX_RECENT..],
        ["other", "loss", "win"]
    );
}

#[test]
fn a_missions_fingerprint_is_of_what_it_says_and_never_changes() {
    let plain = Fingerprint::of("name = 'A'\nbriefing = \"\"\"\na\nb\"\"\"\n[[wave]]\ndelay = 1.5");
    let retyped = "# Mine\r\nwave = [{ delay = 1.50 }]\r\nbriefing = \"a\\nb\" \r\nname = \"A\"";
    assert_eq!(Fingerprint::of(retyped), plain);
    assert_eq!(plain.score_key(), "custom-eb61fc060257f154", "players' scores are filed under it");
}

#[test]
fn a_released_run_of_a_custom_mission_is_filed_under_its_fingerprint() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/custom.run").as_ref();
    let fingerprint = Fingerprint::of(&file::read(path).unwrap().texts.mission);
    assert_eq!(file::read_label(path).unwrap().score_key(), Some(fingerprint.score_key()));
}

#[test]
fn saves_beyond_the_cap_or_of_a_mission_since_won_are_put_by_and_never_removed() {
    let (mut categories, second) = (Shelves::new(), short_run(Stage::Campaign(1)));
    (0..MAX_SAVED)
        .for_each(|number| categories.put(RunCategory::Saved, &number.to_string(), &second));
    categories.put(RunCategory::Recent, "won before", &ended(Stage::Campaign(0), Outcome::Won, 1));
    categories.put(RunCategory::Saved, "left", &short_run(Stage::Campaign(0)));
    categories.put(RunCategory::Kept, "friend", &ended(Stage::Campaign(0), Outcome::Won, 1));
    categories.fill();
    assert_eq!(categories.after_pruning(RunCategory::Unfinished), ["0"]);
    categories.put(RunCategory::Recent, "won", &ended(Stage::Campaign(0), Outcome::Won, 1));
    categories.fill();
    assert_eq!(categories.after_pruning(RunCategory::Unfinished), ["left", "0"]);
}

#[test]
fn a_damaged_save_is_set_aside_and_its_good_copy_used() {
    let mut categories = Shelves::new();
    categories.put(RunCategory::Saved, "a", &short_run(Stage::Campaign(0)));
    let path = categories.list(RunCategory::Saved).remove(0).path;
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..500]).unwrap();

    let mut warnings = Vec::new();
    assert_eq!(categories.library.list(&RunCategory::ALL, &mut warnings).len(), 1);
    assert!(
        warnings[0]
            .to_string()
            .contains("set aside as 000001_a.run.bad1. The last good copy is in use")
    );
    assert_eq!(fs::read(&path).unwrap(), whole);
    assert_eq!(fs::read(path.with_added_extension("bad1")).unwrap(), whole[..500]);
}

#[test]
fn keeping_a_run_never_replaces_another_of_the_same_name() {
    let (categories, run) = (Shelves::new(), short_run(Stage::Campaign(0)).snapshot());
    for category in [RunCategory::Kept, RunCategory::Recent] {
        categories.library.put(category, "a.run", &run, None).unwrap();
    }
    categories
        .library
        .recategorise(&categories.list(RunCategory::Recent)[0].path, RunCategory::Kept)
        .unwrap();
    let mut kept = categories.after_pruning(RunCategory::Kept);
    kept.sort();
    assert_eq!(kept, ["a", "a.again"]);
}

#[test]
fn only_the_stale_leavings_of_killed_writes_are_swept_up() {
    let home = TempDir::new().unwrap();
    for name in [".a.run.Xy12Ab", ".b.run.Xy12Ab", "notes.run.backup", ".hidden"] {
        let file = File::create(home.path().join(name)).unwrap();
        if !name.starts_with(".b") {
            file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
    }
    disk::remove_stale_temp_files(home.path());
    assert!(!home.path().join(".a.run.Xy12Ab").exists());
    assert_eq!(disk::files_in(home.path()).count(), 3);
}
