//! Every stored run, newest first: to watch, to continue, or to protect from pruning.

use super::{
    menu::PAGE,
    screen::{Context, Go, Screen},
};
use crate::{
    art::Sprite,
    content::{definitions::Definitions, error::FileError, ship::ShipType},
    draw::{Canvas, SpriteDraw},
    geometry::collision::Rect,
    session::Start,
    sim::world::Outcome,
    storage::{
        Profile,
        library::{Entry, MAX_RECENT, RunCategory},
        progress::Progress,
    },
    tr,
    ui::{
        names,
        pages::{Pages, newer_and_older},
        widgets::{BODY, LABEL, SMALL, Ui, column},
    },
    view::theme,
    words::numbers::grouped,
};
use glam::{Vec2, vec2};

const INNER: Rect = Rect::new(PAGE.min.x + 22.0, PAGE.min.y + 22.0, 1076.0, 476.0);
const ROW: Vec2 = vec2(872.0, 46.0);
const SIDE_BUTTON_WIDTH: f32 = 96.0;
const RESULT_WIDTH: f32 = 146.0;
/// From a row's left edge. The first two columns start there, and the last three end there.
const MISSION_X: f32 = 16.0;
const RESULT_X: f32 = 370.0;
const SCORE_X: f32 = 640.0;
const LENGTH_X: f32 = 730.0;
const AGE_X: f32 = 856.0;

pub struct Replays {
    entries: Vec<Entry>,
    pages: Pages,
    ships: Vec<ShipType>,
}

impl Replays {
    pub fn new(context: &mut Context) -> Result<Self, FileError> {
        let ships = Definitions::built_in().read_rules()?.ships;
        Ok(Self { entries: list_runs(&mut context.profile), pages: Pages::new(9), ships })
    }
}

impl Screen for Replays {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let profile = &mut context.profile;
        ui.heading(&tr!("replays"), "");
        ui.sheet(PAGE);
        self.pages.buttons(ui, self.entries.len(), vec2(PAGE.max.x, 650.0), newer_and_older());
        let limit = tr!("replays-limit", count = MAX_RECENT);
        ui.canvas.text(&limit, vec2(PAGE.max.x, 71.0), SMALL.right());
        if self.entries.is_empty() {
            let style = BODY.coloured(theme::MUTED).centred();
            ui.canvas.text(&tr!("replays-empty"), PAGE.centre(), style);
        } else {
            column_titles(ui.canvas);
        }

        let (mut go, mut moved) = (None, None);
        let mut next = column(Rect::new(INNER.min.x, INNER.min.y + 22.0, ROW.x, ROW.y), 5.0);
        for entry in self.pages.visible(&self.entries) {
            let area = next();
            let side_button = |index: f32| {
                let x = area.max.x + 6.0 + (SIDE_BUTTON_WIDTH + 6.0) * index;
                Rect::new(x, area.min.y + 6.0, SIDE_BUTTON_WIDTH, ROW.y - 12.0)
            };
            let ship = self.ships.iter().find(|ship| entry.label.ship.as_ref() == Some(&ship.id));
            if row(ui, area, entry, ship, &profile.progress) {
                go = Some(Go::WatchFile(entry.path.clone()));
            }
            let (label, destination) = match entry.category {
                RunCategory::Saved | RunCategory::Unfinished => {
                    if ui.button(side_button(0.0), &tr!("replays-continue")) {
                        go = Some(Go::Play(Start::Resume(entry.path.clone())));
                    }
                    (tr!("replays-give-up"), RunCategory::Recent)
                }
                RunCategory::Recent | RunCategory::TryOuts => {
                    (tr!("replays-keep"), RunCategory::Kept)
                }
                RunCategory::Kept => {
                    kept_flag(ui.canvas, side_button(0.0).centre());
                    (tr!("replays-let-go"), RunCategory::Recent)
                }
            };
            if ui.button(side_button(1.0), &label) {
                moved = Some((entry.path.clone(), destination));
            }
        }
        if let Some((path, category)) = moved {
            profile.recategorise_run(&path, category);
            self.entries = list_runs(profile);
            ui.has_layout_changed = true;
        }
        ui.back_button().or(go)
    }

    fn on_show(&mut self, context: &mut Context) {
        self.entries = list_runs(&mut context.profile);
    }

    fn first_focus(&self) -> usize {
        self.pages.button_count(self.entries.len())
    }
}

