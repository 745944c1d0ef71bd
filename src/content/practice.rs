//! Practice of one of a boss's attacks: `content/practice.toml`, with a boss that makes only that one.

use super::{
    attack::AttackId, kind::KindId, load::sandbox, mission::Mission, source::Source, unit::Role,
};
use itertools::Itertools;
use std::sync::LazyLock;

/// A named attack of one of the roster's bosses.
#[derive(Clone, Copy)]
pub struct BossAttack {
    pub boss: KindId,
    /// The first of the boss's forms that makes it.
    pub form: KindId,
    pub attack: AttackId,
}

/// The built-in kinds and attacks.
static CONTENT: LazyLock<Mission> =
    LazyLock::new(|| sandbox().expect("it is built in, and nearly every test loads it"));

/// They are in the order in which a player meets them.
pub fn boss_attacks(Mission { kinds, rules, .. }: &Mission) -> impl Iterator<Item = BossAttack> {
    let bosses = rules.roster.bosses.iter().filter_map(|key| kinds.get(key));
    let forms =
        bosses.flat_map(|boss| kinds.family(boss).into_iter().map(move |form| (boss, form)));
    let attacks =
        forms.filter(|&(_, form)| kinds[form].role == Role::Boss).flat_map(|(boss, form)| {
            let links = kinds[form].weapon.iter().flat_map(|weapon| &weapon.attacks);
            links.map(move |link| BossAttack { boss, form, attack: link.id })
        });
    attacks.filter(|it| kinds.attacks[it.attack].name.is_some()).unique_by(|it| it.attack.0)
}

/// The id of each attack that can be practised.
pub fn ids() -> impl Iterator<Item = &'static str> {
    boss_attacks(&CONTENT).map(|it| CONTENT.kinds.attacks[it.attack].key.as_str())
}

/// `index` counts along [`ids`].
pub fn mission(index: usize) -> Option<Source> {
    let BossAttack { form, attack, .. } = boss_attacks(&CONTENT).nth(index)?;
    let attack = &CONTENT.kinds.attacks[attack];
    let text = include_str!("../../content/practice.toml")
        .replace("ATTACK_NAME", attack.name.as_ref()?)
        .replace("ATTACK", &attack.key)
        .replace("BOSS", &CONTENT.kinds[form].key);
    // The boss's parts fire only when the attack tells them to.
    let parts =
        CONTENT.kinds[form].parts.iter().map(|part| &CONTENT.kinds[part.kind.id].key).unique();
    let quiet: String =
        parts.map(|key| format!("\n[unit.{key}]\nhatch = false\nweapon.fire_rate = 0\n")).collect();
    Some(Source::new("content/practice.toml", text + &quiet))
}
