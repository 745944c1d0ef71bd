//! A kind's exact figures, in words: for cards, the tower panel, the codex and the guide.

use crate::content::{
    kinds::Kinds,
    quantity::TICKS_PER_SECOND,
    unit::{Role, UnitDef},
    weapon::{Flight, Weapon},
};

pub type Figures = Vec<(&'static str, String)>;

/// With as many decimals as it needs, up to two.
pub fn number(value: f32) -> String {
    ((f64::from(value) * 100.0).round() / 100.0).to_string()
}

fn percent(share: f32) -> String {
    format!("{}%", number(share * 100.0))
}

pub fn of(def: &UnitDef, kinds: &Kinds) -> Figures {
    let mut figures = Figures::new();
    // A hangar's figures are those of its sentries, unless it has a weapon of its own.
    let brood =
        def.hatch.as_ref().filter(|_| def.role == Role::Tower).map(|it| (it, &kinds[it.kind.id]));
    if let Some((hatch, sentry)) = brood {
        figures.push(("Sentries", hatch.most.0.to_string()));
        figures.extend(sentry.movement.chase_range().map(|range| ("Chase range", number(range.0))));
    }
    let sentrys_weapon = brood.and_then(|(_, sentry)| sentry.weapon.as_ref());
    if let (Some(weapon), Some(_)) = (sentrys_weapon, &def.weapon) {
        figures.push(("Sentry damage", number(weapon.damage.0)));
    }
    figures.extend(def.weapon.as_ref().or(sentrys_weapon).into_iter().flat_map(of_weapon));
    figures.push(("Health", number(def.health.0)));
    let is_enemy = !matches!(def.role, Role::Tower | Role::Ship);
    let traits = [
        ("Armour", def.armour.0),
        ("Shield", def.shield.0),
        ("Speed", def.movement.speed.0),
        ("Hull lost", if is_enemy && !def.loiters() { def.leak.0 as f32 } else { 0.0 }),
        ("Scrap", def.scrap.0 as f32),
    ];
    figures.extend(
        traits
            .into_iter()
            .filter(|&(_, value)| value > 0.0)
            .map(|(name, value)| (name, number(value))),
    );
    figures
}

fn of_weapon(weapon: &Weapon) -> Figures {
    let mut damage = number(weapon.damage.0);
    if let Some(charge) = weapon.charge {
        damage += &format!("–{}", number(charge.damage.0));
    }
    if weapon.pattern.count.0 > 1 {
        damage += &format!(" × {}", weapon.pattern.count.0);
    }
    let is_arc = weapon.flight == Flight::Arc;
    let some = |value: f32| (value > 0.0).then(|| number(value));
    let rows = [
        ("Damage", Some(damage)),
        ("Volleys a second", weapon.charge.is_none().then(|| number(weapon.volleys_per_second()))),
        ("Range", (weapon.range.0 < 32.0).then(|| number(weapon.range.0))),
        (if is_arc { "Jumps" } else { "Pierces" }, some(weapon.pierce.0 as f32)),
        (if is_arc { "Jump range" } else { "Blast radius" }, some(weapon.splash.0)),
        ("Slows by", weapon.slow.map(|slow| percent(slow.by.0))),
        ("Extra damage", weapon.brittle.map(|brittle| percent(brittle.by.0))),
        (
            "Against shields",
            (weapon.against_shields.0 != 1.0).then(|| percent(weapon.against_shields.0)),
        ),
    ];
    rows.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// The figures that matter most, on one line.
pub fn in_brief(def: &UnitDef, kinds: &Kinds) -> String {
    let brief = |(name, value): (&str, String)| match name {
        "Sentries" => Some(format!("{value} sentries")),
        "Damage" => Some(format!("{value} damage")),
        "Volleys a second" => Some(format!("{value} /s")),
        "Range" if def.weapon.is_some() => Some(format!("range {value}")),
        "Health" if !def.is_armed() => Some(format!("{value} health")),
        _ => None,
    };
    let mut parts: Vec<_> = of(def, kinds).into_iter().filter_map(brief).collect();
    parts.push(format!("builds in {} s", number(def.build_time.0)));
    parts.join(" · ")
}

/// A length of play, as 4:07 or 1:04:07.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
