//! Handles the consequences of each unit that died, leaked or left, and removes it. Bosses change
//! phase here too.

use super::pickups::{drop_one, drop_scrap};
use crate::{
    content::{
        kind::KindId,
        kinds::Kinds,
        mission::Mission,
        unit::{Role, Side},
    },
    field::board::Board,
    sim::{
        event::{Event, Events},
        motion::Motion,
        placement,
        spawn::{SpawnRequest, Spawner, first_motion},
        timer::Timer,
        unit::{Attacker, Fate, Origin, Unit},
        units::Units,
        world::{GameRng, Loot, World},
    },
};
use glam::Vec2;
use rand::RngExt;
use std::mem::discriminant;

pub fn run(world: &mut World, board: &mut Board, mission: &Mission, events: &mut Events) {
    let mut towers_changed = false;
    for index in 0..world.units.len() {
        follow_owner(world, index);
        let unit = &world.units[index];
        let Some(fate) = unit.fate else {
            if let Some(next) = due_phase(&world.units, index, &mission.kinds) {
                let (unit, rng) = (&mut world.units[index], &mut world.rng);
                let def = &mission.kinds[unit.form];
                if unit.must_finish_attacks(def) {
                    unit.health = unit.health.max(unit.phase_health(def).next_down());
                } else {
                    enter_phase(unit, next, rng, mission, events);
                }
            }
            continue;
        };
        towers_changed |= unit.tower.is_some();
        match fate {
            Fate::Destroyed { by } => destroy(world, index, by, mission, events),
            Fate::Leaked => {
                world.station.hull =
                    world.station.hull.saturating_sub(mission.kinds[unit.form].leak.0);
                events.push(Event::Leaked(unit.into()));
            }
            Fate::Gone => {}
        }
        let unit = &world.units[index];
        if let Some(owner) = unit.launcher()
            && let Some(owner) = world.units.find_mut(owner)
        {
            owner.launched_count -= 1;
        }
    }
    world.units.remove_dead();
    if towers_changed {
        placement::reroute(&mut world.units, board);
    }
}

/// Parts, a hangar's sentries and a boss's summons are removed when their owner is.
fn follow_owner(world: &mut World, index: usize) {
    let unit = &world.units[index];
    let is_bound = unit.is_summoned || matches!(unit.motion, Motion::Ride(_) | Motion::Patrol(_));
    if let Some(owner) = unit.owner.filter(|_| is_bound && unit.is_alive())
        && let Some(fate) = world.units.fate_of(owner)
    {
        world.units[index].fate = Some(if fate == Fate::Leaked { Fate::Gone } else { fate });
    }
}

/// The form that a unit must now take, if its phase has ended.
fn due_phase(units: &Units, index: usize, kinds: &Kinds) -> Option<KindId> {
    let (unit, def) = (&units[index], &kinds[units[index].form]);
    let phase = def.phase.as_ref()?;
    let is_part = |part: &&Unit| part.owner == Some(unit.id) && part.is_alive();
    let parts = || units[units.riders_after(index)].iter().filter(is_part).count();
    let has_ended = unit.health < unit.phase_health(def)
        || phase.after.is_some() && unit.status.phase.is_done()
        || phase.parts_left.is_some_and(|left| parts() <= left.0 as usize);
    has_ended.then_some(phase.becomes.id)
}

fn enter_phase(
    unit: &mut Unit,
    form: KindId,
    rng: &mut GameRng,
    mission: &Mission,
    events: &mut Events,
) {
    let (def, next) = (&mission.kinds[unit.form], &mission.kinds[form]);
    unit.change_form(form, def, next);
    unit.gun.start_calm(next.weapon.as_ref());
    unit.gun.attack.iter_mut().for_each(|attack| attack.glide = None);
    let is_new_style = discriminant(&next.movement.style) != discriminant(&def.movement.style);
    if is_new_style && unit.is_active() && !unit.rides() {
        unit.motion = first_motion(next, &SpawnRequest::new(unit.form, unit.pos), rng);
    }
    events.push(Event::Enraged((&*unit).into()));
}

fn destroy(world: &mut World, index: usize, by: Attacker, mission: &Mission, events: &mut Events) {
    let World { units, pickups, rng, station, pilots, .. } = world;
    let Unit { id, pos, form, side, origin, .. } = units[index];
    let (def, rules) = (&mission.kinds[form], &mission.rules);
    events.push(Event::Destroyed { unit: (&units[index]).into(), by_seat: by.seat });

    if let Some(seat) = pilots.seat_of(id) {
        let pilot = &mut pilots[seat];
        station.hull = station.hull.saturating_sub(def.leak.0);
        (pilot.respawn, pilot.charge) = (Timer::new(rules.ship.respawn), 0);
        pilot.special.active = Timer::default();
        if pilot.level > 0 {
            pilot.level -= 1;
            drop_one(pickups, Loot::WeaponLevel, pos, rng, &rules.pickups);
        }
        return;
    }
    if side != Side::Player {
        station.add_score(u64::from(def.score.0) * u64::from(station.multiplier(&rules.score)));
        station.streak += u32::from(mission.kinds[by.form].role == Role::Ship);
        drop_scrap(pickups, def.scrap.0, pos, rng, &rules.pickups);
    }

    if let Some(split) = &def.split {
        let request =
            SpawnRequest { owner: None, ..SpawnRequest::child_of(&units[index], split.kind.id) };
        let mut spawner = Spawner { units, rng, events, kinds: &mission.kinds };
        for _ in 0..split.count.0 {
            let Some(child) = spawner.spawn(request) else { break };
            scatter(&mut spawner, child);
        }
    }
    if origin.is_some_and(|origin| was_last_of_formation(world, origin, mission)) {
        drop_one(&mut world.pickups, Loot::WeaponLevel, pos, &mut world.rng, &rules.pickups);
    }
}

/// Moves a unit that was split off to a random spot in its cell, so that it is apart from its
/// siblings and not in a wall.
fn scatter(spawner: &mut Spawner, index: usize) {
    let spot = Vec2::new(spawner.rng.random_range(0.1..0.9), spawner.rng.random_range(0.1..0.9));
    let piece = &mut spawner.units[index];
    piece.pos = piece.pos.floor() + spot;
    if let Motion::Fly(state) = &mut piece.motion {
        state.lane = piece.pos.y;
    }
}

fn was_last_of_formation(world: &mut World, origin: Origin, mission: &Mission) -> bool {
    let wave = world.waves.find_mut(origin);
    let (Some(wave), Some(group)) = (wave, origin.group.map(usize::from)) else { return false };
    wave.groups[group].destroyed += 1;
    let written = &mission.waves[wave.index].groups[group];
    written.formation.is_some() && wave.groups[group].destroyed == written.count.0
}
