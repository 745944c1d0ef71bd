//! A hostile flier that touches a ship rams it, and both take a hit.

use crate::sim::{
    damage::{Damage, Fight},
    id::UnitId,
    seat::PerSeat,
    spatial::hitboxes::{Hitboxes, Path},
    timer::Timer,
    unit::Fate,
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
    let (mission, ship_attacker) = (fight.mission, ship.as_attacker());
    let path = Path { start: ship.last_rect(), motion: ship.velocity(), side: ship.side };
    for contact in hitboxes.contacts(path) {
        let body = &fight.units[contact.index];
        let carrier = body.owner.filter(|_| body.rides()).and_then(|id| fight.units.find(id));
        if carrier.unwrap_or(body).glide().is_some_and(|glide| !glide.is_warned) {
            continue;
        }
        let ship_is_alive = fight.units[ship_index].is_alive();
        let flier = &mut fight.units[contact.index];
        let (flier_attacker, def) = (flier.as_attacker(), &mission.kinds[flier.form]);
        if ship_is_alive && def.flies() && flier.is_alive() && !flier.status.next_ram.is_running() {
            flier.status.next_ram = Timer::new(mission.rules.combat.ram_pause);
            if def.dies_on_touch {
                flier.fate = Some(Fate::Destroyed { by: ship_attacker });
            }
            for (victim, by) in [(ship_index, flier_attacker), (contact.index, ship_attacker)] {
                // A touch with no damage must not count as a hit, because that would reset the
                // score multiplier.
                let amount = mission.kinds[by.form].ram.0;
                if amount > 0.0 {
                    fight.hurt(victim, Damage::plain(amount, by));
                }
            }
        }
    }
}
