//! Hangars and carriers launch their craft.

use crate::{
    field::grid::FIELD,
    sim::{
        motion::Motion,
        spawn::{SpawnRequest, Spawner},
        timer::Timer,
    },
};
use rand::RngExt;

pub fn run(spawner: &mut Spawner) {
    for index in 0..spawner.units.len() {
        let parent = &mut spawner.units[index];
        let Some(hatch) = &spawner.kinds[parent.form].hatch else { continue };
        let speed_factor = parent.speed_factor();
        if !(parent.can_act()
            && FIELD.contains(parent.pos)
            && parent.next_hatch.tick(speed_factor).is_ready())
        {
            continue;
        }
        parent.next_hatch = Timer::new(hatch.every).into();
        let out = parent.launched_count;
        if out >= hatch.most.0 {
            continue;
        }
        let route = parent.tower.as_ref().map_or(Vec::new(), |tower| tower.waypoints.clone());
        let request =
            SpawnRequest { route: &route, ..SpawnRequest::child_of(parent, hatch.kind.id) };
        let Some(child) = spawner.spawn(request) else { continue };
        spawner.units[index].launched_count += 1;
        // They all start at the same point, so give each a different waypoint or lane.
        match &mut spawner.units[child].motion {
            Motion::Patrol(patrol) => patrol.next = out as usize % patrol.route.len(),
            Motion::Fly(state) => state.lane += spawner.rng.random_range(-2.5..2.5),
            _ => {}
        }
    }
}
