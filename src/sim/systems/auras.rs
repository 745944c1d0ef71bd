//! Effects that wear off, shields that recharge, and auras: the ship's uplink and the mender's.

use crate::{
    content::{
        catalog::Catalog,
        quantity::DT,
        unit::{Aura, Role},
    },
    sim::{index::centres::Centres, unit::Unit},
};

pub fn run(units: &mut [Unit], centres: &Centres, kinds: &Catalog) {
    for unit in units.iter_mut() {
        let status = &mut unit.status;
        status.slow.tick();
        status.brittle.tick();
        status.marked.tick();
        status.invulnerable.tick();
        status.next_ram.tick();
        status.haste = 0.0;
        let def = &kinds[unit.form];
        top_up(&mut unit.shield, def.recharge.0 * DT, def.shield.0 * unit.toughness);
    }
    for source in 0..units.len() {
        let Unit { pos, side, form, toughness, .. } = units[source];
        let Some(aura) = kinds[form].aura.filter(|_| units[source].is_active()) else { continue };
        let towers_only = kinds[form].role == Role::Ship;
        let is_friendly = |other| !side.fights(other);
        centres.within(pos, aura.range.0, is_friendly, |place, _| {
            let friend = &mut units[place];
            if place != source && (friend.tower.is_some() || !towers_only) {
                help(friend, &aura, toughness, kinds);
            }
        });
    }
}

fn help(friend: &mut Unit, aura: &Aura, toughness: f32, kinds: &Catalog) {
    let full_health = friend.full_health(&kinds[friend.form]);
    friend.status.haste = friend.status.haste.max(aura.haste.0);
    top_up(&mut friend.health, aura.mend.0 * DT, full_health);
    top_up(&mut friend.shield, aura.recharge.0 * DT, aura.shield.0 * toughness);
}

/// Never takes away what is already over the top.
fn top_up(level: &mut f32, by: f32, top: f32) {
    *level = level.max((*level + by).min(top));
}
