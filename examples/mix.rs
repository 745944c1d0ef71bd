//! Renders the game's sound to WAV files, to listen to or to measure:
//!
//!     cargo run --release --example mix -- FOLDER

#[path = "../tests/studio/mod.rs"]
mod studio;

use starpicket::{
    audio::{Mixer, SAMPLE_RATE, Situation, Volumes, cue::Cue, music::score::Score},
    content::{look::Music, sector::Sector},
    sim::Sim,
};
use std::{
    error::Error,
    path::PathBuf,
    time::{Duration, Instant},
};
use studio::{EFFECTS_ONLY, FULL, SECOND, Studio, TICK, busy_fight};

/// Enough of a loop's second time round to show the seam.
const OVERRUN_SECONDS: f32 = 4.0;
const TIMED_SECONDS: usize = 30;
const FIGHT_SECONDS: f32 = 12.0;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: mix FOLDER")?);
    std::fs::create_dir_all(&folder)?;
    report_costs()?;
    let save = |name: &str, volumes, take: &dyn Fn(&mut Studio) -> Vec<f32>| {
        let samples = take(&mut Studio::new(volumes));
        std::fs::write(folder.join(name).with_extension("wav"), wav(&samples))
    };

    let length = |music| Score::of(music).map(|score| score.seconds() as f32 + OVERRUN_SECONDS);
    for music in Music::all() {
        let seconds = length(music)?;
        save(music.name(), Volumes::DEFAULT, &|studio| studio.record_piece(music, seconds))?;
    }
    for sector in Sector::all() {
        let (name, seconds) = (format!("{}-calm", sector.key()), length(sector.music())?);
        save(&name, Volumes::DEFAULT, &|studio| studio.record_calm(sector, seconds))?;
    }
    save("effects", EFFECTS_ONLY, &catalogue)?;
    save("fight", Volumes::DEFAULT, &fight)?;
    save("fight-effects", EFFECTS_ONLY, &fight)?;
    save("fight-full", FULL, &fight)?;
    Ok(())
}

/// Times the mixer alone, and watches the memory that it takes.
fn report_costs() -> Result<(), Box<dyn Error>> {
    let (mut sim, controls) = busy_fight();
    let (memory_before, began) = (peak_megabytes(), Instant::now());
    let (mut mixer, mut output) = Mixer::new()?;
    println!("Mixer::new: {:.1?}", began.elapsed());
    mixer.follow_when_ready(Situation::Paused)?;
    println!("effects ready: {:.0?}", began.elapsed());
    mixer.follow_when_ready(Situation::Menu)?;
    println!("title ready: {:.0?}", began.elapsed());

    let mut time = |name: &str, scene_of: fn(&Sim) -> Situation| {
        mixer.follow_when_ready(scene_of(&sim))?;
        let mut spent = Duration::ZERO;
        for _ in 0..TIMED_SECONDS * SECOND / TICK {
            sim.events.clear();
            if matches!(scene_of(&sim), Situation::Mission(_)) {
                sim.step(&[controls]);
            }
            let began = Instant::now();
            mixer.play_events(&sim.events, &sim);
            mixer.follow(scene_of(&sim));
            output.fill(&mut [0.0; TICK]);
            spent += began.elapsed();
        }
        println!("{name}: {:.2}% of a core", 100.0 * spent.as_secs_f32() / TIMED_SECONDS as f32);
        Ok::<_, String>(())
    };
    time("title", |_| Situation::Menu)?;
    time("busy fight", |sim| Situation::Mission(sim))?;
    time("paused", |_| Situation::Paused)?;
    if let Some((before, after)) = memory_before.zip(peak_megabytes()) {
        println!("peak memory: {:.1} MB more", after - before);
    }
    Ok(())
}

/// Only Linux tells.
fn peak_megabytes() -> Option<f32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f32>().ok()? * 0.001024)
}

/// Every effect in turn, with the time at which each starts.
fn catalogue(studio: &mut Studio) -> Vec<f32> {
    let mut samples = Vec::new();
    for cue in Cue::all() {
        println!("{:6.1} s  {cue:?}", samples.len() as f32 / SECOND as f32);
        samples.extend(studio.audition(cue));
    }
    samples
}

/// The alarm sounds half way through.
fn fight(studio: &mut Studio) -> Vec<f32> {
    let (mut sim, controls) = busy_fight();
    let mut samples = studio.play(&mut sim, controls, FIGHT_SECONDS);
    studio.mixer.play(Cue::Alarm.into());
    samples.extend(studio.play(&mut sim, controls, FIGHT_SECONDS));
    samples
}

/// A stereo WAV file of 32-bit floats.
fn wav(samples: &[f32]) -> Vec<u8> {
    let size = 4 * samples.len() as u32;
    let (float_stereo, eight_bytes_of_32_bits) = (0x0002_0003, 0x0020_0008);
    let format = [18, float_stereo, SAMPLE_RATE, 8 * SAMPLE_RATE, eight_bytes_of_32_bits];
    let mut file = [*b"RIFF", (size + 38).to_le_bytes(), *b"WAVE", *b"fmt "].concat();
    file.extend(format.map(u32::to_le_bytes).concat());
    file.extend(0_u16.to_le_bytes());
    file.extend([*b"data", size.to_le_bytes()].concat());
    file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    file
}
