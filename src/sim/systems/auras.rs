//! Runs down status effects, recharges shields, and applies auras such as a ship's uplink.

use crate::{
    content::{
        kind::KindId,
        kinds::Kinds,
        mission::Mission,
        quantity::DT,
        unit::{Aura, Role},
    },
    sim::{
        seat::PerSeat,
        spatial::{aura_sources::AuraSources, centres::Centres},
        unit::Unit,
        units::Units,
        world::Pilot,
    },
};
use std::ops::ControlFlow::{self, Break, Continue};

/// Buffers that are kept from tick to tick, only to avoid allocating.
#[derive(Default)]
pub struct Scratch {
    sources: Vec<AuraSource>,
    grid: AuraSources,
}

/// A unit with an aura. Those of one form and toughness have equal auras, and sort together.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct AuraSource {
    aura: (KindId, u32),
    index: usize,
}

pub fn run(
    units: &mut Units,
    pilots: &PerSeat<Pilot>,
    centres: &Centres,
    scratch: &mut Scratch,
    mission: &Mission,
) {
    let (kinds, Scratch { sources, grid }) = (&mission.kinds, scratch);
    sources.clear();
    for (index, unit) in units.iter_mut().enumerate() {
        let def = &kinds[unit.form];
        unit.status.tick(&mission.rules.combat);
        refill(&mut unit.shield, def.recharge.0 * DT, def.shield.0 * unit.toughness);
        if def.aura.is_some() && def.role != Role::Ship && unit.can_act() {
            sources.push(AuraSource { aura: (unit.form, unit.toughness.to_bits()), index });
        }
    }
    // Equal auras are applied as a group, because once one has nothing to give an ally, the others
    // can be skipped.
    sources.sort_unstable();
    for group in sources.chunk_by(|a, b| a.aura == b.aura) {
        if let Some(aura) = kinds[group[0].aura.0].aura {
            apply_group(aura, group.iter().map(|source| source.index), units, centres, grid, kinds);
        }
    }
    for pilot in pilots.values() {
        if let Some(ship) = units.index_of(pilot.ship).filter(|&ship| units[ship].can_act())
            && let Some(aura) = kinds[units[ship].form].aura
        {
            apply_group(
                pilot.uplink(aura, mission),
                [ship].into_iter(),
                units,
                centres,
                grid,
                kinds,
            );
        }
    }
}

/// Applies the auras of a group of units that all have the same one.
fn apply_group(
    aura: Aura,
    group: impl ExactSizeIterator<Item = usize> + Clone,
    units: &mut [Unit],
    centres: &Centres,
    grid: &mut AuraSources,
    kinds: &Kinds,
) {
    let Some(first) = group.clone().next() else { return };
    let Unit { side, form, toughness, .. } = units[first];
    let towers_only = kinds[form].role == Role::Ship;
    let bounds = grid.rebuild(units, group, aura.range.0);
    let reach = bounds.size().length() / 2.0 + aura.range.0;
    let is_friendly = |other| !side.fights(other);
    centres.within(bounds.centre(), reach, is_friendly, |index, _| {
        let ally = &mut units[index];
        if ally.tower.is_some() || !towers_only {
            grid.reaching(ally.pos, &centres.budget, |source| {
                if source == index {
                    Continue(())
                } else {
                    apply_aura(ally, &aura, toughness, kinds)
                }
            });
        }
    });
}

/// Breaks if the aura changed nothing.
fn apply_aura(ally: &mut Unit, aura: &Aura, toughness: f32, kinds: &Kinds) -> ControlFlow<()> {
    let levels = |unit: &Unit| (unit.status.haste, unit.health, unit.shield);
    let (before, full_health) = (levels(ally), ally.full_health(&kinds[ally.form]));
    ally.status.haste = ally.status.haste.max(aura.haste.0);
    refill(&mut ally.health, aura.mend.0 * DT, full_health);
    refill(&mut ally.shield, aura.recharge.0 * DT, aura.shield.0 * toughness);
    if levels(ally) == before { Break(()) } else { Continue(()) }
}

/// Raises a level toward `top`. A level that is above it already stays as it is.
fn refill(level: &mut f32, by: f32, top: f32) {
    *level = level.max((*level + by).min(top));
}
