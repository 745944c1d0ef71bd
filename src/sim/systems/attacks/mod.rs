//! Runs each unit's attack and each shot's burst, and pays the bonus for a boss's attack.

mod landmarks;
mod runner;

use super::shots::turn_to_sparks;
use crate::{
    content::{kinds::Kinds, quantity::DT, unit::Role},
    field::{board::Board, grid::INSIDE},
    geometry::steering::step_toward,
    sim::{
        attack::Attack,
        damage::Fight,
        event::Event,
        shot::Shots,
        spatial::SpatialIndex,
        unit::{Fate, Unit},
        world::{GameRng, Pickup},
    },
};
use runner::{Runner, State};

/// The work that all attacks may do in a tick. A cue, a shot and a unit that is looked at each count
/// as one step. Cues that don't fit wait for the next tick.
const STEPS_PER_TICK: usize = 250_000;
/// One such step takes about as long as this many steps of a search.
const SEARCH_STEPS_PER_STEP: usize = 4;

pub fn run(
    fight: &mut Fight,
    shots: &mut Shots,
    spatial: &mut SpatialIndex,
    rng: &mut GameRng,
    board: &Board,
) {
    let mut runner = Runner { fight, shots, spatial, rng, board, steps_left: STEPS_PER_TICK };
    let mut silenced = Vec::new();
    for index in 0..runner.fight.units.len() {
        let unit = &mut runner.fight.units[index];
        let Some(mut attack) = unit.gun.attack.take() else { continue };
        let is_cut_short = !unit.is_active() && unit.tower.is_none()
            || unit.form != attack.source.weapon_ref.form();
        let speed = if unit.can_act() { unit.reload_factor() } else { 0.0 };
        if is_cut_short || speed > 0.0 && runner.advance(&mut attack, speed) == State::Ended {
            finish(&attack, index, runner.fight);
            if attack.is_announced(&runner.fight.mission.kinds) {
                silenced.push(attack.source.shooter);
            }
        } else {
            runner.fight.units[index].gun.attack = Some(attack);
        }
    }
    let mut bursts = std::mem::take(&mut runner.shots.bursts);
    bursts.retain_mut(|burst| runner.advance(burst, 1.0) == State::Running);
    runner.spatial.steps += SEARCH_STEPS_PER_STEP * (STEPS_PER_TICK - runner.steps_left);
    shots.bursts = bursts;
    // A boss's attack takes its shots with it, so that the next begins under a clear sky.
    if !silenced.is_empty() {
        turn_to_sparks(shots, fight.events, |it| silenced.binary_search(&it.shooter).is_ok());
    }
}

fn finish(attack: &Attack, index: usize, fight: &mut Fight) {
    let (kinds, unit) = (&fight.mission.kinds, &mut fight.units[index]);
    let is_earned = attack.is_announced(kinds) && attack.hits_before == fight.station.hits;
    let bonus = if is_earned { kinds.attacks[attack.id].bonus.0.into() } else { 0 };
    fight.station.add_bonus(|bonuses| &mut bonuses.attacks, bonus);
    fight.events.push(Event::AttackEnded { unit: (&*unit).into(), attack: attack.id, bonus });

    let def = &kinds[unit.form];
    let has_made_all = unit.gun.next_attack == 0 && unit.form == attack.source.weapon_ref.form();
    let leaves = def.role != Role::Ship && def.weapon.as_ref().is_some_and(|it| it.leaves);
    if has_made_all && leaves && unit.is_alive() {
        unit.fate = Some(Fate::Gone);
        fight.events.push(Event::Withdrew((&*unit).into()));
    }
}

/// The oldest enemy whose attack pulls drags the ships and the pick-ups toward itself.
pub fn pull(units: &mut [Unit], pickups: &mut [Pickup], kinds: &Kinds) {
    let pull = units.iter().find_map(|unit| {
        let speed = kinds.attacks[unit.gun.attack.as_ref()?.id].pull.0;
        (speed > 0.0 && unit.can_act()).then_some((unit.pos, unit.side, speed * DT))
    });
    let Some((centre, side, step_size)) = pull else { return };
    let is_pulled =
        |unit: &&mut Unit| kinds[unit.form].role == Role::Ship && side.fights(unit.side);
    let ships = units.iter_mut().filter(is_pulled).map(|ship| &mut ship.pos);
    for pos in ships.chain(pickups.iter_mut().map(|pickup| &mut pickup.pos)) {
        *pos = INSIDE.nearest_point(step_toward(*pos, centre, step_size));
    }
}
