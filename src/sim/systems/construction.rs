//! Towers being built, upgraded and sold.

use crate::{
    content::mission::Mission,
    sim::{
        event::{Event, Events},
        tower::Work,
        unit::{Fate, Unit},
        world::Station,
    },
};

pub fn run(units: &mut [Unit], station: &mut Station, mission: &Mission, events: &mut Events) {
    for unit in units {
        let Some(tower) = &mut unit.tower else { continue };
        let (Work::Building(left) | Work::Selling(left)) = &mut tower.work else { continue };
        if !left.tick() {
            continue;
        }
        if matches!(tower.work, Work::Selling(_)) {
            let refund = tower.refund(&mission.rules.selling);
            close_sale(unit, refund, station, events);
        } else {
            tower.work = Work::Ready;
            events.push(Event::Built((&*unit).into()));
        }
    }
}

pub fn close_sale(unit: &mut Unit, refund: u32, station: &mut Station, events: &mut Events) {
    station.earn(refund);
    unit.fate = Some(Fate::Gone);
    events.push(Event::Sold { tower: (&*unit).into(), refund });
}
