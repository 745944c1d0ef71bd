//! Scores a set of towers against the expected enemies, so that plans can be compared. The score is
//! the seconds of the ship's time that the towers would save.

use super::{
    own_towers,
    rating::TowerRating,
    traffic::{Approach, EnemyStream, Traffic},
};
use crate::{
    content::{
        kind::KindId,
        mission::Mission,
        unit::movement::{FlyStyle, MoveStyle},
    },
    field::{grid::COLUMNS, routes::Routes},
    sim::Sim,
};
use glam::Vec2;

/// A rough model of the ship: the seconds that it takes to line up on an enemy, and its damage a
/// second.
const SHIP_AIM_TIME: f32 = 0.3;
const SHIP_POWER: f32 = 25.0;
/// A group is assumed to take this damage a second everywhere, so that a longer route always scores
/// more.
const BACKGROUND_DAMAGE: f32 = 4.0;

/// A tower, and the centre of the area that it covers.
#[derive(Clone, Copy)]
pub struct PlannedTower {
    pub form: KindId,
    pub pos: Vec2,
}

impl PlannedTower {
    /// Lists them in the order of [`own_towers`].
    pub fn all(sim: &Sim) -> Vec<Self> {
        let towers = own_towers(sim).map(|(unit, _)| {
            let waypoints = unit.tower.as_ref().map_or(&[][..], |tower| &tower.waypoints);
            let pos = match waypoints.len() {
                0 => unit.pos,
                count => waypoints.iter().sum::<Vec2>() / count as f32,
            };
            Self { form: unit.form, pos }
        });
        towers.collect()
    }
}

pub struct Forecast<'a> {
    mission: &'a Mission,
    streams: Vec<StreamForecast<'a>>,
}

/// One stream's route past the towers.
struct StreamForecast<'a> {
    stream: &'a EnemyStream,
    steps: Vec<Step>,
    /// The health of one enemy, and the damage that it takes along the whole route.
    life: f32,
    damage: f32,
}

struct Step {
    pos: Vec2,
    seconds: f32,
    /// The damage a second to each enemy that is here.
    fire: f32,
    boost: f32,
}

impl<'a> Forecast<'a> {
    pub fn new(
        sim: &'a Sim,
        traffic: &'a Traffic,
        routes: &Routes,
        defences: &[PlannedTower],
    ) -> Self {
        let mission = &*sim.mission;
        let run = |stream| {
            let mut forecast = StreamForecast::new(stream, routes, mission);
            for tower in defences {
                forecast.add(TowerRating::of(tower.form, stream, mission), tower.pos);
            }
            forecast
        };
        Self { mission, streams: traffic.streams.iter().map(run).collect() }
    }

    pub fn worth(&self) -> f32 {
        self.streams.iter().map(|forecast| forecast.worth(forecast.damage)).sum()
    }

    /// How much one more tower would add to the score, if the routes stayed as they are.
    pub fn gain(&self, form: KindId, pos: Vec2) -> f32 {
        self.gain_replacing(None, form, pos)
    }

    /// Like [`Self::gain`], for a tower that replaces one of the form `old`.
    pub fn gain_replacing(&self, old: Option<KindId>, form: KindId, pos: Vec2) -> f32 {
        let gain = |it: &StreamForecast| {
            let extra = |form| it.extra_damage(TowerRating::of(form, it.stream, self.mission), pos);
            it.worth(it.damage + extra(form) - old.map_or(0.0, extra)) - it.worth(it.damage)
        };
        self.streams.iter().map(gain).sum()
    }
}

/// How many forecasts one decision may make. This limit matters only in a huge mission.
pub fn max_forecasts(sim: &Sim, traffic: &Traffic, defences: &[PlannedTower]) -> usize {
    const MAX_STEPS: usize = 8_000_000;
    let steps = traffic.streams.iter().map(|stream| match stream.approach {
        Approach::Gate(gate) => sim.board.routes.walk(gate).count(),
        Approach::Row(_) => COLUMNS as usize / 2,
    });
    let armed = defences.iter().filter(|tower| sim.mission.kinds[tower.form].is_armed());
    MAX_STEPS / (steps.sum::<usize>() * armed.count()).max(1)
}

