//! Towers being built, upgraded and sold.

use crate::{
    content::mission::Mission,
    sim::{
        event::{Event, Events},
        tower::TowerState,
        unit::{Fate, Unit},
        world::Station,
    },
};

pub fn run(units: &mut [Unit], station: &mut Station, mission: &Mission, events: &mut Events) {
    for unit in units {
        let Some(tower) = &mut unit.tower else { continue };
        let (TowerState::Building(left) | TowerState::Selling(left)) = &mut tower.state else {
            continue;
        };
        if left.tick().is_running() {
            continue;
        }
        if matches!(tower.state, TowerState::Selling(_)) {
            let refund = tower.refund(&mission.rules.selling);
            complete_sale(unit, refund, station, events);
        } else {
            tower.state = TowerState::Ready;
            events.push(Event::Built((&*unit).into()));
        }
    }
}

pub fn complete_sale(unit: &mut Unit, refund: u32, station: &mut Station, events: &mut Events) {
    station.earn(refund);
    unit.fate = Some(Fate::Gone);
    events.push(Event::Sold { tower: (&*unit).into(), refund });
}
