//! One tick of the simulation, which runs each system in turn.

use super::{
    damage::Fight,
    event::{Event, Events},
    input::{Controls, Order, TickInput},
    orders, placement,
    refusal::Refusal,
    seat::{PerSeat, Seat, SeatCount},
    spatial::SpatialIndex,
    spawn::{SpawnRequest, Spawner},
    systems::{
        attacks, auras, construction, crawling, deaths, grazing, hatching, hauling, movement,
        outcome, pickups, pilot, ramming, shots, specials, turrets, waves,
    },
    targeting,
    world::{GameRng, Outcome, Pilot, Station, World},
};
use crate::{
    content::{kind::KindId, mission::Mission},
    field::{board::Board, grid::Cell, routes::Routes},
};
use rand::SeedableRng;
use std::sync::Arc;

/// A mission being played: the world, and caches that are derived from it.
pub struct Sim {
    pub mission: Arc<Mission>,
    pub world: World,
    pub board: Board,
    /// What has happened since the caller last cleared this.
    pub events: Events,
    spatial: SpatialIndex,
    auras: auras::Scratch,
}

impl Sim {
    /// Starts a mission for one player.
    pub fn new(mission: impl Into<Arc<Mission>>, seed: u64) -> Self {
        Self::with_seats(mission, seed, SeatCount::ONE)
    }

    pub fn with_seats(mission: impl Into<Arc<Mission>>, seed: u64, seats: SeatCount) -> Self {
        let mission = mission.into();
        let mut world = World {
            tick: 0,
            seed,
            rng: GameRng::seed_from_u64(seed),
            units: Default::default(),
            shots: Default::default(),
            pickups: Vec::new(),
            pilots: PerSeat::from_fn(seats, |_| Pilot::default()),
            station: Station { hull: mission.hull, scrap: mission.scrap, ..Station::default() },
            waves: waves::first(&mission),
            outcome: Outcome::Running,
        };
        let World { units, rng, pilots, .. } = &mut world;
        let mut spawner = Spawner { units, rng, events: &mut Vec::new(), kinds: &mission.kinds };
        for (seat, pilot) in pilots.iter_mut() {
            pilot::launch(seat, pilot, &mut spawner, &mission);
        }
        for placed in &mission.placed {
            spawner.spawn(SpawnRequest {
                route: &placed.route,
                ..SpawnRequest::new(placed.kind, placed.pos)
            });
        }
        Self::restore(mission, world)
    }

    /// Resumes from a saved world of this mission. A world from a file must pass `soundness::check`
    /// first.
    pub fn restore(mission: Arc<Mission>, world: World) -> Self {
        let mut board = Board::new(mission.map.clone());
        board.set_towers(placement::tower_cells(&world.units));
        Self {
            mission,
            world,
            board,
            events: Vec::new(),
            spatial: SpatialIndex::default(),
            auras: Default::default(),
        }
    }

    /// Clears the events, carries out the orders, and runs a tick.
    pub fn play(&mut self, input: &TickInput) {
        self.events.clear();
        input.orders.iter().for_each(|(seat, order)| self.order(*seat, order));
        self.step(&input.controls);
    }

    /// Advances the world by one sixtieth of a second, unless the mission is over.
    /// `controls` are indexed by seat.
    pub fn step(&mut self, controls: &[Controls]) {
        let Self { mission, world, board, events, spatial, auras } = self;
        if world.outcome != Outcome::Running {
            return;
        }
        let (mission, kinds) = (&**mission, &mission.kinds);
        let World { tick, seed, rng, units, shots, pickups, pilots, station, waves, .. } = world;

        // Spawn.
        let mut spawner = Spawner { units, rng, events, kinds };
        waves::run(waves, &mut spawner, pilots, board, mission, *seed);
        hatching::run(&mut spawner);
        pilot::respawn(pilots, &mut spawner, mission);
        construction::run(units, station, mission, events);

        // Move.
        movement::run(units, rng, &board.routes, mission, events);
        pilot::fly(pilots, units, kinds, controls);
        attacks::pull(units, pickups, kinds);
        specials::dash(pilots, units, mission, controls);
        hauling::carry(pilots, units, events);
        spatial.rebuild(units);

        // Fight. Shots fly before guns fire, so that a new shot is seen at the muzzle.
        auras::run(units, pilots, &spatial.centres, auras, mission);
        spatial.end_stage();
        let mut fight = Fight { units, station, events, mission };
        specials::run(pilots, &mut fight, shots, pickups, rng);
        shots::run(shots, &mut fight, spatial);
        grazing::run(pilots, &mut fight, &mut shots.list);
        spatial.end_stage();
        ramming::run(pilots, &mut fight, &mut spatial.hitboxes);
        crawling::cut(&mut fight);
        targeting::run(fight.units, &spatial.centres, &board.routes, kinds, *tick);
        spatial.end_stage();
        turrets::run(&mut fight, shots, spatial, rng);
        spatial.end_stage();
        pilot::shoot(pilots, &mut fight, shots, spatial, controls);
        spatial.end_stage();
        attacks::run(&mut fight, shots, spatial, rng, board);
        spatial.end_stage();

        // Collect pick-ups, remove the dead, and see whether a wave or the mission has ended.
        pickups::run(pickups, pilots, units, station, mission, events);
        deaths::run(world, board, mission, events);
        waves::clear(world, mission, events);
        outcome::run(world, mission, events);
        world.tick += 1;
    }

    /// Carries out an order between ticks. An order that is not allowed gives a `Refused` event.
    pub fn order(&mut self, seat: Seat, order: &Order) {
        let Self { mission, world, board, events, .. } = self;
        match orders::execute(seat, order, world, board, mission, events) {
            Ok(()) => {
                // A sale or a hangar's upgrade removes units. That can't wait for a tick, because
                // time may be stopped.
                deaths::run(world, board, mission, events);
                placement::reroute(&mut world.units, board);
            }
            Err(reason) => events.push(Event::Refused { reason, seat }),
        }
    }

    /// Estimates the work of the last tick, in steps of a few nanoseconds. A caller with many ticks
    /// to run can use it to stop in good time without reading a clock.
    pub fn tick_cost(&self) -> usize {
        const STEPS_WHEN_EMPTY: usize = 500;
        const STEPS_TO_MOVE: usize = 32;
        let moved = self.world.units.len() + self.world.shots.list.len();
        STEPS_WHEN_EMPTY + STEPS_TO_MOVE * moved + self.spatial.steps
    }

    /// How full a seat's lance is, from 0 to 1, while it is charging.
    pub fn lance_power(&self, seat: Seat) -> Option<f32> {
        let (_, charge) = self.mission.kinds[self.world.ship(seat)?.form].lance()?;
        let held = self.world.pilots[seat].charge;
        (held > 0).then(|| charge.power(held))
    }

    /// See [`placement::check`].
    pub fn can_build(&self, kind: KindId, corner: Cell) -> Result<Routes, Refusal> {
        placement::check(&self.mission, &self.world, &self.board, kind, corner)
    }
}
