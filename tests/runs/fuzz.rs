//! Changes run files at random behind their checksum. Whatever is let in is then watched, taken
//! over by a person and by a bot, drawn and heard, and none of that may panic.
//!
//! `FUZZ=1000..50000 cargo test --test runs fuzz` tries other seeds than the usual few.

use crate::specimens::*;
use ciborium::Value;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};
use starpicket::{
    audio::Mixer,
    controls::{
        buttons::{Button, Key},
        desk::Signal,
    },
    run::{Run, file, recording::Recording},
    storage::Profile,
    ui::{app::App, game::Game},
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
fn mutate(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Map(fields) if !fields.is_empty() => {
            // Most of a world is in its units, so go where the bulk is more often than not.
            let bulkiest = ["world", "units", "list"].map(Some);
            let bulk = fields.iter().position(|(key, _)| bulkiest.contains(&key.as_text()));
            let place = bulk.filter(|_| dice.random_bool(0.6));
            let place = place.unwrap_or_else(|| dice.random_range(0..fields.len()));
            mutate(&mut fields[place].1, dice);
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [0; 2].map(|_| dice.random_range(0..items.len()));
            match dice.random_range(0..20) {
                0 => drop(items.remove(one)),
                1 => items.insert(other, items[one].clone()),
                2 => items.clear(),
                3..7 => {
                    let donor = items[other].clone();
                    graft(&mut items[one], &donor, dice);
                }
                _ => mutate(&mut items[one], dice),
            }
        }
        Value::Text(text) if text.contains('=') => rewrite_a_number(text, dice),
        Value::Float(number) => *number = (*DECIMALS.choose(dice).unwrap()).into(),
        Value::Bool(truth) => *truth ^= true,
        _ if dice.random() => *value = dice.random_range(0..100).into(),
        _ => *value = (*WHOLES.choose(dice).unwrap()).into(),
    }
}

/// Gives one unit a field of another's: well formed, but out of place.
fn graft(host: &mut Value, donor: &Value, dice: &mut Dice) {
    if let (Some(fields), Some(theirs)) = (host.as_map_mut(), donor.as_map()) {
        let place = dice.random_range(0..fields.len().min(theirs.len()));
        fields[place] = theirs[place].clone();
    }
}

fn rewrite_a_number(text: &mut String, dice: &mut Dice) {
    let is_numeric = |letter: char| letter.is_ascii_digit() || letter == '.';
    let starts = text.match_indices("= ").map(|(at, _)| at + 2);
    let starts: Vec<_> = starts.filter(|&at| text[at..].starts_with(is_numeric)).collect();
    if let Some(&start) = starts.choose(dice) {
        let length = text[start..].find(|letter| !is_numeric(letter)).unwrap_or(0);
        text.replace_range(start..start + length, WRITTEN.choose(dice).unwrap());
    }
}

fn mutant(whole: &Dissected, dice: &mut Dice) -> Vec<u8> {
    let mut file = whole.clone();
    let section = if dice.random() { END } else { dice.random_range(0..file.0.len()) };
    if dice.random_ratio(1, 20) {
        let place = dice.random_range(0..file.0[section].len());
        file.0[section][place] = dice.random();
    } else {
        let changes = dice.random_range(1..4);
        file.edit(section, "", |value| (0..changes).for_each(|_| mutate(value, dice)));
    }
    file.sealed()
}

/// `app` lasts from one file to the next, since its glyphs and its sounds are slow to make.
fn exercise(app: &mut App, recording: Recording) {
    let frames = |app: &mut App, keys: &[Key], count| {
        for &key in keys {
            app.signal(Signal::Down(Button::Key(key)));
            app.signal(Signal::Up(Button::Key(key)));
        }
        app.draw();
        (0..count).for_each(|_| app.advance(Duration::from_millis(80)).unwrap());
        app.draw();
    };
    let mut fresh = App::in_mission(Profile::default(), Game::new(Run::watch(recording.clone())));
    std::mem::swap(&mut fresh.canvas, &mut app.canvas);
    fresh.mixer = app.mixer.take();
    *app = fresh;
    frames(app, &[Key::RIGHT], 4);
    frames(app, &[Key::END, Key::T], 40);
    frames(app, &[Key::ESCAPE, Key::DOWN, Key::ENTER], 1);

    let mut run = Run::replay(recording);
    run.seek(u32::MAX);
    run.take_over(ace());
    run.hurry(90);
}

fn seeds() -> Range<u64> {
    let asked = env::var("FUZZ").unwrap_or_else(|_| "0..300".into());
    let (first, last) = asked.split_once("..").expect("FUZZ is a range, such as 0..300");
    first.parse().unwrap()..last.parse().unwrap()
}

#[test]
fn nothing_that_the_loader_lets_in_can_panic() {
    let runs = [330, 450, 700].map(|ticks| played(menagerie(), ticks));
    let wholes = runs.each_ref().map(|run| Dissected::of(&bytes_of(run)));
    let mut app = App::in_mission(Profile::default(), Game::new(played(menagerie(), 0)));
    let (mixer, mut output) = Mixer::new().unwrap();
    app.mixer = Some(mixer);

    let (mut let_in, mut panicked) = (0, Vec::new());
    for seed in seeds() {
        let dice = &mut Dice::seed_from_u64(seed);
        let bytes = mutant(wholes.choose(dice).unwrap(), dice);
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
