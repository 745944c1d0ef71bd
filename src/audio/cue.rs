//! The name of every effect. Each has a recipe in content/sounds.toml or weapon_sounds.toml.

use crate::{content::look::WeaponSound, field::grid::FIELD};
use glam::Vec2;
use serde::Deserialize;

/// Panning stops short of 1, because a sound in one ear only is unpleasant on headphones.
const MAX_PAN: f32 = 0.7;

/// Declares `Cue`, with a variant for each menu sound and each other name.
macro_rules! cues {
    (clicks: $($click:ident)*; others: $($other:ident)*;) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Cue {
            #[serde(skip)]
            Weapon(WeaponSound),
            $($other,)*
            $($click,)*
        }

        impl Cue {
            pub fn all() -> impl Iterator<Item = Self> {
                WeaponSound::all().map(Self::Weapon).chain([$(Self::$other,)* $(Self::$click,)*])
            }
        }

        impl From<UiSound> for Cue {
            fn from(click: UiSound) -> Self {
                match click { $(UiSound::$click => Self::$click,)* }
            }
        }
    };
}

cues! {
    clicks: Move Accept Back Refuse Star Notice;
    others: HitEnemy HitShield HitTower HitShip
        Blast ExplosionSmall ExplosionMedium ExplosionLarge ExplosionBoss TowerLost ShipLost
        Scrap WeaponLevel Building Built Sold
        Warning RaiderCharge LanceCharge LanceReady
        Graze SpecialReady Nova Dash Overdrive Lift SetDown
        AttackBegan AttackBonus BeamFire RamWarning
        ShipArrives RaiderArrives BossArrives BossPhase Withdrew
        WaveBegins WaveCleared Alarm LowHull Won Lost;
}

/// The sounds of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiSound {
    Move,
    Accept,
    Back,
    Refuse,
    /// A star lands on the results screen.
    Star,
    /// A prompt or a card appears.
    Notice,
}

/// A cue, and how to play it this time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    pub cue: Cue,
    /// The stereo position, from -1 on the left to 1 on the right.
    pub pan: f32,
    pub semitones: f32,
    pub decibels: f32,
}

impl From<Cue> for Playback {
    fn from(cue: Cue) -> Self {
        Self { cue, pan: 0.0, semitones: 0.0, decibels: 0.0 }
    }
}

impl Cue {
    /// Pans the cue to a position on the field.
    pub fn at(self, pos: Vec2) -> Playback {
        let across = (2.0 * pos.x / FIELD.max.x - 1.0).clamp(-1.0, 1.0);
        Playback { pan: MAX_PAN * across, ..self.into() }
    }
}
