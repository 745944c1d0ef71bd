//! Statistics for the results screen, gathered from events as a run goes on.

use crate::{
    content::{
        kind::KindId,
        mission::Mission,
        quantity::TICKS_PER_SECOND,
        unit::{Role, Side},
    },
    sim::{Seat, SeatCount, Sim, event::Event, seat::PerSeat},
};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// One point of the results graph. One is taken every second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub hull: u32,
    pub score: u64,
    pub enemies: u32,
    pub wave: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub kills: u32,
    pub ships_lost: u32,
    pub leaks: u32,
    pub seats: PerSeat<SeatStats>,
    #[serde(skip)]
    pub samples: Vec<Sample>,
    /// The damage dealt, without overkill, indexed by the form that dealt it.
    damage: Vec<f64>,
}

/// What one player did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatStats {
    /// Enemies destroyed by the player's ship, towers and sentries.
    pub kills: u32,
    pub ships_lost: u32,
    /// Towers built or upgraded.
    pub purchases: u32,
}

impl Stats {
    pub fn new(sim: &Sim) -> Self {
        let damage = vec![0.0; sim.mission.kinds.iter().count()];
        let seats = PerSeat::from_fn(sim.world.seats(), |_| SeatStats::default());
        Self { kills: 0, ships_lost: 0, leaks: 0, seats, samples: vec![sample(sim)], damage }
    }

    pub(super) fn with_samples(&self, samples: &[Sample]) -> Self {
        Self {
            samples: samples.to_vec(),
            damage: self.damage.clone(),
            seats: self.seats.clone(),
            ..*self
        }
    }

    /// How many kinds it has a damage total for.
    pub(super) fn kinds(&self) -> usize {
        self.damage.len()
    }

    /// Whether statistics that came from a file are safe to go on with.
    pub(super) fn is_valid(&self, mission: &Mission, seats: SeatCount) -> bool {
        let by_seat =
            self.seats.values().flat_map(|seat| [seat.kills, seat.ships_lost, seat.purchases]);
        let mut counts = by_seat.chain([self.kills, self.ships_lost, self.leaks]);

        self.damage.len() == mission.kinds.iter().count()
            && self.damage.iter().all(|damage| (0.0..1e100).contains(damage))
            && self.seats.seats() == seats
            && counts.all(|count| count <= u32::MAX / 2)
    }

    pub fn add_events(&mut self, sim: &Sim, events: &[Event]) {
        let kinds = &sim.mission.kinds;
        for event in events {
            match event {
                Event::Hit { by, dealt, .. } => self.damage[usize::from(by.0)] += f64::from(*dealt),
                Event::Destroyed { unit, .. } if kinds[unit.form].role == Role::Ship => {
                    self.ships_lost += 1;
                    self.credit(unit.seat, |seat| seat.ships_lost += 1);
                }
                Event::Destroyed { unit, by_seat } if kinds[unit.form].side != Side::Player => {
                    self.kills += 1;
                    self.credit(*by_seat, |seat| seat.kills += 1);
                }
                Event::Building(tower) => self.credit(tower.seat, |seat| seat.purchases += 1),
                Event::Leaked(_) => self.leaks += 1,
                Event::Ended { .. } => self.samples.push(sample(sim)),
                _ => {}
            }
        }
        if sim.world.tick / TICKS_PER_SECOND >= self.samples.len() as u32 {
            self.samples.push(sample(sim));
        }
    }

    fn credit(&mut self, seat: Option<Seat>, count: impl FnOnce(&mut SeatStats)) {
        if let Some(seat) = seat {
            count(&mut self.seats[seat]);
        }
    }

    /// The damage dealt by the ship and by each kind of tower, most first.
    /// A tower is credited with its upgrades and its sentries.
    pub fn damage_by_source(&self, mission: &Mission) -> Vec<(KindId, f64)> {
        let placed = mission.placed.iter().map(|placed| placed.kind);
        let towers = mission.towers.iter().copied().chain(placed);
        let mut unclaimed = self.damage.clone();
        let mut totals = Vec::new();
        for source in std::iter::once(mission.ship.form).chain(towers).unique() {
            let family = mission.kinds.family(source).into_iter();
            let total: f64 =
                family.map(|form| std::mem::take(&mut unclaimed[usize::from(form.0)])).sum();
            if total > 0.0 && mission.kinds[source].side == Side::Player {
                totals.push((source, total));
            }
        }
        totals.sort_by(|a, b| b.1.total_cmp(&a.1));
        totals
    }
}

fn sample(sim: &Sim) -> Sample {
    let world = &sim.world;
    Sample {
        hull: world.station.hull,
        score: world.station.score,
        enemies: world.enemies().count() as u32,
        wave: world.waves.begun,
    }
}
