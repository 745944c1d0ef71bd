//! Hangars and carriers launch their craft.

use crate::{
    field::grid::FIELD,
    sim::{
        motion::Motion,
        spawn::{Arrival, Spawner},
        timer::Timer,
    },
};
use rand::RngExt;

pub fn run(spawner: &mut Spawner) {
    for index in 0..spawner.units.len() {
        let parent = &mut spawner.units[index];
        let Some(hatch) = &spawner.kinds[parent.form].hatch else { continue };
        let pace = parent.pace();
        if !(parent.can_act()
            && FIELD.contains(parent.pos)
            && parent.next_hatch.tick(pace).is_ready())
        {
            continue;
        }
        parent.next_hatch = Timer::new(hatch.every).into();
        let out = parent.brood;
        if out >= hatch.most.0 {
            continue;
        }
        let route = parent.tower.as_ref().map_or(Vec::new(), |tower| tower.waypoints.clone());
        let arrival = Arrival { route: &route, ..Arrival::born_of(parent, hatch.kind.id) };
        let Some(child) = spawner.spawn(arrival) else { continue };
        spawner.units[index].brood += 1;
        // They leave by the same door, and spread out from there.
        match &mut spawner.units[child].motion {
            Motion::Patrol(patrol) => patrol.next = out as usize % patrol.route.len(),
            Motion::Fly(course) => course.lane += spawner.rng.random_range(-2.5..2.5),
            _ => {}
        }
    }
}
