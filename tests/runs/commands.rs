//! `--record`, `--from` and `replay --verify` on the real binary, and what a crash leaves.

use crate::specimens::{Dissected, INPUTS, menagerie, played};
use starpicket::{
    cli::crash,
    run::{Run, file, trace::Trace},
    storage::disk,
};
use std::{fs, io, process::Command};
use tempfile::TempDir;

const SCRIPT: &str = r#"{"tick": 0, "move": [0.3, 0.1], "fire": true}
{"tick": 60, "build": "barrier", "cell": [12, 2]}
{"tick": 200, "build": "gun", "cell": [12, 10]}
{"tick": 200, "next_wave": true}
{"tick": 260, "move": [0, -0.2], "charge": true}"#;

/// A folder to work in, which is also home.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        let shell = Self(TempDir::new().unwrap());
        shell.write("mission.toml", b"name = 'Test'\n[[wave]]\n[[wave.group]]\nkind = 'raider'");
        shell.write("script.jsonl", SCRIPT.as_bytes());
        shell
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Gives standard output if the exit code is 0, and otherwise standard error.
    #[track_caller]
    fn run(&self, code: i32, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_starpicket"));
        command.args(arguments.split(' ')).current_dir(&self.0).env("HOME", self.0.path());
        let output =
            command.env_remove("XDG_CONFIG_HOME").env_remove("XDG_DATA_HOME").output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments}: {errors}");
        if code == 0 { String::from_utf8(output.stdout).unwrap() } else { errors }
    }
}

#[test]
fn a_recorded_run_verifies_to_the_same_summary_without_its_mission_file() {
    let shell = Shell::new();
    let summary = shell.run(0, "sim mission.toml --bot ace --weapon seeker --json --record a.run");
    fs::remove_file(shell.0.path().join("mission.toml")).unwrap();
    assert_eq!(shell.run(0, "replay a.run --verify --json"), summary);
    assert_eq!(disk::files_in(shell.0.path()).count(), 2, "only the script and the run");
}

#[test]
fn a_script_goes_on_from_a_runs_end_or_from_any_tick_as_if_it_had_never_stopped() {
    let (shell, rest) = (Shell::new(), "--script script.jsonl --json --ticks");
    let straight = shell.run(0, &format!("sim mission.toml {rest} 500 --record whole.run"));
    for stop in [0, 60, 199, 200, 201, 300] {
        shell.run(0, &format!("sim mission.toml {rest} {stop} --record part.run"));
        assert_eq!(shell.run(0, &format!("sim part.run {rest} 500")), straight, "{stop}");
        assert_eq!(shell.run(0, &format!("sim whole.run --from {stop} {rest} 500")), straight);
    }
}

#[test]
fn verifying_an_altered_run_fails_and_names_the_first_checkpoint_that_differs() {
    let shell = Shell::new();
    shell.run(0, "sim mission.toml --script script.jsonl --ticks 900 --record a.run");
    let mut file = Dissected::of(&shell.read("a.run"));
    file.edit(INPUTS, "controls.0.1.1.1", |down| *down = 0.2_f32.into());
    shell.write("a.run", &file.sealed());
    let why = shell.run(1, "replay --verify a.run");
    assert!(why.contains("a.run: it can't be verified: its checkpoint at tick 300"), "{why}");
}

#[test]
fn a_newer_format_is_refused_and_left_untouched() {
    let shell = Shell::new();
    shell.run(0, "sim mission.toml --ticks 1 --record a.run");
    let mut newer = shell.read("a.run");
    newer[16] += 1;
    shell.write("a.run", &newer);
    for arguments in ["replay a.run", "replay a.run --verify", "sim a.run --record a.run"] {
        assert!(shell.run(1, arguments).contains("a.run: it is from a newer Star Picket"));
    }
    assert_eq!(shell.read("a.run"), newer);
}

#[test]
fn options_that_make_no_sense_with_a_run_say_so() {
    let shell = Shell::new();
    shell.run(0, "sim mission.toml --ticks 10 --record a.run");
    assert!(shell.run(1, "sim a.run --from 11").contains("ends at tick 10"));
    assert!(shell.run(2, "sim a.run --seed 2").contains("its own seed"));
    assert!(shell.run(2, "sim mission.toml --from 1").contains("goes with a run file"));
    assert!(shell.run(1, "replay missing.run --verify").contains("missing.run: can't be read"));
    assert!(shell.run(1, "sim a.run --ticks 10 --record no/b.run").contains("no/b.run"));
}

#[test]
fn each_bot_that_is_named_gets_a_seat_and_the_run_keeps_its_seats() {
    let shell = Shell::new();
    let straight = shell.run(0, "sim mission.toml --bot ace,rookie --ticks 500 --json");
    shell.run(0, "sim mission.toml --bot ace,rookie --ticks 200 --record a.run");
    assert_eq!(file::read_label(&shell.0.path().join("a.run")).unwrap().seats.get(), 2);
    assert_eq!(shell.run(0, "sim a.run --bot ace,rookie --ticks 500 --json"), straight);
    assert!(shell.run(2, "sim a.run --bot ace,ace,ace").contains("has 2 seats"));
    assert!(shell.run(2, "sim mission.toml --bot ace,ace,ace,ace,ace").contains("at most 4"));
}

/// Panics on being given more lines than it has patience for.
struct Fuse(u32);

impl io::Write for Fuse {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(1).expect("the fuse has burnt down");
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_panic_leaves_a_run_that_plays_up_to_the_fatal_tick_and_says_where() {
    let home = TempDir::new().unwrap();
    let mut run = played(menagerie(), 400);
    run.start_trace(Trace::new(Fuse(10))).unwrap();
    let played = crash::catch(|| (0..20).try_for_each(|_| run.tick(&[])));
    assert!(played.is_none());
    let failure = crash::report(Some(&run), Some(home.path()));

    let path = disk::files_in(&home.path().join("crashes")).next().unwrap();
    assert!(failure.to_string().ends_with(path.to_str().unwrap()));
    let again = Run::verify(file::read(&path).unwrap()).unwrap();
    assert_eq!(again.sim.world.tick, 410);
    assert_eq!(again.sim.world.hash(), run.sim.world.hash());
}
