//! Attacks as authors write them: the manual's examples, and what each mistake is told.

use starpicket::{
    content::{
        load::{inspect, load},
        source::Source,
    },
    editor::attack_sim::{
        loader::{Job, Loaded},
        subject::Subject,
    },
    sim::event::Event,
};
use std::fs;
use tempfile::TempDir;

const MANUAL: &str = include_str!("../docs/attacks.md");

fn examples() -> Vec<&'static str> {
    MANUAL.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

/// A mission in which the unit `u` makes the attack `a`, whose second step is on line 7.
fn with_step(step: &str) -> String {
    let head = "name = 'T'\n[unit.u]\nweapon.attacks = ['a']\n[attack.a]";
    format!("{head}\nsteps = [\n{{ wait = 1 }},\n{step},\n]\n")
}

#[track_caller]
fn assert_only_error(text: &str, line: usize, words: &str) {
    let errors = inspect(&Source::new("mine.toml", text)).errors;
    let said: Vec<_> = errors.iter().map(|error| error.headline().to_string()).collect();
    let place = format!("mine.toml:{line}: ");
    assert!(
        matches!(&said[..], [only] if only.starts_with(&place) && only.contains(words)),
        "expected {place}{words}, not {said:#?}"
    );
}

#[test]
fn every_example_in_the_manual_loads_and_its_first_attack_does_something() {
    let examples = examples();
    assert!(examples.len() >= 10);
    for example in &examples {
        let start = if example.starts_with("name") { "" } else { examples[0] };
        let text = format!("{start}{example}");
        load(&Source::new("attacks.md", &text)).unwrap_or_else(|error| panic!("{error}"));

        let name = example.split("[attack.").nth(1).unwrap().split(']').next().unwrap();
        let job = Job { subject: Subject::Attack(name.into()), text };
        let Loaded::Playable(_, mut preview) = job.load() else { panic!("{name} can't play") };
        let winds_up = (0..300).any(|_| {
            preview.tick(None);
            preview.sim.events.iter().any(|event| matches!(event, Event::WindingUp(_)))
        });
        assert!(preview.peak > 0 || winds_up, "{name} does nothing");
    }
}

#[test]
fn a_mistake_in_a_step_gives_one_error_on_its_line() {
    let branches = format!("{{ together = [{}] }}", "{ wait = 1 },".repeat(16));
    for (step, words) in [
        ("{ fier = 'orb', ring = 3 }", "unknown key `fier`; did you mean `fire`?"),
        ("{ fire = 'orb', sprad = 3, fan = 20 }", "did you mean `spread`?"),
        ("{ move = [1, 1], tme = 1 }", "did you mean `time`?"),
        ("{ wiat = 1 }", "did you mean `wait`?"),
        ("{ fire = 'obr', ring = 3 }", "unknown shot `obr`; did you mean `orb`?"),
        ("{ attack = 'crosfire' }", "unknown attack `crosfire`; did you mean `crossfire`?"),
        ("{ spawn = 'mte' }", "unknown kind `mte`; did you mean `mite`?"),
        ("{ spawn = 'gun' }", "`gun` is a tower"),
        ("{ aim = 'shp' }", "did you mean `ship`?"),
        ("{ from = [40, 1] }", "from [0, 0] to [32, 15]"),
        ("{ fire = 'orb', spread = 'three', fan = 20 }", "expected a number"),
        ("{ fire = 'orb', wall = 2.5, length = 3 }", "expected a whole number"),
        ("{ fire = 3 }", "expected a string"),
        ("'orb'", "expected a table"),
        ("{ together = 'a' }", "expected a list"),
        ("{ fire = 'orb', spawn = 'mite' }", "both `fire` and `spawn`"),
        ("{ aim = 'ship', face = 3 }", "both `aim` and `face`"),
        ("{ fire = 'orb', spread = 3 }", "`spread`, which needs `fan`"),
        ("{ fire = 'orb', ring = 40, stack = 40 }", "1 to 1000 shots"),
        ("{ fire = 'orb', wall = 3, length = 2, gap = 5 }", "leaves no shots"),
        ("{ attack = 'a' }", "`a` calls itself"),
        ("{ together = [{ attack = 'a' }] }", "`a` calls itself"),
        ("{ repeat = 100, wait = 100 }", "more than an hour"),
        (&branches, "more than 15 steps run `together`"),
        ("{}", "this step is empty"),
        ("{ repeat = 2, steps = [] }", "this step is empty"),
        ("{ together = [] }", "this step is empty"),
    ] {
        assert_only_error(&with_step(step), 7, words);
    }
}

