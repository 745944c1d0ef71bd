//! Numbers with a meaning. Each checks its range as it is read, so that no NaN, negative or
//! absurd value reaches the simulation.

use super::error::through_serde;
use crate::{
    field::grid::{COLUMNS, FIELD, ROWS},
    msg,
    words::Message,
};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Deserializer, de};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Defines a type for each line: its name, the number inside, its range, and its error.
macro_rules! quantities {
    ($($(#[$doc:meta])* $name:ident($stored:ty): $min:literal to $max:literal, $error:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize)]
        #[serde(try_from = "Number")]
        pub struct $name(pub $stored);

        impl TryFrom<Number> for $name {
            type Error = Message;

            fn try_from(Number(number): Number) -> Result<Self, Message> {
                let is_integer_type = 0.5 as $stored == 0 as $stored;
                let is_in_range = (f64::from($min)..=f64::from($max)).contains(&number);
                if is_in_range && !(is_integer_type && number.fract() != 0.0) {
                    return Ok(Self(number as $stored));
                }
                let error: fn(i32, i32, String) -> Message = $error;
                Err(through_serde(error($min, $max, number.to_string())))
            }
        }
    )*};
}

quantities! {
    Cells(f32): 0 to 10_000, |min, max, found| msg!("error-bad-distance", min, max, found);
    Seconds(f32): 0 to 10_000_000, |min, max, found| msg!("error-bad-time", min, max, found);
    /// Cells per second.
    Speed(f32): 0 to 100_000, |min, max, found| msg!("error-bad-speed", min, max, found);
    /// Times per second.
    Rate(f32): 0 to 100_000, |min, max, found| msg!("error-bad-rate", min, max, found);
    /// Health or damage.
    Points(f32): 0 to 1_000_000_000, |min, max, found| msg!("error-bad-points", min, max, found);
    Degrees(f32): -100_000 to 100_000, |min, max, found| msg!("error-bad-angle", min, max, found);
    /// The dot product of two directions.
    Cosine(f32): -1 to 1, |min, max, found| msg!("error-bad-cosine", min, max, found);
    Fraction(f32): 0 to 1, |min, max, found| msg!("error-bad-fraction", min, max, found);
    Factor(f32): 0 to 1_000_000, |min, max, found| msg!("error-bad-multiplier", min, max, found);
    /// A multiplier of a speed or a size, where a huge one would overflow.
    Multiple(f32): 0 to 100, |min, max, found| msg!("error-bad-multiplier", min, max, found);
    /// Scrap, hull or score.
    Amount(u32): 0 to 1_000_000_000, |min, max, found| msg!("error-bad-integer", min, max, found);
    Count(u32): 0 to 100_000, |min, max, found| msg!("error-bad-integer", min, max, found);
}

/// An integer or a decimal. Anything else gets a plainer error than serde's "expected f64".
pub struct Number(pub f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum AnyValue {
            Number(f64),
            Other(de::IgnoredAny),
        }
        // Arithmetic on much smaller numbers than this is many times slower on some processors.
        const MIN_MAGNITUDE: f64 = 1e-6;

        let AnyValue::Number(number) = AnyValue::deserialize(deserializer)? else {
            return Err(de::Error::custom(through_serde(msg!("error-not-a-number"))));
        };
        let is_tiny = number != 0.0 && number.abs() < MIN_MAGNITUDE;
        Ok(Self(if is_tiny { MIN_MAGNITUDE.copysign(number) } else { number }))
    }
}

impl Seconds {
    pub const HOUR: Self = Self(3_600.0);

    pub fn ticks(self) -> u32 {
        (self.0 * TICKS_PER_SECOND as f32).round() as u32
    }
}

impl Speed {
    pub fn per_tick(self) -> f32 {
        self.0 * DT
    }
}

impl Rate {
    /// The ticks between one occurrence and the next. A rate of zero gives a period of months.
    pub fn period(self) -> f32 {
        TICKS_PER_SECOND as f32 / self.0.max(1e-7)
    }
}

impl Degrees {
    pub fn radians(self) -> f32 {
        self.0.to_radians()
    }
}

/// An `[x, y]` pair. A list of any other length gets a clear error.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<Number>")]
pub struct Pair(pub Vec2);

impl TryFrom<Vec<Number>> for Pair {
    type Error = Message;

    fn try_from(numbers: Vec<Number>) -> Result<Self, Message> {
        match numbers[..] {
            // With larger numbers, the square of the vector's length would overflow.
            [Number(x), Number(y)] if x.abs() <= 1e18 && y.abs() <= 1e18 => {
                Ok(Self(Vec2::new(x as f32, y as f32)))
            }
            [_, _] => Err(through_serde(msg!("error-pair-too-large"))),
            _ => Err(through_serde(msg!("error-pair-length", count = numbers.len()))),
        }
    }
}

/// Defines a type for each entry: its name, the vector inside, its check, and its error.
macro_rules! pairs {
    ($($(#[$doc:meta])* $name:ident($stored:ty): $convert:expr, $error:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
        #[serde(try_from = "Pair")]
        pub struct $name(pub $stored);

        impl TryFrom<Pair> for $name {
            type Error = Message;

            fn try_from(Pair(pair): Pair) -> Result<Self, Message> {
                let convert: fn(Vec2) -> Option<$stored> = $convert;
                let error: fn(String) -> Message = $error;
                convert(pair).map(Self).ok_or_else(|| through_serde(error(pair.to_string())))
            }
        }
    )*};
}

pairs! {
    Position(Vec2): |pos| FIELD.contains(pos).then_some(pos),
        |found| msg!("error-bad-position", found);
    /// The vector from one unit's centre to another's.
    Offset(Vec2): |offset| (offset.abs().max_element() <= ROWS as f32).then_some(offset),
        |found| msg!("error-bad-offset", found);
    Size(Vec2): |size| FIELD.contains(size).then_some(size), |found| msg!("error-bad-size", found);
    /// A column and a row, which may be off the field.
    CellPair(IVec2): to_integers, |found| msg!("error-bad-cell", found);
    Footprint(IVec2): to_footprint, |found| msg!("error-bad-footprint", found);
}

fn to_integers(pair: Vec2) -> Option<IVec2> {
    (pair == pair.round()).then(|| pair.as_ivec2())
}

fn to_footprint(pair: Vec2) -> Option<IVec2> {
    to_integers(pair).filter(|size| size.min_element() > 0 && size.x <= COLUMNS && size.y <= ROWS)
}
