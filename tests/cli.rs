//! The real binary, run as the docs say, with no display.

use serde_json::{Value, json};
use starpicket::{content::CAMPAIGN, storage::disk};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Output, Stdio},
};
use tempfile::TempDir;

const MISSIONS_DOC: &str = include_str!("../docs/missions.md");
const COMMANDS_DOC: &str = include_str!("../docs/command-line.md");
const SCRIPTED: &str = "sim mission.toml --script script.jsonl";

/// The blocks of code in a page that are in this language.
fn examples<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let found: Vec<_> = blocks.filter(|(tag, _)| tag.trim() == language).map(|it| it.1).collect();
    assert!(!found.is_empty(), "no example in {language}");
    found
}

/// A folder that holds `mission.toml` and `script.jsonl`, and serves as home.
struct Folder(TempDir);

impl Folder {
    fn new(mission: impl AsRef<[u8]>, script: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("mission.toml"), mission).unwrap();
        fs::write(folder.path().join("script.jsonl"), script).unwrap();
        Self(folder)
    }

    fn with_examples() -> Self {
        Self::new(examples(MISSIONS_DOC, "toml")[0], examples(COMMANDS_DOC, "jsonl")[0])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Each file's name and what it holds.
    fn files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        disk::files_in(self.0.path()).map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// With `--trace`, any play before the refusal would show on standard output.
    #[track_caller]
    fn assert_refuses_to_write(&self, arguments: &str, reason: &str) {
        let before = self.files();
        self.assert_fails(&format!("{arguments} --trace"), 1, &["can't be written", reason]);
        assert!(self.files() == before, "{arguments} changed a file");
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_starpicket"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            command.env_remove(name);
        }
        command.env("HOME", self.0.path());
        command
    }

    #[track_caller]
    fn stdout(&self, arguments: &str) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Vec<Value> {
        self.stdout(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &str, code: i32, words: &[&str]) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let said = String::from_utf8_lossy(&stderr);
        assert_eq!((status.code(), stdout.len()), (Some(code), 0), "{arguments}: {said}");
        assert!(words.iter().all(|word| said.contains(word)), "wanted {words:?} in {said}");
    }
}

fn keys(object: &Value) -> Vec<&String> {
    object.as_object().unwrap().keys().collect()
}

fn events<'a>(line: &'a Value, name: &str) -> Vec<&'a Value> {
    line["events"].as_array().unwrap().iter().filter(|event| event["event"] == name).collect()
}

/// The name of every event in a trace. Each must have a row in the docs that lists its fields.
fn documented_events(trace: &[Value]) -> BTreeSet<String> {
    let events = trace.iter().filter_map(|line| line["events"].as_array()).flatten();
    let check = |event: &Value| {
        let name = event["event"].as_str().unwrap();
        let quoted = format!("`{name}`");
        let is_its_row = |row: &&str| row.split('|').nth(1).is_some_and(|it| it.contains(&quoted));
        let row = COMMANDS_DOC.lines().find(is_its_row).unwrap_or_else(|| panic!("no {quoted}"));
        let is_listed = |key: &String| key == "event" || row.contains(&format!("`{key}`"));
        assert!(keys(event).into_iter().all(is_listed), "{event}");
        name.to_owned()
    };
    events.map(check).collect()
}

#[test]
fn every_example_mission_plays_to_an_outcome() {
    for mission in examples(MISSIONS_DOC, "toml") {
        assert_ne!(
            Folder::new(mission, "").json("sim mission.toml --json")[0]["outcome"],
            "running"
        );
    }
}

#[test]
fn every_example_command_runs_and_leaves_no_files() {
    let folder = Folder::with_examples();
    for line in examples(COMMANDS_DOC, "sh").into_iter().flat_map(str::lines) {
        assert_eq!(folder.stdout(line.strip_prefix("starpicket").unwrap()).lines().count(), 1);
    }
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
}

