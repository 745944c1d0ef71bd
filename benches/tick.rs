//! Times a whole tick of a three-sided fight at several sizes, and counts its allocations.

use glam::Vec2;
use rand::{RngExt, SeedableRng};
use starpicket::{
    content::{load::load, problem::Source, weapon::Flight},
    field::grid::{Cell, INSIDE},
    sim::{
        Sim,
        input::Controls,
        shot::{Arm, Blow, Shot},
        timer::Timer,
        world::Dice,
    },
};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    f32::consts::PI,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

/// Moving units, shots and turrets. In the last, most shots fly on instead of hitting.
const SIZES: [(usize, usize, usize); 5] = [
    (50, 300, 20),
    (500, 3_000, 100),
    (2_000, 30_000, 400),
    (2_000, 50_000, 400),
    (50, 50_000, 20),
];
const WARM_UP_TICKS: usize = 120;
const TIMED_TICKS: usize = 600;

const MOVERS: [&str; 3] = ["friend", "alien", "rogue"];
/// Nothing dies, so the load stays the same. The map has no gate, so turrets can stand anywhere.
const KINDS: &str = "
    unit.ship.health = 1e9
    unit.turret = { role = 'tower', side = 'player', health = 1e9, weapon.flight = 'homing' }
    unit.friend = { like = 'alien', side = 'player' }
    unit.rogue = { like = 'alien', side = 'rogue' }
    [unit.alien]
    health = 1e9
    size = [0.5, 0.5]
    movement = { style = 'wander', speed = 2, period = 1 }
    weapon = { fire_rate = 0.5, range = 5 }";

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn main() {
    println!(" units   shots  turrets  median ms  99th % ms  events a tick  allocations");
    for (units, shots, turrets) in SIZES {
        let dice = &mut Dice::seed_from_u64(1);
        let mut sim = fight(units, turrets, dice);
        let (mut times, mut events, mut allocations) = (Vec::new(), 0, 0);
        for tick in 0..WARM_UP_TICKS + TIMED_TICKS {
            replace_spent_shots(&mut sim, shots, dice);
            sim.events.clear();
            let (before, start) = (ALLOCATIONS.load(Relaxed), Instant::now());
            sim.step(Controls::default());
            let (time, made) = (start.elapsed(), ALLOCATIONS.load(Relaxed) - before);
            if tick >= WARM_UP_TICKS {
                times.push(time.as_secs_f64() * 1e3);
                events += sim.events.len();
                allocations += made;
            }
        }
        times.sort_by(f64::total_cmp);
        let [median, slow] = [50, 99].map(|percent| times[TIMED_TICKS * percent / 100]);
        let events = events / TIMED_TICKS;
        print!("{units:>6} {shots:>7} {turrets:>8} ");
        println!("{median:>10.3} {slow:>10.3} {events:>14} {allocations:>12}");
    }
}

fn fight(units: usize, turrets: usize, dice: &mut Dice) -> Sim {
    let cells: Vec<_> = Cell::all().collect();
    let turrets = (0..turrets).map(|n| ("turret", cells[n * cells.len() / turrets].centre()));
    let movers = MOVERS.into_iter().cycle().take(units).map(|kind| (kind, anywhere(dice)));
    let places =
        turrets.chain(movers).map(|(kind, at)| format!("{{ kind = '{kind}', at = {at} }},"));
    let map = format!("{}\n", ".".repeat(32)).repeat(15);
    let places: String = places.collect();
    let text = format!("name = 'Bench'\nmap = '''{map}'''\nplace = [{places}]{KINDS}");
    Sim::new(load(&Source::new("bench", text)).expect("the mission is valid"), 1)
}

/// New shots start anywhere, so in a crowd many of them hit at once: the costly case.
fn replace_spent_shots(sim: &mut Sim, wanted: usize, dice: &mut Dice) {
    let (units, shots) = (&sim.world.units, &mut sim.world.shots);
    while shots.list.len() < wanted {
        let shooter = &units[dice.random_range(1..units.len())];
        let arm = Arm::Weapon(shooter.form);
        shots.add(|id| Shot {
            id,
            blow: Blow { shooter: shooter.id, side: shooter.side, arm, power: 0.0 },
            flight: Flight::Straight,
            pos: anywhere(dice),
            velocity: Vec2::from_angle(dice.random_range(-PI..PI)) * 0.15,
            half: 0.1,
            target: None,
            life: Timer(u32::MAX),
            pierce: 0,
            erases: false,
        });
    }
}

fn anywhere(dice: &mut Dice) -> Vec2 {
    INSIDE.min + INSIDE.size() * Vec2::new(dice.random(), dice.random())
}
