//! Times a whole tick of a three-sided fight at several sizes, and counts its allocations.

mod crowd;

use crowd::{
    Crowd,
    Layout::{Even, Streams},
    Size, percentile,
};
use glam::Vec2;
use starpicket::{
    content::weapon::Flight::{Homing, Missile, Straight},
    sim::world::World,
};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

const WARM_UP_TICKS: usize = 120;
const TIMED_TICKS: usize = 600;
const PILED: &str = "all in one cell";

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
    let cases = [
        ("straight", [50, 300, 20], Even, Straight),
        ("straight", [500, 3_000, 100], Even, Straight),
        ("straight", [2_000, 30_000, 400], Even, Straight),
        ("straight, in streams", [2_000, 30_000, 400], Streams, Straight),
        ("homing", [200, 3_000, 40], Even, Homing),
        ("homing", [2_000, 30_000, 400], Even, Homing),
        ("missiles", [200, 3_000, 40], Even, Missile),
        ("missiles", [2_000, 30_000, 400], Even, Missile),
        (PILED, [200, 3_000, 40], Even, Straight),
        (PILED, [2_000, 30_000, 400], Even, Straight),
    ];
    println!("{:<22} units   shots  turrets  median µs  99th % µs  allocations", "case");
    for (name, [units, shots, turrets], layout, flight) in cases {
        let mut crowd = Crowd::new(Size { units, shots, turrets }, layout, flight);
        let (mut times, mut allocations) = (Vec::new(), 0);
        for tick in 0..WARM_UP_TICKS + TIMED_TICKS {
            crowd.top_up();
            if name == PILED {
                pile_up(&mut crowd.sim.world);
            }
            let (before, start) = (ALLOCATIONS.load(Relaxed), Instant::now());
            crowd.sim.step(&[]);
            let (time, made) = (start.elapsed(), ALLOCATIONS.load(Relaxed) - before);
            if tick >= WARM_UP_TICKS {
                times.push(time);
                allocations += made;
            }
        }
        let [median, slow] = [50, 99].map(|percent| percentile(&times, percent));
        print!("{name:<22} {units:>5} {shots:>7} {turrets:>8} ");
        println!("{median:>10.0} {slow:>10.0} {allocations:>12}");
    }
}

/// Moves every shot, and every unit that can move, into one cell.
fn pile_up(world: &mut World) {
    let movers =
        world.units.iter_mut().filter(|unit| unit.tower.is_none()).map(|unit| &mut unit.pos);
    for pos in movers.chain(world.shots.list.iter_mut().map(|shot| &mut shot.pos)) {
        *pos = pos.fract() + Vec2::new(16.0, 7.0);
    }
}
