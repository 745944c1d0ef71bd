//! Small missions with values that are extreme but allowed. A mission is a list of choices, so
//! that a search can change a few of them and keep the rest.

use glam::Vec2;
use rand::{Rng, RngExt};
use starpicket::sim::input::{Controls, Input};

/// Keys of a kind, each of which may take one of these values.
const EXTREMES: &[(&str, &[&str])] = &[
    ("shield recharge armour ram aura.mend aura.shield aura.recharge", &["1e-38", "1", "1e9"]),
    ("weapon.damage weapon.charge.damage scrap score", &["0", "1e9"]),
    ("size", &["[0, 0]", "[1e-9, 15]", "[32, 15]"]),
    ("movement.speed movement.dash weapon.shot_speed", SPEEDS),
    ("weapon.turn_speed weapon.looks", SPEEDS),
    ("movement.sway movement.station movement.chase_range movement.standoff", DISTANCES),
    ("weapon.muzzle weapon.splash weapon.shot_size weapon.pattern.gap", DISTANCES),
    ("aura.range look.engine", DISTANCES),
    ("movement.period movement.linger weapon.shot_life", TIMES),
    ("weapon.charge.time weapon.charge.mark", TIMES),
    ("weapon.shot_turn weapon.pattern.fan weapon.pattern.spin", &["-1e5", "0", "360", "1e5"]),
    ("weapon.pierce weapon.pattern.burst", &["0", "100000"]),
    ("weapon.against_shields weapon.against_towers look.scale", &["0", "1e-38", "30", "1e6"]),
    ("movement.lean aura.haste", &["0", "1"]),
    ("weapon.slow weapon.brittle", &["{ by = 1, lasts = 1e7 }", "{ by = 0, lasts = 0 }"]),
    ("weapon.leads weapon.leaves dies_on_touch", &["true"]),
    ("weapon.attacks", &["['storm']", "['storm', 'storm']"]),
    ("weapon.height", &["'sky'", "'ground'"]),
    ("weapon.telegraph weapon.mercy", TIMES),
    ("movement.radius", DISTANCES),
    ("hunts", &["'ship'", "'towers'"]),
];
/// These are always given, and mostly so that the kind lives and fires.
const ALWAYS: &[(&str, &[&str])] = &[
    ("health", &["1e-38", "1", "1e9", "1e9"]),
    ("weapon.range", &["0", "1e-38", "7", "1e4", "1e4"]),
    ("weapon.fire_rate", &["0", "1e-38", "7", "1e5", "1e5"]),
    ("weapon.aim", &["-1", "-1", "0", "1"]),
    ("weapon.calm weapon.warning weapon.pattern.rest", &["0", "0", "0", "1e-38", "0.02", "1e7"]),
    ("weapon.flight", FLIGHTS),
    (
        "movement.style",
        &["'fly'", "'dive'", "'stalk'", "'patrol'", "'wander'", "'swoop'", "'crawl'"],
    ),
];
const FLIGHTS: &[&str] =
    &["'straight'", "'homing'", "'missile'", "'lobbed'", "'arc'", "'pulse'", "'beam'"];
const SPOTS: &[&str] = &["'self'", "'ship'", "'tower'", "'route'", "'random'", "'mark'", "[0, 15]"];
const SPEEDS: &[&str] = &["0", "1e-38", "7", "1e5"];
const DISTANCES: &[&str] = &["0", "1e-38", "7", "1e4"];
const TIMES: &[&str] = &["0", "1e-38", "0.02", "1e7"];
const SIDES: &[&str] = &["player", "alien", "rogue"];

/// How large a mission's numbers of things may be.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub crowds: &'static [u32],
    pub volleys: &'static [u32],
}

#[derive(Clone)]
pub struct Choices(pub Vec<u32>);