#[test]
fn the_example_script_plays_the_example_mission_as_written() {
    let trace = Folder::with_examples().json(&format!("{SCRIPTED} --trace --ticks 402"));
    let units = |tick: usize| trace[tick]["units"].as_array().unwrap();
    let start = units(0).iter().map(|unit| json!([unit["id"], unit["kind"], unit["pos"]]));
    assert_eq!(
        start.collect::<Value>(),
        json!([[1, "ship", [3.5, 7.5]], [2, "gun", [10.5, 7.5]], [3, "guard", [20.5, 3.5]]])
    );
    assert!((units(60)[2]["pos"][1].as_f64().unwrap() - 5.5).abs() < 1e-3);
    assert!(units(30)[0]["pos"][0].as_f64() > units(29)[0]["pos"][0].as_f64());
    assert_eq!(units(30)[0]["pos"], units(60)[0]["pos"]);
    assert_eq!([&trace[60]["scrap"], &trace[61]["scrap"]], [150, 100]);
    assert_eq!(units(61)[3]["pos"], json!([12.5, 7.5]));
    assert_eq!(events(&trace[120], "built"), [&json!({"event": "built", "unit": 4, "seat": 0})]);
    assert_eq!(units(201)[3]["kind"], "gun");
    assert_ne!(units(201)[3]["form"], "gun");
    assert_eq!([&trace[401]["wave"], &trace[402]["wave"]], [0, 1]);
    assert!(trace[..403].iter().all(|line| events(line, "refused").is_empty()));
}

#[test]
fn the_trace_and_the_summary_have_the_documented_shape() {
    let mut trace = Folder::with_examples().json(&format!("{SCRIPTED} --trace"));
    let [line, summary] =
        [0, 1].map(|n| examples(COMMANDS_DOC, "json")[n].parse::<Value>().unwrap());
    let end = trace.pop().unwrap();
    assert_eq!((keys(&end), end["ticks"].clone()), (keys(&summary), json!(trace.len() - 1)));
    assert_eq!(end["hash"].as_str().unwrap().len(), 16);
    for list in ["units", "shots", "pickups", "events"] {
        assert!(trace.iter().any(|actual| actual[list][0].is_object()), "no {list} to look at");
    }
    documented_events(&trace);
    for (tick, actual) in trace.iter().enumerate() {
        assert_eq!((keys(actual), &actual["tick"]), (keys(&line), &json!(tick)));
        for list in ["units", "shots", "pickups"] {
            let items = actual[list].as_array().unwrap();
            assert!(items.iter().all(|item| keys(item) == keys(&line[list][0])), "{actual}");
        }
    }
}

#[test]
fn a_run_depends_on_its_seed_and_options_and_nothing_else() {
    let folder = Folder::with_examples();
    let hash = |options| {
        folder.json(&format!("{SCRIPTED} --json --ticks 900 {options}"))[0]["hash"].clone()
    };
    assert_eq!(hash(""), hash("--seed 1 --difficulty NORMAL --weapon Pulse"));
    for options in ["--seed 2", "--difficulty hard", "--weapon seeker"] {
        assert_ne!(hash(""), hash(options), "{options}");
    }
}

#[test]
fn a_sandbox_stops_after_an_hour() {
    let said = Folder::new("name = 'Empty'", "").stdout("sim mission.toml");
    assert!(said.starts_with("still running after 216000 ticks"), "{said}");
}

#[test]
fn every_listed_mission_loads() {
    let folder = Folder::with_examples();
    let list = &folder.json("list --json")[0];
    assert_eq!((&list["towers"][0], &list["enemies"][0]), (&json!("gun"), &json!("fighter")));
    assert_eq!(list["missions"], json!(*CAMPAIGN));
    let text = folder.stdout("list");
    for id in list["missions"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()) {
        assert!(text.contains(id));
        assert_eq!(folder.json(&format!("sim {id} --ticks 0 --json"))[0]["ticks"], 0);
    }
}

#[test]
fn every_listed_ship_flies_and_its_special_is_traced_as_documented() {
    let mission = "name = 'Zz'\nship = [8.5, 7.5]\nplace = [{ kind = 'gun', cell = [8, 7] }]";
    let script = "{\"tick\": 1, \"special\": true}\n{\"tick\": 30, \"special\": true}";
    let (folder, mut seen) = (Folder::new(mission, script), BTreeSet::new());
    for ship in folder.json("list --json")[0]["ships"].as_array().unwrap() {
        let ship = ship.as_str().unwrap();
        assert!(COMMANDS_DOC.contains(&format!("`{ship}`")));
        let trace = folder.json(&format!("{SCRIPTED} --ship {ship} --ticks 900 --trace"));
        let names = documented_events(&trace);
        assert!(names.contains("special"), "{ship}");
        seen.extend(names);
    }
    assert!(seen.contains("set_down") && seen.contains("special_ready"), "{seen:?}");
    folder.assert_fails(&format!("{SCRIPTED} --ship haular"), 2, &["hauler"]);
}

