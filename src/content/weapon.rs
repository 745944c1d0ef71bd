//! One definition of a weapon serves the ship, towers and enemies alike.

use super::{
    attack::AttackRef,
    course::{Course, MAX_LEGS},
    error::SpanError,
    limits::MAX_LIST_LENGTH,
    look::WeaponSound,
    quantity::{Cells, Cosine, Count, Degrees, Factor, Fraction, Points, Rate, Seconds, Speed},
    rules::CombatRules,
};
use crate::{art::Sprite, msg};
use serde::{Deserialize, Serialize};

/// The keys that describe a shot, and not how it is aimed and fired. A `[shot.NAME]` has only these.
pub(super) const SHOT_KEYS: [&str; 22] = [
    "damage",
    "muzzle",
    "flight",
    "height",
    "shot_speed",
    "shot_size",
    "shot_life",
    "shot_turn",
    "pierce",
    "splash",
    "telegraph",
    "course",
    "burst",
    "proximity",
    "ignores_armour",
    "against_shields",
    "against_towers",
    "mercy",
    "slow",
    "brittle",
    "sprite",
    "sound",
];

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    /// The damage of each shot. For a charged weapon, this is the damage with no charge.
    pub damage: Points,
    /// Volleys a second.
    pub fire_rate: Rate,
    pub range: Cells,
    /// Each tick the head closes `turn_speed * dt` of the angle that remains.
    pub turn_speed: Rate,
    /// It fires only when the dot product of its facing and the target's direction is at least
    /// this.
    pub aim: Cosine,
    /// Whether it aims at where the target will be.
    pub leads: bool,
    /// How often it looks for a better target.
    pub looks: Rate,
    /// The distance from the unit's centre to where its shots start.
    pub muzzle: Cells,
    /// It holds its fire this long after appearing.
    pub calm: Seconds,
    /// It locks its aim and shows it for this long before a burst.
    pub warning: Seconds,
    pub charge: Option<Charge>,
    pub pattern: Pattern,
    /// If it has any of these, each volley is the next of them instead of the pattern.
    pub attacks: Vec<AttackRef>,
    /// Whether its unit leaves the field when it has made each attack once.
    pub leaves: bool,
    /// A difficulty's multipliers of its attacks' speed, and of the shots in their volleys.
    #[serde(skip)]
    pub tempo: f32,
    #[serde(skip)]
    pub density: f32,
    /// The shots a second that its attacks come to.
    #[serde(skip)]
    pub(super) attack_rate: f32,

    pub flight: Flight,
    pub height: Height,
    pub shot_speed: Speed,
    /// The side of a shot's square hitbox.
    pub shot_size: Cells,
    pub shot_life: Seconds,
    /// Degrees a second that a missile can turn.
    pub shot_turn: Degrees,
    /// How many units a shot passes through, or an arc jumps on to.
    pub pierce: Count,
    /// The radius of the blast where a shot stops, or the length of an arc's jump.
    pub splash: Cells,
    /// How long a beam is shown before it hurts, or the least time that a lobbed shot flies.
    pub telegraph: Option<Seconds>,
    pub course: Course,
    /// The attack that a shot turns into when its course or its life ends, or when it lands.
    pub burst: Option<AttackRef>,
    /// A ship that comes this near to a shot that lies still sends it on to its last leg.
    pub proximity: Cells,

    pub ignores_armour: bool,
    pub against_shields: Factor,
    pub against_towers: Factor,
    /// A ship that it hits is invulnerable for this long, so that one mistake costs one hit.
    pub mercy: Seconds,
    /// A hit takes this share off the victim's speed and rate of fire.
    pub slow: Option<StatusEffect>,
    /// A hit adds this share to all the damage that the victim takes.
    pub brittle: Option<StatusEffect>,

    pub sprite: Sprite,
    pub sound: WeaponSound,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            damage: Points(1.0),
            fire_rate: Rate(2.0),
            range: Cells(3.0),
            turn_speed: Rate(8.0),
            aim: Cosine(0.8),
            leads: false,
            looks: Rate(2.0),
            muzzle: Cells(0.5),
            calm: Seconds(0.0),
            warning: Seconds(0.0),
            charge: None,
            pattern: Pattern::default(),
            attacks: Vec::new(),
            leaves: false,
            tempo: 1.0,
            density: 1.0,
            attack_rate: 0.0,
            flight: Flight::Straight,
            height: Height::Any,
            shot_speed: Speed(5.0),
            shot_size: Cells(0.2),
            shot_life: Seconds(120.0),
            shot_turn: Degrees(240.0),
            pierce: Count(0),
            splash: Cells(0.0),
            telegraph: None,
            course: Course::default(),
            burst: None,
            proximity: Cells(0.0),
            ignores_armour: false,
            against_shields: Factor(1.0),
            against_towers: Factor(1.0),
            mercy: Seconds(0.0),
            slow: None,
            brittle: None,
            sprite: Sprite::Orb,
            sound: WeaponSound::DEFAULT,
        }
    }
}

impl Weapon {
    /// The damage of a shot that was charged to `power`, from 0 to 1.
    pub fn damage_at(&self, power: f32) -> f32 {
        let full = self.charge.as_ref().map_or(self.damage, |charge| charge.damage);
        self.damage.0 + (full.0 - self.damage.0) * power
    }

    /// The damage that such a shot does to the health of a unit with this much armour.
    pub fn damage_against(&self, armour: Points, power: f32, rules: &CombatRules) -> f32 {
        let armour = if self.ignores_armour { 0.0 } else { armour.0 };
        damage_after_armour(self.damage_at(power), armour, rules)
    }

