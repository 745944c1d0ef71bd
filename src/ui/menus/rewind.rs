//! Going back to the start of any wave: a card for each, with the station as it stood.

use super::{
    menu::{Behind, Go, Menu},
    pages::Pages,
};
use crate::{
    content::{mission::Mission, unit::Side},
    draw::{
        Canvas,
        text::{abbreviated, grouped},
    },
    field::grid::FIELD,
    geometry::collision::Rect,
    run::{checkpoint::Checkpoint, recording::Recording},
    sim::world::World,
    storage::Profile,
    ui::{
        figures::clock,
        game::Game,
        widgets::{BODY, HEADING, SMALL, Ui},
    },
    view::{backdrop, theme},
};
use glam::{Vec2, vec2};
use std::sync::Arc;

const COLUMNS: usize = 5;
const ROWS: usize = 2;
const CARD: Vec2 = vec2(216.0, 166.0);
const GAP: f32 = 10.0;
const MARGIN: f32 = 30.0;
/// Above the cards, and below them.
const HEAD: f32 = 78.0;
const FOOT: f32 = 50.0;
/// A miniature of a crowd shows no more than this many.
const MOST_DOTS: usize = 400;

pub struct Rewind {
    rewind_points: Vec<Arc<Checkpoint>>,
    pages: Pages,
}

impl Rewind {
    /// It opens on the latest wave.
    pub fn new(recording: &Recording) -> Self {
        let rewind_points: Vec<_> = recording.rewind_points().cloned().collect();
        let open = rewind_points.len().saturating_sub(1) / (COLUMNS * ROWS);
        Self { rewind_points, pages: Pages { to_a_page: COLUMNS * ROWS, open } }
    }

    /// As large as the fullest page needs.
    fn sheet(&self) -> Rect {
        let count = self.rewind_points.len();
        let grid = vec2(count.clamp(3, COLUMNS) as f32, count.div_ceil(COLUMNS).min(ROWS) as f32);
        let size = grid * (CARD + GAP) + vec2(-GAP, HEAD + FOOT) + 2.0 * MARGIN;
        Rect::around(vec2(640.0, 350.0), size / 2.0)
    }
}

impl Menu for Rewind {
    fn show(&mut self, ui: &mut Ui, _: &mut Profile, game: &Game) -> Option<Go> {
        let (inner, mission) = (self.sheet().grown(-MARGIN), &game.run.sim.mission);
        ui.dim();
        ui.sheet(self.sheet());
        ui.canvas.text("Rewind", inner.min + Vec2::Y * 14.0, HEADING);
        let about = "Go back to the start of a wave. The run so far stays among your replays.";
        ui.canvas.text(about, inner.min + Vec2::Y * 48.0, BODY.coloured(theme::MUTED));
        let back = Rect::new(inner.min.x, inner.max.y - 40.0, 150.0, 40.0);
        let goes_back = ui.button(back, "Back").then_some(Go::Back);
        let names = ["Earlier", "Later"];
        self.pages.buttons(ui, self.rewind_points.len(), back.min.with_x(inner.max.x), names);

        let mut chosen = None;
        for (place, landmark) in self.pages.of(&self.rewind_points).iter().enumerate() {
            let slot = vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32);
            let min = inner.min + Vec2::Y * HEAD + slot * (CARD + GAP);
            let is_pressed = card(ui, Rect { min, max: min + CARD }, &landmark.world, mission);
            chosen = chosen.or(is_pressed.then(|| Go::RewindTo(landmark.tick())));
        }
        chosen.or(goes_back).or(ui.back_key())
    }

    fn behind(&self) -> Behind {
        Behind::Mission
    }

    fn first_focus(&self) -> usize {
        let count = self.rewind_points.len();
        1 + self.pages.button_count(count) + count.saturating_sub(1) % self.pages.to_a_page
    }
}

fn card(ui: &mut Ui, area: Rect, world: &World, mission: &Mission) -> bool {
    let (spot, inner, station) = (ui.spot(area), area.grown(-12.0), &world.station);
    ui.frame(area, spot.is_lit);
    let name = match world.waves.begun {
        0 => "The start".into(),
        wave => format!("Wave {wave}"),
    };
    let top = inner.min + Vec2::Y * 8.0;
    ui.canvas.text(&name, top, BODY.bold());
    ui.canvas.text(&clock(world.tick), top.with_x(inner.max.x), SMALL.right());
    let map = Rect::new(inner.min.x, inner.min.y + 26.0, 192.0, 90.0);
    miniature(ui.canvas, map, world, mission);

    let foot = inner.max - Vec2::Y * 7.0;
    let is_low = (station.hull as f32) < theme::LOW_HULL * mission.hull as f32;
    let hull = SMALL.coloured(if is_low { theme::RED } else { theme::CYAN });
    let [left, full, scrap] = [station.hull, mission.hull, station.scrap].map(brief);
    let words = format!("Hull {left} of {full}");
    ui.canvas.text_within(&words, foot.with_x(inner.min.x), 96.0, hull);
    let scrap = format!("{scrap} scrap");
    ui.canvas.text_within(&scrap, foot, 90.0, SMALL.coloured(theme::SCRAP).right());
    spot.is_pressed
}

/// A card has room for four digits.
fn brief(number: u32) -> String {
    if number < 10_000 { grouped(number) } else { abbreviated(number.into()) }
}

fn miniature(canvas: &mut Canvas, area: Rect, world: &World, mission: &Mission) {
    backdrop::thumbnail(canvas, &mission.map, area);
    canvas.fill(area, theme::NIGHT.faded(0.4));
    let scale = area.size() / FIELD.max;
    for unit in world.units.iter().filter(|unit| FIELD.contains(unit.pos)).take(MOST_DOTS) {
        let half = unit.tower.as_ref().map_or(Vec2::splat(0.35), |it| it.area.rect().size() / 2.0);
        let colour = match (unit.side, &unit.tower) {
            (Side::Player, Some(_)) if mission.kinds[unit.form].weapon.is_none() => theme::MUTED,
            (Side::Player, None) => theme::TEXT,
            (side, _) => theme::side_colour(side),
        };
        canvas.fill(Rect::around(area.min + unit.pos * scale, (half * scale).ceil() - 0.5), colour);
    }
}
