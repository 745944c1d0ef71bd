//! `starpicket check`, and that what it accepts can be played.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed, TestRunner},
};
use starpicket::{
    bot::{Bot, BotKind},
    content::{
        CAMPAIGN, campaign_mission,
        limits::{MAX_GROUPS, MAX_MISSION_BYTES, MAX_UNITS, MAX_WAVES},
        load::{inspect, load},
        source::Source,
    },
    sim::{Seat, Sim, shot::MAX_SHOTS},
};
use std::{cell::Cell, fs, process::Command};
use tempfile::TempDir;

/// The exit code, standard output and standard error, for files named `0.toml`, `1.toml` and on.
fn check(options: &[&str], files: &[&str]) -> (i32, String, String) {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_starpicket"));
    command.arg("check").args(options).current_dir(folder.path());
    for (number, text) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.toml")), text).unwrap();
        command.arg(format!("{number}.toml"));
    }
    let home = folder.path().join("home");
    let output =
        command.env("XDG_DATA_HOME", &home).env("XDG_CONFIG_HOME", &home).output().unwrap();
    assert!(!home.exists(), "check must leave the player's folders alone");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn every_file_is_checked_and_one_bad_one_fails_the_check() {
    let (code, out, errors) = check(&["gone.toml"], &["name = 3", "name = 'Good'"]);
    assert_eq!((code, out.as_str()), (1, "1.toml: ok: \"Good\", a sandbox with no waves\n"));
    for words in ["gone.toml: can't be read", "0.toml:1: ", "2 of 3 files failed"] {
        assert!(errors.contains(words), "{errors}");
    }
    assert_eq!(check(&[], &["name = 'Good'"]).0, 0);
    assert_eq!(check(&[], &[]).0, 2);
}

#[test]
fn one_reading_reports_every_problem_in_the_order_of_the_file() {
    let text = "name = 'Bad'\nscarp = 3\n[[wave]]\ndelay = nan\n[[wave.group]]\nkind = 'figther'\n\
        [[place]]\nkind = 'gun'\ncell = [0, 7]\n[unit.gun]\nweapon.range = -1\n";
    let expected = "\
0.toml:2: unknown key `scarp`; did you mean `scrap`?
    2 | scarp = 3
0.toml:4: expected a time in seconds from 0 to 10000000, not NaN
    4 | delay = nan
0.toml:6: unknown kind `figther`; did you mean `fighter`?
    6 | kind = 'figther'
0.toml:8: `gun` can't be placed: blocked by the core
    8 | kind = 'gun'
0.toml:11: expected a distance in cells from 0 to 10000, not -1
   11 | weapon.range = -1
starpicket: 1 of 1 file failed the check
";
    assert_eq!(check(&[], &[text]), (1, String::new(), expected.into()));
}

#[test]
fn a_fault_is_not_followed_by_its_own_consequences() {
    for text in [
        "wave = [{ group = [{ knd = 'mite' }] }]",
        "place = [{ kind = 'gun', cell = [1.5, 2] }]",
        "towers = ['mine']\nunit.mine.like = 'gnu'",
    ] {
        let errors = inspect(&Source::new("bad.toml", format!("name = 'Bad'\n{text}"))).errors;
        assert_eq!(errors.len(), 1, "{errors:?}");
    }
}

#[test]
fn names_from_a_list_may_be_in_any_letter_case() {
    let text = "name = 'UMBRA'\nsector = 'UMBRA'\nunit.gun.blocked_by = ['Void']
        wave = [{ group = [{ kind = 'Fighter', formation = 'Vee' }] }]";
    assert_eq!(check(&[], &[text]).1, "0.toml: ok: \"UMBRA\", 1 wave, 1 enemy\n");
}

#[test]
fn a_file_past_a_limit_is_refused_with_that_limit() {
    let list = |key, entry: &str, most| format!("{key} = [{}]", entry.repeat(most + 1));
    let groups = format!("[[wave]]\n{}", list("group", "{ kind = 'mite' },", MAX_GROUPS));
    for (text, cause) in [
        ("#".repeat(MAX_MISSION_BYTES), "at most 4 MiB"),
        (list("wave", "{},", MAX_WAVES), "more than 1000 waves"),
        (groups, "more than 1000 groups"),
        (list("place", "{ kind = 'mite', at = [9, 9] },", MAX_UNITS), "more than 20000 units"),
        (list("towers", "'x',", 100_000), "and 481 more"),
    ] {
        let (code, _, errors) = check(&[], &[&format!("name = 'Huge'\n{text}")]);
        assert!(code == 1 && errors.contains(cause) && errors.len() < 9_000, "{errors}");
    }
}

#[test]
fn a_misspelt_name_is_found_among_thousands_of_long_ones() {
    let name = |number: usize| format!("{}{number:04}{}", "north".repeat(6), "south".repeat(5));
    let kinds = (0..1_900).map(|number| format!("[unit.{}]\n", name(number)));
    let slips = (0..600).map(|number| format!("'{}',", name(number).replacen("uth", "tuh", 1)));
    let text = format!("name = 'Many'\ntowers = [{}]\n", slips.collect::<String>());
    let inspection = inspect(&Source::new("many.toml", text + &kinds.collect::<String>()));
    assert_eq!(inspection.piece_errors.len(), 501);
    for (number, piece_error) in inspection.piece_errors.iter().enumerate() {
        assert!(
            piece_error.error.cause.to_string().ends_with(&format!("mean `{}`?", name(number))),
            "{piece_error:?}"
        );
    }
}

