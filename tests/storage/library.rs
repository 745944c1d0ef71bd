//! Which runs stay, and which go.

use crate::home::short_run;
use starpicket::{
    run::{Run, setup::Stage},
    sim::world::Outcome,
    storage::{
        disk,
        library::{Entry, Library, MOST_RECENT, MOST_SAVED, Shelf},
    },
};
use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};
use tempfile::TempDir;

struct Shelves {
    library: Library,
    /// Each file is dated a second after the last, whatever the file system's clock can tell apart.
    files_put: u64,
    _home: TempDir,
}

impl Shelves {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        Self { library: Library { folder: home.path().into() }, files_put: 0, _home: home }
    }

    fn put(&mut self, shelf: Shelf, name: &str, run: &Run) {
        self.library.put(shelf, &format!("{name}.run"), &run.snapshot(), None).unwrap();
        self.files_put += 1;
        let file = File::options().write(true).open(&self.list(shelf)[0].path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(self.files_put)).unwrap();
    }

    fn list(&self, shelf: Shelf) -> Vec<Entry> {
        self.library.list(&[shelf], &mut Vec::new())
    }

    /// Newest first.
    fn after_pruning(&self, shelf: Shelf) -> Vec<String> {
        self.library.prune(&mut Vec::new());
        let name = |entry: Entry| entry.path.file_stem().unwrap().to_str().unwrap().to_owned();
        self.list(shelf).into_iter().map(name).collect()
    }
}

#[test]
fn pruning_leaves_the_recent_the_best_the_kept_and_whatever_it_cannot_read() {
    let (mut shelves, mut run) = (Shelves::new(), short_run(Stage::Campaign(0)));
    shelves.put(Shelf::Kept, "kept", &run);
    shelves.put(Shelf::Recent, "oldest", &run);
    for (name, score, bot) in [("good", 5, false), ("best", 9, false), ("bot", 99, true)] {
        (run.sim.world.station.score, run.recording.marks.bot) = (score, bot);
        shelves.put(Shelf::Recent, name, &run);
    }
    (0..MOST_RECENT).for_each(|number| shelves.put(Shelf::Recent, &number.to_string(), &run));
    let newer = shelves.library.folder.join("recent/newer.run");
    fs::write(&newer, b"Star Picket run\n\xff\0\0\0 and who knows what").unwrap();

    let recent = shelves.after_pruning(Shelf::Recent);
    assert_eq!(recent[MOST_RECENT - 1..], ["0", "best"]);
    assert_eq!(shelves.after_pruning(Shelf::Kept), ["kept"]);
    assert!(newer.exists());
}

#[test]
fn saves_beyond_the_cap_or_of_a_mission_since_won_become_replays() {
    let (mut shelves, mut first) = (Shelves::new(), short_run(Stage::Campaign(0)));
    let second = short_run(Stage::Campaign(1));
    (0..MOST_SAVED).for_each(|number| shelves.put(Shelf::Saved, &number.to_string(), &second));
    shelves.put(Shelf::Saved, "left", &first);
    assert_eq!(shelves.after_pruning(Shelf::Recent), ["0"]);
    first.sim.world.outcome = Outcome::Won;
    shelves.put(Shelf::Recent, "won", &first);
    assert_eq!(shelves.after_pruning(Shelf::Recent), ["won", "left", "0"]);
}

#[test]
fn a_damaged_save_is_set_aside_and_its_good_copy_used() {
    let mut shelves = Shelves::new();
    shelves.put(Shelf::Saved, "a", &short_run(Stage::Campaign(0)));
    let path = shelves.list(Shelf::Saved).remove(0).path;
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..500]).unwrap();

    let mut warnings = Vec::new();
    assert_eq!(shelves.library.list(&Shelf::ALL, &mut warnings).len(), 1);
    assert!(warnings[0].contains("set aside as a.run.bad1. The last good copy is in use"));
    assert_eq!(fs::read(&path).unwrap(), whole);
    assert_eq!(fs::read(path.with_added_extension("bad1")).unwrap(), whole[..500]);
}

#[test]
fn keeping_a_run_never_replaces_another_of_the_same_name() {
    let (mut shelves, run) = (Shelves::new(), short_run(Stage::Campaign(0)));
    shelves.put(Shelf::Kept, "a", &run);
    shelves.put(Shelf::Recent, "a", &run);
    shelves.library.shelve(&shelves.list(Shelf::Recent)[0].path, Shelf::Kept).unwrap();
    assert_eq!(shelves.after_pruning(Shelf::Kept), ["a.again", "a"]);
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
    disk::sweep(home.path());
    assert!(!home.path().join(".a.run.Xy12Ab").exists());
    assert_eq!(disk::files_in(home.path()).count(), 3);
}