/// Try-outs come last, so that they push no real run down the list.
fn list_runs(profile: &mut Profile) -> Vec<Entry> {
    let mut entries = profile.runs(&RunCategory::ALL);
    entries.sort_by_key(|entry| entry.category == RunCategory::TryOuts);
    entries
}

fn column_titles(canvas: &mut Canvas) {
    let titles = [
        (tr!("replays-mission"), MISSION_X, LABEL),
        (tr!("replays-result"), RESULT_X, LABEL),
        (tr!("score"), SCORE_X, LABEL.right()),
        (tr!("replays-length"), LENGTH_X, LABEL.right()),
        (tr!("replays-played"), AGE_X, LABEL.right()),
    ];
    for (title, x, style) in titles {
        canvas.text(&title, INNER.min + vec2(x, 6.0), style);
    }
}

fn kept_flag(canvas: &mut Canvas, centre: Vec2) {
    let flag = SpriteDraw::new(Sprite::Flag, centre - Vec2::X * 22.0).scaled(0.7);
    canvas.sprite(flag.tinted(theme::CYAN));
    canvas.text_within(
        &tr!("replays-kept"),
        centre - Vec2::X * 8.0,
        56.0,
        LABEL.coloured(theme::CYAN),
    );
}

/// A button that describes one run.
fn row(
    ui: &mut Ui,
    area: Rect,
    entry: &Entry,
    ship: Option<&ShipType>,
    progress: &Progress,
) -> bool {
    let (response, label) = (ui.focusable(area), &entry.label);
    ui.frame(area, response.is_highlighted);
    let (canvas, width) = (&mut *ui.canvas, RESULT_X - MISSION_X - 12.0);
    let at = |x: f32| area.centre().with_x(area.min.x + x);
    let name = names::mission(label.stage.as_deref(), &label.mission);
    let style = if response.is_highlighted { BODY.bold() } else { BODY };
    canvas.text_within(&name, at(MISSION_X) - Vec2::Y * 9.5, width, style);
    let mut about = vec![names::difficulty(label.difficulty)];
    about.extend(ship.map(names::ship));
    about.extend(names::marks(label.marks).into_iter().map(|mark| mark.name));
    about.extend((entry.category == RunCategory::TryOuts).then(|| tr!("replays-try-out")));
    let (about_pos, about_room) = (at(MISSION_X) + Vec2::Y * 9.0, width + RESULT_WIDTH);
    let about_width = canvas.text_within(&names::list(about), about_pos, about_room, SMALL);
    // A long list of marks runs on under the result, which moves up to make room.
    let result_pos = at(RESULT_X) - Vec2::Y * if about_width > width { 9.5 } else { 0.0 };

    let (result, colour) = match (label.outcome, label.wave) {
        (Outcome::Won, _) => (tr!("replays-won"), theme::CYAN),
        (Outcome::Lost, wave) => (tr!("replays-lost", wave), theme::RED),
        (Outcome::Running, 0) => (tr!("replays-left-at-start"), theme::MUTED),
        (Outcome::Running, wave) => (tr!("replays-left", wave), theme::MUTED),
    };
    canvas.text_within(&result, result_pos, RESULT_WIDTH, BODY.coloured(colour));
    let is_best = !label.marks.bot && entry.score_to_beat(progress) == Some(label.score);
    let style = BODY.coloured(if is_best { theme::GOLD } else { theme::TEXT }).right();
    let score_width = canvas.text_within(&grouped(label.score), at(SCORE_X), 100.0, style);
    if is_best {
        let medal = SpriteDraw::new(Sprite::Medal, at(SCORE_X - score_width - 13.0)).sized(14.0);
        canvas.sprite(medal.tinted(theme::GOLD));
    }
    canvas.text(&names::duration(label.ticks), at(LENGTH_X), BODY.right());
    canvas.text_within(&age(entry), at(AGE_X), AGE_X - LENGTH_X - 8.0, SMALL.right());
    response.is_pressed
}

fn age(entry: &Entry) -> String {
    // A file from the future means that the clock was wrong then, or is wrong now.
    let Ok(age) = entry.written.elapsed() else { return "–".into() };
    match age.as_secs() / 60 {
        0 => tr!("age-now"),
        minutes @ 1..120 => tr!("age-minutes", minutes),
        minutes @ 120..2_880 => tr!("age-hours", hours = minutes / 60),
        minutes => tr!("age-days", days = minutes / 1_440),
    }
}
