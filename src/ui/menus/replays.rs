//! Every run that is kept, newest first: to watch, to continue, or to keep for good.

use super::{
    menu::{Go, Menu, PAGE},
    pages::Pages,
};
use crate::{
    art::Sprite,
    draw::{SpriteDraw, text::grouped},
    geometry::collision::Rect,
    sim::world::Outcome,
    storage::{
        Profile,
        library::{Entry, MOST_RECENT, RunCategory},
        progress::Progress,
    },
    ui::{
        figures::clock,
        game::Game,
        widgets::{BODY, LABEL, SMALL, Ui, column},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const INNER: Rect = Rect::new(PAGE.min.x + 22.0, PAGE.min.y + 22.0, 1076.0, 476.0);
const ROW: Vec2 = vec2(872.0, 46.0);
const SIDE_BUTTON: f32 = 96.0;
/// From a row's left edge. The last three are where their columns end.
const MISSION: f32 = 16.0;
const RESULT: f32 = 370.0;
const SCORE: f32 = 640.0;
const LENGTH: f32 = 730.0;
const WHEN: f32 = 856.0;

pub struct Replays {
    entries: Vec<Entry>,
    pages: Pages,
}

impl Replays {
    pub fn new(profile: &mut Profile) -> Self {
        Self { entries: listed(profile), pages: Pages { to_a_page: 9, open: 0 } }
    }

    fn recategorise(&mut self, entry: Entry, category: RunCategory, profile: &mut Profile) {
        profile.recategorise_run(&entry.path, category);
        self.entries = listed(profile);
    }
}

impl Menu for Replays {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        ui.heading("Replays", "");
        ui.sheet(PAGE);
        let names = ["Newer", "Older"];
        self.pages.buttons(ui, self.entries.len(), vec2(PAGE.max.x, 650.0), names);
        let cap = format!(
            "The last {MOST_RECENT} runs stay, with every best, every save and all that you keep."
        );
        ui.canvas.text(&cap, vec2(PAGE.max.x, 71.0), SMALL.right());
        if self.entries.is_empty() {
            let words = "Every run that you play will be here.";
            ui.canvas.text(words, PAGE.centre(), BODY.coloured(theme::MUTED).centred());
        } else {
            headings(ui);
        }

        let (mut go, mut moved) = (None, None);
        let mut next = column(Rect::new(INNER.min.x, INNER.min.y + 22.0, ROW.x, ROW.y), 5.0);
        for entry in self.pages.of(&self.entries) {
            let area = next();
            let side = |place: f32| {
                let x = area.max.x + 6.0 + (SIDE_BUTTON + 6.0) * place;
                Rect::new(x, area.min.y + 6.0, SIDE_BUTTON, ROW.y - 12.0)
            };
            if row(ui, area, entry, &profile.progress) {
                go = Some(Go::Watch(entry.path.clone()));
            }
            let (name, category) = match entry.category {
                RunCategory::Saved | RunCategory::Unfinished => ("Give up", RunCategory::Recent),
                RunCategory::Recent | RunCategory::TryOuts => ("Keep", RunCategory::Kept),
                RunCategory::Kept => ("Let go", RunCategory::Recent),
            };
            let can_go_on = matches!(entry.category, RunCategory::Saved | RunCategory::Unfinished);
            if can_go_on && ui.button(side(0.0), "Continue") {
                go = Some(Go::Resume(entry.path.clone()));
            } else if entry.category == RunCategory::Kept {
                let centre = side(0.0).centre();
                let flag = SpriteDraw::new(Sprite::Flag, centre - Vec2::X * 22.0).scaled(0.7);
                ui.canvas.sprite(flag.tinted(theme::CYAN));
                ui.canvas.text("KEPT", centre - Vec2::X * 8.0, LABEL.coloured(theme::CYAN));
            }
            if ui.button(side(1.0), name) {
                moved = Some((entry.clone(), category));
            }
        }
        if let Some((entry, category)) = moved {
            self.recategorise(entry, category, profile);
            ui.has_rearranged = true;
        }
        ui.back_button().or(go)
    }

    fn first_focus(&self) -> usize {
        self.pages.button_count(self.entries.len())
    }
}

/// Try-outs come last, so that they push no real run down the list.
fn listed(profile: &mut Profile) -> Vec<Entry> {
    let mut entries = profile.runs(&RunCategory::ALL);
    entries.sort_by_key(|entry| entry.category == RunCategory::TryOuts);
    entries
}

fn headings(ui: &mut Ui) {
    let at = |x: f32| INNER.min + vec2(x, 6.0);
    ui.canvas.text("MISSION", at(MISSION), LABEL);
    ui.canvas.text("RESULT", at(RESULT), LABEL);
    for (name, x) in [("SCORE", SCORE), ("LENGTH", LENGTH), ("PLAYED", WHEN)] {
        ui.canvas.text(name, at(x), LABEL.right());
    }
}

fn row(ui: &mut Ui, area: Rect, entry: &Entry, progress: &Progress) -> bool {
    let (spot, label) = (ui.spot(area), &entry.label);
    ui.frame(area, spot.is_lit);
    let at = |x: f32| area.centre().with_x(area.min.x + x);
    let room = RESULT - MISSION - 12.0;
    let name = if spot.is_lit { BODY.bold() } else { BODY };
    ui.canvas.text_within(&label.mission, at(MISSION) - Vec2::Y * 9.5, room, name);
    let mut about: Vec<_> =
        [label.difficulty.name()].into_iter().chain(label.marks.names()).collect();
    about.extend((entry.category == RunCategory::TryOuts).then_some("try-out"));
    ui.canvas.text_within(&about.join(" · "), at(MISSION) + Vec2::Y * 9.0, room, SMALL);

    let (result, colour) = match (label.outcome, label.wave) {
        (Outcome::Won, _) => ("Won".into(), theme::CYAN),
        (Outcome::Lost, wave) => (format!("Lost in wave {wave}"), theme::RED),
        (Outcome::Running, 0) => ("Left at the start".into(), theme::MUTED),
        (Outcome::Running, wave) => (format!("Left in wave {wave}"), theme::MUTED),
    };
    ui.canvas.text_within(&result, at(RESULT), 140.0, BODY.coloured(colour));
    let is_best = !label.marks.bot && entry.score_to_beat(progress) == Some(label.score);
    let score = BODY.coloured(if is_best { theme::GOLD } else { theme::TEXT }).right();
    let width = ui.canvas.text_within(&grouped(label.score), at(SCORE), 100.0, score);
    if is_best {
        let medal = SpriteDraw::new(Sprite::Medal, at(SCORE - width - 13.0)).sized(14.0);
        ui.canvas.sprite(medal.tinted(theme::GOLD));
    }
    ui.canvas.text(&clock(label.ticks), at(LENGTH), BODY.right());
    ui.canvas.text(&age(entry), at(WHEN), SMALL.right());
    spot.is_pressed
}

fn age(entry: &Entry) -> String {
    // The clock was wrong then, or is now.
    let Ok(age) = entry.written.elapsed() else { return "–".into() };
    match age.as_secs() / 60 {
        0 => "just now".into(),
        minutes @ 1..120 => format!("{minutes} min ago"),
        minutes @ 120..2_880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1_440),
    }
}
