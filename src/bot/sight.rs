//! One look at the field: what moves, as a player sees it. Speeds are in cells a second.

use crate::{
    content::{
        kind::KindId,
        quantity::{DT, TICKS_PER_SECOND},
        unit::{Side, UnitDef},
        weapon::Flight,
    },
    field::grid::FIELD,
    sim::{
        Sim,
        id::UnitId,
        motion::{Dive, Motion},
        shot::Shot,
        targeting::distance_left,
        unit::Unit,
        world::Pickup,
    },
};
use glam::Vec2;

/// Of the ship's own. Each is measured against every foe.
const MOST_SHOTS_FOLLOWED: usize = 64;
const PER_SECOND: f32 = TICKS_PER_SECOND as f32;

pub struct Sight {
    pub tick: u32,
    pub foes: Vec<Foe>,
    pub hazards: Vec<Hazard>,
    pub warnings: Vec<Warning>,
    pub pickups: Vec<Pickup>,
}

pub struct Foe {
    pub id: UnitId,
    pub form: KindId,
    pub pos: Vec2,
    pub velocity: Vec2,
    pub half: Vec2,
    /// Health and shield, less what the ship's shots in flight are about to take.
    pub life: f32,
    /// Seconds until it costs hull, if it doesn't stop on the way.
    pub time_left: f32,
}

/// Something that hurts the ship on touch.
#[derive(Clone, Copy)]
pub struct Hazard {
    pub pos: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub damage: f32,
}

/// The line along which a shot or a dive is about to come.
pub struct Warning {
    pub from: Vec2,
    pub direction: Vec2,
    pub radius: f32,
    pub damage: f32,
}

impl Sight {
    pub fn of(sim: &Sim) -> Self {
        let (world, kinds) = (&sim.world, &sim.mission.kinds);
        let in_view = world.enemies().filter(|unit| FIELD.contains(unit.pos));
        let hostile_shots = world.shots.list.iter().filter(|shot| shot.source.side != Side::Player);
        let rammers = in_view.clone().filter(|unit| kinds[unit.form].flies()).map(|unit| Hazard {
            pos: unit.pos,
            velocity: unit.velocity() * PER_SECOND,
            radius: unit.half.length(),
            damage: kinds[unit.form].ram.0,
        });
        let mut foes: Vec<_> = in_view.clone().map(|unit| Foe::of(unit, sim)).collect();
        let own_shots =
            world.shots.list.iter().filter(|it| world.pilots.seat_of(it.source.shooter).is_some());
        for shot in own_shots.take(MOST_SHOTS_FOLLOWED) {
            count_as_landed(shot, &mut foes, sim);
        }
        Self {
            tick: world.tick,
            foes,
            hazards: hostile_shots.filter_map(|it| Hazard::of(it, sim)).chain(rammers).collect(),
            warnings: in_view.filter_map(|unit| Warning::of(unit, &kinds[unit.form])).collect(),
            pickups: world.pickups.clone(),
        }
    }

    /// Guesses how things stand by `tick`, if everything has held its course.
    pub fn projected_to(mut self, tick: u32) -> Self {
        let seconds = (tick - self.tick) as f32 * DT;
        self.foes.iter_mut().for_each(|foe| foe.pos += foe.velocity * seconds);
        self.hazards.iter_mut().for_each(|hazard| hazard.pos += hazard.velocity * seconds);
        self
    }
}

impl Foe {
    fn of(unit: &Unit, sim: &Sim) -> Self {
        let def = &sim.mission.kinds[unit.form];
        let speed = def.movement.speed.0.max(0.1);
        Self {
            id: unit.id,
            form: unit.form,
            pos: unit.pos,
            velocity: unit.velocity() * PER_SECOND,
            half: unit.half,
            life: unit.health + unit.shield,
            time_left: distance_left(unit, def, &sim.board.routes) / speed,
        }
    }
}

impl Hazard {
    fn of(shot: &Shot, sim: &Sim) -> Option<Self> {
        let weapon = shot.source.weapon_ref.weapon(&sim.mission.kinds)?;
        let blast = if shot.flight == Flight::Lobbed { weapon.splash.0 } else { 0.0 };
        Some(Self {
            pos: shot.pos,
            velocity: shot.velocity * PER_SECOND,
            radius: Vec2::splat(shot.half).length() + blast,
            damage: weapon.damage_at(shot.source.power),
        })
    }
}

impl Warning {
    fn of(unit: &Unit, def: &UnitDef) -> Option<Self> {
        let from = unit.pos;
        if let Motion::Dive(Dive::Warning { direction, .. }) = unit.motion {
            return Some(Self { from, direction, radius: unit.half.length(), damage: def.ram.0 });
        }
        let is_warning = unit.gun.windup.is_some();
        let weapon = def.weapon.as_ref().filter(|weapon| is_warning && weapon.warning.0 > 0.0)?;
        let direction = Vec2::from_angle(unit.gun.angle);
        Some(Self { from, direction, radius: weapon.shot_size.0, damage: weapon.damage.0 })
    }
}

/// A player turns to the next target without waiting to see a sure shot land.
fn count_as_landed(shot: &Shot, foes: &mut [Foe], sim: &Sim) {
    let kinds = &sim.mission.kinds;
    let is_in_its_way = |foe: &&mut Foe| {
        let ticks = (foe.pos.x - shot.pos.x) / (shot.velocity.x - foe.velocity.x * DT);
        let miss = foe.pos.y - shot.pos.y + (foe.velocity.y * DT - shot.velocity.y) * ticks;
        foe.life > 0.0 && (0.0..shot.life.0 as f32).contains(&ticks) && miss.abs() < foe.half.y
    };
    let first = foes.iter_mut().filter(is_in_its_way).min_by(|a, b| a.pos.x.total_cmp(&b.pos.x));
    if let (Some(foe), Some(weapon)) = (first, shot.source.weapon_ref.weapon(kinds)) {
        foe.life -= (weapon.damage_at(shot.source.power) - kinds[foe.form].armour.0).max(0.0);
    }
}
