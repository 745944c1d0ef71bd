//! A unit, a shot and an attack for an author to start from.

use super::edit::Edit;

const TEMPLATE: &str = include_str!("starter_attack.toml");

/// The edit that adds them to the end of the text under names that are free, and the index of the
/// line that then holds the attack's first step.
pub fn add_to(text: &str) -> (Edit, usize) {
    let (lowercase, end) = (text.to_lowercase(), text.lines().count());
    let number_after = |(at, prefix): (usize, &str)| {
        let rest = &lowercase[at + prefix.len()..];
        rest.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u32>().ok()
    };
    let names = ["my_craft_", "my_shot_", "my_attack_"].map(|name| lowercase.match_indices(name));
    let highest = names.into_iter().flatten().filter_map(number_after).max().unwrap_or(0);
    let tables = TEMPLATE.replace("NUMBER", &(u64::from(highest) + 1).to_string());
    let first_step = tables.lines().take_while(|line| !line.contains("{ fire")).count();
    (Edit::Line(end, tables.lines().map(String::from).collect()), end + first_step)
}
