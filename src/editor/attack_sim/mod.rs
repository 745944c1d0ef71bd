//! Plays one of a mission's attacks by itself, so that its author can watch it while typing.

mod arena;
pub mod loader;
pub mod subject;

use crate::{
    content::{mission::Mission, quantity::Seconds},
    field::grid::INSIDE,
    sim::{Seat, Sim, id::UnitId, timer::Timer, unit::Unit},
};
use glam::Vec2;
use std::sync::Arc;

/// A pattern has no end of its own, so it is fired for this long.
const PATTERN_TIME: Seconds = Seconds(6.0);
/// After the firing, a preview waits for its shots to go, for a time between these two.
const AFTERMATH: [Seconds; 2] = [Seconds(0.7), Seconds(8.0)];
/// Looking ahead for the peak stops after this much play, or this much [`Sim::tick_cost`].
const MAX_LOOK_AHEAD: Seconds = Seconds(90.0);
const MAX_LOOK_AHEAD_COST: usize = 30_000_000;
/// More shots and units than this are too slow to draw without a GPU while someone is typing.
pub const MAX_SHOWN: usize = 3_000;
/// No tick's damage comes near to this.
const ENDLESS_HEALTH: f32 = 1e30;

pub struct AttackSim {
    pub sim: Sim,
    /// The most shots that are in flight at once.
    pub peak: usize,
    /// False while the peak is only that of a part of the attack.
    pub is_peak_known: bool,
    /// Whether it has had to start again early, because the field was too full.
    pub is_cut_short: bool,
    attacker: UnitId,
    /// The tick at which the firing ended.
    ended_at: Option<u32>,
    has_begun_all: bool,
}

impl AttackSim {
    /// It plays through once unseen, so that the peak can be shown from the start.
    fn new(arena: Mission) -> Self {
        let (mut preview, mut cost) = (Self::at_start(Arc::new(arena)), 0);
        while !preview.is_peak_known
            && preview.sim.world.tick < MAX_LOOK_AHEAD.ticks()
            && cost < MAX_LOOK_AHEAD_COST
        {
            preview.step(None);
            cost += preview.sim.tick_cost();
        }
        preview.rewind();
        preview
    }

    fn at_start(arena: Arc<Mission>) -> Self {
        let sim = Sim::new(arena, 1);
        let kind = sim.mission.kinds.get(arena::ATTACKER);
        let attacker = sim.world.units.iter().find(|unit| Some(unit.kind) == kind);
        let attacker = attacker.map(|unit| unit.id).unwrap_or_default();
        Self {
            sim,
            peak: 0,
            is_peak_known: false,
            is_cut_short: false,
            attacker,
            ended_at: None,
            has_begun_all: false,
        }
    }

    /// How long the attacks last, without the pauses between them. A pattern has no length.
    pub fn seconds(&self) -> Option<f32> {
        arena::seconds_of_attacks(&self.sim.mission.kinds)
    }

    /// Plays a tick, with the ship held at this place. At the end it starts again.
    pub fn tick(&mut self, ship_pos: Option<Vec2>) {
        self.step(ship_pos);
        if self.sim.world.shots.list.len() + self.sim.world.units.len() > MAX_SHOWN {
            self.is_cut_short = true;
            self.rewind();
        }
    }

    fn step(&mut self, ship_pos: Option<Vec2>) {
        if self.is_over() {
            self.is_peak_known = true;
            self.rewind();
        }
        let ship = self.sim.world.pilots[Seat::FIRST].ship;
        if let (Some(ship), Some(pos)) = (self.sim.world.units.find_mut(ship), ship_pos) {
            ship.pos = INSIDE.nearest_point(pos);
        }
        self.set_health([ship, self.attacker], |_, _| ENDLESS_HEALTH);
        self.sim.events.clear();
        self.sim.step(&[Default::default()]);
        self.set_health([ship, self.attacker], |unit, mission| {
            unit.full_health(&mission.kinds[unit.form])
        });
        self.peak = self.peak.max(self.sim.world.shots.list.len());
        self.hold_fire_when_done();
    }

    fn set_health(&mut self, ids: [UnitId; 2], health: fn(&Unit, &Mission) -> f32) {
        for id in ids {
            if let Some(unit) = self.sim.world.units.find_mut(id) {
                unit.health = health(unit, &self.sim.mission);
            }
        }
    }

    fn hold_fire_when_done(&mut self) {
        let (tick, is_pattern) = (self.sim.world.tick, self.seconds().is_none());
        let Some(unit) = self.sim.world.units.find_mut(self.attacker) else { return };
        let attacks = self.sim.mission.kinds[unit.form].weapon.iter().flat_map(|it| &it.attacks);
        self.has_begun_all |= if is_pattern {
            tick >= PATTERN_TIME.ticks() && unit.gun.volley == 0
        } else {
            unit.gun.attacks_begun as usize >= attacks.count()
        };
        if self.has_begun_all {
            unit.gun.reload = Timer::new(Seconds::HOUR).into();
            if unit.gun.attack.is_none() {
                self.ended_at.get_or_insert(tick);
            }
        }
    }

    fn is_over(&self) -> bool {
        let shots = &self.sim.world.shots;
        let is_sky_clear = shots.list.is_empty() && shots.bursts.is_empty();
        let wait = AFTERMATH[usize::from(!is_sky_clear)].ticks();
        self.ended_at.is_some_and(|ended_at| self.sim.world.tick >= ended_at + wait)
    }

    fn rewind(&mut self) {
        let Self { peak, is_peak_known, is_cut_short, .. } = *self;
        *self =
            Self { peak, is_peak_known, is_cut_short, ..Self::at_start(self.sim.mission.clone()) };
    }
}
