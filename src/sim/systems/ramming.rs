//! A hostile flier that touches the ship rams it, and both take a hit.

use crate::sim::{
    damage::{Fight, Harm},
    id::UnitId,
    index::hitboxes::{Hitboxes, Path},
    timer::Timer,
};

pub fn run(ship: UnitId, fight: &mut Fight, hitboxes: &mut Hitboxes) {
    let Some(ship_place) = fight.units.place_of(ship) else { return };
    let ship = &fight.units[ship_place];
    if ship.status.invulnerable.is_running() {
        return;
    }
    let (mission, ship_form) = (fight.mission, ship.form);
    let path = Path { start: ship.last_rect(), motion: ship.velocity(), side: ship.side };
    for contact in hitboxes.contacts(path) {
        let ship_is_alive = fight.units[ship_place].is_alive();
        let flier = &mut fight.units[contact.place];
        let (form, def) = (flier.form, &mission.kinds[flier.form]);
        if ship_is_alive && def.flies() && flier.is_alive() && !flier.status.next_ram.is_running() {
            flier.status.next_ram = Timer::new(mission.rules.combat.ram_pause);
            for (victim, by) in [(ship_place, form), (contact.place, ship_form)] {
                // A harmless touch is no hit, and must not cost the score multiplier.
                if mission.kinds[by].ram.0 > 0.0 {
                    fight.hurt(victim, Harm::plain(mission.kinds[by].ram.0, by));
                }
            }
        }
    }
}