impl<'a> StreamForecast<'a> {
    fn new(stream: &'a EnemyStream, routes: &Routes, mission: &Mission) -> Self {
        let enemy = &mission.kinds[stream.kind];
        let (movement, fire) = (&enemy.movement, BACKGROUND_DAMAGE / stream.count.max(1.0));
        let step = |pos, cells: f32, wait: f32| Step {
            pos,
            seconds: cells / movement.speed.0.max(0.5) + wait,
            fire,
            boost: 0.0,
        };
        let steps: Vec<_> = match stream.approach {
            Approach::Gate(gate) => {
                routes.walk(gate).map(|it| step(it.centre(), 1.1, 0.0)).collect()
            }
            Approach::Row(row) => (0..COLUMNS / 2)
                .map(|pair| {
                    let x = pair as f32 * 2.0 + 1.0;
                    let wait = match movement.style {
                        MoveStyle::Fly(FlyStyle { hold_column, hold_time, .. })
                            if hold_column.0 > 0.0 && (x - hold_column.0).abs() < 2.0 =>
                        {
                            hold_time.0 / 2.0
                        }
                        _ => 0.0,
                    };
                    step(Vec2::new(x, row), 2.0, wait)
                })
                .collect(),
        };
        let split_health = enemy
            .split
            .as_ref()
            .map_or(0.0, |split| mission.kinds[split.kind.id].health.0 * split.count.0 as f32);
        let life = (enemy.health.0 + enemy.shield.0 + split_health) * stream.toughness;
        let damage = steps.iter().map(|step| step.fire * step.seconds).sum();
        Self { stream, steps, life, damage }
    }

    /// More damage always scores more, because later waves are tougher, but with diminishing
    /// returns.
    fn worth(&self, damage: f32) -> f32 {
        let EnemyStream { count, weight, .. } = self.stream;
        let damage = damage.max(0.0);
        weight * count * (SHIP_AIM_TIME + self.life / SHIP_POWER) * damage / (damage + self.life)
    }

    /// A tower's damage is shared among all the enemies that are in its range at once.
    fn fire_from(&self, tower: TowerRating, pos: Vec2) -> f32 {
        let covered = self.steps.iter().filter(|step| step.is_within(tower.range, pos));
        let seconds: f32 = covered.map(|step| step.seconds).sum();
        let EnemyStream { count, spacing, .. } = *self.stream;
        let busy = seconds + (count - 1.0).max(0.0) * spacing.min(seconds);
        if seconds > 0.0 { tower.power * busy / (seconds * count.max(1.0)) } else { 0.0 }
    }

    fn extra_damage(&self, tower: TowerRating, pos: Vec2) -> f32 {
        let fire = self.fire_from(tower, pos);
        let covered = self.steps.iter().filter(|it| fire > 0.0 && it.is_within(tower.range, pos));
        covered.map(|step| step.damage(fire, tower.boost) - step.damage(0.0, 0.0)).sum()
    }

    fn add(&mut self, tower: TowerRating, pos: Vec2) {
        if tower.power == 0.0 {
            return;
        }
        let fire = self.fire_from(tower, pos);
        for step in self.steps.iter_mut().filter(|step| step.is_within(tower.range, pos)) {
            self.damage += step.damage(fire, tower.boost) - step.damage(0.0, 0.0);
            (step.fire, step.boost) = (step.fire + fire, step.boost.max(tower.boost));
        }
    }
}

impl Step {
    fn is_within(&self, range: f32, of: Vec2) -> bool {
        self.pos.distance_squared(of) <= range * range
    }

    /// The damage that an enemy takes here, given this much extra fire and at least this boost.
    fn damage(&self, fire: f32, boost: f32) -> f32 {
        (self.fire + fire) * (1.0 + self.boost.max(boost)) * self.seconds
    }
}
