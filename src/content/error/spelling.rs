//! Finds the name that a misspelt one was meant to be.

use itertools::Itertools;

/// Edit distance takes the square of a name's length, so it is measured only for this many names,
/// and only over this many of their bytes.
const SHORTLIST: usize = 24;
const COMPARED: usize = 60;
const LEAST_LIKENESS: f64 = 0.8;

pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let ranked = known.iter().map(|&name| (shared_ends(typed, name), name));
    let shortlist = ranked.k_largest_relaxed(SHORTLIST).rev();
    let scored = shortlist.map(|(_, name)| (likeness(typed, name), name));
    let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > LEAST_LIKENESS).then_some(name)
}

/// The bytes that two names have in common at their starts and at their ends. A slip of the
/// fingers leaves most of those as they were.
fn shared_ends(a: &str, b: &str) -> usize {
    let is_same = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b);
    let start = a.bytes().zip(b.bytes()).take(COMPARED).take_while(is_same);
    let end = a.bytes().rev().zip(b.bytes().rev()).take(COMPARED).take_while(is_same);
    start.count() + end.count()
}

/// The first measure forgives a name cut short, and the second two letters swapped in a short one.
fn likeness(a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|name| name[..name.floor_char_boundary(COMPARED)].to_lowercase());
    strsim::jaro_winkler(&a, &b).max(0.2 + strsim::normalized_damerau_levenshtein(&a, &b))
}
