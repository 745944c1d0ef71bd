//! Plays a mission that a test has written. The units are those of `kinds.toml` and the rules are
//! pinned below, so tuning `content/` breaks only the tests that name a shipped kind.

pub mod crowd;
pub mod extremes;

use glam::Vec2;
use proptest::test_runner::{Config, RngSeed};
use starpicket::{
    content::{
        kind::KindId,
        load::load,
        mission::Mission,
        quantity::{Amount, Cells, Count, Factor, Fraction, Multiple, Seconds, Speed},
        rules::Rules,
        source::Source,
    },
    field::grid::Cell,
    sim::{
        Seat, Sim,
        event::Event,
        id::UnitId,
        input::{Controls, Order},
        refusal::Refusal,
        shot::Shot,
        unit::{Attacker, Fate, Unit},
        world::Station,
    },
};
use toml::{Table, Value};

pub const SHIP: UnitId = UnitId(1);
/// The units that a mission places, in its order.
pub const A: UnitId = UnitId(2);
pub const B: UnitId = UnitId(3);
pub const C: UnitId = UnitId(4);
pub const D: UnitId = UnitId(5);

/// A kind, and the x and y of its centre.
pub type Spot<'a> = (&'a str, f32, f32);

pub struct Game {
    pub sim: Sim,
    pub controls: Controls,
    /// Every event so far, with the number of ticks that had run once it had happened.
    pub log: Vec<(u32, Event)>,
}

pub fn mission(spots: &[Spot], text: &str) -> Mission {
    let mut table: Table = include_str!("kinds.toml").parse().unwrap();
    let places =
        spots.iter().map(|(kind, x, y)| format!("{{ kind = '{kind}', at = [{x}, {y}] }},"));
    overlay(&mut table, format!("place = [{}]", places.collect::<String>()).parse().unwrap());
    overlay(&mut table, text.parse().unwrap());
    let loaded = load(&Source::new("test", table.to_string()));
    let mut mission = loaded.unwrap_or_else(|error| panic!("{error}"));
    mission.ship.form = mission.kinds.find("picket").unwrap();
    pin(&mut mission.rules);
    mission
}

fn overlay(under: &mut Table, over: Table) {
    for (key, value) in over {
        match (under.get_mut(&key), value) {
            (Some(Value::Table(old)), Value::Table(new)) => overlay(old, new),
            (_, value) => drop(under.insert(key, value)),
        }
    }
}

fn pin(rules: &mut Rules) {
    let Rules { ship, graze, combat, pickups, waves, selling, score, .. } = rules;
    (ship.respawn, ship.invulnerable) = (Seconds(3.0), Seconds(2.0));
    ship.repair = Fraction(0.25);
    (graze.range, graze.score, graze.flare) = (Cells(0.7), Amount(20), Seconds(1.0));
    (graze.flare_range, graze.flare_haste) = (Multiple(1.5), Multiple(2.0));
    (combat.min_damage, combat.safe_distance) = (Fraction(0.125), Cells(9.0));
    (combat.ram_pause, combat.cut_time) = (Seconds(1.0), Seconds(1.5));
    (pickups.life, pickups.drift, pickups.piece) = (Seconds(10.0), Speed(0.5), Amount(5));
    (pickups.magnet_range, pickups.magnet_speed) = (Cells(2.0), Speed(12.0));
    pickups.spare_level = Amount(25);
    (waves.grace, waves.withdraw_speed) = (Seconds(20.0), Speed(9.0));
    (waves.early_pay, waves.max_early_time) = (Factor(1.5), Seconds(20.0));
    (selling.refund, selling.time) = (Fraction(0.6), Seconds(3.0));
    (score.kills_per_step, score.max_multiplier) = (Count(2), Count(3));
    score.per_hull = Amount(100);
}

/// The `map` key for the default map with some cells changed.
pub fn map(changes: impl Fn(i32, i32) -> Option<char>) -> String {
    let symbol = |x, y| match (changes(x, y), x, y) {
        (Some(symbol), ..) => symbol,
        (_, 0, 6..=8) => 'C',
        (_, 31, 7) => 'G',
        _ => '.',
    };
    let rows = (0..15).flat_map(|y| (0..32).map(move |x| symbol(x, y)).chain(['\n']));
    format!("map = '''\n{}'''\n", rows.collect::<String>())
}

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 1e-3, "{actual} is not {expected}");
}

impl Game {
    pub fn new(spots: &[Spot], text: &str) -> Self {
        Self::of(mission(spots, text), 1)
    }

