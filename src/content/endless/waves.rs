//! Generates the waves' TOML. Each wave has a larger budget of threat than the last, and splits it
//! between a few kinds of enemy.

use super::{
    GameRng,
    recipe::{Enemy, Extra, Recipe},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

pub fn generate(recipe: &Recipe, rng: &mut GameRng) -> String {
    let leak = recipe.bosses.leak.0;
    let waves = (1..=recipe.waves.count.0).map(|number| wave(number, recipe, rng));
    let bosses = recipe.bosses.kinds.iter().map(|boss| format!("\n[unit.{boss}]\nleak = {leak}\n"));
    waves.chain(bosses).collect()
}

/// `number` counts from 1.
fn wave(number: u32, recipe: &Recipe, rng: &mut GameRng) -> String {
    let (rules, bosses, earlier) = (&recipe.waves, &recipe.bosses, number - 1);
    let mut threat =
        (rules.threat.0 + rules.threat_step.0 * earlier as f32).min(rules.max_threat.0);
    let mut toughness = libm::powf(1.0 + rules.toughening.0, earlier as f32);
    let [min_kinds, max_kinds] = rules.kinds.map(|kinds| kinds.0);
    let mut kinds = (min_kinds + earlier / rules.waves_per_kind.0.max(1)).min(max_kinds);
    let mut groups = String::new();
    if let Some(boss) = boss_for_wave(number, recipe) {
        groups += &format!("    {{ kind = {boss:?}, row = 7.5 }},\n");
        (threat, toughness) = (threat * bosses.escort.0, toughness * bosses.toughness.0);
        kinds = kinds.div_ceil(2);
    } else {
        groups.extend(recipe.extras.iter().filter_map(|extra| extra_group(extra, number, rng)));
    }
    let enemies = pick_enemies(number, kinds as usize, &recipe.enemies, rng);
    for (index, enemy) in enemies.iter().enumerate() {
        // The groups start one after another, over the first half of the wave.
        let after = rules.length.0 / 2.0 * index as f32 / enemies.len() as f32;
        groups += &group(enemy, threat / enemies.len() as f32, after, rules.length.0, rng);
    }
    let delay = if number == 1 { rules.first_delay.0 } else { rules.delay.0 };
    let reward = rules.reward.0 + rules.reward_step.0 * earlier;
    format!(
        "\n[[wave]]\ndelay = {delay}\nreward = {reward}\ntoughness = {toughness:.2}\n\
         group = [\n{groups}]\n"
    )
}

/// The group that an extra adds to this wave, if it is due.
fn extra_group(extra: &Extra, number: u32, rng: &mut GameRng) -> Option<String> {
    let later =
        number.checked_sub(extra.from.0).filter(|later| later.is_multiple_of(extra.waves.0))?;
    let count = (extra.count.0 + (extra.more.0 * later as f32) as u32).min(extra.max_count.0);
    let formation =
        extra.formation.iter().map(|name| format!(", formation = {name:?}")).collect::<String>();
    let (kind, every, after) = (extra.kinds.choose(rng)?, extra.every.0, extra.after.0);
    Some(format!(
        "    {{ kind = {kind:?}, count = {count}, every = {every}, after = {after}{formation} }},\n"
    ))
}

fn boss_for_wave(number: u32, recipe: &Recipe) -> Option<&String> {
    let every = recipe.bosses.every.0;
    let turn = number.is_multiple_of(every).then(|| number / every - 1)?;
    recipe.bosses.kinds.iter().cycle().nth(turn as usize)
}

/// Picks at random from the kinds that this wave allows. A kind that is new in it is always picked.
fn pick_enemies<'a>(
    number: u32,
    size: usize,
    enemies: &'a [Enemy],
    rng: &mut GameRng,
) -> Vec<&'a Enemy> {
    let is_allowed =
        |enemy: &&Enemy| enemy.from.0 <= number && enemy.until.is_none_or(|end| number <= end.0);
    let mut picked: Vec<_> = enemies.iter().filter(is_allowed).collect();
    picked.shuffle(rng);
    picked.sort_by_key(|enemy| enemy.from.0 != number);
    picked.truncate(size);
    picked
}

fn group(enemy: &Enemy, threat: f32, after: f32, length: f32, rng: &mut GameRng) -> String {
    let Enemy { kind, max_count, .. } = enemy;
    let count = ((threat / enemy.threat.0).round() as u32).min(max_count.0).max(1);
    let spread_interval = ((length - after) / count as f32).min(enemy.every.0 * 2.0);
    let (every, layout) = match enemy.formations.choose(rng) {
        Some(formation) => (enemy.every.0, format!("formation = {formation:?}")),
        None => {
            (spread_interval.max(enemy.every.0), format!("scatter = {}", rng.random_range(2..=4)))
        }
    };
    format!(
        "    {{ kind = {kind:?}, count = {count}, every = {every:.2}, after = {after:.1}, {layout} }},\n"
    )
}
