//! Writes the waves. Each has a growing budget of threat, and shares it among a few kinds.

use super::{
    GameRng,
    recipe::{Enemy, Recipe},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

pub fn write(recipe: &Recipe, rng: &mut GameRng) -> String {
    let leak = recipe.bosses.leak.0;
    let waves = (1..=recipe.waves.count.0).map(|number| wave(number, recipe, rng));
    let bosses = recipe.bosses.kinds.iter().map(|boss| format!("\n[unit.{boss}]\nleak = {leak}\n"));
    waves.chain(bosses).collect()
}

/// `number` counts from 1.
fn wave(number: u32, recipe: &Recipe, rng: &mut GameRng) -> String {
    let (rules, bosses, earlier) = (&recipe.waves, &recipe.bosses, number - 1);
    let mut threat =
        (rules.threat.0 + rules.threat_step.0 * earlier as f32).min(rules.most_threat.0);
    let mut toughness = libm::powf(1.0 + rules.toughening.0, earlier as f32);
    let [fewest, most] = rules.kinds.map(|kinds| kinds.0);
    let mut kinds = (fewest + earlier / rules.waves_per_kind.0.max(1)).min(most);
    let mut groups = String::new();
    if let Some(boss) = boss_of(number, recipe) {
        groups += &format!("    {{ kind = {boss:?}, row = 7.5 }},\n");
        (threat, toughness) = (threat * bosses.escort.0, toughness * bosses.toughness.0);
        kinds = kinds.div_ceil(2);
    }
    let cast = cast(number, kinds as usize, &recipe.enemies, rng);
    for (index, enemy) in cast.iter().enumerate() {
        // The groups set out in turn over the first half of the wave.
        let after = rules.length.0 / 2.0 * index as f32 / cast.len() as f32;
        groups += &group(enemy, threat / cast.len() as f32, after, rules.length.0, rng);
    }
    let delay = if number == 1 { rules.first_delay.0 } else { rules.delay.0 };
    let reward = rules.reward.0 + rules.reward_step.0 * earlier;
    format!(
        "\n[[wave]]\ndelay = {delay}\nreward = {reward}\ntoughness = {toughness:.2}\n\
         group = [\n{groups}]\n"
    )
}

fn boss_of(number: u32, recipe: &Recipe) -> Option<&String> {
    let every = recipe.bosses.every.0;
    let turn = number.is_multiple_of(every).then(|| number / every - 1)?;
    recipe.bosses.kinds.iter().cycle().nth(turn as usize)
}

/// Random kinds from those that may come, though a kind always comes in its first wave.
fn cast<'a>(number: u32, size: usize, enemies: &'a [Enemy], rng: &mut GameRng) -> Vec<&'a Enemy> {
    let may_come = |it: &&Enemy| it.from.0 <= number && it.until.is_none_or(|end| number <= end.0);
    let mut cast: Vec<_> = enemies.iter().filter(may_come).collect();
    cast.shuffle(rng);
    cast.sort_by_key(|enemy| enemy.from.0 != number);
    cast.truncate(size);
    cast
}

fn group(enemy: &Enemy, threat: f32, after: f32, length: f32, rng: &mut GameRng) -> String {
    let Enemy { kind, most, .. } = enemy;
    let count = ((threat / enemy.threat.0).round() as u32).min(most.0).max(1);
    let leisurely = ((length - after) / count as f32).min(enemy.every.0 * 2.0);
    let (every, shape) = match enemy.formations.choose(rng) {
        Some(formation) => (enemy.every.0, format!("formation = {formation:?}")),
        None => (leisurely.max(enemy.every.0), format!("scatter = {}", rng.random_range(2..=4))),
    };
    format!(
        "    {{ kind = {kind:?}, count = {count}, every = {every:.2}, after = {after:.1}, {shape} }},\n"
    )
}
