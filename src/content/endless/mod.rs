//! Writes an endless mission from a seed. The result is an ordinary mission file, so it goes
//! through the same loader, and the same checks, as one that a person wrote.

mod recipe;
mod station;
mod waves;

use super::problem::{Fault, Problem, Source};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};
use recipe::Recipe;

const SECTORS: [&str; 3] = ["rim", "shoals", "umbra"];
const BRIEFING: &str = "No relief is coming, and every wave is worse than the last.\\n\
                        Hold the station for as long as you can.";

pub fn generate(name: &str, seed: u64) -> Result<Source, Problem> {
    let file = Source::new("content/endless.toml", include_str!("../../../content/endless.toml"));
    let recipe: Recipe = toml::from_str(&file.text)
        .map_err(Fault::from)
        .map_err(|fault| file.problem_at(fault.byte, fault.cause))?;
    let dice = &mut Dice::seed_from_u64(seed);
    let sector = SECTORS.choose(dice).unwrap_or(&SECTORS[0]);
    let map = station::draw(&recipe.map, dice);
    let waves = waves::write(&recipe, dice);
    let (scrap, hull) = (recipe.scrap.0, recipe.hull.0);
    let text = format!(
        "name = {name:?}\nbriefing = \"{BRIEFING}\"\nsector = \"{sector}\"\n\
         scrap = {scrap}\nhull = {hull}\nmap = \"\"\"\n{map}\"\"\"\n{waves}"
    );
    Ok(Source::new(format!("{name} (seed {seed})"), text))
}
