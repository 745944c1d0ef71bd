//! The state of a ship's special, and what it does to the uplink.

use super::{id::UnitId, timer::Timer, world::Pilot};
use crate::content::{
    mission::Mission,
    quantity::{Cells, Fraction, Points},
    ship::SpecialEffect,
    unit::Aura,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SpecialState {
    /// How many uses are stored. The fraction is how far the next has charged.
    pub charge: f32,
    pub active: Timer,
    /// Where it was set off.
    pub origin: Vec2,
    /// The direction of a dash, from its first tick on.
    pub direction: Option<Vec2>,
    /// The tower that a hauler is carrying.
    pub load: Option<UnitId>,
}

impl Default for SpecialState {
    /// A mission starts with one use stored.
    fn default() -> Self {
        Self { charge: 1.0, active: Timer(0), origin: Vec2::ZERO, direction: None, load: None }
    }
}

impl Pilot {
    pub fn active_special(&self, mission: &Mission) -> Option<SpecialEffect> {
        let special = mission.ship.special.as_ref();
        special.filter(|_| self.special.active.is_running()).map(|special| special.effect)
    }

    /// How far the ship's nova has spread, if that is its special.
    pub fn nova_radius(&self, mission: &Mission) -> Option<Cells> {
        let special = mission.ship.special.as_ref()?;
        let SpecialEffect::Nova { radius, .. } = special.effect else { return None };
        let left = 1.0 - self.special.active.progress(special.time);
        Some(Cells(radius.0 * (1.0 - left * left)))
    }

    /// The ship's aura as it is now, with any flare from grazing and any overdrive.
    pub fn uplink(&self, mut aura: Aura, mission: &Mission) -> Aura {
        if self.flare.is_running() {
            let rules = &mission.rules.graze;
            aura.range.0 *= rules.flare_range.0;
            aura.haste = Fraction(aura.haste.0 * rules.flare_haste.0);
        }
        if let Some(SpecialEffect::Overdrive { haste, mend }) = self.active_special(mission) {
            aura.haste = Fraction(aura.haste.0 * haste.0);
            aura.mend = Points(aura.mend.0 * mend.0);
        }
        aura
    }
}
