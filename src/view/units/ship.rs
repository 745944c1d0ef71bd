//! What is drawn round a ship: its lance, its hitbox and its special.

use super::{
    UnitView,
    overlays::{SIGHT_LINE, glow},
};
use crate::{
    art::Sprite,
    content::{ship::SpecialEffect, unit::Side},
    draw::{Canvas, Colour, Layer, SpriteDraw},
    geometry::collision::Rect,
    sim::{Seat, Sim, hauling, shot::Shot},
    view::{
        animation::pulse,
        projection::{CELL, area_to_screen, to_screen},
        theme,
    },
};
use glam::Vec2;

/// The hitbox shows while a hostile shot is within this many cells.
const HITBOX_SHOWS_WITHIN: f32 = 3.5;

impl UnitView<'_> {
    pub(super) fn ship_overlays(&self, canvas: &mut Canvas, sim: &Sim) {
        let Some(seat) = sim.world.pilots.seat_of(self.unit.id) else { return };
        self.uplink_ring(canvas, sim, seat);
        self.lance(canvas, sim, seat);
        self.special(canvas, sim, seat);
        let near = Rect::around(self.unit.pos, Vec2::splat(HITBOX_SHOWS_WITHIN));
        let is_near = |shot: &Shot| near.contains(shot.pos) && shot.source.side != Side::Player;
        if sim.lance_power(seat).is_some() || sim.world.shots.list.iter().any(is_near) {
            let hitbox = Rect::around(self.pos, self.unit.half * CELL);
            canvas.on(Layer::Overlay).rounded(hitbox.grown(1.5), 4.0, theme::NIGHT);
            canvas.rounded(hitbox.grown(-0.5), 3.0, Colour::WHITE);
        }
    }

    /// The ring grows and brightens with a flare or an overdrive.
    fn uplink_ring(&self, canvas: &mut Canvas, sim: &Sim, seat: Seat) {
        let Some(usual) = self.def.aura else { return };
        let aura = sim.world.pilots[seat].uplink(usual, &sim.mission);
        let boost = (aura.haste.0 / usual.haste.0.max(0.01) - 1.0).clamp(0.0, 2.0);
        let colour = theme::CYAN.mixed(theme::GOLD, boost - 1.0).faded(0.2 + 0.3 * boost);
        canvas.on(Layer::Ground).arc(self.pos, aura.range.0 * CELL, 1.0, 1.2 + boost, colour);
    }

    /// Draws a charging lance: where it points, and how full it is.
    fn lance(&self, canvas: &mut Canvas, sim: &Sim, seat: Seat) {
        let Some(power) = sim.lance_power(seat) else { return };
        let direction = Vec2::from_angle(sim.world.pilots[seat].lance_angle);
        let colour = if power < 1.0 { theme::CYAN } else { Colour::WHITE };
        let (muzzle, faint) = (self.pos + direction * 30.0, colour.faded(0.15 + 0.3 * power));
        glow(canvas, muzzle, power, theme::CYAN);
        let end = muzzle + direction * SIGHT_LINE;
        canvas.on(Layer::Overlay).dashes(muzzle, end, self.time * 5.0, 1.0, faint);
        canvas.arc(self.pos, 33.0, power, 2.0, colour.faded(0.9));
    }

    fn special(&self, canvas: &mut Canvas, sim: &Sim, seat: Seat) {
        let (Sim { world, mission, .. }, pilot) = (sim, &sim.world.pilots[seat]);
        let (state, origin) = (pilot.special, to_screen(pilot.special.origin));
        let Some(special) = &mission.ship.special else { return };
        let left = 1.0 - state.active.progress(special.time);
        match pilot.active_special(mission) {
            Some(SpecialEffect::Nova { .. }) => {
                let radius = pilot.nova_radius(mission).unwrap_or_default().0 * CELL;
                canvas.on(Layer::Light).arc(
                    origin,
                    radius,
                    1.0,
                    4.0 + 22.0 * left,
                    theme::SCRAP.faded(0.7),
                );
                canvas.arc(origin, radius, 1.0, 3.0, Colour::WHITE);
            }
            Some(SpecialEffect::Dash { reach, .. }) => {
                canvas.on(Layer::Glow).line(
                    origin,
                    self.pos,
                    reach.0 * CELL,
                    theme::CYAN.faded(0.8),
                );
                canvas.line(origin, self.pos, 5.0, Colour::WHITE);
            }
            Some(SpecialEffect::Overdrive { .. }) => {
                canvas.on(Layer::Overlay).arc(self.pos, 38.0, left, 2.0, theme::GOLD)
            }
            Some(SpecialEffect::Haul { .. }) | None => {}
        }
        // The pilot's eyes are on the ship, so the stored charges show here too.
        for charge in 0..(state.charge as u32).min(5) {
            let pos = self.pos + Vec2::new(-9.0 * charge as f32 - 14.0, 27.0);
            let pip = SpriteDraw::new(Sprite::Flare, pos).sized(20.0 + 5.0 * pulse(self.time));
            canvas.on(Layer::Light).sprite(pip.tinted(theme::GOLD));
        }
        if let Some(load) = state.load.and_then(|id| world.units.find(id)) {
            canvas.on(Layer::Glow).line(self.pos, to_screen(load.pos), 7.0, theme::GOLD.faded(0.7));
            let mut outline = |area: Rect, colour: Colour| {
                canvas.on(Layer::Ground).panel(
                    area_to_screen(area),
                    4.0,
                    colour.faded(0.15),
                    colour,
                );
            };
            load.tower.iter().for_each(|tower| outline(tower.area.rect(), theme::FAINT));
            if let Ok(site) = hauling::landing_site(load, &world.units, &sim.board, mission) {
                outline(site.rect(), theme::GREEN);
            }
        }
    }
}
