//! The state of a unit's weapon. Ships, towers and enemies all reload through this.

use super::{
    attack::Attack,
    id::UnitId,
    timer::{Cooldown, Timer},
    tower::Priority,
};
use crate::{
    content::weapon::{Pattern, Weapon},
    geometry::steering,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gun {
    pub angle: f32,
    pub target: Option<UnitId>,
    pub priority: Priority,
    /// The time until it next searches for a better target.
    pub retarget_timer: Timer,
    pub reload: Cooldown,
    /// How many volleys of the current burst it has fired.
    pub volley: u32,
    /// The angle that a spiral pattern has reached.
    pub spin: f32,
    pub windup: Option<Windup>,
    pub attack: Option<Box<Attack>>,
    /// How many attacks it has begun in its present form.
    pub attacks_begun: u32,
}

/// A charge or a warning that comes before a shot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Windup {
    /// The ticks since it began.
    pub held: u32,
    /// It fires when it has been held for this many ticks.
    pub until: u32,
}

impl Gun {
    /// Makes it hold fire for its weapon's `calm`, as a new unit or a boss in a new phase does.
    pub(super) fn start_calm(&mut self, weapon: Option<&Weapon>) {
        self.reload = weapon.map(|weapon| Timer::new(weapon.calm)).unwrap_or_default().into();
    }

    /// Whether it has begun each of its weapon's attacks, and is not in the middle of one.
    pub fn has_made_each_attack(&self, weapon: &Weapon) -> bool {
        self.attack.is_none() && self.attacks_begun as usize >= weapon.attacks.len()
    }

    /// A weapon with a rate of fire of zero never fires.
    pub(super) fn can_fire(&self, weapon: &Weapon) -> bool {
        self.reload.is_ready() && self.attack.is_none() && weapon.fire_rate.0 > 0.0
    }

    /// Starts reloading after a volley. Returns the angle that the pattern adds to that volley.
    pub(super) fn cycle(&mut self, weapon: &Weapon) -> f32 {
        let Pattern { burst, sweep, spin, rest, .. } = weapon.pattern;
        let turn = self.spin + sweep.radians() * steering::spread(self.volley, burst.0);
        self.spin = steering::wrap(self.spin + spin.radians());
        self.reload.extend(weapon.fire_rate.period());
        self.volley += 1;
        if self.volley >= burst.0 {
            self.volley = 0;
            self.reload.extend(rest.ticks() as f32);
        }
        turn
    }
}
