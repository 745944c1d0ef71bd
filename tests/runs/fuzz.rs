//! Changes run files at random behind their checksum. Whatever is let in is then watched, taken
//! over by a person and by a bot, drawn and heard, and none of that may panic.
//!
//! `FUZZ=1000..50000 cargo test --test runs fuzz` tries other seeds than the usual few.

use crate::specimens::*;
use ciborium::Value;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as GameRng, seq::IndexedRandom};
use starpicket::{
    app::App,
    audio::Mixer,
    controls::{
        buttons::{Button, Key},
        state::DeviceEvent,
    },
    run::{Run, file, recording::Recording},
    storage::Profile,
};
use std::{
    env,
    ops::Range,
    panic::{self, AssertUnwindSafe},
    time::Duration,
};

const WHOLES: [i128; 12] =
    [0, 1, 2, 3, 31, 480, 65_535, 1 << 31, (1 << 32) - 1, (1 << 64) - 1, -1, -(1 << 31)];
const DECIMALS: [f32; 14] = [
    0.0,
    -0.0,
    1e-38,
    0.5,
    1.0,
    -1.0,
    15.0,
    32.0,
    -999.0,
    1e9,
    1e30,
    f32::MAX,
    f32::INFINITY,
    f32::NAN,
];
const WRITTEN: [&str; 8] = ["0", "0.00001", "0.1", "1", "10", "1000", "100000", "1000000000"];

/// Changes one thing somewhere in `value`, most often a leaf.
fn mutate(value: &mut Value, rng: &mut GameRng) {
    match value {
        Value::Map(fields) if !fields.is_empty() => {
            // Most of a world is in its units, so go where the bulk is more often than not.
            let bulkiest = ["world", "units", "list"].map(Some);
            let bulk = fields.iter().position(|(key, _)| bulkiest.contains(&key.as_text()));
            let index = bulk.filter(|_| rng.random_bool(0.6));
            let index = index.unwrap_or_else(|| rng.random_range(0..fields.len()));
            mutate(&mut fields[index].1, rng);
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [0; 2].map(|_| rng.random_range(0..items.len()));
            match rng.random_range(0..20) {
                0 => drop(items.remove(one)),
                1 => items.insert(other, items[one].clone()),
                2 => items.clear(),
                3..7 => {
                    let donor = items[other].clone();
                    graft(&mut items[one], &donor, rng);
                }
                _ => mutate(&mut items[one], rng),
            }
        }
        Value::Text(text) if text.contains('=') => rewrite_a_number(text, rng),
        Value::Float(number) => *number = (*DECIMALS.choose(rng).unwrap()).into(),
        Value::Bool(truth) => *truth = !*truth,
        _ if rng.random() => *value = rng.random_range(0..100).into(),
        _ => *value = (*WHOLES.choose(rng).unwrap()).into(),
    }
}

/// Gives one unit a field of another's: well formed, but out of place.
fn graft(host: &mut Value, donor: &Value, rng: &mut GameRng) {
    if let (Some(fields), Some(theirs)) = (host.as_map_mut(), donor.as_map()) {
        let index = rng.random_range(0..fields.len().min(theirs.len()));
        fields[index] = theirs[index].clone();
    }
}

fn rewrite_a_number(text: &mut String, rng: &mut GameRng) {
    let is_numeric = |letter: char| letter.is_ascii_digit() || letter == '.';
    let starts = text.match_indices("= ").map(|(at, _)| at + 2);
    let starts: Vec<_> = starts.filter(|&at| text[at..].starts_with(is_numeric)).collect();
    if let Some(&start) = starts.choose(rng) {
        let length = text[start..].find(|letter| !is_numeric(letter)).unwrap_or(0);
        text.replace_range(start..start + length, WRITTEN.choose(rng).unwrap());
    }
}

fn mutant(whole: &Dissected, rng: &mut GameRng) -> Vec<u8> {
    let mut file = whole.clone();
    let section = if rng.random() { END } else { rng.random_range(0..file.0.len()) };
    if rng.random_ratio(1, 20) {
        let index = rng.random_range(0..file.0[section].len());
        file.0[section][index] = rng.random();
    } else {
        let changes = rng.random_range(1..4);
        file.edit(section, "", |value| (0..changes).for_each(|_| mutate(value, rng)));
    }
    file.sealed()
}

/// `app` lasts from one file to the next, since its glyphs and its sounds are slow to make.
fn exercise(app: &mut App, recording: Recording) {
    let frames = |app: &mut App, keys: &[Key], count| {
        for &key in keys {
            app.device_event(DeviceEvent::Down(Button::Key(key)));
            app.device_event(DeviceEvent::Up(Button::Key(key)));
        }
        app.draw();
        (0..count).for_each(|_| app.update(Duration::from_millis(80)).unwrap());
        app.draw();
    };
    let mut fresh = App::with_run(Profile::default(), Run::watch(recording.clone()));
    std::mem::swap(&mut fresh.canvas, &mut app.canvas);
    fresh.context.mixer = app.context.mixer.take();
    *app = fresh;
    frames(app, &[Key::RIGHT], 4);
    frames(app, &[Key::END, Key::T], 40);
    frames(app, &[Key::ESCAPE, Key::DOWN, Key::ENTER], 1);

    let mut run = Run::replay(recording);
    run.seek(u32::MAX);
    run.take_over(ace());
    run.fast_forward(90);
}

fn seeds() -> Range<u64> {
    let asked = env::var("FUZZ").unwrap_or_else(|_| "0..300".into());
    let (first, last) = asked.split_once("..").expect("FUZZ is a range, such as 0..300");
    first.parse().unwrap()..last.parse().unwrap()
}

#[test]
fn nothing_that_the_loader_lets_in_can_panic() {
    let runs = [played(menagerie(), 330), played(menagerie(), 700), played_by_three(450)];
    let wholes = runs.each_ref().map(|run| Dissected::of(&bytes_of(run)));
    let mut app = App::with_run(Profile::default(), played(menagerie(), 0));
    let (mixer, mut output) = Mixer::new().unwrap();
    app.context.mixer = Some(mixer);

    let (mut let_in, mut panicked) = (0, Vec::new());
    for seed in seeds() {
        let rng = &mut GameRng::seed_from_u64(seed);
        let bytes = mutant(wholes.choose(rng).unwrap(), rng);
        let attempt = AssertUnwindSafe(|| {
            if let Ok(recording) = file::decode(&bytes) {
                let_in += 1;
                exercise(&mut app, recording);
                output.fill(&mut [0.0; 512]);
            }
        });
        panicked.extend(panic::catch_unwind(attempt).is_err().then_some(seed));
    }
    println!("{let_in} of {} were let in", seeds().count());
    assert!(panicked.is_empty(), "these seeds panicked: {panicked:?}");
    assert!(let_in > seeds().count() / 10, "too few got past the loader to prove much");
}
