//! What is drawn round a unit to show its state: warnings, charges, shields, auras and bars.

use super::UnitView;
use crate::{
    art::Sprite,
    content::{
        unit::{Role, movement::MoveStyle},
        weapon::Weapon,
    },
    draw::{Canvas, Colour, Layer, SpriteDraw, canvas::extent},
    geometry::collision::Rect,
    sim::{
        Seat, Sim,
        attack::Glide,
        gun::Windup,
        motion::{Dive, Motion},
        tower::TowerState,
        unit::Unit,
    },
    view::{
        animation::pulse,
        projection::{CELL, to_screen},
        theme::{self, side_colour},
    },
};
use glam::Vec2;

/// A line of this length crosses the screen from anywhere on it.
pub(super) const SIGHT_LINE: f32 = 1_400.0;

impl UnitView<'_> {
    pub(super) fn overlays(&self, canvas: &mut Canvas, sim: &Sim) {
        let Self { unit, def, pos, time, .. } = *self;
        let size = extent(def.look.sprite) * def.look.scale.0;
        let at = |sprite| SpriteDraw::new(sprite, pos);

        if let Some(aura) = def.aura.filter(|_| def.role != Role::Ship) {
            let colour = side_colour(unit.side).faded(0.16);
            canvas.on(Layer::Ground).arc(pos, aura.range.0 * CELL, 1.0, 1.2, colour);
        }
        if let Some(ship) = self.uplink(sim) {
            canvas.on(Layer::Glow).dashes(
                to_screen(ship.pos),
                pos,
                time * 4.0,
                1.2,
                theme::CYAN.faded(0.5),
            );
            // Only an overdrive more than doubles a tower's rate of fire.
            let (colour, halo) = if unit.status.haste > 1.0 {
                (theme::GOLD, 60.0 + 14.0 * pulse(time * 2.5))
            } else {
                (theme::CYAN.faded(0.55), 30.0)
            };
            canvas.sprite(at(Sprite::Glow).sized(size.max_element() + halo).tinted(colour));
        }
        let is_held = unit.health < unit.phase_health(def);
        if is_held || unit.shield > 0.5 || self.reaction.ripple > 0.0 {
            let strength =
                if is_held { 2.0 } else { (unit.shield / (60.0 * unit.toughness)).min(1.0) };
            let tint = theme::ICE.faded(0.2 + 0.3 * strength + 0.5 * self.reaction.ripple);
            let size = size.max_element() + 10.0 + 6.0 * self.reaction.ripple;
            canvas
                .on(Layer::Light)
                .sprite(at(Sprite::Bubble).sized(size).turned(time).tinted(tint));
        }
        if unit.status.slow.strength() > 0.0 {
            let frost =
                if unit.status.brittle.strength() > 0.0 { theme::VIOLET } else { theme::ICE };
            canvas
                .on(Layer::Glow)
                .sprite(at(Sprite::Glow).sized(size.max_element() + 14.0).tinted(frost.faded(0.5)));
        }
        if unit.status.marked.is_running() {
            let size = size.max_element().min(56.0) + 8.0 + 5.0 * pulse(time * 2.0);
            canvas.on(Layer::Overlay).sprite(
                at(Sprite::Reticle)
                    .sized(size)
                    .tinted(theme::CYAN.faded((size / 48.0).min(1.0) * 0.85)),
            );
        }
        if let (Some(windup), Some(weapon)) = (unit.gun.windup, &def.weapon) {
            self.windup(canvas, windup, weapon);
        }
        if let Motion::Dive(Dive::Warning { direction, left }) = unit.motion
            && let MoveStyle::Dive(style) = def.movement.style
        {
            let urgency = left.progress(style.warning);
            canvas.on(Layer::Glow).line(
                pos,
                pos + direction * 520.0,
                16.0,
                theme::RED.faded(0.15 + 0.25 * urgency),
            );
            canvas.on(Layer::Overlay).dashes(
                pos,
                pos + direction * 520.0,
                time * 6.0,
                1.4,
                theme::RED.faded(0.9),
            );
        }
        if let Some(glide) = unit.glide().filter(|glide| glide.is_warned) {
            self.glide_warning(canvas, glide, sim.world.units.reach_of(unit));
        }
        if def.role == Role::Ship {
            self.ship_overlays(canvas, sim);
        }
        self.bars(canvas.on(Layer::Overlay), sim, size);
    }

    /// A ship whose uplink is speeding up this tower's weapon. The haste alone doesn't tell,
    /// because other units have auras too.
    fn uplink<'a>(&self, sim: &'a Sim) -> Option<&'a Unit> {
        let Self { unit, def, .. } = *self;
        let is_hastened = unit.status.haste > 0.0 && unit.tower.is_some() && def.weapon.is_some();
        let reaches = |&(seat, ship): &(Seat, &Unit)| {
            let aura = sim.mission.kinds[ship.form].aura.filter(|aura| aura.haste.0 > 0.0);
            let aura = aura.map(|aura| sim.world.pilots[seat].uplink(aura, &sim.mission));
            ship.side == unit.side
                && aura.is_some_and(|aura| ship.pos.distance(unit.pos) <= aura.range.0)
        };
        is_hastened.then(|| sim.world.ships().find(reaches).map(|(_, ship)| ship))?
    }

    /// Draws a charge as a glow at the muzzle, and a warning as the lines that the shots will
    /// follow.
    fn windup(&self, canvas: &mut Canvas, windup: Windup, weapon: &Weapon) {
        let angle = self.unit.gun.angle;
        let muzzle = self.pos + Vec2::from_angle(angle) * weapon.muzzle.0 * CELL;
        if let Some(charge) = weapon.charge {
            glow(canvas, muzzle, charge.power(windup.held), side_colour(self.unit.side));
        }
        if weapon.warning.0 == 0.0 {
            return;
        }
        let urgency = windup.held as f32 / windup.until as f32;
        let half_sweep = weapon.pattern.sweep.radians() / 2.0;
        let turns = if half_sweep == 0.0 { &[0.0][..] } else { &[-half_sweep, half_sweep] };
        for turn in turns {
            let end = muzzle + Vec2::from_angle(angle + turn) * SIGHT_LINE;
            let colour = theme::MAGENTA
                .mixed(Colour::WHITE, urgency * urgency * 0.6)
                .faded(0.4 + 0.5 * urgency);
            canvas.on(Layer::Overlay).line(muzzle, end, 0.7 + urgency, colour);
        }
        glow(canvas, muzzle, urgency * 0.6, theme::MAGENTA);
    }

    /// Shows the whole width of the path that an attack flies its unit along, and where that ends.
    fn glide_warning(&self, canvas: &mut Canvas, glide: Glide, reach: Vec2) {
        let (from, to) = (self.pos, to_screen(glide.to));
        let heading = (to - from).normalize_or(Vec2::NEG_X);
        let side = heading.perp() * (heading.perp().abs().dot(reach) * CELL);
        let colour = theme::RED.faded(0.5 + 0.4 * pulse(self.time * 2.0));
        for side in [side, -side] {
            canvas.on(Layer::Overlay).dashes(from + side, to + side, self.time * 6.0, 2.0, colour);
        }
        canvas.arc(to, reach.max_element() * CELL, 1.0, 2.0, colour);
        const PITCH: f32 = 90.0;
        for step in 1..(from.distance(to) / PITCH) as u32 {
            let pos = from + heading * PITCH * (step as f32 + (self.time * 2.0).fract());
            let arrow = SpriteDraw { facing: heading, ..SpriteDraw::new(Sprite::Chevron, pos) };
            canvas
                .on(Layer::Glow)
                .sprite(arrow.sized(side.length().clamp(20.0, 70.0)).tinted(theme::RED.faded(0.7)));
        }
    }

    fn bars(&self, canvas: &mut Canvas, sim: &Sim, size: Vec2) {
        let width = (size.max_element() * 0.8).clamp(16.0, 56.0);
        let bar = |y: f32| Rect::new(self.pos.x - width / 2.0, self.pos.y + y, width, 3.0);
        let mut meter = |area: Rect, share: f32, colour: Colour| {
            canvas.fill(area.grown(1.0), theme::NIGHT.faded(0.85));
            canvas.fill(
                Rect { max: area.max.with_x(area.min.x + (width * share).max(1.0)), ..area },
                colour,
            );
        };
        let health = self.unit.health / self.unit.full_health(self.def);
        if health < 0.999 && self.def.role != Role::Boss {
            // A tower's bar stays on its own cells, or it would seem to belong to the tower above.
            let top = if self.unit.tower.is_some() {
                -self.unit.half.y * CELL
            } else {
                -size.y / 2.0 - 5.0
            };
            meter(bar(top), health, side_colour(self.unit.side));
        }
        let below = bar(size.y / 2.0 - 6.0);
        match self.unit.tower.as_ref().map(|tower| tower.state) {
            Some(TowerState::Building(_)) => meter(below, self.build_progress(), theme::TEXT),
            Some(TowerState::Selling(left)) => {
                meter(below, 1.0 - left.progress(sim.mission.rules.selling.time), theme::SCRAP)
            }
            _ => {}
        }
    }
}

pub(super) fn glow(canvas: &mut Canvas, pos: Vec2, power: f32, colour: Colour) {
    let ball = SpriteDraw::new(Sprite::Glow, pos);
    canvas.on(Layer::Light).sprite(ball.sized(24.0 + 50.0 * power).tinted(colour));
    canvas.sprite(ball.sized(10.0 + 22.0 * power));
}
