//! What each visual effect is made of. Positions and sizes are in screen pixels.

use super::Effects;
use crate::{
    art::Sprite,
    content::{
        unit::{Role, Side, UnitDef},
        weapon::{Flight, Weapon},
    },
    draw::{Colour, Layer, canvas::extent},
    view::{
        particles::{LightTrail, Particle, Ring},
        projection::to_screen,
        theme::{self, side_colour},
    },
};
use glam::Vec2;
use rand::RngExt;
use std::f32::consts::{PI, TAU};

const MAX_RINGS: f32 = 40.0;
const FIRE: Colour = Colour::hex(0xffc46b);
const EMBERS: Colour = Colour::hex(0xd8401c);
const SMOKE: Colour = Colour::hex(0x39404f);

impl Effects {
    /// A random point in the unit disc.
    pub(super) fn random_in_disc(&mut self) -> Vec2 {
        self.direction() * self.rng.random::<f32>().sqrt()
    }

    fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.random_between(0.0, TAU))
    }

    fn random_between(&mut self, min: f32, max: f32) -> f32 {
        self.rng.random_range(min..=max)
    }

    /// Scales a number of particles by the player's density setting, rounding up.
    fn scaled_count(&self, count: f32) -> std::ops::Range<u32> {
        0..(count * self.settings.density).ceil() as u32
    }

    pub(super) fn sparks(&mut self, pos: Vec2, count: u32, reach: f32, tint: Colour) {
        for _ in self.scaled_count(count as f32) {
            let (travel, life) = (
                self.direction() * reach * self.random_between(0.5, 1.0),
                self.random_between(0.2, 0.4),
            );
            self.add(Particle::new(Sprite::Spark, pos, tint, life).thrown(travel).sized(15.0, 5.0));
        }
    }

    pub(super) fn ring(&mut self, pos: Vec2, from: f32, to: f32, tint: Colour, life: f32) {
        if (self.rings.len() as f32) < MAX_RINGS * self.settings.density {
            self.rings.push(Ring { pos, sizes: [from, to], tint, life, age: 0.0 });
        }
    }

    pub(super) fn dust(&mut self, pos: Vec2, half: Vec2) {
        for _ in self.scaled_count(7.0) {
            let way = self.direction();
            let puff =
                Particle::new(Sprite::Smoke, pos + way * half, theme::MUTED.faded(0.35), 0.5);
            self.add(puff.thrown(way * 14.0).sized(12.0, 26.0).on(Layer::Ground));
        }
    }

    pub(super) fn muzzle_flash(
        &mut self,
        from: Vec2,
        angle: f32,
        weapon: &Weapon,
        side: Side,
        power: f32,
    ) {
        let pos = to_screen(from + Vec2::from_angle(angle) * weapon.muzzle.0);
        let tint = side_colour(side).mixed(Colour::WHITE, 0.55);
        if matches!(weapon.flight, Flight::Arc | Flight::Pulse) || weapon.pattern.fan.0 >= 180.0 {
            self.add(
                Particle::new(Sprite::Glow, to_screen(from), tint.faded(0.7), 0.2)
                    .sized(46.0, 30.0),
            );
            return;
        }
        let size = (13.0 + 3.0 * weapon.damage_at(power).sqrt()).min(46.0);
        self.add(
            Particle::new(Sprite::Muzzle, pos, tint, 0.08)
                .turned(angle, 0.0)
                .sized(size, size * 0.7),
        );
        if weapon.mark_at(power).is_some() {
            self.ring(pos, 20.0, 110.0, tint, 0.3);
            self.shake(0.35);
        }
    }

    pub(super) fn lightning(&mut self, from: Vec2, to: Vec2) {
        let kinks = (from.distance(to) / 16.0).clamp(2.0, 24.0) as u32;
        let mut last = from;
        for kink in 1..=kinks {
            let offset = if kink < kinks { self.random_in_disc() * 9.0 } else { Vec2::ZERO };
            let next = from.lerp(to, kink as f32 / kinks as f32) + offset;
            for (width, tint) in [(5.0, theme::CYAN.faded(0.45)), (1.4, Colour::WHITE)] {
                self.add_trail(LightTrail {
                    ends: [last, next],
                    width,
                    tint,
                    life: 0.22,
                    age: 0.0,
                });
            }
            last = next;
        }
    }

    /// The blast of a shell or a bomb, drawn as wide as the area that it damages.
    pub(super) fn blast(&mut self, pos: Vec2, radius: f32, side: Side) {
        let (tint, size) =
            (side_colour(side).mixed(Colour::WHITE, 0.35), (radius * 2.0).clamp(16.0, 400.0));
        let angle = self.random_between(0.0, TAU);
        self.add(
            Particle::new(Sprite::Shockwave, pos, tint.faded(0.55), 0.28).sized(size * 0.3, size),
        );
        self.add(
            Particle::new(Sprite::Fireball, pos, FIRE.faded(0.7), 0.25)
                .turned(angle, 0.0)
                .sized(size * 0.3, size * 0.6),
        );
        self.sparks(pos, 4, radius, tint);
    }

    /// A flash, then fire, a shock wave and sparks, and finally smoke. `size` is the size of what
    /// blew up.
    pub(super) fn explosion(&mut self, pos: Vec2, size: f32, tint: Colour, delay: f32) {
        let slow = (size / 44.0).sqrt();
        let flash = Colour::WHITE.faded(0.25 + 0.75 * self.settings.flashes);
        let add = |effects: &mut Self, particle: Particle| effects.add(particle.after(delay));
        add(
            self,
            Particle::new(Sprite::Glow, pos, flash, 0.16 * slow).sized(size * 2.0, size * 1.2),
        );
        add(
            self,
            Particle::new(Sprite::Shockwave, pos, tint.faded(0.7), 0.36 * slow)
                .sized(size * 0.4, size * 2.2),
        );
        for _ in self.scaled_count(3.0) {
            let (travel, life) =
                (self.random_in_disc() * size * 0.45, self.random_between(0.3, 0.5) * slow);
            let ball = Particle::new(Sprite::Fireball, pos, FIRE, life).ending(EMBERS.faded(0.0));
            add(self, ball.thrown(travel).sized(size * 0.4, size * 1.15));
        }
        for _ in self.scaled_count(size / 4.5) {
            let (travel, life) = (
                self.direction() * size * self.random_between(0.7, 1.7),
                self.random_between(0.3, 0.6) * slow,
            );
            add(
                self,
                Particle::new(Sprite::Spark, pos, theme::GOLD, life)
                    .ending(EMBERS.faded(0.0))
                    .thrown(travel)
                    .sized(20.0, 6.0),
            );
        }
        let drift = self.random_in_disc() * size * 0.3;
        let smoke =
            Particle::new(Sprite::Smoke, pos, SMOKE.faded(0.7), 0.9 * slow).on(Layer::Ground);
        add(self, smoke.thrown(drift).sized(size * 0.6, size * 1.3));
    }

    pub(super) fn destruction(&mut self, pos: Vec2, def: &UnitDef) {
        let size = (extent(def.look.sprite).max_element() * def.look.scale.0).clamp(16.0, 200.0);
        let tint = side_colour(def.side);
        let delay = if def.role == Role::Boss { self.boss_explosion(pos, def, size) } else { 0.0 };
        self.explosion(pos, if def.role == Role::Ship { size * 1.8 } else { size }, tint, delay);

        for piece in self.scaled_count(size / 9.0) {
            let sprite = [Sprite::DebrisA, Sprite::DebrisB, Sprite::DebrisC][piece as usize % 3];
            let (travel, spin) = (
                self.direction() * size * self.random_between(0.6, 1.6),
                self.random_between(-9.0, 9.0),
            );
            let shard = Particle::new(
                sprite,
                pos,
                tint.mixed(theme::MUTED, 0.35),
                self.random_between(0.7, 1.3),
            );
            self.add(shard.thrown(travel).turned(0.0, spin).on(Layer::Units).after(delay));
        }
        if !def.flies() && size > 24.0 {
            let (angle, soot) = (self.random_between(0.0, TAU), Colour::BLACK.faded(0.65));
            let scorch = Particle::new(Sprite::Scorch, pos, soot, 9.0).on(Layer::Ground);
            self.add(scorch.turned(angle, 0.0).sized(size * 1.2, size * 1.2));
        }
        match def.role {
            Role::Boss | Role::Ship => self.shake(1.0),
            _ if size > 55.0 || def.role == Role::Tower => self.shake(0.4),
            _ => {}
        }
    }

    /// A boss's wreck stays for a moment while explosions run through it. Returns the time until
    /// the final one.
    fn boss_explosion(&mut self, pos: Vec2, def: &UnitDef, size: f32) -> f32 {
        const SECONDS: f32 = 1.5;
        // Other particles are dropped, so that the budget has room for all of this.
        self.particles.clear();
        self.pixels = -super::PIXEL_BUDGET;
        let wreck = Particle::new(def.look.sprite, pos, Colour::WHITE, SECONDS).ending(EMBERS);
        self.add(wreck.turned(PI, 0.25).on(Layer::Units));
        for blast in 0..9 {
            let spot = pos + self.random_in_disc() * size * 0.45;
            self.explosion(spot, 48.0, theme::AMBER, SECONDS * blast as f32 / 9.0);
        }
        let flare = Colour::WHITE.faded(0.3 + 0.7 * self.settings.flashes);
        self.add(
            Particle::new(Sprite::Flare, pos, flare, 0.8).sized(size * 2.6, size).after(SECONDS),
        );
        SECONDS
    }
}
