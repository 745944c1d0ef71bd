//! Winning and losing.

use crate::{
    content::mission::Mission,
    sim::{
        event::{Event, Events},
        world::{Outcome, World},
    },
};

pub fn run(world: &mut World, mission: &Mission, events: &mut Events) {
    let World { station, waves, .. } = world;
    let is_last_wave_gone = waves.begun == mission.waves.len() && waves.active.is_empty();
    if station.hull == 0 {
        world.outcome = Outcome::Lost;
    } else if is_last_wave_gone && !mission.waves.is_empty() {
        let bonus = u64::from(station.hull) * u64::from(mission.rules.score.per_hull.0);
        station.add_bonus(|bonuses| &mut bonuses.hull, bonus);
        world.outcome = Outcome::Won;
    } else {
        return;
    }
    events.push(Event::Ended { outcome: world.outcome });
}
