//! The ship's special in the status bar: what it is, its key, and how far it has charged.

use crate::{
    content::ship::SpecialEffect,
    draw::{Colour, SpriteDraw},
    geometry::collision::Rect,
    sim::{Seat, Sim},
    tr,
    ui::{
        names,
        widgets::{LABEL, SMALL, Ui},
    },
    view::theme::{self, BORDER, GOLD},
};
use glam::{Vec2, vec2};

const ICON: Vec2 = vec2(314.0, 19.5);
const LEFT: f32 = 335.0;
const WIDTH: f32 = 84.0;
const MAX_KEY_WIDTH: f32 = 64.0;
const MAX_CELLS: u32 = 6;

/// `key` is a prompt's key cap. It is empty in a replay.
pub fn draw(ui: &mut Ui, Sim { mission, world, .. }: &Sim, key: &str) {
    let Some(special) = &mission.ship.special else { return };
    let state = &world.pilots[Seat::FIRST].special;
    let is_ready = state.charge >= 1.0 || state.load.is_some();
    let colour = match (state.active.is_running(), is_ready) {
        (true, _) => theme::CYAN,
        (false, true) => GOLD,
        (false, false) => theme::MUTED,
    };
    let border = if is_ready { colour } else { BORDER };
    ui.canvas.panel(Rect::around(ICON, Vec2::splat(15.0)), 6.0, theme::NIGHT, border);
    let tint = Colour::WHITE.faded(if is_ready || state.active.is_running() { 1.0 } else { 0.35 });
    ui.canvas.sprite(SpriteDraw::new(special.icon, ICON).sized(24.0).tinted(tint));

    let label = match special.effect {
        SpecialEffect::Haul { .. } if state.load.is_some() => tr!("status-set-down"),
        SpecialEffect::Haul { .. } => tr!("status-lift"),
        _ => names::special(special),
    };
    ui.canvas.text_within(&label, vec2(LEFT, 9.0), WIDTH, LABEL.coloured(colour));
    let key_width = ui.prompt_within(key, vec2(LEFT, 27.0), MAX_KEY_WIDTH, SMALL);

    let left = LEFT + if key.is_empty() { 0.0 } else { key_width + 5.0 };
    let cells = special.charges.0.min(MAX_CELLS);
    let pitch = (LEFT + WIDTH + 2.0 - left) / cells as f32;
    for cell in 0..cells {
        let charge = (state.charge - cell as f32).clamp(0.0, 1.0);
        let area = Rect::new(left + pitch * cell as f32, 22.0, pitch - 2.0, 10.0);
        ui.canvas.meter(area, charge, if charge < 1.0 { theme::MUTED } else { GOLD }, BORDER);
    }
}
