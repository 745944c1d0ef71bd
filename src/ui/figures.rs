//! A kind's exact figures, for cards, the tower panel, the codex and the guide.

use super::names;
use crate::{
    content::{
        kinds::Kinds,
        unit::{Role, UnitDef},
        weapon::{Flight, Weapon},
    },
    field::grid::FIELD,
    tr,
    words::numbers::{decimal, percent},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Sentries,
    ChaseRange,
    SentryDamage,
    Damage,
    VolleysPerSecond,
    Range,
    Jumps,
    JumpRange,
    Pierces,
    BlastRadius,
    Slows,
    ExtraDamage,
    AgainstShields,
    Health,
    Armour,
    Shield,
    Speed,
    HullLost,
    Scrap,
}

/// Each figure, and its value as text.
pub type Figures = Vec<(Figure, String)>;

impl Figure {
    pub fn name(self) -> String {
        match self {
            Self::Sentries => tr!("figure-sentries"),
            Self::ChaseRange => tr!("figure-chase-range"),
            Self::SentryDamage => tr!("figure-sentry-damage"),
            Self::Damage => tr!("figure-damage"),
            Self::VolleysPerSecond => tr!("figure-volleys"),
            Self::Range => tr!("figure-range"),
            Self::Jumps => tr!("figure-jumps"),
            Self::JumpRange => tr!("figure-jump-range"),
            Self::Pierces => tr!("figure-pierces"),
            Self::BlastRadius => tr!("figure-blast-radius"),
            Self::Slows => tr!("figure-slows"),
            Self::ExtraDamage => tr!("figure-extra-damage"),
            Self::AgainstShields => tr!("figure-against-shields"),
            Self::Health => tr!("figure-health"),
            Self::Armour => tr!("figure-armour"),
            Self::Shield => tr!("figure-shield"),
            Self::Speed => tr!("figure-speed"),
            Self::HullLost => tr!("figure-hull-lost"),
            Self::Scrap => tr!("figure-scrap"),
        }
    }
}

pub fn of(def: &UnitDef, kinds: &Kinds) -> Figures {
    let mut figures = Figures::new();
    // A hangar shows its sentries' figures, unless it has a weapon of its own.
    let hatch = def.hatch.as_ref().filter(|_| def.role == Role::Tower);
    if let Some(hatch) = hatch {
        let chase_range = kinds[hatch.kind.id].movement.chase_range();
        figures.push((Figure::Sentries, hatch.most.0.to_string()));
        figures.extend(chase_range.map(|range| (Figure::ChaseRange, decimal(range.0))));
    }
    let sentry_weapon = hatch.and_then(|hatch| kinds[hatch.kind.id].weapon.as_ref());
    if let (Some(weapon), Some(_)) = (sentry_weapon, &def.weapon) {
        figures.push((Figure::SentryDamage, decimal(weapon.damage.0)));
    }
    figures.extend(def.weapon.as_ref().or(sentry_weapon).into_iter().flat_map(of_weapon));
    figures.push((Figure::Health, decimal(def.health.0)));
    let can_leak = !matches!(def.role, Role::Tower | Role::Ship) && !def.loiters();
    let traits = [
        (Figure::Armour, def.armour.0),
        (Figure::Shield, def.shield.0),
        (Figure::Speed, def.movement.speed.0),
        (Figure::HullLost, if can_leak { def.leak.0 as f32 } else { 0.0 }),
        (Figure::Scrap, def.scrap.0 as f32),
    ];
    let present = traits.into_iter().filter(|&(_, value)| value > 0.0);
    figures.extend(present.map(|(figure, value)| (figure, decimal(value))));
    figures
}

fn of_weapon(weapon: &Weapon) -> Figures {
    let range = (weapon.range.0 < FIELD.size().x).then(|| decimal(weapon.range.0));
    // An attack has shots and a rhythm of its own, so the weapon's other figures would be wrong.
    if !weapon.attacks.is_empty() {
        return range.map(|range| (Figure::Range, range)).into_iter().collect();
    }
    let mut damage = decimal(weapon.damage.0);
    if let Some(charge) = weapon.charge {
        damage += &format!("–{}", decimal(charge.damage.0));
    }
    if weapon.pattern.count.0 > 1 {
        damage += &format!(" × {}", weapon.pattern.count.0);
    }
    let (pierce, splash) = match weapon.flight {
        Flight::Arc => (Figure::Jumps, Figure::JumpRange),
        _ => (Figure::Pierces, Figure::BlastRadius),
    };
    let if_any = |value: f32| (value > 0.0).then(|| decimal(value));
    let against_shields = weapon.against_shields.0;
    let rows = [
        (Figure::Damage, Some(damage)),
        (
            Figure::VolleysPerSecond,
            weapon.charge.is_none().then(|| decimal(weapon.volleys_per_second())),
        ),
        (Figure::Range, range),
        (pierce, if_any(weapon.pierce.0 as f32)),
        (splash, if_any(weapon.splash.0)),
        (Figure::Slows, weapon.slow.map(|slow| percent(slow.by.0))),
        (Figure::ExtraDamage, weapon.brittle.map(|brittle| percent(brittle.by.0))),
        (Figure::AgainstShields, (against_shields != 1.0).then(|| percent(against_shields))),
    ];
    rows.into_iter().filter_map(|(figure, value)| Some((figure, value?))).collect()
}

/// A tower's most important figures, on one line.
pub fn summary(def: &UnitDef, kinds: &Kinds) -> String {
    let in_brief = |(figure, value): (Figure, String)| match figure {
        Figure::Sentries => {
            let count = def.hatch.as_ref()?.most.0;
            Some(tr!("brief-sentries", count))
        }
        Figure::Damage => Some(tr!("brief-damage", value)),
        Figure::VolleysPerSecond => Some(tr!("brief-volleys", value)),
        Figure::Range if def.weapon.is_some() => Some(tr!("brief-range", value)),
        Figure::Health if !def.is_armed() => Some(tr!("brief-health", value)),
        _ => None,
    };
    let build_time = tr!("brief-build-time", seconds = decimal(def.build_time.0));
    names::list(of(def, kinds).into_iter().filter_map(in_brief).chain([build_time]))
}
