//! Generates an endless mission from a seed. The result is an ordinary mission file, so it goes
//! through the same loader, and the same checks, as one that a person wrote.

mod recipe;
mod station;
mod waves;

use super::{error::FileError, sector::Sector, source::Source};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as GameRng, seq::IndexedRandom};
use recipe::Recipe;

const BRIEFING: &str = "No relief is coming, and every wave is worse than the last.\\n\
                        Hold the station for as long as you can.";

pub fn generate(name: &str, seed: u64) -> Result<Source, FileError> {
    let file = Source::new("content/endless.toml", include_str!("../../../content/endless.toml"));
    let recipe: Recipe = file.parse_toml()?;
    let rng = &mut GameRng::seed_from_u64(seed);
    let sectors: Vec<_> = Sector::all().collect();
    let sector = sectors.choose(rng).copied().unwrap_or_default().key();
    let map = station::generate(&recipe.map, rng);
    let waves = waves::generate(&recipe, rng);
    let (scrap, hull) = (recipe.scrap.0, recipe.hull.0);
    let text = format!(
        "name = {name:?}\nbriefing = \"{BRIEFING}\"\nsector = \"{sector}\"\n\
         scrap = {scrap}\nhull = {hull}\nmap = \"\"\"\n{map}\"\"\"\n{waves}"
    );
    Ok(Source::new(format!("{name} (seed {seed})"), text))
}
