//! "Where should I be?" Every errand is priced in scrap a second, and the best one wins.

use super::Cockpit;
use crate::{
    bot::sight::Foe,
    content::unit::{Role, movement::MoveStyle},
    field::grid::{FIELD, INSIDE},
    geometry::steering,
    sim::{
        id::UnitId,
        unit::Unit,
        world::{Loot, Pickup},
    },
};
use glam::Vec2;

/// What things are worth, in scrap.
const HULL_POINT: f32 = 70.0;
const WEAPON_LEVEL: f32 = 60.0;
const SILENCING: f32 = 15.0;
const DAMAGE_POINT: f32 = 0.1;
/// With more pick-ups than this about, it weighs only a sample of them.
const PICKUPS_WEIGHED: usize = 48;
/// Each is measured against every other.
const TOWERS_WEIGHED: usize = 480;
/// Seconds lost in turning to any errand.
const OVERHEAD: f32 = 0.5;
/// Another errand must be this much better to be worth the switch, or the ship would dither.
const LOYALTY: f32 = 1.5;

/// An errand is worth only this share when another ship is nearer to it, so the team spreads out.
const TEAMMATE_IS_NEARER: f32 = 0.35;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Wait,
    Attack(UnitId),
    /// The pick-up that was last seen here.
    Collect(Vec2),
    Uplink(UnitId),
}

pub struct Errand {
    pub purpose: Purpose,
    pub spot: Vec2,
    worth: f32,
}

impl Purpose {
    fn continues(self, last: Self) -> bool {
        match (self, last) {
            (Self::Collect(now), Self::Collect(then)) => now.distance(then) < 1.5,
            _ => self == last,
        }
    }
}

pub fn choose(cockpit: &Cockpit, units: &[Unit], last: Purpose) -> Errand {
    let Cockpit { sight, skill, .. } = cockpit;
    let targets = sight.foes.iter().filter(|foe| skill.fires && foe.life > 0.0);
    let pickups = sight.pickups.iter().step_by(1 + sight.pickups.len() / PICKUPS_WEIGHED);
    let errands = (targets.map(|foe| attack(cockpit, foe)))
        .chain(pickups.filter_map(|pickup| collect(cockpit, pickup)))
        .chain(uplink(cockpit, units));
    let appeal = |errand: &Errand| {
        let own_distance = cockpit.pos.distance(errand.spot);
        let is_taken = cockpit.teammates.iter().any(|it| it.distance(errand.spot) < own_distance);
        let loyalty = if errand.purpose.continues(last) { LOYALTY } else { 1.0 };
        errand.worth * loyalty * if is_taken { TEAMMATE_IS_NEARER } else { 1.0 }
    };
    errands.max_by(|a, b| appeal(a).total_cmp(&appeal(b))).unwrap_or_else(|| {
        let midfield = FIELD.grown(-5.0).nearest_point(cockpit.pos);
        Errand { purpose: Purpose::Wait, spot: midfield.with_x(midfield.x.min(18.0)), worth: 0.0 }
    })
}

fn travel_time(cockpit: &Cockpit, spot: Vec2) -> f32 {
    cockpit.pos.distance(spot) / cockpit.ship.movement.speed.0.max(0.1)
}

fn attack(cockpit: &Cockpit, foe: &Foe) -> Errand {
    let def = &cockpit.mission.kinds[foe.form];
    let spot = firing_spot(cockpit, foe);
    let killing = foe.life / cockpit.gun_power(def).max(cockpit.lance_power()).max(0.1);
    let time = travel_time(cockpit, spot) + killing;
    // The towers may yet deal with what is far off, so a threat counts for more as it nears.
    let calm = 1.0 + (foe.time_left - time).max(0.0) / 4.0;
    let threat = HULL_POINT * def.leak.0.min(cockpit.mission.hull) as f32 / (calm * calm);
    let is_nuisance = def.is_armed() || def.aura.is_some();
    let prize = threat + def.scrap.0 as f32 + if is_nuisance { SILENCING } else { 0.0 };
    let is_too_late = time > foe.time_left + 1.0 && def.role != Role::Boss;
    let worth = prize / (time + OVERHEAD) * if is_too_late { 0.2 } else { 1.0 };
    Errand { purpose: Purpose::Attack(foe.id), spot, worth }
}

