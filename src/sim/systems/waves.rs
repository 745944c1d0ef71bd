//! Counts down to each wave, sends it in, and notices when it is gone.

use super::{pilot::start_of, shots::turn_to_sparks};
use crate::{
    content::{
        mission::Mission,
        unit::{Role, Side, UnitDef},
        wave::{Formation, Group, Wave},
    },
    field::{
        board::Board,
        grid::{FIELD, INSIDE},
    },
    sim::{
        event::{Event, Events},
        motion::Motion,
        seat::{PerSeat, Seat},
        shot::Shots,
        spawn::{SpawnRequest, Spawner},
        timer::Timer,
        unit::{Origin, Unit},
        units::Units,
        waves::{ActiveWave, Entrance, GroupProgress, Remaining, Waves},
        world::{GameRng, Pilot, World},
    },
};
use glam::Vec2;
use rand::RngExt;

pub fn first(mission: &Mission) -> Waves {
    Waves {
        countdown: mission.waves.first().map(|wave| Timer::new(wave.delay)),
        ..Waves::default()
    }
}

/// Starts the next wave. `seat` is whoever called it early, and `bonus` is what that earned.
pub fn begin(
    waves: &mut Waves,
    mission: &Mission,
    events: &mut Events,
    seat: Option<Seat>,
    bonus: u32,
) {
    let index = waves.begun;
    let groups = vec![GroupProgress::default(); mission.waves[index].groups.len()];
    waves.active.push(ActiveWave {
        index,
        age: 0,
        groups,
        fully_spawned_for: 0,
        loitered: 0,
        left: Remaining::Nothing,
    });
    (waves.begun, waves.countdown) = (index + 1, None);
    events.push(Event::WaveBegan { wave: waves.begun, bonus, seat });
}

pub fn run(
    waves: &mut Waves,
    spawner: &mut Spawner,
    pilots: &PerSeat<Pilot>,
    board: &Board,
    mission: &Mission,
    seed: u64,
) {
    if waves.countdown.as_mut().is_some_and(|countdown| countdown.tick().is_done()) {
        begin(waves, mission, spawner.events, None, 0);
    }
    // A ship that is waiting to respawn counts as being where it will appear.
    let ships = PerSeat::from_fn(pilots.seats(), |seat| {
        spawner
            .units
            .find(pilots[seat].ship)
            .map_or_else(|| start_of(seat, mission), |ship| ship.pos)
    });
    for active in &mut waves.active {
        let wave = &mission.waves[active.index];
        let mut is_fully_spawned = true;
        for (number, (group, progress)) in wave.groups.iter().zip(&mut active.groups).enumerate() {
            let def = &mission.kinds[group.kind.id];
            while progress.spawned < group.count.0
                && spawner.units.has_room_for(def.role)
                && group.spawn_tick(progress.spawned) <= active.age
            {
                let pos = match Entrance::of(group, def, board.gates, seed, (active.index, number))
                {
                    Entrance::Row(row) => edge_at(row, group, progress.spawned, def, spawner.rng),
                    Entrance::Gates(gates) => {
                        let turn = progress.spawned as usize % gates.iter().count();
                        gates.iter().nth(turn).unwrap_or_default().centre()
                    }
                    Entrance::Anywhere => {
                        away_from(&ships, mission.rules.combat.safe_distance.0, spawner.rng)
                    }
                };
                let origin = Some(Origin {
                    wave: active.index as u16,
                    group: Some(number as u16),
                    of_loiterers: def.loiters(),
                });
                let (route, toughness) = (&group.route.0[..], wave.toughness.0);
                let request = SpawnRequest {
                    route,
                    toughness,
                    origin,
                    ..SpawnRequest::new(group.kind.id, pos)
                };
                let Some(index) = spawner.spawn(request) else { break };
                spread_out(&mut spawner.units[index].motion, group, progress.spawned);
                progress.spawned += 1;
            }
            is_fully_spawned &= progress.spawned == group.count.0;
        }
        active.age += 1;
        active.fully_spawned_for += u32::from(is_fully_spawned);
    }
}

/// Keeps the members of a group from all flying the same line.
fn spread_out(motion: &mut Motion, group: &Group, member: u32) {
    match (motion, group.formation) {
        (Motion::Patrol(patrol), _) => patrol.next = member as usize % patrol.route.len(),
        (Motion::Swoop(swoop), Some(formation)) if !group.route.0.is_empty() => {
            // The formation leans, so that it keeps its width where the route runs up or down.
            let offset = Vec2::new(formation.slot(member + 2).1 * 0.6, formation.slot(member).1);
            swoop.route[1..].iter_mut().for_each(|at| *at = INSIDE.nearest_point(*at + offset));
        }
        _ => {}
    }
}