    pub fn of(mission: Mission, seed: u64) -> Self {
        Self { sim: Sim::new(mission, seed), controls: Controls::default(), log: Vec::new() }
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.sim.step(&[self.controls]);
            self.take_events();
        }
        self
    }

    /// Gives the tick at which it came true.
    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        for _ in 0..20_000 {
            if is_done(self) {
                return self.sim.world.tick;
            }
            self.run(1);
        }
        panic!("it never happened");
    }

    /// Where a unit is after each of the next ticks, for as long as it lives.
    pub fn follow(&mut self, id: UnitId, ticks: u32) -> Vec<Vec2> {
        (0..ticks).map_while(|_| Some(self.run(1).sim.world.units.find(id)?.pos)).collect()
    }

    /// Fires the ship's gun once.
    pub fn shoot(&mut self) -> &mut Self {
        self.controls.fire = true;
        self.run(1).controls.fire = false;
        self
    }

    /// Holds the lance for so many ticks, and lets go.
    pub fn throw_lance(&mut self, ticks: u32) -> &mut Self {
        self.controls.charge = true;
        self.run(ticks).controls.charge = false;
        self.run(1)
    }

    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.sim.order(Seat::FIRST, &order);
        let result = match self.sim.events[..] {
            [Event::Refused { reason, .. }] => Err(reason),
            _ => Ok(()),
        };
        self.take_events();
        result
    }

    pub fn build(&mut self, kind: &str, x: i32, y: i32) -> Result<(), Refusal> {
        self.order(Order::Build { kind: self.kind(kind), cell: Cell(x, y) })
    }

    pub fn sell(&mut self, x: i32, y: i32) -> Result<(), Refusal> {
        self.order(Order::Sell { cell: Cell(x, y) })
    }

    pub fn upgrade(&mut self, x: i32, y: i32, branch: Option<&str>) -> Result<(), Refusal> {
        self.order(Order::Upgrade { cell: Cell(x, y), branch: branch.map(|it| self.kind(it)) })
    }

    pub fn put(&mut self, id: UnitId, x: f32, y: f32) -> &mut Self {
        self.unit_mut(id).pos = Vec2::new(x, y);
        self
    }

    /// It is destroyed, by nobody, in the next tick.
    pub fn kill(&mut self, id: UnitId) -> &mut Self {
        // A ship isn't replaced before that tick has settled up for it.
        if let Some(seat) = self.sim.world.pilots.seat_of(id) {
            self.sim.world.pilots[seat].respawn.0 += 2;
        }
        let by = Attacker { form: self.kind("dummy"), seat: None };
        self.unit_mut(id).fate = Some(Fate::Destroyed { by });
        self
    }

    pub fn kind(&self, name: &str) -> KindId {
        self.sim.mission.kinds.find(name).unwrap()
    }

    #[track_caller]
    pub fn unit(&self, id: UnitId) -> &Unit {
        self.sim.world.units.find(id).expect("it is gone")
    }

    #[track_caller]
    pub fn unit_mut(&mut self, id: UnitId) -> &mut Unit {
        self.sim.world.units.find_mut(id).expect("it is gone")
    }

    pub fn is_alive(&self, id: UnitId) -> bool {
        self.sim.world.units.find(id).is_some()
    }

    /// The living units in this form, oldest first.
    pub fn all(&self, form: &str) -> Vec<&Unit> {
        let form = self.kind(form);
        self.sim.world.units.iter().filter(|unit| unit.form == form).collect()
    }

    pub fn target(&self, id: UnitId) -> Option<UnitId> {
        self.unit(id).gun.target
    }

    pub fn shots(&self) -> &[Shot] {
        &self.sim.world.shots.list
    }

    pub fn station(&self) -> &Station {
        &self.sim.world.station
    }

    /// The ticks in which such an event happened.
    pub fn ticks_of(&self, is_wanted: impl Fn(&Event) -> bool) -> Vec<u32> {
        self.log.iter().filter(|(_, event)| is_wanted(event)).map(|&(tick, _)| tick).collect()
    }

    pub fn ticks_fired(&self, id: UnitId) -> Vec<u32> {
        self.ticks_of(|event| matches!(event, Event::Fired { by, .. } if by.id == id))
    }

    /// The damage of each hit that a unit has taken.
    pub fn hits_on(&self, id: UnitId) -> Vec<f32> {
        let damage = |(_, event): &(u32, Event)| match *event {
            Event::Hit { victim, damage, .. } if victim.id == id => Some(damage),
            _ => None,
        };
        self.log.iter().filter_map(damage).collect()
    }

    /// How many hits each of these units has taken.
    pub fn hit_counts<const N: usize>(&self, ids: [UnitId; N]) -> [usize; N] {
        ids.map(|id| self.hits_on(id).len())
    }

    fn take_events(&mut self) {
        let tick = self.sim.world.tick;
        self.log.extend(self.sim.events.drain(..).map(|event| (tick, event)));
    }
}
