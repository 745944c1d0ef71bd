//! The `stress` mission: `content/stress.toml`, with its thousands of units laid out in grids.

use super::source::Source;
use crate::field::grid::INSIDE;
use glam::Vec2;

pub fn mission() -> Source {
    let motes = ["mote", "mote_rogue", "mote_friend"].into_iter().cycle().zip(grid(50, 40));
    let posts = grid(25, 16).map(|at| ("post", at));
    let place = |(kind, at)| format!("[[place]]\nkind = '{kind}'\nat = {at}\n");
    let places: String = posts.chain(motes).map(place).collect();
    Source::new(
        "content/stress.toml",
        include_str!("../../content/stress.toml").to_owned() + &places,
    )
}

fn grid(columns: u16, rows: u16) -> impl Iterator<Item = Vec2> {
    let spacing = INSIDE.size() / Vec2::new((columns - 1).into(), (rows - 1).into());
    (0..columns * rows)
        .map(move |n| INSIDE.min + spacing * Vec2::new((n % columns).into(), (n / columns).into()))
}
