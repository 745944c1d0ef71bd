//! Going back to the start of any wave: a card for each, showing the station as it stood.

use super::screen::{Backdrop, Context, Go, Screen};
use crate::{
    content::{mission::Mission, unit::Side},
    draw::Canvas,
    field::grid::FIELD,
    geometry::collision::Rect,
    run::{checkpoint::Checkpoint, recording::Recording},
    session::Start,
    sim::world::World,
    tr,
    ui::{
        names,
        pages::Pages,
        widgets::{BODY, HEADING, SMALL, Ui},
    },
    view::{backdrop, theme},
    words::numbers::{abbreviated, grouped},
};
use glam::{Vec2, vec2};
use std::sync::Arc;

const COLUMNS: usize = 5;
const ROWS: usize = 2;
const CARD: Vec2 = vec2(216.0, 166.0);
const GAP: f32 = 10.0;
const MARGIN: f32 = 30.0;
const HEADER_HEIGHT: f32 = 78.0;
const FOOTER_HEIGHT: f32 = 50.0;
/// A minimap of a crowd shows no more units than this.
const MAX_DOTS: usize = 400;

pub struct Rewind {
    recording: Arc<Recording>,
    points: Vec<Arc<Checkpoint>>,
    pages: Pages,
}

impl Rewind {
    /// It opens on the latest wave.
    pub fn go_to(recording: Arc<Recording>) -> Go {
        Go::open(|_| {
            let points: Vec<_> = recording.rewind_points().cloned().collect();
            let per_page = COLUMNS * ROWS;
            let pages = Pages { per_page, current: points.len().saturating_sub(1) / per_page };
            Ok(Self { recording, points, pages })
        })
    }

    /// It is as large as the fullest page needs.
    fn sheet(&self) -> Rect {
        let count = self.points.len();
        let grid = vec2(count.clamp(3, COLUMNS) as f32, count.div_ceil(COLUMNS).min(ROWS) as f32);
        let size = grid * (CARD + GAP) + vec2(-GAP, HEADER_HEIGHT + FOOTER_HEIGHT) + 2.0 * MARGIN;
        Rect::around(vec2(640.0, 350.0), size / 2.0)
    }
}

impl Screen for Rewind {
    fn handle(&mut self, ui: &mut Ui, _: &mut Context) -> Option<Go> {
        let inner = self.sheet().grown(-MARGIN);
        ui.sheet(self.sheet());
        ui.canvas.text(&tr!("rewind"), inner.min + Vec2::Y * 14.0, HEADING);
        let about = tr!("rewind-about");
        let style = BODY.coloured(theme::MUTED);
        ui.canvas.text_within(&about, inner.min + Vec2::Y * 48.0, inner.size().x, style);
        let back = Rect::new(inner.min.x, inner.max.y - 40.0, 150.0, 40.0);
        let mut go = ui.button(back, &tr!("menu-back")).then_some(Go::Back);
        let labels = [tr!("page-earlier"), tr!("page-later")];
        self.pages.buttons(ui, self.points.len(), back.min.with_x(inner.max.x), labels);

        for (index, point) in self.pages.visible(&self.points).iter().enumerate() {
            let slot = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let min = inner.min + Vec2::Y * HEADER_HEIGHT + slot * (CARD + GAP);
            if card(ui, Rect { min, max: min + CARD }, &point.world, &self.recording.mission) {
                go = Some(Go::Play(Start::Rewind(self.recording.clone(), point.tick())));
            }
        }
        go.or(ui.back_key())
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }

    fn first_focus(&self) -> usize {
        let count = self.points.len();
        1 + self.pages.button_count(count) + count.saturating_sub(1) % self.pages.per_page
    }
}

/// A button that shows the world at one rewind point.
fn card(ui: &mut Ui, area: Rect, world: &World, mission: &Mission) -> bool {
    let (response, inner, station) = (ui.focusable(area), area.grown(-12.0), &world.station);
    ui.frame(area, response.is_highlighted);
    let name = match world.waves.begun {
        0 => tr!("rewind-start"),
        wave => tr!("wave-number", wave),
    };
    let top = inner.min + Vec2::Y * 8.0;
    ui.canvas.text(&name, top, BODY.bold());
    ui.canvas.text(&names::duration(world.tick), top.with_x(inner.max.x), SMALL.right());
    minimap(ui.canvas, Rect::new(inner.min.x, inner.min.y + 26.0, 192.0, 90.0), world, mission);

    let bottom = inner.max - Vec2::Y * 7.0;
    let [left, full, scrap] = [station.hull, mission.hull, station.scrap].map(short_number);
    let is_low = (station.hull as f32) < theme::LOW_HULL * mission.hull as f32;
    let style = SMALL.coloured(if is_low { theme::RED } else { theme::CYAN });
    ui.canvas.text_within(
        &tr!("rewind-hull", left, full),
        bottom.with_x(inner.min.x),
        102.0,
        style,
    );
    let style = SMALL.coloured(theme::SCRAP).right();
    ui.canvas.text_within(&tr!("rewind-scrap", scrap), bottom, 86.0, style);
    response.is_pressed
}

/// A card has room for four digits.
fn short_number(number: u32) -> String {
    if number < 10_000 { grouped(number) } else { abbreviated(number.into()) }
}

fn minimap(canvas: &mut Canvas, area: Rect, world: &World, mission: &Mission) {
    backdrop::thumbnail(canvas, &mission.map, area);
    canvas.fill(area, theme::NIGHT.faded(0.4));
    let scale = area.size() / FIELD.max;
    for unit in world.units.iter().filter(|unit| FIELD.contains(unit.pos)).take(MAX_DOTS) {
        let half = unit.tower.as_ref().map_or(Vec2::splat(0.35), |it| it.area.rect().size() / 2.0);
        let colour = match (unit.side, &unit.tower) {
            (Side::Player, Some(_)) if mission.kinds[unit.form].weapon.is_none() => theme::MUTED,
            (Side::Player, None) => theme::TEXT,
            (side, _) => theme::side_colour(side),
        };
        canvas.fill(Rect::around(area.min + unit.pos * scale, (half * scale).ceil() - 0.5), colour);
    }
}
