//! Suggests what a misspelt name was meant to be.

use super::shorten::{shorten_name, shorten_text};
use crate::{msg, words::Message};
use itertools::Itertools;

/// The time to measure an edit distance grows with the square of a name's length, so it is
/// measured only for a few likely names, and only over their first bytes.
const MAX_CANDIDATES: usize = 24;
const MAX_BYTES_COMPARED: usize = 60;
const MIN_SIMILARITY: f64 = 0.8;
/// A longer list of choices is not shown.
const MAX_CHOICES: usize = 16;

/// The error for a value that must be one of the `known` names.
pub fn unknown_name<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    with_suggestion(msg!("error-unknown-name", name = shorten_name(typed)), typed, known)
}

/// Adds to `error` the known name that is nearest to `typed`, or else a list of the choices.
pub fn with_suggestion<'a>(
    error: Message,
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Message {
    let known: Vec<_> = known.into_iter().collect();
    match nearest(typed, &known) {
        Some(name) => msg!("error-with-suggestion", error, name = shorten_name(name)),
        None if (1..=MAX_CHOICES).contains(&known.len()) => {
            let choices = shorten_text(&known.into_iter().map(shorten_name).join(", "));
            msg!("error-with-choices", error, choices)
        }
        None => error,
    }
}

fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let ranked = known.iter().map(|&name| (common_prefix_and_suffix(typed, name), name));
    let candidates = ranked.k_largest_relaxed(MAX_CANDIDATES).rev();
    let scored = candidates.map(|(_, name)| (similarity(typed, name), name));
    let (similarity, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (similarity > MIN_SIMILARITY).then_some(name)
}

/// Counts the bytes that two names share at their starts and at their ends. This is a quick way to
/// find candidates, because a typo leaves most of those bytes unchanged.
fn common_prefix_and_suffix(a: &str, b: &str) -> usize {
    let is_same = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b);
    let prefix = a.bytes().zip(b.bytes()).take(MAX_BYTES_COMPARED).take_while(is_same);
    let suffix = a.bytes().rev().zip(b.bytes().rev()).take(MAX_BYTES_COMPARED).take_while(is_same);
    prefix.count() + suffix.count()
}

/// Jaro-Winkler rates a truncated name highly. Damerau-Levenshtein catches two swapped letters in
/// a short name.
fn similarity(a: &str, b: &str) -> f64 {
    let [a, b] =
        [a, b].map(|name| name[..name.floor_char_boundary(MAX_BYTES_COMPARED)].to_lowercase());
    strsim::jaro_winkler(&a, &b).max(0.2 + strsim::normalized_damerau_levenshtein(&a, &b))
}
