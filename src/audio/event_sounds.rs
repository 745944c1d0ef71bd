//! Chooses the sound effect for each event.

use super::cue::{Cue, Playback};
use crate::{
    content::{
        quantity::TICKS_PER_SECOND,
        ship::SpecialEffect,
        unit::{Role, Side, UnitDef},
        weapon::Flight,
    },
    sim::{
        Sim,
        event::{Event, UnitSnapshot},
        refusal::Refusal,
        world::{Loot, Outcome},
    },
};

/// Scrap collected in quick succession climbs this scale, in semitones. It is pentatonic, so any
/// sequence sounds good.
const SCRAP_SCALE: [f32; 9] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0, 19.0];
/// The scale starts again after this many ticks without any scrap.
const SCRAP_RUN_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;
/// Pieces that are collected fewer ticks apart than this play one note.
const SCRAP_NOTE_TICKS: u32 = 3;

#[derive(Default)]
pub struct EventSounds {
    /// The tick of the last note for scrap, and its index in the scale.
    last_scrap: Option<(u32, usize)>,
}

impl EventSounds {
    pub fn playback_for(&mut self, event: &Event, sim: &Sim) -> Option<Playback> {
        let kinds = &sim.mission.kinds;
        let by_kind = |unit: UnitSnapshot, choose: fn(&UnitDef) -> Option<Cue>| {
            choose(&kinds[unit.form]).map(|cue| cue.at(unit.pos))
        };
        Some(match *event {
            Event::Fired { by, weapon_ref, power, .. } => {
                let weapon = weapon_ref.weapon(kinds)?;
                // A shot that is released before its charge is full sounds higher and quieter.
                let missing_charge = if weapon.charge.is_some() { 1.0 - power } else { 0.0 };
                let playback = Cue::Weapon(weapon.sound).at(by.pos);
                Playback {
                    semitones: 7.0 * missing_charge,
                    decibels: -9.0 * missing_charge,
                    ..playback
                }
            }
            // A pulse already made its sound when it was fired.
            Event::Burst { weapon_ref, .. }
                if weapon_ref.weapon(kinds)?.flight == Flight::Pulse =>
            {
                return None;
            }
            Event::Burst { pos, radius, .. } => {
                let size = radius.min(2.0) - 1.0;
                Playback { semitones: -5.0 * size, decibels: 4.0 * size, ..Cue::Blast.at(pos) }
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
                Playback { semitones: self.next_scrap_note(sim.world.tick)?, ..Cue::Scrap.at(pos) }
            }
            Event::BeamLit { pos } => Cue::BeamFire.at(pos),
            Event::AttackBegan { unit, attack } if kinds.is_announced(unit.form, attack) => {
                Cue::AttackBegan.into()
            }
            Event::AttackEnded { bonus: 1.., .. } => Cue::AttackBonus.into(),
            Event::Grazed { pos, .. } => Cue::Graze.at(pos),
            Event::SpecialReady(ship) => Cue::SpecialReady.at(ship.pos),
            Event::Special(ship) => special(sim.mission.ship.special.as_ref()?.effect).at(ship.pos),
            Event::SetDown(tower) => Cue::SetDown.at(tower.pos),
            Event::Leaked(_) => Cue::Alarm.into(),
            // A player in trouble presses the special's key many times, and must not be scolded.
            Event::Refused {
                reason:
                    Refusal::SpecialNotReady
                    | Refusal::NothingToLift
                    | Refusal::NoSpecial
                    | Refusal::NoShip,
                ..
            } => return None,
            Event::Refused { .. } => Cue::Refuse.into(),
            Event::WaveBegan { .. } => Cue::WaveBegins.into(),
            // After the last wave the victory jingle plays instead.
            Event::WaveCleared { .. } if sim.world.outcome != Outcome::Running => return None,
            Event::WaveCleared { .. } => Cue::WaveCleared.into(),
            Event::Ended { outcome: Outcome::Won } => Cue::Won.into(),
            Event::Ended { .. } => Cue::Lost.into(),
            Event::Arced { .. }
            | Event::Fizzled { .. }
            | Event::AttackBegan { .. }
            | Event::AttackEnded { .. } => return None,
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

/// A player's charge gets no warning sound, because it has a looping sound of its own.
fn warning(def: &UnitDef) -> Option<Cue> {
    match def.side {
        Side::Player => None,
        Side::Alien
            if def.role == Role::Boss
                && def.weapon.as_ref().is_some_and(|it| !it.attacks.is_empty()) =>
        {
            Some(Cue::RamWarning)
        }
        Side::Alien => Some(Cue::Warning),
        Side::Rogue => Some(Cue::RaiderCharge),
    }
}

fn special(effect: SpecialEffect) -> Cue {
    match effect {
        SpecialEffect::Nova { .. } => Cue::Nova,
        SpecialEffect::Dash { .. } => Cue::Dash,
        SpecialEffect::Overdrive { .. } => Cue::Overdrive,
        SpecialEffect::Haul { .. } => Cue::Lift,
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
