//! Has the bots play the campaign, and checks their results against the balance targets.
//! docs/balance.md explains the rows. Run it with `make balance`, or for a quick look:
//!
//!     cargo run --release --example balance -- --seeds 4 --rows rookie --missions 4,8,12

mod arena;
mod attacks;
mod campaign;
mod endless;
mod games;
mod report;

use clap::{Parser, ValueEnum};
use report::Report;
use starpicket::content::{CAMPAIGN, error::FileError};
use std::{ops::Range, process::ExitCode};

/// Prints the bots' results, and fails if any misses its target.
#[derive(Parser)]
struct Options {
    /// How many seeds each figure covers
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    #[arg(long, value_name = "N", default_value = "1")]
    first_seed: u32,
    /// Only these rows, with commas between [default: all]
    #[arg(long, value_name = "ROWS", value_delimiter = ',')]
    rows: Vec<Row>,
    /// Only these missions, counted from 1 [default: all]
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',', value_parser = mission_number)]
    missions: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Row {
    Ace,
    Rookie,
    Novice,
    Pilot,
    Builder,
    Idle,
    /// The rookie with each of the ship's weapons
    Weapons,
    /// The rookie in each ship
    Ships,
    /// The ace held to one armed tower
    Towers,
    /// Each tower alone against each enemy
    Arena,
    /// Each named attack of a boss, alone
    Attacks,
    Endless,
}

/// What the rows are measured over.
struct Scope {
    seeds: Range<u64>,
    /// Counted from 1.
    missions: Vec<usize>,
}

fn mission_number(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=CAMPAIGN.len()).contains(number));
    number.ok_or_else(|| format!("missions are numbered from 1 to {}", CAMPAIGN.len()))
}

fn main() -> ExitCode {
    match measure(Options::parse()) {
        Ok(report) if report.conclude() => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn measure(options: Options) -> Result<Report, FileError> {
    let Options { seeds, first_seed, rows, missions } = options;
    let is_wanted = |number: &usize| missions.is_empty() || missions.contains(number);
    let scope = Scope {
        seeds: u64::from(first_seed)..u64::from(first_seed) + u64::from(seeds),
        missions: (1..=CAMPAIGN.len()).filter(is_wanted).collect(),
    };
    println!("Seeds {} to {}", scope.seeds.start, scope.seeds.end - 1);
    let mut report = Report::default();
    for row in Row::value_variants().iter().filter(|row| rows.is_empty() || rows.contains(row)) {
        let measure = match row {
            Row::Ace => campaign::ace,
            Row::Rookie => campaign::rookie,
            Row::Novice => campaign::novice,
            Row::Ships => campaign::ships,
            Row::Attacks => attacks::measure,
            Row::Pilot => campaign::pilot,
            Row::Builder => campaign::builder,
            Row::Idle => campaign::idle,
            Row::Weapons => campaign::weapons,
            Row::Towers => campaign::single_towers,
            Row::Arena => arena::measure,
            Row::Endless => endless::measure,
        };
        measure(&scope, &mut report)?;
    }
    Ok(report)
}
