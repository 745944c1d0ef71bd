//! Prints lines of figures as they are measured, and keeps the verdicts for the end.

use crate::games::{Ending, Game, play_all};
use starpicket::sim::world::Outcome;
use std::fmt::Display;

#[derive(Default)]
pub struct Report {
    verdicts: Vec<(String, bool)>,
    games: usize,
    hung: usize,
    heading: String,
}

impl Report {
    /// Every game is played through here, so that none can hang unnoticed.
    pub fn play(&mut self, label: &str, games: &[Game]) -> Vec<Ending> {
        let endings = play_all(label, games);
        self.games += endings.len();
        self.hung += endings.iter().filter(|ending| ending.outcome == Outcome::Running).count();
        endings
    }

    /// Starts a table, unless it is the one that is under way.
    pub fn table(&mut self, title: &str, columns: impl IntoIterator<Item = impl Display>) {
        let heading = format_line(title, columns);
        if heading != self.heading {
            println!("\n{heading}");
            self.heading = heading;
        }
    }

    pub fn line(&self, label: &str, figures: impl IntoIterator<Item = impl Display>) {
        println!("{}", format_line(&format!("  {label}"), figures));
    }

    pub fn judge(&mut self, target: impl Into<String>, is_met: bool) {
        self.verdicts.push((target.into(), is_met));
    }

    /// Prints the verdicts, and says whether every target was met.
    pub fn conclude(&self) -> bool {
        let no_hangs = (format!("all {} games reach an outcome", self.games), self.hung == 0);
        let verdicts = self.verdicts.iter().chain([&no_hangs]);
        println!();
        for (target, is_met) in verdicts.clone() {
            println!("{}  {target}", if *is_met { "pass" } else { "FAIL" });
        }
        verdicts.into_iter().all(|&(_, is_met)| is_met)
    }
}

fn format_line(label: &str, cells: impl IntoIterator<Item = impl Display>) -> String {
    let cells = cells.into_iter().map(|cell| cell.to_string());
    // Numbered columns are narrow, so that all twelve missions fit across a terminal.
    cells.fold(format!("{label:26}"), |line, cell| format!("{line} {cell:>4}"))
}