impl Choices {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self((0..500).map(|_| rng.random()).collect())
    }

    pub fn mission(&self, sizes: Sizes) -> String {
        let mut picker = Picker(self.0.iter());
        let [ship, tower, queen, grub, pirate] = [(); 5].map(|()| picker.kind(sizes));
        let [queens, pirates, launched_count, pieces] =
            [(); 4].map(|()| picker.one_of(sizes.crowds));
        let [queen_side, grub_side, pirate_side] = [(); 3].map(|()| picker.one_of(SIDES));
        let (every, toughness) = (picker.one_of(TIMES), picker.one_of(&["1e-38", "1", "1e6"]));
        let attack = picker.attack(sizes);
        format!(
            "name = 'Extremes'\nhull = 1e9\nscrap = 1e9\nship = [16, 7.5]
            place = [
                {{ kind = 'gun', cell = [20, 7] }},
                {{ kind = 'queen', at = [21.5, 7.5] }},
                {{ kind = 'pirate', at = [16, 7.5] }},
            ]
            [[wave]]\ndelay = 0\ntoughness = {toughness}
            group = [
                {{ kind = 'queen', count = {queens}, every = {every} }},
                {{ kind = 'pirate', count = {pirates}, every = 0 }},
            ]
            [unit.ship]\nleak = 0\n{ship}
            [unit.gun]\n{tower}
            [unit.queen]\nside = '{queen_side}'\n{queen}
            hatch = {{ kind = 'grub', most = {launched_count}, every = {every} }}
            split = {{ kind = 'grub', count = {pieces} }}
            parts = [{{ kind = 'grub', at = [15, -15] }}]
            phase = {{ below = 1, becomes = 'old_queen' }}
            [unit.old_queen]\nlike = 'grub'\nside = '{queen_side}'
            [unit.grub]\nside = '{grub_side}'\n{grub}
            [unit.pirate]\nside = '{pirate_side}'\n{pirate}
            {attack}"
        )
    }
}

struct Picker<'a>(std::slice::Iter<'a, u32>);

impl Picker<'_> {
    fn number(&mut self) -> usize {
        *self.0.next().expect("there are choices to spare") as usize
    }

    fn one_of<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.number() % values.len()]
    }

    /// An attack that uses every verb, with shots that burst.
    fn attack(&mut self, sizes: Sizes) -> String {
        let [from, aim, to] = [(); 3].map(|()| self.one_of(SPOTS));
        let [rounds, ring, shards] = [(); 3].map(|()| self.one_of(sizes.volleys).max(1));
        let [wait, time] = [(); 2].map(|()| self.one_of(&["0", "0.02", "3"]));
        let [flight, speed, pull, reach, leg] =
            [FLIGHTS, SPEEDS, SPEEDS, DISTANCES, TIMES].map(|it| self.one_of(it));
        format!(
            "[attack.storm]\nname = 'Storm'\nbonus = 1e9\npull = {pull}
            steps = [{{ together = [
                {{ from = {from}, aim = {aim}, fire = 'seed', ring = {ring}, repeat = {rounds}, wait = {wait} }},
                {{ spawn = 'wasp', shift = [15, 15], repeat = {rounds} }},
                {{ fire = 'shard', by = 'grub', wall = {shards}, length = {reach}, speed = 100 }},
                {{ move = {to}, time = {time} }},
            ] }}]
            [attack.pop]\nsteps = [{{ aim = {aim}, fire = 'shard', ring = {shards} }}]
            [shot.seed]\nburst = 'pop'\nproximity = {reach}
            course = [{{ time = {leg}, speed = {speed}, curve = 1e5, aim = true }}, {{ time = 0 }}]
            [shot.shard]\nflight = {flight}\n"
        )
    }

    /// The lines of a kind's table, in which about a third of the keys are extreme.
    fn kind(&mut self, sizes: Sizes) -> String {
        let mut lines = format!("weapon.pattern.count = {}\n", self.one_of(sizes.volleys));
        for (table, rarity) in [(ALWAYS, 1), (EXTREMES, 3)] {
            for (keys, values) in table {
                for key in keys.split(' ') {
                    let value = values.get(self.number() % (values.len() * rarity));
                    lines.extend(value.map(|value| format!("{key} = {value}\n")));
                }
            }
        }
        lines
    }
}

/// Flies in circles, with the gun and the lance by turns.
pub fn restless(tick: u32) -> Input {
    let steer = Vec2::from_angle(tick as f32 / 20.0);
    let controls = Controls { steer, fire: true, charge: tick % 100 > 35, aim: None };
    Input { orders: Vec::new(), controls }
}
