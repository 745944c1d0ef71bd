//! Turns events into visual effects. It has a random generator of its own, so play never depends on
//! it.

mod recipes;

use super::{
    FieldCaption, Wording,
    particles::{Caption, LightTrail, Particle, Ring},
    projection::{CELL, FIELD_AREA, to_screen},
    theme::{self, side_colour},
};
use crate::{
    art::Sprite,
    content::{
        kinds::Kinds,
        unit::{Role, Side, UnitDef},
        weapon::Flight,
    },
    draw::{Canvas, Colour, Layer},
    field::grid::INSIDE,
    geometry::{collision::Rect, steering::wave},
    sim::{
        Sim,
        event::{Event, UnitSnapshot},
        world::{GameRng, Loot},
    },
};
use glam::Vec2;
use rand::SeedableRng;

/// The most pixels that particles may fill at full density: a third of a screen.
const PIXEL_BUDGET: f32 = 300_000.0;
const MAX_PARTICLES: usize = 1_500;
const MAX_CAPTIONS: usize = 24;
/// Captions that start this far apart, in pixels, never overlap as they rise.
const CAPTION_CLEARANCE: Vec2 = Vec2::new(120.0, 56.0);
const MAX_SHAKE: f32 = 7.0;

/// How much of each effect the player wants, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct EffectSettings {
    pub shake: f32,
    pub flashes: f32,
    pub density: f32,
}

pub struct Effects {
    pub settings: EffectSettings,
    pub rumble: f32,
    rng: GameRng,
    particles: Vec<Particle>,
    pixels: f32,
    trails: Vec<LightTrail>,
    rings: Vec<Ring>,
    captions: Vec<Caption>,
    /// The scrap collected in quick succession, which one caption adds up.
    scrap_total: u32,
    /// The screen shake, and the red flashes for a leak and for a hit on a ship. Each fades from 1
    /// to 0.
    trauma: f32,
    leak_flash: f32,
    hit_flash: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            settings: EffectSettings { shake: 1.0, flashes: 1.0, density: 1.0 },
            rumble: 0.0,
            rng: GameRng::seed_from_u64(0),
            particles: Vec::new(),
            pixels: 0.0,
            trails: Vec::new(),
            rings: Vec::new(),
            captions: Vec::new(),
            scrap_total: 0,
            trauma: 0.0,
            leak_flash: 0.0,
            hit_flash: 0.0,
        }
    }
}

impl Effects {
    pub fn advance(&mut self, seconds: f32) {
        self.particles.iter_mut().for_each(|particle| particle.advance(seconds));
        self.particles.retain(Particle::is_alive);
        self.pixels = self.particles.iter().map(Particle::pixels).sum();
        self.trails.iter_mut().for_each(|trail| trail.age += seconds);
        self.trails.retain(|trail| trail.age < trail.life);
        self.rings.iter_mut().for_each(|ring| ring.age += seconds);
        self.rings.retain(|ring| ring.age < ring.life);
        self.captions.iter_mut().for_each(|caption| caption.age += seconds);
        self.captions.retain(|caption| caption.age < Caption::LIFE);
        for (level, lasts) in
            [(&mut self.trauma, 0.8), (&mut self.leak_flash, 0.9), (&mut self.hit_flash, 0.4)]
        {
            *level = (*level - seconds / lasts).max(0.0);
        }
    }

