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
    let is_untouched = attack.hits_before == fight.station.hits;
    let is_earned = attack.is_announced(kinds) && is_untouched && unit.fate != Some(Fate::Leaked);
    let bonus = if is_earned { kinds.attacks[attack.id].bonus.0.into() } else { 0 };
    fight.station.add_bonus(|bonuses| &mut bonuses.attacks, bonus);
    fight.events.push(Event::AttackEnded { unit: (&*unit).into(), attack: attack.id, bonus });

    let def = &kinds[unit.form];
    let weapon = def.weapon.as_ref().filter(|_| def.role != Role::Ship && unit.is_alive());
    if weapon.is_some_and(|weapon| weapon.leaves && unit.gun.has_made_each_attack(weapon)) {
        unit.fate = Some(Fate::Gone);
        fight.events.push(Event::Withdrew((&*unit).into()));
    }
}

/// The oldest unit whose attack pulls drags the ships toward itself, and swallows the pick-ups.
pub fn pull(units: &mut [Unit], pickups: &mut Vec<Pickup>, kinds: &Kinds) {
    /// Pick-ups are lighter than ships, and go this many times as fast.
    const LIGHTNESS: f32 = 3.0;
    let pull = units.iter().find_map(|unit| {
        let speed = kinds.attacks[unit.gun.attack.as_ref()?.id].pull.0;
        (speed > 0.0 && unit.can_act()).then_some((unit.rect(), unit.side, speed * DT))
    });
    let Some((body, side, step_size)) = pull else { return };
    let pulled = |pos, step_size| INSIDE.nearest_point(step_toward(pos, body.centre(), step_size));
    for ship in units
        .iter_mut()
        .filter(|unit| kinds[unit.form].role == Role::Ship && side.fights(unit.side))
    {
        ship.pos = pulled(ship.pos, step_size);
    }
    pickups.retain_mut(|pickup| {
        pickup.pos = pulled(pickup.pos, step_size * LIGHTNESS);
        !body.contains(pickup.pos)
    });
}
