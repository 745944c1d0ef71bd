//! Effects that wear off, shields that recharge, and auras: the ship's uplink and the mender's.

use crate::{
    content::{
        kind::KindId,
        kinds::Kinds,
        mission::Mission,
        quantity::DT,
        unit::{Aura, Role},
    },
    sim::{
        spatial::{centres::Centres, sources::Sources},
        unit::Unit,
    },
};
use std::ops::ControlFlow::{self, Break, Continue};

/// Kept from tick to tick only so that nothing need be allocated.
#[derive(Default)]
pub struct Scratch {
    givers: Vec<Giver>,
    sources: Sources,
}

/// A unit with an aura. Those of one form and toughness have equal auras, and sort together.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Giver {
    aura: (KindId, u32),
    index: usize,
}

pub fn run(units: &mut [Unit], centres: &Centres, scratch: &mut Scratch, mission: &Mission) {
    let (kinds, Scratch { givers, sources }) = (&mission.kinds, scratch);
    givers.clear();
    for (index, unit) in units.iter_mut().enumerate() {
        let def = &kinds[unit.form];
        unit.status.tick(&mission.rules.combat);
        top_up(&mut unit.shield, def.recharge.0 * DT, def.shield.0 * unit.toughness);
        if def.aura.is_some() && unit.can_act() {
            givers.push(Giver { aura: (unit.form, unit.toughness.to_bits()), index });
        }
    }
    // Equal auras work as a group: once one has nothing to give a friend, the others haven't either.
    givers.sort_unstable();
    for group in givers.chunk_by(|a, b| a.aura == b.aura) {
        spread(group, units, centres, sources, kinds);
    }
}

/// Has a group of units with the same aura help their friends.
fn spread(
    group: &[Giver],
    units: &mut [Unit],
    centres: &Centres,
    sources: &mut Sources,
    kinds: &Kinds,
) {
    let Unit { side, form, toughness, .. } = units[group[0].index];
    let Some(aura) = kinds[form].aura else { return };
    let towers_only = kinds[form].role == Role::Ship;
    let bounds = sources.rebuild(units, group.iter().map(|giver| giver.index), aura.range.0);
    let reach = bounds.size().length() / 2.0 + aura.range.0;
    let is_friendly = |other| !side.fights(other);
    centres.within(bounds.centre(), reach, is_friendly, |index, _| {
        let friend = &mut units[index];
        if friend.tower.is_some() || !towers_only {
            sources.reaching(friend.pos, &centres.budget, |source| match source == index {
                true => Continue(()),
                false => help(friend, &aura, toughness, kinds),
            });
        }
    });
}

/// Breaks if the friend had no need of it.
fn help(friend: &mut Unit, aura: &Aura, toughness: f32, kinds: &Kinds) -> ControlFlow<()> {
    let levels = |unit: &Unit| (unit.status.haste, unit.health, unit.shield);
    let (before, full_health) = (levels(friend), friend.full_health(&kinds[friend.form]));
    friend.status.haste = friend.status.haste.max(aura.haste.0);
    top_up(&mut friend.health, aura.mend.0 * DT, full_health);
    top_up(&mut friend.shield, aura.recharge.0 * DT, aura.shield.0 * toughness);
    if levels(friend) == before { Break(()) } else { Continue(()) }
}

/// Never takes away what is already over the top.
fn top_up(level: &mut f32, by: f32, top: f32) {
    *level = level.max((*level + by).min(top));
}
