//! Estimates what one kind of tower does to one stream of enemies, from the figures that a player
//! can see.

use super::traffic::EnemyStream;
use crate::content::{
    kind::KindId,
    mission::Mission,
    unit::{Role, UnitDef},
    weapon::{Flight, Height, Weapon},
};

/// The share of their time that a hangar's sentries spend firing, and not chasing or rebuilding.
const SENTRY_DUTY: f32 = 0.7;
/// A harmless hit counts as this much, so that nothing is divided by zero.
const MIN_DAMAGE: f32 = 1e-6;

#[derive(Clone, Copy, Default)]
pub struct TowerRating {
    pub range: f32,
    /// Its damage a second to all that it hits, less what armour and overkill waste.
    pub power: f32,
    /// The share by which its slowing and weakening increase every tower's damage.
    pub boost: f32,
}

impl TowerRating {
    pub fn of(form: KindId, stream: &EnemyStream, mission: &Mission) -> Self {
        let tower = &mission.kinds[form];
        match (&tower.weapon, &tower.hatch) {
            (Some(weapon), _) => Self::of_weapon(weapon, stream, mission),
            (None, Some(hatch)) => {
                let sentry = &mission.kinds[hatch.kind.id];
                let Some(weapon) = &sentry.weapon else { return Self::default() };
                let one = Self::of_weapon(weapon, stream, mission);
                let power = one.power * hatch.most.0 as f32 * SENTRY_DUTY;
                Self {
                    range: sentry.movement.chase_range().map_or(0.0, |range| range.0),
                    power,
                    ..one
                }
            }
            (None, None) => Self::default(),
        }
    }

    fn of_weapon(weapon: &Weapon, stream: &EnemyStream, mission: &Mission) -> Self {
        let enemy = &mission.kinds[stream.kind];
        if weapon.height == Height::Ground && enemy.flies() {
            return Self::default();
        }
        let shots = weapon.shots_per_second();
        let victims = victims(weapon, stream, enemy);
        let life = (enemy.health.0 + enemy.shield.0) * stream.toughness;
        let power = shots * victims * life / hits_to_kill(weapon, stream, mission);

        // A status effect counts for less if it wears off between hits, or reaches only some
        // enemies.
        let share_hit = if weapon.flight == Flight::Pulse { 1.0 } else { 0.6 };
        let uptime = |lasts: f32| (lasts * weapon.fire_rate.0).min(1.0) * share_hit;
        let slow = weapon.slow.filter(|_| enemy.role != Role::Boss);
        let slow = slow.map_or(0.0, |it| it.by.0 * uptime(it.lasts.0)).min(0.8);
        let brittle = weapon.brittle.map_or(0.0, |it| it.by.0 * uptime(it.lasts.0));
        Self { range: weapon.range.0, power, boost: (1.0 + brittle) / (1.0 - slow) - 1.0 }
    }
}

fn hits_to_kill(weapon: &Weapon, stream: &EnemyStream, mission: &Mission) -> f32 {
    let enemy = &mission.kinds[stream.kind];
    let damage = weapon.damage.0;
    let through = weapon.damage_against(enemy.armour, 0.0, &mission.rules.combat).max(MIN_DAMAGE);
    let on_shield = enemy.shield.0 / (damage * weapon.against_shields.0).max(MIN_DAMAGE);
    ((enemy.health.0 / through + on_shield) * stream.toughness).ceil()
}

/// How many enemies each shot hits, on average.
fn victims(weapon: &Weapon, stream: &EnemyStream, enemy: &UnitDef) -> f32 {
    let gap = (enemy.movement.speed.0 * stream.spacing).max(0.2);
    let others_within = |cells: f32| (cells / gap).min(stream.count - 1.0).max(0.0);
    let (pierce, splash) = (weapon.pierce.0 as f32, weapon.splash.0);
    match weapon.flight {
        Flight::Pulse => 1.0 + others_within(weapon.range.0 * 1.5),
        Flight::Arc => 1.0 + others_within(splash * 2.0).min(pierce),
        Flight::Beam => 1.0 + others_within(1.5),
        Flight::Straight => {
            // Only the middle of a fan hits what it was aimed at.
            let on_target = 1.0 / (1.0 + weapon.pattern.fan.0 / 60.0);
            on_target * (1.0 + others_within(1.5).min(pierce))
        }
        Flight::Homing | Flight::Missile | Flight::Lobbed => 1.0 + others_within(splash * 2.0),
    }
}
