//! Pick-ups of scrap and weapon levels drift, expire, and are pulled toward the nearest ship.

use super::pilot::form_at;
use crate::{
    content::{mission::Mission, rules::PickupRules},
    field::grid::INSIDE,
    geometry::steering::step_toward,
    sim::{
        event::{Event, Events},
        seat::PerSeat,
        timer::Timer,
        unit::Unit,
        units::Units,
        world::{GameRng, Loot, Pickup, Pilot, Station},
    },
};
use glam::Vec2;
use rand::RngExt;
use std::f32::consts::PI;

const REACH: f32 = 0.5;
const MAX_PIECES: u32 = 16;
/// With this many pick-ups on the field, new scrap is added to an existing piece. With twice as
/// many, no more weapon levels drop.
const CROWD: usize = 2_000;
/// Each tick a pick-up's velocity moves this share of the way toward the steady drift.
const DRAG: f32 = 0.06;

pub fn run(
    pickups: &mut Vec<Pickup>,
    pilots: &mut PerSeat<Pilot>,
    units: &mut Units,
    station: &mut Station,
    mission: &Mission,
    events: &mut Events,
) {
    let rules = &mission.rules.pickups;
    let ships = PerSeat::from_fn(pilots.seats(), |seat| units.index_of(pilots[seat].ship));
    pickups.retain_mut(|pickup| {
        let Pickup { pos, loot, .. } = *pickup;
        let distances = ships.iter().filter_map(|(seat, ship)| {
            ship.map(|ship| (seat, ship, units[ship].pos.distance(pos)))
        });
        // The nearest ship attracts it, and a tie goes to the lower seat.
        let nearest = distances.min_by(|(.., a), (.., b)| a.total_cmp(b));
        match nearest.filter(|&(.., distance)| distance <= rules.magnet_range.0) {
            Some((seat, ship, distance)) if distance <= REACH => {
                collect(loot, &mut units[ship], &mut pilots[seat], station, mission);
                events.push(Event::Collected { loot, pos, seat });
                return false;
            }
            Some((_, ship, _)) => {
                pickup.velocity =
                    step_toward(pos, units[ship].pos, rules.magnet_speed.per_tick()) - pos
            }
            None => {
                pickup.velocity = pickup.velocity.lerp(Vec2::NEG_X * rules.drift.per_tick(), DRAG)
            }
        }
        pickup.pos = INSIDE.grown(0.25).nearest_point(pos + pickup.velocity);
        pickup.life.tick().is_running()
    });
}

fn collect(
    loot: Loot,
    ship: &mut Unit,
    pilot: &mut Pilot,
    station: &mut Station,
    mission: &Mission,
) {
    match (loot, form_at(pilot.level + 1, mission)) {
        (Loot::Scrap(scrap), _) => station.earn(scrap),
        (Loot::WeaponLevel, None) => station.earn(mission.rules.pickups.spare_level.0),
        (Loot::WeaponLevel, Some(form)) => {
            pilot.level += 1;
            ship.change_form(form, &mission.kinds[ship.form], &mission.kinds[form]);
        }
    }
}

pub fn drop_one(
    pickups: &mut Vec<Pickup>,
    loot: Loot,
    pos: Vec2,
    rng: &mut GameRng,
    rules: &PickupRules,
) {
    if loot == Loot::WeaponLevel && pickups.len() >= 2 * CROWD {
        return;
    }
    let velocity = Vec2::from_angle(rng.random_range(-PI..PI)) * rng.random_range(0.01..0.06);
    pickups.push(Pickup { loot, pos, velocity, life: Timer::new(rules.life) });
}

/// Scatters pieces that add up to exactly `scrap`.
pub fn drop_scrap(
    pickups: &mut Vec<Pickup>,
    scrap: u32,
    pos: Vec2,
    rng: &mut GameRng,
    rules: &PickupRules,
) {
    if pickups.len() >= CROWD
        && let Some(Pickup { loot: Loot::Scrap(worth), .. }) = pickups.last_mut()
    {
        *worth = worth.saturating_add(scrap);
        return;
    }
    let pieces = scrap.div_ceil(rules.piece.0).min(MAX_PIECES);
    for piece in 0..pieces {
        let share = scrap / pieces + u32::from(piece < scrap % pieces);
        drop_one(pickups, Loot::Scrap(share), pos, rng, rules);
    }
}
