//! Brief animations of units' own sprites: flashing when hit, recoil, and a ship's banking.

use crate::sim::{Seat, event::Event, id::UnitId, seat::MAX_SEATS, world::World};
use std::collections::HashMap;

/// Each of these is set to 1 by an event, and falls back to 0.
#[derive(Clone, Copy, Default)]
pub struct Reaction {
    pub flash: f32,
    pub ripple: f32,
    pub recoil: f32,
    pub arrival: f32,
}

#[derive(Default)]
pub struct Reactions {
    by_unit: HashMap<UnitId, Reaction>,
    /// How far each seat's ship is banked, from -1 as it climbs to 1 as it dives.
    banks: [f32; MAX_SEATS],
}

impl Reactions {
    pub fn of(&self, unit: UnitId) -> Reaction {
        self.by_unit.get(&unit).copied().unwrap_or_default()
    }

    pub fn add_event(&mut self, event: &Event) {
        match event {
            Event::Hit { victim, on_shield: true, .. } => self.start(victim.id).ripple = 1.0,
            Event::Hit { victim: unit, .. } | Event::Built(unit) | Event::Enraged(unit) => {
                self.start(unit.id).flash = 1.0;
            }
            Event::Fired { by, .. } => self.start(by.id).recoil = 1.0,
            Event::Arrived(unit) => self.start(unit.id).arrival = 1.0,
            _ => {}
        }
    }

    pub fn bank_of(&self, seat: Seat) -> f32 {
        self.banks[seat.index()]
    }

    /// Eases each ship's bank toward its vertical speed. Call it after every tick.
    pub fn update_banks(&mut self, world: &World) {
        for (seat, bank) in world.seats().iter().zip(&mut self.banks) {
            let wanted =
                world.ship(seat).map_or(0.0, |ship| (ship.velocity().y * 8.0).clamp(-1.0, 1.0));
            *bank += (wanted - *bank) * 0.2;
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.by_unit.retain(|_, Reaction { flash, ripple, recoil, arrival }| {
            let lasting = [(flash, 0.11), (ripple, 0.3), (recoil, 0.18), (arrival, 0.3)];
            let left = lasting.map(|(level, lasts)| {
                *level = (*level - seconds / lasts).max(0.0);
                *level
            });
            left != [0.0; 4]
        });
    }

    fn start(&mut self, unit: UnitId) -> &mut Reaction {
        self.by_unit.entry(unit).or_default()
    }
}
