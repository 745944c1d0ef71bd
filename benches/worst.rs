//! Searches small missions with extreme values for the slowest tick, and draws a frame of each on
//! the software renderer. It tries missions at random, and then changes the slowest a little at a time.
//!
//! `WORST=SEED,MISSIONS cargo bench --bench worst` searches elsewhere, or for longer.

#[path = "../tests/rules/common/extremes.rs"]
mod extremes;

use extremes::{Choices, Sizes, restless};
use rand::{RngExt, SeedableRng, seq::IndexedMutRandom};
use starpicket::{
    app::App,
    bot::{Bot, BotKind},
    platform,
    run::{
        Run,
        driver::Driver,
        file,
        setup::{Setup, Stage},
    },
    sim::{Seat, world::GameRng},
    storage::Profile,
};
use std::{
    env, fs,
    path::Path,
    time::{Duration, Instant},
};

const SIZES: Sizes = Sizes { crowds: &[1, 300, 5_000, 100_000], volleys: &[1, 30, 1_000] };
const TICKS: u32 = 40;
const CHANGES: usize = 24;
const JOBS: [&str; 5] = ["tick", "ace's turn", "tick with effects", "frame", "save and open"];

fn main() {
    let asked = env::var("WORST").unwrap_or_else(|_| "1,40".into());
    let (seed, missions) = asked.split_once(',').expect("WORST is two numbers, such as 1,40");
    let (mut rng, missions) =
        (GameRng::seed_from_u64(seed.parse().unwrap()), missions.parse().unwrap());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut worst = JOBS.map(|_| (Duration::ZERO, Choices::random(&mut rng)));
    for number in 0..missions {
        let choices = if number < missions / 2 {
            Choices::random(&mut rng)
        } else {
            changed(worst[0].1.clone(), &mut rng)
        };
        for (worst, time) in worst.iter_mut().zip(measure(&choices, folder)) {
            if time > worst.0 {
                *worst = (time, choices.clone());
            }
        }
    }
    for (number, (job, (time, choices))) in JOBS.iter().zip(worst).enumerate() {
        let path = folder.join(format!("worst-{number}.toml"));
        fs::write(&path, choices.mission(SIZES)).unwrap();
        println!("slowest {job:<18} {:>6} ms  {}", time.as_millis(), path.display());
    }
}

fn changed(mut choices: Choices, rng: &mut GameRng) -> Choices {
    for _ in 0..CHANGES {
        *choices.0.choose_mut(rng).unwrap() = rng.random();
    }
    choices
}

/// The longest that each of the jobs took.
fn measure(choices: &Choices, folder: &Path) -> [Duration; JOBS.len()] {
    let run = Run::start(Setup::new(Stage::Text(choices.mission(SIZES)), 1), Driver::people());
    let mut app = App::with_run(Profile::default(), run.unwrap());
    let (mut ace, mut slowest) = (Bot::new(BotKind::Ace, Seat::FIRST, 1), [Duration::ZERO; 2]);
    for tick in 0..TICKS {
        let run = &mut app.session_mut().unwrap().run;
        let times =
            [time(|| run.tick(&[restless(tick).controls]).unwrap()), time(|| ace.input(&run.sim))];
        slowest = [0, 1].map(|job| slowest[job].max(times[job]));
    }
    let with_effects = time(|| app.update(Duration::from_secs(1) / 60).unwrap());
    let frame = time(|| {
        platform::screenshot(&folder.join("worst.png"), &Default::default(), |it| app.draw_on(it))
            .unwrap()
    });
    let saving =
        time(|| file::decode(&file::encode(&app.run().unwrap().snapshot()).unwrap()).unwrap());
    [slowest[0], slowest[1], with_effects, frame, saving]
}

fn time<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(job());
    start.elapsed()
}