    pub fn add_event(&mut self, event: &Event, kinds: &Kinds) {
        match *event {
            Event::Arrived(unit) => self.arrival(unit, &kinds[unit.form]),
            Event::LanceReady(ship) => {
                self.ring(to_screen(ship.pos), 90.0, 30.0, Colour::WHITE, 0.25)
            }
            Event::Fired { by, weapon_ref, angle, power } => {
                if let Some(weapon) = weapon_ref.weapon(kinds) {
                    self.muzzle_flash(by.pos, angle, weapon, kinds[by.form].side, power);
                }
            }
            Event::Arced { from, to } => self.lightning(to_screen(from), to_screen(to)),
            Event::Burst { pos, radius, weapon_ref } => match weapon_ref.weapon(kinds) {
                Some(weapon) if weapon.flight == Flight::Pulse => {
                    let tint = if weapon.brittle.is_some() { theme::VIOLET } else { theme::ICE };
                    self.ring(to_screen(pos), 24.0, radius * 2.0 * CELL, tint.faded(0.5), 0.5);
                }
                _ => self.blast(to_screen(pos), radius * CELL, kinds[weapon_ref.form()].side),
            },
            Event::Fizzled { pos } => self.sparks(to_screen(pos), 2, 10.0, theme::ICE),
            Event::BeamLit { .. } => self.shake(0.3),
            Event::Grazed { pos, ship } => {
                self.sparks(to_screen(pos.lerp(ship.pos, 0.4)), 4, 30.0, Colour::WHITE)
            }
            Event::SpecialReady(ship) => {
                self.ring(to_screen(ship.pos), 130.0, 40.0, theme::GOLD, 0.35)
            }
            Event::Special(ship) => {
                self.ring(to_screen(ship.pos), 30.0, 150.0, theme::GOLD, 0.3);
                self.shake(0.35);
            }
            Event::AttackBegan { unit, attack } if kinds.is_announced(unit.form, attack) => {
                self.ring(to_screen(unit.pos), 420.0, 120.0, theme::MAGENTA, 0.6);
            }
            // A unit that leaves from the middle of the field must be seen to go.
            Event::Withdrew(unit) if INSIDE.contains(unit.pos) => {
                let size = kinds[unit.form].half().max_element() * 2.0 * CELL;
                self.explosion(to_screen(unit.pos), size.clamp(20.0, 160.0), theme::MAGENTA, 0.0);
            }
            Event::Hit { victim, on_shield, .. } => {
                self.hit(victim, &kinds[victim.form], on_shield)
            }
            Event::Destroyed { unit, .. } => {
                self.destruction(to_screen(unit.pos), &kinds[unit.form])
            }
            Event::Leaked(unit) => {
                self.explosion(to_screen(unit.pos), 60.0, theme::RED, 0.0);
                self.show_hull_lost(unit, &kinds[unit.form]);
                self.leak_flash = 1.0;
                self.shake(0.55);
            }
            Event::Enraged(boss) => {
                self.explosion(to_screen(boss.pos), 110.0, theme::RED, 0.0);
                self.ring(to_screen(boss.pos), 100.0, 420.0, theme::RED, 0.7);
                self.shake(0.7);
            }
            Event::Building(tower) | Event::SetDown(tower) => {
                self.dust(to_screen(tower.pos), kinds[tower.form].half() * CELL)
            }
            Event::Built(tower) => {
                let size = kinds[tower.form].half().max_element() * 2.0 * CELL;
                self.ring(to_screen(tower.pos), size, size + 44.0, theme::CYAN, 0.4);
            }
            Event::Sold { tower, refund } => {
                self.sparks(to_screen(tower.pos), 10, 34.0, theme::SCRAP);
                self.add_caption(FieldCaption::ScrapGained(refund), tower.pos, theme::SCRAP);
            }
            Event::Collected { loot: Loot::Scrap(scrap), pos, .. } => self.collect(scrap, pos),
            Event::Collected { loot: Loot::WeaponLevel, pos, .. } => {
                self.ring(to_screen(pos), 20.0, 130.0, theme::SCRAP, 0.5);
                self.add_caption(FieldCaption::PowerUp, pos - Vec2::Y * 0.4, theme::TEXT);
            }
            _ => {}
        }
        if let Event::Destroyed { unit: ship, .. } = *event
            && kinds[ship.form].role == Role::Ship
        {
            self.show_hull_lost(ship, &kinds[ship.form]);
        }
    }