/// Level with `foe` and to its left: near enough to hit it, and far enough to dodge its fire.
fn firing_spot(cockpit: &Cockpit, foe: &Foe) -> Vec2 {
    let def = &cockpit.mission.kinds[foe.form];
    let Some(gun) = &cockpit.ship.weapon else { return cockpit.pos };
    let sways_wide =
        matches!(def.movement.style, MoveStyle::Fly(style) if style.sway.0 > foe.half.y * 3.0);
    let is_elusive = def.crawls() || sways_wide;
    let reach = gun.shot_speed.0 * gun.shot_life.0;
    let farthest = foe.half.x + (reach * 0.5).min(if is_elusive { 6.0 } else { 11.0 });
    let nearest = farthest.min(foe.half.x + if def.weapon.is_some() { 5.0 } else { 2.0 });
    let x = cockpit.pos.x.clamp(foe.pos.x - farthest, foe.pos.x - nearest);
    let lead = if cockpit.skill.is_expert { foe.velocity } else { Vec2::ZERO };
    // The ship trails a moving spot a little, so it aims for where the foe is about to be.
    let soon = foe.pos + lead * 0.1;
    let meeting = steering::lead(Vec2::new(x, soon.y), gun.shot_speed.0, soon, lead);
    INSIDE.nearest_point(Vec2::new(x, meeting.y))
}

fn collect(cockpit: &Cockpit, pickup: &Pickup) -> Option<Errand> {
    let rules = &cockpit.mission.rules.pickups;
    let pull = rules.magnet_range.0;
    if cockpit.pos.distance(pickup.pos) < pull - cockpit.skill.slop * 1.5 {
        return None;
    }
    let spot = steering::step_toward(pickup.pos, cockpit.pos, pull * 0.25);
    let time = travel_time(cockpit, spot);
    let beside = cockpit.sight.pickups.iter().filter(|it| it.pos.distance(pickup.pos) < pull);
    let haul: f32 = beside
        .map(|it| match it.loot {
            Loot::Scrap(scrap) => scrap as f32,
            Loot::WeaponLevel => WEAPON_LEVEL,
        })
        .sum();
    let worth = haul * (0.6 + 1.4 * pickup.life.progress(rules.life)) / (time + OVERHEAD);
    let purpose = Purpose::Collect(pickup.pos);
    (time < pickup.life.seconds()).then_some(Errand { purpose, spot, worth })
}

/// Sitting among the towers that gain most by it: the busy and the damaged.
fn uplink(cockpit: &Cockpit, units: &[Unit]) -> Option<Errand> {
    let aura = cockpit.ship.aura.filter(|_| cockpit.skill.is_expert)?;
    let need = |tower: &Unit| {
        let def = &cockpit.mission.kinds[tower.form];
        let weapon = def.weapon.as_ref().filter(|_| tower.gun.target.is_some());
        let wear = 1.0 - tower.health / tower.full_health(def);
        let value = tower.tower.as_ref().map_or(0.0, |it| it.value as f32);
        weapon.map_or(0.0, |it| it.damage_per_second() * aura.haste.0 * DAMAGE_POINT)
            + wear * value * aura.mend.0 / tower.full_health(def) * 0.5
    };
    let towers = units.iter().filter(|unit| unit.tower.is_some()).map(|it| (it, need(it)));
    let needy: Vec<_> = towers.filter(|&(_, need)| need > 0.0).take(TOWERS_WEIGHED).collect();
    let errand_at = |&(hub, _): &(&Unit, f32)| {
        let linked = needy.iter().filter(|(it, _)| it.pos.distance(hub.pos) < aura.range.0);
        let gain: f32 = linked.map(|(_, need)| need).sum();
        let worth = gain / (1.0 + travel_time(cockpit, hub.pos) / 3.0);
        Errand { purpose: Purpose::Uplink(hub.id), spot: hub.pos, worth }
    };
    needy.iter().map(errand_at).max_by(|a, b| a.worth.total_cmp(&b.worth))
}
