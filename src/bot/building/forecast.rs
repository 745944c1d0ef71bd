//! How well a set of towers would hold the expected traffic, as one number to compare plans by:
//! the seconds of the ship's time that the towers would save.

use super::{
    appraisal::Appraisal,
    own_towers,
    traffic::{Stream, Traffic, Way},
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

/// Roughly what the ship can do: seconds to line up on an enemy, and then damage a second.
const LINING_UP: f32 = 0.3;
const SHIP_POWER: f32 = 25.0;
/// Damage a second that a group is taken to suffer anywhere, which makes a long route worth having.
const STRAY_FIRE: f32 = 4.0;

/// A tower, and the middle of the ground that it covers.
#[derive(Clone, Copy)]
pub struct Emplacement {
    pub form: KindId,
    pub pos: Vec2,
}

impl Emplacement {
    /// In the order of [`own_towers`].
    pub fn all(sim: &Sim) -> Vec<Self> {
        let emplacements = own_towers(sim).map(|(unit, _)| {
            let beat = unit.tower.as_ref().map_or(&[][..], |tower| &tower.waypoints);
            let pos = match beat.len() {
                0 => unit.pos,
                count => beat.iter().sum::<Vec2>() / count as f32,
            };
            Self { form: unit.form, pos }
        });
        emplacements.collect()
    }
}

pub struct Forecast<'a> {
    mission: &'a Mission,
    gauntlets: Vec<Gauntlet<'a>>,
}

/// One stream's way through the towers.
struct Gauntlet<'a> {
    stream: &'a Stream,
    steps: Vec<Step>,
    /// Of one member, and what it suffers on the whole way.
    life: f32,
    damage: f32,
}

struct Step {
    pos: Vec2,
    seconds: f32,
    /// Damage a second to each member that is here.
    fire: f32,
    boost: f32,
}

impl<'a> Forecast<'a> {
    pub fn new(
        sim: &'a Sim,
        traffic: &'a Traffic,
        routes: &Routes,
        defences: &[Emplacement],
    ) -> Self {
        let mission = &*sim.mission;
        let run = |stream| {
            let mut gauntlet = Gauntlet::new(stream, routes, mission);
            for tower in defences {
                gauntlet.add(Appraisal::of(tower.form, stream, mission), tower.pos);
            }
            gauntlet
        };
        Self { mission, gauntlets: traffic.streams.iter().map(run).collect() }
    }

    pub fn worth(&self) -> f32 {
        self.gauntlets.iter().map(|gauntlet| gauntlet.worth(gauntlet.damage)).sum()
    }

    /// What one more tower would add, if the routes stayed as they are.
    pub fn gain(&self, form: KindId, pos: Vec2) -> f32 {
        self.gain_in_place_of(None, form, pos)
    }

    /// The same for a tower that replaces one of the form `old`.
    pub fn gain_in_place_of(&self, old: Option<KindId>, form: KindId, pos: Vec2) -> f32 {
        let gain = |it: &Gauntlet| {
            let extra = |form| it.extra_damage(Appraisal::of(form, it.stream, self.mission), pos);
            it.worth(it.damage + extra(form) - old.map_or(0.0, extra)) - it.worth(it.damage)
        };
        self.gauntlets.iter().map(gain).sum()
    }
}

/// How many forecasts one decision may make. Only a vast mission allows fewer than it wants.
pub fn most_forecasts(sim: &Sim, traffic: &Traffic, defences: &[Emplacement]) -> usize {
    const MOST_STEPS: usize = 8_000_000;
    let steps = traffic.streams.iter().map(|stream| match stream.way {
        Way::Gate(gate) => sim.board.routes.walk(gate).count(),
        Way::Row(_) => COLUMNS as usize / 2,
    });
    let armed = defences.iter().filter(|tower| sim.mission.kinds[tower.form].is_armed());
    MOST_STEPS / (steps.sum::<usize>() * armed.count()).max(1)
}

impl<'a> Gauntlet<'a> {
    fn new(stream: &'a Stream, routes: &Routes, mission: &Mission) -> Self {
        let enemy = &mission.kinds[stream.kind];
        let (movement, fire) = (&enemy.movement, STRAY_FIRE / stream.count.max(1.0));
        let step = |pos, cells: f32, wait: f32| Step {
            pos,
            seconds: cells / movement.speed.0.max(0.5) + wait,
            fire,
            boost: 0.0,
        };
        let steps: Vec<_> = match stream.way {
            Way::Gate(gate) => routes.walk(gate).map(|it| step(it.centre(), 1.1, 0.0)).collect(),
            Way::Row(row) => (0..COLUMNS / 2)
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
        let brood = enemy
            .split
            .as_ref()
            .map_or(0.0, |split| mission.kinds[split.kind.id].health.0 * split.count.0 as f32);
        let life = (enemy.health.0 + enemy.shield.0 + brood) * stream.toughness;
        let damage = steps.iter().map(|step| step.fire * step.seconds).sum();
        Self { stream, steps, life, damage }
    }

    /// More damage is always worth something, as waves grow, but less and less.
    fn worth(&self, damage: f32) -> f32 {
        let Stream { count, weight, .. } = self.stream;
        let damage = damage.max(0.0);
        weight * count * (LINING_UP + self.life / SHIP_POWER) * damage / (damage + self.life)
    }

    /// A tower's power is shared among all the members that are in its range at once.
    fn fire_from(&self, tower: Appraisal, pos: Vec2) -> f32 {
        let covered = self.steps.iter().filter(|step| step.is_within(tower.range, pos));
        let seconds: f32 = covered.map(|step| step.seconds).sum();
        let Stream { count, spacing, .. } = *self.stream;
        let busy = seconds + (count - 1.0).max(0.0) * spacing.min(seconds);
        if seconds > 0.0 { tower.power * busy / (seconds * count.max(1.0)) } else { 0.0 }
    }

    fn extra_damage(&self, tower: Appraisal, pos: Vec2) -> f32 {
        let fire = self.fire_from(tower, pos);
        let covered = self.steps.iter().filter(|it| fire > 0.0 && it.is_within(tower.range, pos));
        covered.map(|step| step.damage(fire, tower.boost) - step.damage(0.0, 0.0)).sum()
    }

    fn add(&mut self, tower: Appraisal, pos: Vec2) {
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

    /// What a member suffers here, with this much more fire and at least this boost.
    fn damage(&self, fire: f32, boost: f32) -> f32 {
        (self.fire + fire) * (1.0 + self.boost.max(boost)) * self.seconds
    }
}