    /// How long a shot charged to `power` marks what it hits. Only a full charge does.
    pub fn mark_at(&self, power: f32) -> Option<Seconds> {
        self.charge?.mark.filter(|_| power >= 1.0)
    }

    /// The average rate, counting the pauses between bursts.
    pub fn volleys_per_second(&self) -> f32 {
        let volleys = self.pattern.burst.0.max(1) as f32;
        volleys / (volleys / self.fire_rate.0 + self.pattern.rest.0 + self.warning.0)
    }

    pub fn shots_per_second(&self) -> f32 {
        if self.attacks.is_empty() {
            self.pattern.count.0 as f32 * self.volleys_per_second()
        } else {
            self.attack_rate
        }
    }

    /// Assumes that every shot hits one unarmoured target.
    pub fn damage_per_second(&self) -> f32 {
        self.damage.0 * self.shots_per_second()
    }

    /// A beam is always warned of, unless its file says otherwise.
    pub fn telegraph(&self) -> Seconds {
        self.telegraph.unwrap_or(Seconds(if self.flight == Flight::Beam { 1.0 } else { 0.0 }))
    }

    /// The ticks that a new shot has to live.
    pub fn lifetime(&self) -> u32 {
        let life = self.shot_life.ticks();
        if self.flight == Flight::Beam {
            life.saturating_add(self.telegraph().ticks())
        } else if self.burst.is_some() && !self.course.0.is_empty() {
            life.min(self.course.ticks())
        } else {
            life
        }
    }

    pub(super) fn scale_damage(&mut self, by: f32) {
        self.damage.0 *= by;
        self.charge.iter_mut().for_each(|charge| charge.damage.0 *= by);
    }

    pub(super) fn links_mut(&mut self) -> impl Iterator<Item = &mut AttackRef> {
        self.attacks.iter_mut().chain(&mut self.burst)
    }

    pub(super) fn check(&self, byte: usize) -> Result<(), SpanError> {
        let error = |cause| Err(SpanError::at(byte, cause));
        let has_course = !self.course.0.is_empty();
        if self.attacks.len() > MAX_LIST_LENGTH {
            error(msg!("error-too-many-attacks", max = MAX_LIST_LENGTH))
        } else if self.course.0.len() > MAX_LEGS {
            error(msg!("error-course-too-long", max = MAX_LEGS))
        } else if has_course && !matches!(self.flight, Flight::Straight | Flight::Beam) {
            error(msg!("error-course-flight"))
        } else if self.proximity.0 > 0.0 && self.course.0.len() < 2 {
            Err(SpanError::for_missing_key(byte, msg!("error-proximity-without-course")))
        } else {
            Ok(())
        }
    }
}

/// What is left of one hit after armour. A share of it always gets through, however thick the
/// armour is.
#[inline]
pub fn damage_after_armour(damage: f32, armour: f32, rules: &CombatRules) -> f32 {
    (damage - armour).max(damage * rules.min_damage.0)
}

/// How a weapon's damage gets to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flight {
    /// Hits the first hostile in its way.
    Straight,
    /// Flies straight at its target, and hits nothing else.
    Homing,
    /// Turns in arcs, finds a new target when it must, and hits whatever it meets.
    Missile,
    /// Passes over everything, and bursts where it was aimed.
    Lobbed,
    /// Strikes at once, and jumps from one hostile to the next.
    Arc,
    /// Strikes every hostile in range at once.
    Pulse,
    /// A line across the field, which hurts whatever is in it twice a second.
    Beam,
}

/// What a weapon can hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Height {
    Any,
    /// It passes over towers.
    Sky,
    /// It passes under ships and fliers.
    Ground,
}

impl Flight {
    pub fn is_guided(self) -> bool {
        matches!(self, Self::Homing | Self::Missile)
    }
}

/// The shape of a volley, and the rhythm of several.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pattern {
    /// Shots in a volley.
    pub count: Count,
    /// The angle that they are spread over. 360 is a ring.
    pub fan: Degrees,
    /// The distance between them, side by side.
    pub gap: Cells,
    /// Each volley is turned this much from the last, which makes a spiral.
    pub spin: Degrees,
    /// Volleys in a burst.
    pub burst: Count,
    /// The angle that a burst sweeps across.
    pub sweep: Degrees,
    /// The pause after a burst.
    pub rest: Seconds,
}

impl Default for Pattern {
    fn default() -> Self {
        Self {
            count: Count(1),
            fan: Degrees(0.0),
            gap: Cells(0.0),
            spin: Degrees(0.0),
            burst: Count(1),
            sweep: Degrees(0.0),
            rest: Seconds(0.0),
        }
    }
}

/// Makes a weapon hit harder the longer that it is held.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Charge {
    /// How long it must be held to reach full power.
    pub time: Seconds,
    /// The damage at full power.
    pub damage: Points,
    /// At full power the shot pierces everything, erases hostile shots, and marks what it hits
    /// for this long.
    pub mark: Option<Seconds>,
    /// The ship loses this share of its speed while it charges.
    pub drag: Fraction,
}

impl Charge {
    /// The power, from 0 to 1, after being held for this many ticks.
    pub fn power(&self, held: u32) -> f32 {
        (held as f32 / self.time.ticks().max(1) as f32).min(1.0)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatusEffect {
    pub by: Fraction,
    pub lasts: Seconds,
}
