//! What takes a process of its own: being killed, being nobody special, and a full disk.
//! Each test starts itself again, and the second copy is the game that it happens to.

use crate::home::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use starpicket::{
    app::App,
    run::{file, setup::Stage},
    storage::{Profile, library::RunCategory, settings::Percent},
};
use std::{
    env, fs,
    io::{BufRead, BufReader},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};
use tempfile::TempDir;

const VICTIMS_HOME: &str = "STARPICKET_VICTIMS_HOME";
const NOBODY: u32 = 65_534;

fn victims_home() -> Option<PathBuf> {
    env::var_os(VICTIMS_HOME).map(PathBuf::from)
}

/// Has `command`, which starts this program, run the present test as the victim.
fn as_victim<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    let test = thread::current().name().unwrap().to_owned();
    command.args([&test, "--exact", "--nocapture"]).env(VICTIMS_HOME, home)
}

fn game_with(profile: Profile) -> App {
    App::with_run(profile, short_run(Stage::Text("name = 'Test'".into())))
}

/// Plays a frame, changes all that can be saved, and saves it.
fn play_and_save(app: &mut App) {
    let next = score(&app.context.profile, "endless").unwrap_or(0) + 1;
    achieve(&mut app.context.profile, "endless", next);
    app.context.profile.settings.volume = Percent(next as u8 % 50);
    app.update(Duration::from_millis(50)).unwrap();
    app.idle();
    app.context.profile.wait();
}

#[test]
fn killed_at_200_random_moments_while_saving_everything_loads_every_time() {
    if let Some(home) = victims_home() {
        let mut app = game_with(open(home));
        loop {
            play_and_save(&mut app);
            println!("saved {}", score(&app.context.profile, "endless").unwrap());
        }
    }
    let (home, mut rng) = (TempDir::new().unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
    for _ in 0..200 {
        let mut command = Command::new(env::current_exe().unwrap());
        let mut victim =
            as_victim(&mut command, home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut scores = lines.filter_map(|it| it.ok()?.split_once("saved ")?.1.parse().ok());
        let first: u64 = scores.next().unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..12_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let mut profile = open(&home);
        assert!(score(&profile, "endless") >= Some(scores.last().unwrap_or(first)));
        assert!(profile.settings.volume.0 < 50);
        let saves = profile.runs(&RunCategory::ALL);
        assert_eq!((saves.len(), profile.take_warnings()), (1, Vec::new()));
        file::read(&saves[0].path).unwrap();
        fs::remove_dir_all(home.path().join("data/runs")).unwrap();
    }
}

/// The game plays on, says on screen that it can't save, and closes cleanly.
fn plays_on_and_says_so(profile: Profile) {
    let mut app = game_with(profile);
    app.canvas.transcript = Some(Default::default());
    (0..2).for_each(|_| play_and_save(&mut app));
    app.draw();
    let lines = app.canvas.transcript.iter().flat_map(|it| &it.lines);
    assert!(lines.into_iter().any(|line| line.text.starts_with("Can't save")));
    assert!(app.run().unwrap().sim.world.tick > 5);
    app.close();
}

/// Gives the victim a home with a score in it, which it must still be able to read.
fn survives(prepare: impl FnOnce(&Path) -> Command) {
    if let Some(home) = victims_home() {
        let profile = open(home);
        assert_eq!(score(&profile, "endless"), Some(7));
        return plays_on_and_says_so(profile);
    }
    let home = TempDir::new().unwrap();
    let mut profile = open(&home);
    achieve(&mut profile, "endless", 7);
    save(&mut profile);
    let output = as_victim(&mut prepare(home.path()), home.path()).output().unwrap();
    set_folder_modes(home.path(), 0o755);
    let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("1 passed"), "{said}");
    let mut profile = open(&home);
    assert_eq!((score(&profile, "endless"), save(&mut profile)), (Some(7), String::new()));
}

fn set_folder_modes(home: &Path, mode: u32) {
    for folder in ["config", "data", ""] {
        fs::set_permissions(home.join(folder), fs::Permissions::from_mode(mode)).unwrap();
    }
}

#[test]
fn in_a_read_only_home_the_game_plays_and_says_that_it_cannot_save() {
    survives(|home| {
        // Root may write anywhere, and nobody else may be able to reach the build folder.
        let copy = home.join("victim");
        assert!(
            Command::new("cp")
                .arg(env::current_exe().unwrap())
                .arg(&copy)
                .status()
                .unwrap()
                .success()
        );
        fs::set_permissions(home.join(PROGRESS), fs::Permissions::from_mode(0o444)).unwrap();
        set_folder_modes(home, 0o555);
        let mut command = Command::new(copy);
        if home.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    });
}

#[test]
fn on_a_full_disk_the_game_plays_and_says_that_it_cannot_save() {
    survives(|_| {
        // As on a full disk, files can be made but nothing can be written to them.
        let mut command = Command::new("sh");
        command.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\""]);
        command.arg(env::current_exe().unwrap());
        command
    });
}

#[test]
fn with_no_home_the_game_plays_and_says_that_it_cannot_save() {
    plays_on_and_says_so(Profile::open(None));
    plays_on_and_says_so(open("/dev/null/home"));
}