/// Where a flier spawns: just out of sight beyond the right edge, or just inside it if the unit
/// can't move.
fn edge_at(row: f32, group: &Group, member: u32, def: &UnitDef, rng: &mut GameRng) -> Vec2 {
    let below = match group.formation {
        Some(formation) => formation.slot(member).1,
        None if group.count.0 == 1 => 0.0,
        None => group.scatter.0 * rng.random_range(-1.0..=1.0),
    };
    let x =
        if def.movement.speed.0 > 0.0 { FIELD.max.x + def.half().x + 0.3 } else { INSIDE.max.x };
    let is_flock = group.formation == Some(Formation::Flock) && def.movement.speed.0 > 0.0;
    let x = if is_flock { x + rng.random_range(0.0..2.0) } else { x };
    Vec2::new(x, (row + below).clamp(INSIDE.min.y, INSIDE.max.y))
}

/// A random spot at least `distance` from every ship, or else the corner that is furthest from them.
fn away_from(ships: &PerSeat<Vec2>, distance: f32, rng: &mut GameRng) -> Vec2 {
    const TRIES: usize = 16;
    let area = FIELD.grown(-2.0);
    let clearance =
        |pos: Vec2| ships.values().map(|ship| pos.distance(*ship)).fold(f32::MAX, f32::min);
    let mut random = || area.min + area.size() * Vec2::new(rng.random(), rng.random());
    (0..TRIES).map(|_| random()).find(|&pos| clearance(pos) >= distance).unwrap_or_else(|| {
        let corners =
            [area.min, area.min.with_x(area.max.x), area.max.with_x(area.min.x), area.max];
        corners
            .into_iter()
            .max_by(|&a, &b| clearance(a).total_cmp(&clearance(b)))
            .unwrap_or(area.max)
    })
}

/// Pays the reward for each cleared wave, withdraws loiterers, and starts the next countdown.
pub fn clear(world: &mut World, mission: &Mission, events: &mut Events) {
    let World { waves, units, shots, station, .. } = world;
    count_remaining(waves, units, mission);
    let active_before = waves.active.len();
    waves.active.retain_mut(|active| {
        match active.left {
            _ if active.fully_spawned_for == 0 => {}
            Remaining::Attackers => {}
            Remaining::Loiterers => active.loitered += 1,
            Remaining::Nothing => {
                let reward = mission.waves[active.index].reward.0;
                station.earn(reward);
                events.push(Event::WaveCleared { wave: active.index + 1, reward });
                return false;
            }
        }
        true
    });
    if waves.active.len() < active_before {
        give_respite(units, shots, mission, events);
    }

    let latest = waves.active.last().filter(|active| active.index + 1 == waves.begun);
    if waves.countdown.is_none()
        && let Some(next) = mission.waves.get(waves.begun)
        && latest.is_none_or(|active| is_time_up(active, &mission.waves[active.index], mission))
    {
        waves.countdown = Some(Timer::new(next.delay));
    }
}

/// Clearing a wave turns the shots of the enemies that are gone into sparks, and mends the ships.
fn give_respite(units: &mut Units, shots: &mut Shots, mission: &Mission, events: &mut Events) {
    turn_to_sparks(shots, events, |it| it.side != Side::Player && units.find(it.shooter).is_none());
    for ship in units.iter_mut().filter(|unit| mission.kinds[unit.form].role == Role::Ship) {
        let full = ship.full_health(&mission.kinds[ship.form]);
        ship.health = (ship.health + full * mission.rules.ship.repair.0).min(full);
    }
}

/// Notes what is left of each wave. Its loiterers withdraw once they have stayed long enough.
fn count_remaining(waves: &mut Waves, units: &mut [Unit], mission: &Mission) {
    let longest_stay = mission.rules.waves.loiter.ticks().max(1);
    waves.active.iter_mut().for_each(|active| active.left = Remaining::Nothing);
    for unit in units {
        let Some(origin) = unit.origin else { continue };
        let Some(active) = waves.find_mut(origin) else { continue };
        let loiters = mission.kinds[unit.form].loiters();
        // What a loiterer launches counts as a loiterer too. Otherwise it would always have
        // attackers with it, and never withdraw.
        let remaining = if loiters || origin.of_loiterers {
            Remaining::Loiterers
        } else {
            Remaining::Attackers
        };
        active.left = active.left.max(remaining);
        if loiters && active.loitered >= longest_stay && !unit.rides() {
            (unit.motion, unit.gun.windup) = (Motion::Withdraw, None);
        }
    }
}

fn is_time_up(active: &ActiveWave, wave: &Wave, mission: &Mission) -> bool {
    match wave.time {
        Some(time) => active.age >= time.ticks(),
        None => active.fully_spawned_for >= mission.rules.waves.grace.ticks(),
    }
}
