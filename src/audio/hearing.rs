//! What each event sounds like.

use super::cue::{Call, Cue};
use crate::{
    content::{
        quantity::TICKS_PER_SECOND,
        unit::{Role, Side, UnitDef},
        weapon::Flight,
    },
    sim::{
        Sim,
        event::{Event, UnitSnapshot},
        world::{Loot, Outcome},
    },
};

/// The semitones that a run of scrap climbs: a pentatonic scale, which any run sounds well in.
const SCRAP_SCALE: [f32; 9] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0, 19.0];
/// A run of scrap ends after this many ticks without any.
const SCRAP_RUN_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;
/// Pieces that come closer together than this make one note.
const SCRAP_NOTE_TICKS: u32 = 3;

#[derive(Default)]
pub struct Hearing {
    /// The tick of the last note of scrap, and its place in the scale.
    last_scrap: Option<(u32, usize)>,
}

impl Hearing {
    pub fn call_for(&mut self, event: &Event, sim: &Sim) -> Option<Call> {
        let kinds = &sim.mission.kinds;
        let by_kind = |unit: UnitSnapshot, choose: fn(&UnitDef) -> Option<Cue>| {
            choose(&kinds[unit.form]).map(|cue| cue.at(unit.pos))
        };
        Some(match *event {
            Event::Fired { by, weapon_ref, power, .. } => {
                let weapon = weapon_ref.weapon(kinds)?;
                // A shot let go early is thinner and quieter.
                let lack = if weapon.charge.is_some() { 1.0 - power } else { 0.0 };
                let call = Cue::Weapon(weapon.sound).at(by.pos);
                Call { semitones: 7.0 * lack, decibels: -9.0 * lack, ..call }
            }
            // A pulse has been heard already, as it was fired.
            Event::Burst { weapon_ref, .. }
                if weapon_ref.weapon(kinds)?.flight == Flight::Pulse =>
            {
                return None;
            }
            Event::Burst { pos, radius, .. } => {
                let size = radius.min(2.0) - 1.0;
                Call { semitones: -5.0 * size, decibels: 4.0 * size, ..Cue::Blast.at(pos) }
            }
            Event::Hit { victim, on_shield, .. } => match kinds[victim.form].role {
                Role::Ship => Cue::HitShip,
                _ if on_shield => Cue::HitShield,
                Role::Tower => Cue::HitTower,
                Role::Craft | Role::Boss => Cue::HitEnemy,
            }
            .at(victim.pos),
            Event::Arrived(unit) => by_kind(unit, arrival)?,
            Event::WindingUp(unit) => by_kind(unit, warning)?,
            Event::Destroyed { unit, .. } => explosion(&kinds[unit.form]).at(unit.pos),
            Event::LanceReady(ship) => Cue::LanceReady.at(ship.pos),
            Event::Withdrew(unit) => Cue::Withdrew.at(unit.pos),
            Event::Enraged(boss) => Cue::BossPhase.at(boss.pos),
            Event::Building(tower) => Cue::Building.at(tower.pos),
            Event::Built(tower) => Cue::Built.at(tower.pos),
            Event::Sold { tower, .. } => Cue::Sold.at(tower.pos),
            Event::Collected { loot: Loot::WeaponLevel, pos, .. } => Cue::WeaponLevel.at(pos),
            Event::Collected { loot: Loot::Scrap(_), pos, .. } => {
                Call { semitones: self.next_scrap_note(sim.world.tick)?, ..Cue::Scrap.at(pos) }
            }
            Event::Leaked(_) => Cue::Alarm.into(),
            Event::Refused { .. } => Cue::Refuse.into(),
            Event::WaveBegan { .. } => Cue::WaveBegins.into(),
            // The last wave leaves the cheering to the sting.
            Event::WaveCleared { .. } if sim.world.outcome != Outcome::Running => return None,
            Event::WaveCleared { .. } => Cue::WaveCleared.into(),
            Event::Ended { outcome: Outcome::Won } => Cue::Won.into(),
            Event::Ended { .. } => Cue::Lost.into(),
            Event::Arced { .. } | Event::Fizzled { .. } => return None,
        })
    }

    fn next_scrap_note(&mut self, tick: u32) -> Option<f32> {
        let step = match self.last_scrap.map(|(then, step)| (tick.abs_diff(then), step)) {
            Some((..SCRAP_NOTE_TICKS, _)) => return None,
            Some((..SCRAP_RUN_TICKS, step)) => (step + 1).min(SCRAP_SCALE.len() - 1),
            _ => 0,
        };
        self.last_scrap = Some((tick, step));
        Some(SCRAP_SCALE[step])
    }
}

fn arrival(def: &UnitDef) -> Option<Cue> {
    match def.role {
        Role::Ship => Some(Cue::ShipArrives),
        Role::Boss => Some(Cue::BossArrives),
        _ => (def.side == Side::Rogue).then_some(Cue::RaiderArrives),
    }
}

/// The player's own charge is no threat, and has a sound that lasts as long as it does.
fn warning(def: &UnitDef) -> Option<Cue> {
    match def.side {
        Side::Player => None,
        Side::Alien => Some(Cue::Warning),
        Side::Rogue => Some(Cue::RaiderCharge),
    }
}

fn explosion(def: &UnitDef) -> Cue {
    match (def.role, def.size.0.element_product()) {
        (Role::Ship, _) => Cue::ShipLost,
        (Role::Tower, _) => Cue::TowerLost,
        (Role::Boss, _) => Cue::ExplosionBoss,
        (Role::Craft, ..0.45) => Cue::ExplosionSmall,
        (Role::Craft, ..0.95) => Cue::ExplosionMedium,
        (Role::Craft, _) => Cue::ExplosionLarge,
    }
}