    /// Missiles leave smoke, and the fastest shots leave a line of light.
    pub fn leave_trails(&mut self, sim: &Sim) {
        let shots = sim.world.shots.list.iter().rev().take(400);
        for shot in shots.filter(|shot| shot.source.side == Side::Player) {
            let ends = [shot.pos - shot.velocity * 2.0, shot.pos - shot.velocity].map(to_screen);
            let (width, tint, life) = match shot.flight {
                _ if shot.erases => (9.0, theme::CYAN.faded(0.8), 0.35),
                Flight::Missile => (shot.half * 12.0, theme::ICE.faded(0.3), 0.3),
                _ if shot.pierce > 0 && shot.velocity.length() > 0.6 => {
                    (2.0, theme::CYAN.faded(0.7), 0.3)
                }
                _ => continue,
            };
            // A shot that was only just fired gets no trail, which would stick out behind its
            // shooter.
            let shooter = sim.world.units.find(shot.source.shooter);
            if shooter
                .is_none_or(|it| it.pos.distance(shot.pos) > shot.velocity.length() * 2.0 + 0.3)
            {
                self.add_trail(LightTrail { ends, width, tint, life, age: 0.0 });
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f32, wording: Wording) {
        self.particles.iter().for_each(|particle| particle.draw(canvas));
        self.trails.iter().for_each(|trail| trail.draw(canvas));
        self.rings.iter().for_each(|ring| ring.draw(canvas));
        self.captions.iter().for_each(|caption| caption.draw(canvas, wording));

        let force = self.trauma * self.trauma * self.settings.shake * MAX_SHAKE;
        canvas.shake = Vec2::new(wave(time * 17.0), wave(time * 23.0)) * force;

        let red = |level: f32| theme::RED.faded(level * (0.3 + 0.7 * self.settings.flashes));
        let (clear, Rect { min, max }) = (red(0.0), FIELD_AREA);
        canvas.on(Layer::Light).horizontal_gradient(
            Rect { min, max: max.with_x(130.0) },
            red(self.leak_flash * 0.6),
            clear,
        );
        canvas.gradient(
            Rect { min, max: max.with_y(min.y + 50.0) },
            red(self.hit_flash * 0.35),
            clear,
        );
        canvas.gradient(
            Rect { min: min.with_y(max.y - 50.0), max },
            clear,
            red(self.hit_flash * 0.35),
        );
    }

    fn arrival(&mut self, unit: UnitSnapshot, def: &UnitDef) {
        if def.role == Role::Boss {
            self.ring(to_screen(unit.pos), 60.0, 900.0, theme::RED, 1.4);
            self.shake(0.9);
        } else if def.role == Role::Ship || def.wanders() {
            let (pos, tint) = (to_screen(unit.pos), side_colour(def.side));
            self.ring(pos, 150.0, 20.0, tint, 0.45);
            self.add(Particle::new(Sprite::Flare, pos, tint, 0.5).sized(130.0, 20.0));
        }
    }

    fn hit(&mut self, victim: UnitSnapshot, def: &UnitDef, on_shield: bool) {
        let pos = to_screen(victim.pos + def.half() * self.random_in_disc() * 0.7);
        if def.role == Role::Ship {
            self.sparks(pos, 12, 46.0, Colour::WHITE);
            self.ring(pos, 20.0, 90.0, theme::RED, 0.3);
            self.hit_flash = 1.0;
            self.shake(0.5);
        } else {
            self.sparks(pos, 2, 22.0, if on_shield { theme::ICE } else { theme::GOLD });
        }
    }

    fn collect(&mut self, scrap: u32, pos: Vec2) {
        self.add(Particle::new(Sprite::Flare, to_screen(pos), theme::SCRAP, 0.25).sized(34.0, 8.0));
        let running = FieldCaption::ScrapGained(self.scrap_total);
        let is_same_run =
            self.captions.pop_if(|last| last.age < 0.5 && last.message == running).is_some();
        self.scrap_total = scrap.saturating_add(if is_same_run { self.scrap_total } else { 0 });
        self.add_caption(FieldCaption::ScrapGained(self.scrap_total), pos, theme::SCRAP);
    }

    fn show_hull_lost(&mut self, unit: UnitSnapshot, def: &UnitDef) {
        self.add_caption(FieldCaption::HullLost(def.leak.0), unit.pos, theme::TEXT);
    }

    fn add_caption(&mut self, message: FieldCaption, pos: Vec2, tint: Colour) {
        // Two captions in one place can't be read, so the older one gives way, unless it matters more.
        let pos = to_screen(INSIDE.grown(-0.7).nearest_point(pos));
        let room = Rect::around(pos, CAPTION_CLEARANCE);
        let is_important = |message| !matches!(message, FieldCaption::ScrapGained(_));
        if !is_important(message)
            && self.captions.iter().any(|old| room.contains(old.pos) && is_important(old.message))
        {
            return;
        }
        self.captions.retain(|old| !room.contains(old.pos));
        if self.captions.len() < MAX_CAPTIONS {
            self.captions.push(Caption { message, pos, tint, age: 0.0 });
        }
    }

    fn shake(&mut self, force: f32) {
        self.trauma = self.trauma.max(force);
        self.rumble = self.rumble.max(force);
    }

    /// Particles beyond the budget are dropped, so that a busy fight doesn't cost frames.
    fn add(&mut self, particle: Particle) {
        if self.pixels < PIXEL_BUDGET * self.settings.density
            && self.particles.len() < MAX_PARTICLES
        {
            self.pixels += particle.pixels();
            self.particles.push(particle);
        }
    }

    fn add_trail(&mut self, trail: LightTrail) {
        if (self.trails.len() as f32) < MAX_PARTICLES as f32 * self.settings.density {
            self.trails.push(trail);
        }
    }
}
