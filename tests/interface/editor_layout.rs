//! Walks the editor's pages, dialogs and toasts in every language, and checks them with `layout`.

#[allow(dead_code, reason = "it is shared with the editor's tests, which use the rest")]
#[path = "../editor/home.rs"]
mod home;

use crate::{
    layout,
    player::{Player, key},
};
use glam::{Vec2, vec2};
use home::Home;
use itertools::Itertools;
use starpicket::{
    content::load::sandbox,
    controls::state::DeviceEvent,
    msg, tr,
    ui::names,
    words::{Language, Message},
};
use std::{collections::BTreeSet, fs};

const FILE: &str = "zz.toml";

/// An author in the editor. It gathers faults, so that one run lists them all.
struct Walk {
    home: Home,
    author: Player,
    /// Text from the mission's file that the screen is expected to show as it is.
    own_text: String,
    faults: BTreeSet<String>,
}

fn in_every_language(steps: impl Fn(&mut Walk)) {
    let mut faults = Vec::new();
    for language in [Language::English, Language::Pseudo] {
        language.make_current();
        let home = Home::new();
        let author = home.in_editor();
        let mut walk = Walk { home, author, own_text: String::new(), faults: BTreeSet::new() };
        steps(&mut walk);
        faults.extend(walk.faults);
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

impl Walk {
    /// Opens a mission named Zz that has these further keys.
    fn open(&mut self, keys: &str) {
        self.author.app.drop_file(&self.home.write(FILE, &format!("name = 'Zz'\n{keys}")));
        self.author.wait(0.5);
    }

    fn check(&mut self) {
        let path = self.home.path(FILE).display().to_string();
        self.faults.extend(layout::faults(&self.author, &[&path, &self.own_text]));
    }

    fn press(&mut self, keys: &str) {
        self.author.press(keys);
        self.check();
    }

    fn click(&mut self, label: &str) {
        self.author.click(label);
        self.check();
    }

    /// Makes sure that the walk has reached the state that it meant to, and checks that state.
    #[track_caller]
    fn expect(&mut self, text: &str) {
        let start: String = text.chars().take(20).collect();
        let start = start.lines().next().unwrap().trim_end();
        let is_shown = self.author.sees(start) || self.author.sees(&start.to_uppercase());
        assert!(is_shown, "no {start:?} in {:?}", self.author.texts());
        self.check();
    }

    /// The same for a toast, which it then dismisses.
    #[track_caller]
    fn expect_toast(&mut self, message: Message) {
        self.author.wait(0.0);
        self.expect(&message.translated());
        self.author.app.context.toasts = Default::default();
        self.author.wait(0.0);
    }

    fn point_at(&mut self, point: Vec2) {
        self.author.app.device_event(DeviceEvent::Pointer(point));
        self.author.wait(0.0);
        self.check();
    }

    /// Moves the mouse over every box, which shows its help and puts a button's label in bold.
    fn hover_everything(&mut self) {
        let panels = &self.author.app.canvas.transcript.as_ref().unwrap().panels;
        for point in panels.iter().map(|(area, _)| area.centre()).collect_vec() {
            self.point_at(point);
        }
    }

    fn type_number(&mut self, label: &str, text: &str) {
        self.click(label);
        self.author.write(text);
        self.check();
        self.author.press("Enter");
    }
}

#[test]
fn the_pages_of_a_new_mission_and_the_help_for_every_widget_fit() {
    in_every_language(|walk| {
        walk.expect(&tr!("editor-status-new"));
        walk.point_at(vec2(1260.0, 600.0));
        walk.expect(&tr!("editor-cell", column = 31, row = 14));
        for keys in ["1", "Tab", "Tab"] {
            walk.press(keys);
            walk.hover_everything();
        }
        let roster = sandbox().unwrap().rules.roster;
        let count = (roster.enemies.len() + roster.bosses.len()).div_ceil(10);
        for page in 2..=count {
            walk.author.tap(key("Page Down"));
            walk.expect(&tr!("page-position", page, count));
            walk.hover_everything();
        }
        for keys in ["Tab", "2", "Tab"] {
            walk.press(keys);
            walk.hover_everything();
        }
        walk.expect(&tr!("editor-file-none"));
        walk.press("Esc");
        walk.hover_everything();
        walk.click(&tr!("editor-menu-copy-built-in"));
        walk.expect(&tr!("editor-pick-mission"));
        walk.hover_everything();
    });
}

#[test]
fn every_kind_fits_as_a_group_and_as_a_placed_unit() {
    let mission = sandbox().unwrap();
    let roster = &mission.rules.roster;
    in_every_language(|walk| {
        for kind in roster.enemies.iter().chain(&roster.bosses) {
            let route = "route = [[9, 9], [12, 9]]";
            walk.open(&format!(
                "wave = [{{ group = [{{ kind = '{kind}', count = 88, {route} }}] }}]"
            ));
            walk.click(&tr!("editor-page-waves"));
            walk.expect(&tr!("editor-wave-title", wave = 1, count = 1));
        }
        walk.click(&tr!("editor-group-add"));
        walk.expect(&tr!("editor-pick-kind"));
        walk.hover_everything();
        for kind in roster.towers.iter().chain(&roster.enemies).chain(&roster.bosses) {
            walk.open(&format!("place = [{{ kind = '{kind}', cell = [9, 9] }}]"));
            walk.press("Tab");
            walk.author.click_cell(9, 9);
            let def = &mission.kinds[mission.kinds.find(kind).unwrap()];
            walk.expect(&tr!("editor-unit-selected", kind = names::kind(def)));
        }
    });
}

#[test]
fn the_route_tool_and_long_lists_fit() {
    in_every_language(|walk| {
        let groups = "{ kind = 'sentry', count = 100000, every = 99 },".repeat(12);
        let waves = format!("wave = [{}{{ group = [{groups}] }}]", "{},".repeat(999));
        let briefing = r#"briefing = "1\n2\n3\n4""#;
        walk.open(&format!("scrap = 1e9\n{briefing}\ntowers = ['gun_2']\n{waves}"));
        walk.click(&tr!("editor-page-mission"));
        walk.expect(&tr!("editor-briefing-rest"));
        walk.click(&tr!("editor-more-towers"));
        walk.click(&tr!("editor-page-waves"));
        walk.expect(&tr!("editor-no-groups"));
        walk.press("End");
        walk.expect(&tr!("editor-groups-shown", first = 1, last = 9, count = 12));
        for label in [tr!("editor-delay"), tr!("editor-time"), tr!("editor-after")] {
            walk.click(&label);
            walk.press("Esc");
        }
        walk.click(&tr!("editor-route-draw"));
        walk.author.click_cell(9, 9);
        walk.expect(&tr!("editor-route-help"));
        walk.open("");
        walk.click(&tr!("editor-leaving-discard"));
        walk.click(&tr!("editor-page-waves"));
        walk.expect(&tr!("editor-no-waves"));
    });
}

#[test]
fn the_preview_of_an_attack_and_the_route_of_a_swoop_fit() {
    in_every_language(|walk| {
        walk.open("[[wave]]\ngroup = [{ kind = 'hive_gnat' }]\n[shot.zz]");
        walk.click(&tr!("editor-page-waves"));
        walk.click(&tr!("editor-route-draw"));
        walk.expect(&tr!("editor-swoop-help"));
        walk.own_text = walk.home.read(FILE);
        walk.press("Esc");
        walk.click(&tr!("editor-page-text"));
        walk.press("End");
        walk.author.wait_until_sees(&tr!("editor-mouse"));
        walk.hover_everything();
        walk.press("Enter");
    });
}

#[test]
fn errors_fit_in_the_notice_on_their_pages_and_beside_their_lines() {
    in_every_language(|walk| {
        let places = "{ kind = 'gun', cell = [0, 7] },\n".repeat(120);
        let keys = format!("wave = [{{ group = [{{ kind = 'qq' }}] }}]\nplace = [{places}]");
        walk.open(&keys);
        walk.own_text = "qq gun".into();
        walk.expect(&tr!("editor-problems", count = 121));
        walk.press("F5");
        let cause = msg!("error-unknown-kind", name = "qq");
        walk.expect_toast(msg!("editor-cannot-play", cause));
        walk.press("Tab");
        walk.author.click_cell(0, 7);
        walk.expect(&tr!("error-cannot-place", kind = "gun", cause = msg!("error-place-core")));
        walk.click(&tr!("editor-page-waves"));
        walk.click(&tr!("editor-page-mission"));

        walk.own_text = walk.home.read(FILE);
        walk.click(&tr!("editor-page-text"));
        walk.expect(&tr!("editor-next-problem"));
        walk.press("Enter");
        // The blank lines leave room for a toast.
        walk.open(&format!("{}hull = 'qq", "\n".repeat(8)));
        walk.own_text = walk.home.read(FILE);
        walk.expect(&tr!(
            "file-error-line",
            number = 10,
            text = msg!("error-unclosed-text", quote = "'")
        ));
        walk.author.press("Tab");
        walk.expect_toast(msg!("editor-pages-locked"));
    });
}

/// The game's own range checks pass through serde, which keeps only their English text.
#[test]
fn the_reasons_for_refusing_what_is_typed_are_translated() {
    in_every_language(|walk| {
        walk.open("");
        walk.click(&tr!("editor-page-mission"));
        // The toasts cover the top of this page, so they are checked over the map.
        let refused = |walk: &mut Walk, label: String, text, toast| {
            walk.type_number(&label, text);
            walk.author.click(&tr!("editor-page-map"));
            walk.expect_toast(toast);
            walk.click(&tr!("editor-page-mission"));
        };
        let cause = msg!("error-bad-integer", min = 0, max = 1_000_000_000, found = "-1");
        refused(walk, tr!("editor-scrap"), "-1", msg!("editor-not-changed", cause));
        refused(walk, tr!("editor-hull"), "zz", msg!("editor-not-a-number", text = "zz"));
        walk.author.click("Zz");
        walk.author.write(" ");
        walk.author.press("Enter");
        walk.author.click(&tr!("editor-page-map"));
        walk.expect_toast(msg!("editor-name-needed"));
    });
}

#[test]
fn the_questions_and_toasts_about_saving_fit() {
    in_every_language(|walk| {
        walk.open("");
        let path = walk.home.path(FILE);
        walk.home.write(FILE, "name = 'Zz'\nhull = 1");
        walk.author.wait_for_poll();
        walk.expect_toast(msg!("editor-reloaded"));
        walk.press("3");
        walk.author.click_cell(9, 9);
        walk.press("Ctrl+S");
        walk.expect_toast(msg!("editor-saved", path = path.display()));

        walk.author.click_cell(12, 9);
        walk.home.write(FILE, "name = 'Zz'");
        walk.author.wait_for_poll();
        walk.expect_toast(msg!("editor-changed-outside"));
        walk.press("Ctrl+S");
        walk.expect(&tr!("editor-conflict-title"));
        walk.hover_everything();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        walk.click(&tr!("editor-conflict-overwrite"));
        walk.expect(&tr!("editor-not-saved-title"));
        walk.hover_everything();

        walk.press("Esc Esc");
        walk.click(&tr!("editor-menu-leave"));
        walk.expect(&tr!("editor-leaving-title"));
        walk.hover_everything();
        walk.author.click(&tr!("editor-leaving-keep-draft"));
        walk.author = walk.home.in_editor();
        walk.expect(&tr!("editor-draft-title"));
        walk.hover_everything();
    });
}

#[test]
fn the_bots_reports_fit() {
    let tank = "unit.tank = { like = 'fighter', health = 1e6, leak = 50 }";
    let quick_waves = "{ delay = 0 },".repeat(13);
    let missions = [
        (String::new(), msg!("report-verdict-sandbox")),
        (format!("wave = [{quick_waves}]"), msg!("report-verdict-easy")),
        ("towers = []\nwave = [{ delay = 1e7 }]".into(), msg!("report-verdict-unrated")),
        (
            format!("{tank}\nwave = [{{ delay = 0, group = [{{ kind = 'tank' }}] }}]"),
            msg!("report-verdict-too-hard"),
        ),
    ];
    in_every_language(|walk| {
        for (keys, verdict) in &missions {
            walk.open(keys);
            walk.press("F6");
            while walk.author.sees(&tr!("editor-cancel")) {
                walk.author.wait_for_poll();
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            walk.expect(&verdict.translated());
        }
    });
}