#[test]
fn a_mistake_in_a_table_gives_one_error_on_its_line() {
    for (tables, line, words) in [
        ("[attack.a]\nsteps = []", 2, "`a` has no steps"),
        ("[attack.a]\nname = 'A'", 2, "`steps` is missing"),
        ("[attack.a]\nstep = [{ wait = 1 }]", 3, "did you mean `steps`?"),
        (
            "[attack.a]\nsteps = [{ attack = 'b' }]\n[attack.b]\nsteps = [{ attack = 'a' }]",
            3,
            "itself",
        ),
        ("[shot.s]\nburst = 'a'\n[attack.a]\nsteps = [{ fire = 's' }]", 3, "burst into itself"),
        (
            "[unit.u]\nweapon.attacks = ['a']\n[attack.a]\nsteps = [{ spawn = 'u' }]",
            2,
            "never ends",
        ),
        ("[shot.s]\nshot_sped = 3", 3, "did you mean `shot_speed`?"),
        ("[shot.s]\nflight = 'lobbed'\ncourse = [{ time = 1 }]", 2, "can have a `course`"),
        ("[shot.s]\nproximity = 1\ncourse = 3", 4, "expected a list"),
        ("[unit.u]\nhealth = 2\nphase = { belw = 0.5, becomes = 'mite' }", 4, "mean `below`?"),
    ] {
        assert_only_error(&format!("name = 'T'\n{tables}"), line, words);
    }
}

#[test]
fn a_change_that_breaks_a_built_in_table_is_blamed_on_the_mission() {
    let branches = "{ wait = 1 },".repeat(13);
    let crowded =
        format!("steps = [{{ together = [{branches}{{ attack = 'harrow_boarding' }}] }}]");
    for (heading, key, words) in [
        ("attack.mine_blast", "steps = [{ fire = 'mine' }]", "burst into itself"),
        ("attack.broadside_wall", "steps = [{ attack = 'harrow_broadside' }]", "calls itself"),
        ("attack.lay_mine", "steps = [{ spawn = 'hive_minelayer' }]", "never ends"),
        ("attack.crowded", &crowded, "run `together`"),
        ("shot.orb", "flight = 'lobbed'", "can have a `course`"),
    ] {
        assert_only_error(&format!("name = 'T'\n[{heading}]\n{key}"), 3, words);
    }
}

/// Each of these would take minutes or more to write out.
#[test]
fn huge_repeats_are_refused_before_they_are_written_out() {
    for inner in [
        "{ repeat = 100000, steps = [{ repeat = 100000, turn = 1 }] }".to_owned(),
        "{ repeat = 0, turn = 1 },".repeat(20_000),
        format!("{{ fire = 'orb{}' }}", " ".repeat(500_000)),
    ] {
        let step = format!("{{ repeat = 50000, steps = [{inner}] }}");
        assert_only_error(&with_step(&step), 7, "with every `repeat` written out");
    }
}

#[test]
fn a_mission_near_the_limits_on_kinds_and_attacks_loads() {
    let kinds = (0..1_800).map(|n| format!("[unit.k{n}]\nlike = 'harrow'\n"));
    let attacks =
        (0..850).map(|n| format!("[attack.k{n}]\nsteps = [{{ fire = 'orb', repeat = 90 }}]\n"));
    let text = format!("name = 'T'\n{}", kinds.chain(attacks).collect::<String>());
    let kinds = load(&Source::new("mine.toml", text)).unwrap().kinds;
    assert_eq!(kinds.attacks[kinds.attacks.get("k849").unwrap()].shot_count, 90);
}

#[test]
fn files_as_people_type_them_load_like_clean_ones() {
    let folder = TempDir::new().unwrap();
    let cues = |text: &str| {
        let path = folder.path().join("mine.toml");
        fs::write(&path, text).unwrap();
        let kinds = load(&Source::read(&path).unwrap()).unwrap().kinds;
        let weapon = kinds[kinds.get("lily").unwrap()].weapon.as_ref().unwrap();
        format!("{:?}", kinds.attacks[weapon.attacks[0].id].cues)
    };
    let clean = examples()[0];
    let other_case = (clean.replace("attack.bloom", "attack.BLOOM").replace("\"sky", "\"Sky"))
        .replace("\"pollen", "\" Pollen")
        .replace("\"ship", "\"SHIP");
    for retyped in [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), other_case] {
        assert_eq!(cues(&retyped), cues(clean));
    }
    assert_only_error(&with_step("{ fire = 'obr' }").replace('\n', "\r\n"), 7, "unknown shot");
}
