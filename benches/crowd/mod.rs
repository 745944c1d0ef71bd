//! A three-sided fight of any size, in which nothing dies, so that the load stays the same.

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use starpicket::{
    content::{load::load, source::Source, weapon::Flight},
    field::grid::{Cell, INSIDE},
    sim::{
        Sim,
        shot::{DamageSource, Shot, WeaponRef},
        timer::Timer,
        world::GameRng,
    },
};
use std::{f32::consts::PI, fmt::Write, time::Duration};

#[derive(Clone, Copy)]
pub struct Size {
    pub units: usize,
    pub shots: usize,
    pub turrets: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Spread over the whole field, wandering.
    Even,
    /// Bunched in three lanes, and flying along them.
    Streams,
}

pub struct Crowd {
    pub sim: Sim,
    size: Size,
    layout: Layout,
    flight: Flight,
    rng: GameRng,
}

const SIDES: [&str; 3] = ["player", "alien", "rogue"];
const WIDTHS: [f32; 5] = [0.6, 0.8, 1.0, 1.2, 4.0];
const RANGES: [u32; 5] = [3, 4, 5, 6, 7];

impl Crowd {
    /// `flight` is that of the shots that are kept topped up.
    pub fn new(size: Size, layout: Layout, flight: Flight) -> Self {
        let mut rng = GameRng::seed_from_u64(1);
        // The map has no gate, so that turrets can stand anywhere.
        let map = format!("{}\n", ".".repeat(32)).repeat(15);
        let mut text =
            format!("name = 'Crowd'\nmap = '''{map}'''\nunit.ship.health = 1e9\n{}", kinds(layout));
        let cells: Vec<_> = Cell::all().collect();
        for turret in 0..size.turrets {
            let (side, range) = (SIDES[turret % 2], RANGES[turret % RANGES.len()]);
            let at = cells[turret * cells.len() / size.turrets].centre();
            write!(text, "[[place]]\nkind = 'turret_{side}_{range}'\nat = {at}\n").unwrap();
        }
        for unit in 0..size.units {
            let width = if unit % 50 == 49 {
                WIDTHS.len() - 1
            } else {
                rng.random_range(0..WIDTHS.len() - 1)
            };
            let at = somewhere(layout, 0.6, &mut rng);
            let mut ends = [INSIDE.min.x, INSIDE.max.x].map(|x| at.with_x(x));
            ends.rotate_left(unit % 2);
            let (side, [first, second]) = (SIDES[unit % 3], ends);
            write!(
                text,
                "[[place]]\nkind = 'mover_{side}_{width}'\nat = {at}\nroute = [{first}, {second}]\n"
            )
            .unwrap();
        }
        let sim = Sim::new(load(&Source::new("crowd", text)).unwrap(), 1);
        Self { sim, size, layout, flight, rng }
    }

    /// Replaces the shots that were spent. They start anywhere, so in a crowd most hit at once.
    pub fn top_up(&mut self) {
        let Self { sim, rng, .. } = self;
        let (units, shots) = (&sim.world.units, &mut sim.world.shots);
        let turret = WeaponRef::Weapon(units[1].form);
        while shots.list.len() < self.size.shots {
            let [shooter, target] = [(); 2].map(|()| &units[rng.random_range(1..units.len())]);
            let angle = match self.layout {
                Layout::Even => rng.random_range(-PI..PI),
                Layout::Streams => {
                    rng.random_range(-0.1..0.1) + if rng.random() { PI } else { 0.0 }
                }
            };
            shots.add(|id| Shot {
                id,
                source: DamageSource {
                    seat: None,
                    shooter: shooter.id,
                    side: shooter.side,
                    weapon_ref: turret,
                    power: 0.0,
                },
                flight: self.flight,
                pos: somewhere(self.layout, 1.6, rng),
                velocity: Vec2::from_angle(angle) * rng.random_range(5.0..15.0) / 60.0,
                half: rng.random_range(0.15..0.3) / 2.0,
                target: Some(target.id),
                life: Timer(u32::MAX),
                pierce: 0,
                erases: false,
                is_mirrored: false,
                is_grazed: false,
            });
        }
        sim.events.clear();
    }
}

fn kinds(layout: Layout) -> String {
    let style = if layout == Layout::Even { "wander" } else { "patrol" };
    let mut text = String::new();
    for side in SIDES {
        for (index, width) in WIDTHS.into_iter().enumerate() {
            let movement = format!("{{ style = '{style}', speed = {}, period = 1 }}", 1 + index);
            write!(text, "[unit.mover_{side}_{index}]\nside = '{side}'\nhealth = 1e9\n").unwrap();
            write!(text, "size = [{width}, {width}]\nmovement = {movement}\n").unwrap();
        }
        for range in RANGES {
            write!(text, "[unit.turret_{side}_{range}]\nside = '{side}'\nhealth = 1e9\n").unwrap();
            write!(text, "role = 'tower'\nweapon = {{ range = {range}, shot_speed = 10 }}\n")
                .unwrap();
        }
    }
    text
}

fn somewhere(layout: Layout, stray: f32, rng: &mut GameRng) -> Vec2 {
    let pos = INSIDE.min + INSIDE.size() * vec2(rng.random(), rng.random());
    match layout {
        Layout::Even => pos,
        Layout::Streams => {
            pos.with_y([3.0, 7.5, 12.0][rng.random_range(0..3)] + rng.random_range(-stray..stray))
        }
    }
}

/// In microseconds.
pub fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[sorted.len() * percent / 100].as_secs_f64() * 1e6
}
