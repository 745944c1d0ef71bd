//! What run files cost, over the whole campaign as the ace plays it: `cargo bench --bench runs`.

use starpicket::{
    bot::BotKind,
    content::{
        CAMPAIGN,
        quantity::{Seconds, TICKS_PER_SECOND},
    },
    run::{
        Run,
        driver::Driver,
        file,
        setup::{Setup, Stage},
    },
};
use std::{error::Error, hint::black_box, time::Instant};

/// The best of a few tries, in milliseconds, so that a busy machine counts for little.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut once = || {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..5).map(|_| once()).fold(f64::INFINITY, f64::min)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("mission          minutes    KB   milliseconds to: snapshot  encode  open  seek");
    for (index, id) in CAMPAIGN.iter().enumerate() {
        let ace = Driver::bot(BotKind::Ace, 1);
        let mut run = Run::start(Setup::new(Stage::Campaign(index), 1), ace)?;
        run.fast_forward(Seconds::HOUR.ticks());
        let (recording, snapshot) = (run.snapshot(), time(|| run.snapshot()));
        let bytes = file::encode(&recording)?;
        let (encode, open) = (time(|| file::encode(&recording)), time(|| file::decode(&bytes)));

        // The slowest seeks are to just before a checkpoint.
        let mut replay = Run::replay(recording.clone());
        let seeks = recording.checkpoints.iter().chain(&recording.end).map(|checkpoint| {
            time(|| [0, checkpoint.tick().saturating_sub(1)].map(|tick| replay.seek(tick)))
        });
        let seek = seeks.fold(0.0, f64::max);
        let minutes = f64::from(run.sim.world.tick / TICKS_PER_SECOND) / 60.0;
        let size = bytes.len() / 1_000;
        println!(
            "{id:<16} {minutes:7.1} {size:5} {snapshot:28.2} {encode:7.1} {open:5.1} {seek:5.1}"
        );
    }
    Ok(())
}
