//! An `[attack.NAME]` table as it is written.

use super::{
    AttackRef, ShotKindId,
    cue::Spot,
    volley::{MAX_VOLLEY, VolleyShape},
};
use crate::{
    content::{
        error::SpanError,
        kind::{KindRef, NameRef},
        quantity::{Amount, Cells, Count, Degrees, Fraction, Multiple, Offset, Seconds, Speed},
    },
    msg,
};
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackTable {
    pub name: Option<String>,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub bonus: Amount,
    #[serde(default)]
    pub dark: bool,
    #[serde(default)]
    pub pull: Speed,
    pub steps: Vec<Spanned<Step>>,
}

/// The fields stand in the order in which they take effect.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub repeat: Option<Count>,
    #[serde(default)]
    pub mirror: bool,

    pub from: Option<Spot>,
    pub offset: Option<Offset>,
    pub aim: Option<Spot>,
    pub face: Option<Degrees>,

    // A step has at most one of these six.
    pub fire: Option<NameRef<ShotKindId>>,
    pub spawn: Option<KindRef>,
    pub r#move: Option<Spot>,
    pub attack: Option<AttackRef>,
    pub steps: Option<Vec<Spanned<Step>>>,
    pub together: Option<Vec<Spanned<Step>>>,

    // These go with `fire`.
    pub by: Option<KindRef>,
    ring: Option<Count>,
    spread: Option<Count>,
    fan: Option<Degrees>,
    wall: Option<Count>,
    length: Option<Cells>,
    gap: Option<Cells>,
    stack: Option<Count>,
    faster: Option<Fraction>,
    speed: Option<Multiple>,
    angle: Option<Degrees>,

    // These go with `move`.
    pub warning: Option<Seconds>,
    pub time: Option<Seconds>,

    pub turn: Option<Degrees>,
    pub shift: Option<Offset>,
    pub creep: Option<Offset>,
    pub wait: Option<Seconds>,
}

/// A key's name, and whether the step has it.
macro_rules! key {
    ($step:expr, $field:ident) => {
        (stringify!($field).trim_start_matches("r#"), $step.$field.is_some())
    };
}

macro_rules! keys {
    ($step:expr, $($field:ident),*) => { [$(key!($step, $field)),*] };
}

impl Step {
    /// Refuses keys that contradict each other, or that would do nothing.
    pub fn check(&self, byte: usize) -> Result<(), SpanError> {
        let error = |cause| Err(SpanError::at(byte, cause));
        let rivals = [
            &keys!(self, fire, spawn, r#move, attack, steps, together)[..],
            &keys!(self, aim, face),
        ];
        for keys in rivals {
            let mut given = keys.iter().filter(|(_, is_given)| *is_given);
            if let (Some(&(first, _)), Some(&(second, _))) = (given.next(), given.next()) {
                return error(msg!("error-step-rivals", first, second));
            }
        }
        let needs = [
            (&keys!(self, by, ring, spread, wall, stack, speed, angle)[..], key!(self, fire)),
            (&keys!(self, fan), key!(self, spread)),
            (&keys!(self, spread), key!(self, fan)),
            (&keys!(self, length, gap), key!(self, wall)),
            (&keys!(self, wall), key!(self, length)),
            (&keys!(self, faster), key!(self, stack)),
            (&keys!(self, warning, time), key!(self, r#move)),
            (&keys!(self, r#move), key!(self, time)),
        ];
        for (keys, (needed, is_there)) in needs {
            if let Some(&(key, _)) = keys.iter().find(|(_, is_given)| *is_given && !is_there) {
                return Err(SpanError::for_missing_key(
                    byte,
                    msg!("error-step-needs", key, needed),
                ));
            }
        }
        if self.is_empty() {
            Err(SpanError::for_missing_key(byte, msg!("error-step-empty")))
        } else if self.gap > self.length {
            error(msg!("error-gap-too-wide"))
        } else if !(1..=MAX_VOLLEY).contains(&self.shape().count()) {
            error(msg!("error-step-volley", max = MAX_VOLLEY))
        } else {
            Ok(())
        }
    }

    fn is_empty(&self) -> bool {
        let effects = keys!(
            self, from, offset, aim, face, fire, spawn, r#move, attack, turn, shift, creep, wait
        );
        match self.steps.as_ref().or(self.together.as_ref()) {
            Some(steps) => steps.is_empty(),
            None => effects.iter().all(|(_, is_given)| !is_given),
        }
    }

    /// The length of all the names that must be looked up for it.
    pub fn name_bytes(&self) -> usize {
        let kinds = self.spawn.iter().chain(&self.by).map(|link| &link.name);
        let shot = self.fire.iter().map(|link| &link.name);
        kinds.chain(shot).chain(self.attack.iter().map(|link| &link.name)).map(String::len).sum()
    }

    pub fn shape(&self) -> VolleyShape {
        const USUAL_FASTER: f32 = 0.2;
        let count = |count: Option<Count>| count.map_or(1, |count| count.0);
        VolleyShape {
            ring: count(self.ring),
            spread: count(self.spread),
            fan: self.fan.unwrap_or_default().radians(),
            wall: count(self.wall),
            length: self.length.unwrap_or_default().0,
            gap: self.gap.unwrap_or_default().0,
            stack: count(self.stack),
            faster: self.faster.map_or(USUAL_FASTER, |faster| faster.0),
            speed: self.speed.map_or(1.0, |speed| speed.0),
            angle: self.angle.unwrap_or_default().radians(),
            ..VolleyShape::SINGLE
        }
    }
}
