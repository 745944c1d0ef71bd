//! All damage is applied here.

use super::{
    event::{Event, Events},
    shot::DamageSource,
    spatial::SpatialIndex,
    timer::Timer,
    unit::{Attacker, Fate, Unit},
    units::Units,
    world::Station,
};
use crate::content::{
    mission::Mission,
    unit::Role,
    weapon::{Weapon, damage_after_armour},
};
use glam::Vec2;
use std::hint::select_unpredictable;

/// Rounding leaves a tiny remainder when five hits of 0.2 meet 1 health. Health below this share of
/// a hit counts as zero.
const HEALTH_SLACK: f32 = 1e-3;

/// Everything that dealing damage can change, gathered so that it can be passed as one argument.
pub struct Fight<'a> {
    pub units: &'a mut Units,
    pub station: &'a mut Station,
    pub events: &'a mut Events,
    pub mission: &'a Mission,
}

/// One hit, before shields and armour.
pub struct Damage {
    pub amount: f32,
    pub by: Attacker,
    pub ignores_armour: bool,
    pub against_shields: f32,
}

impl Damage {
    pub fn plain(amount: f32, by: Attacker) -> Self {
        Self { amount, by, ignores_armour: false, against_shields: 1.0 }
    }
}

impl DamageSource {
    /// This does not check sides, because the spatial index has done so already.
    pub(super) fn can_hit(&self, unit: &Unit, weapon: &Weapon) -> bool {
        unit.is_alive() && unit.id != self.shooter && unit.is_at(weapon.height)
    }
}

impl Fight<'_> {
    /// Applies one hit. Shields absorb what they can, armour reduces the rest, and health takes
    /// what is left.
    #[inline(always)] // Inlining it into `apply_weapon` merges their checks of the victim.
    pub fn hurt(&mut self, index: usize, damage: Damage) {
        let Mission { kinds, rules, .. } = self.mission;
        let victim = &mut self.units[index];
        if !victim.can_be_hurt() {
            return;
        }
        let mut amount = damage.amount * (1.0 + victim.status.brittle.strength());
        let on_shield = victim.shield > 0.0;
        let absorbed = victim.shield.min(amount * damage.against_shields);
        if on_shield {
            victim.shield -= absorbed;
            amount = if victim.shield > 0.0 {
                0.0
            } else {
                (amount - absorbed / damage.against_shields).max(0.0)
            };
        }
        if !damage.ignores_armour {
            amount = damage_after_armour(amount, kinds[victim.form].armour.0, &rules.combat);
        }
        let dealt = absorbed + amount.min(victim.health);
        victim.health -= amount;
        if victim.health <= amount * HEALTH_SLACK {
            victim.health = 0.0;
            victim.fate = Some(Fate::Destroyed { by: damage.by });
        }
        if kinds[victim.form].role == Role::Ship {
            self.station.streak = 0;
            self.station.hits = self.station.hits.saturating_add(1);
        }
        let victim = (&*victim).into();
        self.events.push(Event::Hit {
            victim,
            damage: absorbed + amount,
            by: damage.by.form,
            dealt,
            on_shield,
        });
    }

    /// Applies a weapon's damage and its status effects to one unit.
    #[inline(always)]
    pub fn apply_weapon(&mut self, index: usize, source: DamageSource, weapon: &Weapon) {
        let victim = &mut self.units[index];
        if !victim.can_be_hurt() {
            return;
        }
        let role = self.mission.kinds[victim.form].role;
        let scale = select_unpredictable(role == Role::Tower, weapon.against_towers.0, 1.0);
        if let Some(slow) = weapon.slow.filter(|_| role != Role::Boss) {
            victim.status.slow_down(slow);
        }
        if let Some(brittle) = weapon.brittle {
            victim.status.brittle.add(brittle);
        }
        if let Some(mark) = weapon.mark_at(source.power) {
            victim.status.marked = victim.status.marked.max(Timer::new(mark));
        }
        self.hurt(
            index,
            Damage {
                amount: weapon.damage_at(source.power) * scale,
                by: source.attacker(),
                ignores_armour: weapon.ignores_armour,
                against_shields: weapon.against_shields.0,
            },
        );
        if role == Role::Ship {
            self.units[index].status.invulnerable = Timer::new(weapon.mercy);
        }
    }

    /// Applies a weapon to every hostile unit whose hitbox reaches into the blast, except the
    /// excluded one.
    pub fn explode(
        &mut self,
        spatial: &mut SpatialIndex,
        blast: Blast,
        source: DamageSource,
        weapon: &Weapon,
    ) {
        let Blast { pos, radius, excluded } = blast;
        self.events.push(Event::Burst { pos, radius, weapon_ref: source.weapon_ref });
        for contact in spatial.hitboxes.caught_in(pos, radius, source.side) {
            if Some(contact.index) != excluded && source.can_hit(&self.units[contact.index], weapon)
            {
                self.apply_weapon(contact.index, source, weapon);
            }
        }
    }
}

pub struct Blast {
    pub pos: Vec2,
    pub radius: f32,
    pub excluded: Option<usize>,
}