#[test]
fn a_message_does_not_repeat_a_huge_name_whole() {
    let name = "n".repeat(100_000);
    let text = format!(
        "name = 'Long'\nunit.{name} = {{ name = 'N', role = 'tower' }}
        wave = [{{ group = [{{ kind = '{name}' }}, {{ kind = 'nnnnnnnn{name}' }}] }}]"
    );
    let (_, _, errors) = check(&[], &[&text]);
    assert!(
        errors.len() < 2_000 && errors.contains("is a tower") && errors.contains("did you mean")
    );
}

#[test]
fn every_kind_may_stand_at_the_end_of_the_longest_chain_of_like() {
    let mission = |depth: usize| {
        let link = |it: usize| format!("unit.k{it} = {{ like = 'k{}', score = {it} }}\n", it - 1);
        let leaf = |it: usize| format!("unit.leaf{it}.like = 'k{}'\n", depth - 1);
        let kinds: String = (2..depth).map(link).chain((0..1_800).map(leaf)).collect();
        let parts = "{ kind = 'mite', at = [0, 0] },".repeat(8);
        let text = format!("name = 'Deep'\nunit.k1 = {{ health = 7, parts = [{parts}] }}\n{kinds}");
        load(&Source::new("deep.toml", text))
    };
    let kinds = mission(100).unwrap().kinds;
    let leaf = &kinds[kinds.find("leaf9").unwrap()];
    assert_eq!((leaf.health.0, leaf.score.0, leaf.parts.len()), (7.0, 99, 8));
    assert!(mission(101).unwrap_err().cause.to_string().contains("more than 100 kinds deep"));
}

#[test]
fn a_huge_text_is_not_copied_into_every_kind_that_inherits_it() {
    let heirs: String = (0..1_000).map(|it| format!("unit.heir{it}.like = 'gun'\n")).collect();
    let text =
        format!("name = 'Wide'\nunit.gun.upgrades = ['gun{}']\n{heirs}", " ".repeat(1 << 20));
    assert!(
        load(&Source::new("wide.toml", text))
            .unwrap_err()
            .cause
            .to_string()
            .contains("inherit more than")
    );
}

#[test]
fn the_bots_find_the_wave_that_is_too_hard() {
    let text = "name = 'Wall'\nunit.tank = { like = 'fighter', health = 1e6, leak = 50 }
        wave = [{ delay = 1, group = [{ kind = 'fighter', row = 7.5 }] },
                { delay = 1, group = [{ kind = 'tank', count = 2 }] }, { delay = 100 }]";
    let (code, out, _) = check(&["--play"], &[text]);
    let ratings: Vec<_> = out.lines().skip(2).filter_map(|line| line.split("  ").last()).collect();
    assert_eq!((code, &ratings[..2]), (0, &["calm", "deadly"][..]), "{out}");
    assert!(ratings[2].contains("won 0 of 3") && out.contains("Too hard"), "{out}");
}

#[test]
fn the_bots_give_up_on_a_wave_that_never_ends() {
    let text = "name = 'Stalemate'\ntowers = []\nwave = [{ delay = 1e7 }]";
    let (code, out, _) = check(&["--play"], &[text]);
    assert!(code == 0 && out.contains("unfinished") && out.contains("Unrated"), "{out}");
}

const NUMBERS: &[&str] = &["0", "0.001", "1", "15", "100", "1e5", "1e6", "1e9", "-1", "nan"];

/// A campaign mission in which a few numbers have been changed, and a few lines dropped or doubled.
fn tampered_mission() -> impl Strategy<Value = String> {
    let changes = prop::collection::vec((any::<Index>(), 0..8_usize, select(NUMBERS)), 1..4);
    (select(&CAMPAIGN[..]), changes).prop_map(|(id, changes)| {
        let text = campaign_mission(id).unwrap().text.replace("delay = 1", "delay = 0.");
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        for (index, change, number) in changes {
            let line = index.get_mut(&mut lines);
            let numbers = line.split([' ', ',', '[', ']']).filter(|it| it.parse::<f32>().is_ok());
            *line = match (change, numbers.cycle().nth(change)) {
                (0, _) => String::new(),
                (1, _) => format!("{line}\n{line}"),
                (_, Some(old)) => line.replacen(old, number, 1),
                (_, None) => line.replacen('.', "G", 1),
            };
        }
        lines.join("\n")
    })
}

#[test]
fn a_tampered_mission_is_refused_at_a_line_or_plays_within_bounds() {
    let config = Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let (played, refused) = (Cell::new(0), Cell::new(0));
    let verdict = TestRunner::new(config).run(&tampered_mission(), |text| {
        let inspection = inspect(&Source::new("tampered.toml", text));
        if !inspection.errors.is_empty() {
            refused.update(|count| count + 1);
            prop_assert!(inspection.errors.iter().all(|error| error.line.is_some()));
            return Ok(());
        }
        played.update(|count| count + 1);
        let (mut sim, mut bot) =
            (Sim::new(inspection.mission.unwrap(), 1), Bot::new(BotKind::Ace, Seat::FIRST, 1));
        for _ in 0..600 {
            sim.play(&bot.input(&sim).into());
            prop_assert!(sim.world.units.len() <= MAX_UNITS + 480);
            prop_assert!(sim.world.shots.list.len() <= MAX_SHOTS);
        }
        Ok(())
    });
    verdict.unwrap();
    assert!(played.get() >= 10 && refused.get() >= 10, "{played:?} played, {refused:?} refused");
}