#[test]
fn a_listed_attack_is_a_mission_whose_trace_names_it() {
    let folder = Folder::with_examples();
    let attack = folder.json("list --json")[0]["attacks"][0].clone();
    let trace = folder.json(&format!("sim {} --bot novice --trace", attack.as_str().unwrap()));
    let (summary, ticks) = trace.split_last().unwrap();
    let all = |name| ticks.iter().flat_map(move |line| events(line, name));
    assert!(documented_events(ticks).contains("attack_began"));
    let ended = all("attack_ended").find(|event| event["attack"] == attack).unwrap();
    assert_eq!(ended["bonus"] == 0, summary["hits"] != 0);
}

#[test]
fn grazes_beams_and_hits_are_traced_as_documented() {
    let mission = "name = 'Zz'
        ship = [8.5, 7.5]
        place = [{ kind = 'zz', cell = [20, 7] }]
        [unit.zz]
        weapon = { attacks = ['zz'], range = 40, aim = -1, calm = 0, fire_rate = 0.1 }
        movement.speed = 0
        [shot.zz]
        flight = 'beam'
        [attack.zz]
        steps = [
            { face = 180, from = [12, 8.1], fire = 'bead', wait = 0.5 },
            { from = [12, 7.5], fire = 'bead', wait = 3 },
            { from = [12, 2], fire = 'zz', wait = 2 },
        ]";
    let trace = Folder::new(mission, "").json("sim mission.toml --ticks 420 --trace");
    let names = documented_events(&trace);
    assert!(names.contains("grazed") && names.contains("beam_lit"), "{names:?}");
    assert_eq!(trace.last().unwrap()["hits"], 1);
}

