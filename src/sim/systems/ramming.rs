//! A hostile flier that touches the ship rams it, and both take a hit.

use crate::sim::{
    damage::{Damage, Fight},
    id::UnitId,
    seat::PerSeat,
    spatial::hitboxes::{Hitboxes, Path},
    timer::Timer,
    world::Pilot,
};

pub fn run(pilots: &PerSeat<Pilot>, fight: &mut Fight, hitboxes: &mut Hitboxes) {
    pilots.values().for_each(|pilot| ram(pilot.ship, fight, hitboxes));
}

fn ram(ship: UnitId, fight: &mut Fight, hitboxes: &mut Hitboxes) {
    let Some(ship_index) = fight.units.index_of(ship) else { return };
    let ship = &fight.units[ship_index];
    if ship.status.invulnerable.is_running() {
        return;
    }
    let (mission, ship_form) = (fight.mission, ship.form);
    let path = Path { start: ship.last_rect(), motion: ship.velocity(), side: ship.side };
    for contact in hitboxes.contacts(path) {
        let ship_is_alive = fight.units[ship_index].is_alive();
        let flier = &mut fight.units[contact.index];
        let (form, def) = (flier.form, &mission.kinds[flier.form]);
        if ship_is_alive && def.flies() && flier.is_alive() && !flier.status.next_ram.is_running() {
            flier.status.next_ram = Timer::new(mission.rules.combat.ram_pause);
            for (victim, by) in [(ship_index, form), (contact.index, ship_form)] {
                // A harmless touch is no hit, and must not cost the score multiplier.
                if mission.kinds[by].ram.0 > 0.0 {
                    fight.hurt(victim, Damage::plain(mission.kinds[by].ram.0, by));
                }
            }
        }
    }
}