#[test]
fn an_order_that_cannot_be_carried_out_is_one_refusal_and_no_error() {
    let orders = [
        (r#""build": "gun", "cell": [-1, 99999999999]"#, "off the field"),
        (r#""build": "gun", "cell": [5, 5]"#, "needs 49 more scrap"),
        (r#""build": "fighter", "cell": [5, 5]"#, "not on offer in this mission"),
        (r#""upgrade": [5, 5]"#, "no tower of yours there"),
        (r#""sell": [99, 5]"#, "no tower of yours there"),
        (r#""priority": "first", "cell": [5, 5]"#, "no tower of yours there"),
        (r#""patrol": [], "cell": [5, 5]"#, "no tower of yours there"),
        (r#""next_wave": true"#, "no wave to call yet"),
    ];
    let script = orders.map(|(order, _)| format!("{{\"tick\": 0, {order}}}\n")).concat();
    let folder = Folder::new("name = 'Poor'\nscrap = 1\nunit.gun.cost = 50", &script);
    let refusals =
        orders.map(|(_, reason)| json!({"event": "refused", "reason": reason, "seat": 0}));
    assert_eq!(folder.json(&format!("{SCRIPTED} --trace --ticks 1"))[1]["events"], json!(refusals));
}

#[test]
fn a_bad_script_is_refused_at_its_line() {
    for (line, cause) in [
        ("// a remark", "one whole JSON object"),
        ("7", "a JSON object"),
        (r#"{"tick": 1"#, "one whole JSON object"),
        (r#"{"fire": true}"#, "`tick` is missing"),
        (r#"{"tick": -1}"#, "a whole number"),
        (r#"{"tick": 1, "fier": true}"#, "did you mean `fire`?"),
        (r#"{"tick": 1, "fire": 1}"#, "a boolean"),
        (r#"{"tick": 1, "move": [1]}"#, "two numbers"),
        (r#"{"tick": 1, "aim": [1e300, 0]}"#, "two numbers"),
        (r#"{"tick": 1, "build": "gun"}"#, "needs a `cell`"),
        (r#"{"tick": 1, "build": "gunn", "cell": [1, 1]}"#, "did you mean `gun`?"),
        (r#"{"tick": 1, "cell": [1, 1]}"#, "`cell` goes with"),
        (r#"{"tick": 1, "branch": "gun"}"#, "`branch` goes with"),
        (r#"{"tick": 1, "sell": [1.5, 1]}"#, "whole numbers"),
    ] {
        let folder = Folder::new("name = 'Fine'", &format!("{{\"tick\": 0}}\n\n{line}\n"));
        folder.assert_fails(SCRIPTED, 1, &["script.jsonl:3: ", cause]);
    }
}

#[test]
fn a_bad_or_missing_file_exits_with_1() {
    let folder = Folder::new("name = 'Bad'\n\nhul = 3", "");
    folder.assert_fails("sim mission.toml", 1, &["mission.toml:3: ", "did you mean `hull`?"]);
    folder.assert_fails("sim nowhere.toml", 1, &["nowhere.toml: can't be read"]);
    folder.assert_fails("sim .", 1, &[".: can't be read"]);
    folder.assert_fails("sim endles", 1, &["did you mean `endless`?"]);
    folder.assert_fails("sim endless --script nowhere", 1, &["nowhere: can't be read"]);
    Folder::new(b"name = 'caf\xe9'", "").assert_fails(
        "sim mission.toml",
        1,
        &["mission.toml", "UTF-8"],
    );
    Folder::new(" ".repeat(5 << 20), "").assert_fails("sim mission.toml", 1, &["at most 4 MiB"]);
}

#[test]
fn wrong_usage_exits_with_2() {
    let folder = Folder::with_examples();
    for (arguments, word) in [
        ("fly", "fly"),
        ("sim", "MISSION"),
        ("sim endless --sed 1", "--seed"),
        ("sim endless --seed x", "--seed"),
        ("sim endless --ticks=-1", "--ticks"),
        ("sim endless --difficulty silly", "brutal"),
        ("sim endless --weapon scater", "did you mean `scatter`?"),
        ("sim endless --bot nobody", "rookie"),
        ("sim endless --bot ace --script script.jsonl", "--script"),
    ] {
        folder.assert_fails(arguments, 2, &[word]);
    }
}

#[test]
fn no_output_replaces_an_input_or_a_file_of_another_kind() {
    let folder = Folder::new("name = 'Precious'", "");
    folder.stdout("sim mission.toml --ticks 50 --record old.run");
    fs::write(folder.path("old.png"), b"\x89PNG\r\n\x1a\n and so on").unwrap();
    fs::write(folder.path("notes.run"), "not a run").unwrap();
    fs::hard_link(folder.path("mission.toml"), folder.path("twin")).unwrap();
    fs::create_dir(folder.path("sub")).unwrap();
    for (outputs, reason) in [
        ("--record mission.toml", "it is the mission"),
        ("--screenshot sub/../mission.toml", "it is the mission"),
        ("--record ./script.jsonl", "it is the script"),
        ("--record new --screenshot ./new", "--record writes it too"),
        ("--record twin", "not a sound run"),
        ("--record notes.run", "not a sound run"),
        ("--record old.png", "not a sound run"),
        ("--record new --screenshot old.run", "not a PNG"),
        ("--record sub", "a folder"),
        ("--screenshot nowhere/new.png", "nowhere/new.png"),
    ] {
        folder.assert_refuses_to_write(&format!("{SCRIPTED} {outputs}"), reason);
    }
    folder.assert_refuses_to_write("play mission.toml --record mission.toml", "it is the mission");
    folder.assert_refuses_to_write("sim old.run --screenshot old.run", "not a PNG");
    folder.assert_refuses_to_write("sim old.run --ticks 9 --record old.run", "cut the run");
}

#[cfg(unix)]
#[test]
fn an_output_is_judged_by_where_its_link_leads_and_may_be_a_device() {
    let folder = Folder::new("name = 'Precious'", "");
    for (link, target) in [("alias", "mission.toml"), ("dangling", "new")] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    folder.assert_refuses_to_write("sim mission.toml --record alias", "it is the mission");
    folder.assert_refuses_to_write("sim alias --record dangling --screenshot new", "writes it too");
    folder.stdout("sim alias --ticks 1 --record /dev/null");
}

#[test]
fn a_run_replaces_an_empty_file_an_earlier_run_or_the_one_that_it_goes_on_from() {
    let folder = Folder::new("name = 'Sandbox'", "");
    fs::write(folder.path("a.run"), "").unwrap();
    for (mission, ticks) in [("mission.toml", 30), ("mission.toml", 20), ("a.run", 40)] {
        folder.stdout(&format!("sim {mission} --ticks {ticks} --record a.run"));
        assert_eq!(folder.json("replay a.run --verify --json")[0]["ticks"], ticks);
    }
}

#[test]
fn a_longer_run_stops_at_the_tick_asked_for_or_says_why_not() {
    let folder = Folder::with_examples();
    folder.stdout(&format!("{SCRIPTED} --ticks 400 --record a.run"));
    let fresh = folder.stdout(&format!("{SCRIPTED} --ticks 70"));
    assert_eq!(folder.stdout("sim a.run --ticks 70"), fresh);
    for command in ["sim", "play"] {
        folder.assert_fails(&format!("{command} a.run --from 90 --ticks 70"), 2, &["--from"]);
    }
    folder.assert_fails("replay a.run --from 401", 1, &["ends at tick 400"]);
}

#[test]
fn a_built_in_name_means_the_built_in_mission_and_a_path_means_the_file() {
    let folder = Folder::with_examples();
    fs::write(folder.path("aegis"), "name = 'Mine'\nhull = 777").unwrap();
    for (command, of_the_file) in [("check", "Mine"), ("sim --ticks 0", "hull 777")] {
        assert!(folder.stdout(&format!("{command} ./aegis")).contains(of_the_file));
        let output = folder.command(&format!("{command} aegis")).output().unwrap();
        assert!(output.status.success());
        assert!(!String::from_utf8(output.stdout).unwrap().contains(of_the_file));
        assert!(String::from_utf8(output.stderr).unwrap().contains("the file is ./aegis"));
    }
}

#[cfg(unix)]
#[test]
fn control_codes_from_a_file_or_its_name_never_reach_the_terminal() {
    let kind = r#""x\u009b\u202e\u001b\n""#;
    let placed = format!("name = {kind}\nunit.{kind} = {{}}\n[[place]]\nkind = {kind}\n");
    let folder = Folder::new(&placed, "{\"tick\": 0, \"\\u009b\": 1}");
    fs::write(folder.path("\u{9b}.toml"), format!("{placed}at = [9, 9]")).unwrap();
    for arguments in [
        "check mission.toml",
        "sim mission.toml",
        "check \u{9b}.toml",
        "sim \u{9b}.toml --trace --ticks 0",
        "sim endless --script script.jsonl",
        "sim endless --record \u{9b}.toml",
        "sim endless \u{9b}.toml",
        "replay \u{9b}.run",
    ] {
        let Output { stdout, stderr, .. } = folder.command(arguments).output().unwrap();
        let said = String::from_utf8([stdout, stderr].concat()).unwrap();
        assert!(said.contains("\\u009b"), "{said:?}");
        assert!(!said.contains(['\u{9b}', '\u{202e}', '\u{1b}']), "{said:?}");
    }
    let trace = folder.json("sim \u{9b}.toml --trace --ticks 0");
    assert_eq!(trace[0]["units"][1]["kind"], "x\u{9b}\u{202e}\u{1b}");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new("name = 'Long'", "");
    let mut command = folder.command("sim mission.toml --trace");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let Output { status, stderr, .. } = child.wait_with_output().unwrap();
    assert!(first.starts_with("{\"tick\":0,"));
    assert_eq!((status.code(), stderr.len()), (Some(0), 0));
}

#[test]
fn files_as_people_type_them_play_like_clean_ones() {
    let rows = format!("C{}G\n", ".".repeat(30)).repeat(15);
    let mission = format!("map = '''\n{rows}'''\n{}", examples(MISSIONS_DOC, "toml")[0]);
    let script = examples(COMMANDS_DOC, "jsonl")[0];
    let play = |retype: fn(&str) -> String| {
        Folder::new(retype(&mission), &retype(script)).stdout(&format!("{SCRIPTED} --ticks 900"))
    };
    let clean = play(str::to_owned);
    assert_eq!(play(|text| text.replace('\n', "\r\n")), clean, "Windows line ends");
    assert_eq!(play(|text| format!("\u{feff}{text}")), clean, "a byte order mark");
    assert_eq!(play(|text| text.trim_end().to_owned()), clean, "no last line end");
    assert_eq!(play(|text| text.replace('\n', " \t\n\n    ")), clean, "spaces and blank lines");
    assert_eq!(
        play(|text| text.replace("\"gun\"", "\" Gun\"").replace(".guard", ".GUARD")),
        clean,
        "case"
    );
    assert_eq!(
        play(|text| text.replace("C.", "c.").replace(".G", ".g")),
        clean,
        "a map in lower case"
    );
    assert_eq!(play(|text| text.replace("7]", "7.0]").replace("0\n", "0.0\n")), clean, "decimals");
}
