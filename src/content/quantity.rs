//! Numbers with a meaning. Each checks its range as it is read, so that no NaN, negative or
//! absurd value reaches the simulation.

use crate::field::grid::{COLUMNS, FIELD, ROWS};
use glam::{IVec2, Vec2};
use serde::Deserialize;

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

macro_rules! quantities {
    ($($(#[$doc:meta])* $name:ident($stored:ty): $what:literal, $min:literal to $max:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize)]
        #[serde(try_from = "Number")]
        pub struct $name(pub $stored);

        impl TryFrom<Number> for $name {
            type Error = String;

            fn try_from(Number(number): Number) -> Result<Self, String> {
                let must_be_whole = 0.5 as $stored == 0 as $stored;
                let fits = (f64::from($min)..=f64::from($max)).contains(&number);
                if fits && !(must_be_whole && number.fract() != 0.0) {
                    Ok(Self(number as $stored))
                } else {
                    Err(format!("expected {} from {} to {}, not {number}", $what, $min, $max))
                }
            }
        }
    )*};
}

quantities! {
    Cells(f32): "a distance in cells", 0 to 10_000;
    Seconds(f32): "a time in seconds", 0 to 10_000_000;
    /// Cells a second.
    Speed(f32): "a speed in cells a second", 0 to 100_000;
    /// Times a second.
    Rate(f32): "a rate per second", 0 to 100_000;
    /// Health, or damage to it.
    Points(f32): "an amount of health or damage", 0 to 1_000_000_000;
    Degrees(f32): "an angle in degrees", -100_000 to 100_000;
    /// The dot product of two directions.
    Cosine(f32): "a dot product", -1 to 1;
    Fraction(f32): "a fraction", 0 to 1;
    Factor(f32): "a multiplier", 0 to 1_000_000;
    /// Scrap, hull or score.
    Amount(u32): "a whole number", 0 to 1_000_000_000;
    Count(u32): "a whole number", 0 to 100_000;
}

/// Whole or decimal, with a plainer complaint than serde's own when it is neither.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number")]
enum Written {
    Number(f64),
}

#[derive(Deserialize)]
#[serde(from = "Written")]
pub struct Number(f64);

impl From<Written> for Number {
    fn from(Written::Number(number): Written) -> Self {
        // Arithmetic on much smaller numbers than this is many times slower on some processors.
        const TINIEST: f64 = 1e-6;
        let is_tiny = number != 0.0 && number.abs() < TINIEST;
        Self(if is_tiny { TINIEST.copysign(number) } else { number })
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
    /// Ticks from one time to the next. A rate of zero waits as good as for ever.
    pub fn period(self) -> f32 {
        TICKS_PER_SECOND as f32 / self.0.max(1e-7)
    }
}

impl Degrees {
    pub fn radians(self) -> f32 {
        self.0.to_radians()
    }
}

/// Reads `[x, y]`, and says so when there are more or fewer numbers.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<Number>")]
pub struct Pair(pub Vec2);

impl TryFrom<Vec<Number>> for Pair {
    type Error = String;

    fn try_from(numbers: Vec<Number>) -> Result<Self, String> {
        match numbers[..] {
            // Any more, and the square of a length would overflow.
            [Number(x), Number(y)] if x.abs() <= 1e18 && y.abs() <= 1e18 => {
                Ok(Self(Vec2::new(x as f32, y as f32)))
            }
            [_, _] => Err("expected two numbers from -1e18 to 1e18".into()),
            _ => Err(format!("expected two numbers, as [x, y], not {}", numbers.len())),
        }
    }
}

macro_rules! pairs {
    ($($(#[$doc:meta])* $name:ident($stored:ty): $what:literal, $convert:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
        #[serde(try_from = "Pair")]
        pub struct $name(pub $stored);

        impl TryFrom<Pair> for $name {
            type Error = String;

            fn try_from(Pair(pair): Pair) -> Result<Self, String> {
                let convert: fn(Vec2) -> Option<$stored> = $convert;
                convert(pair).map(Self).ok_or_else(|| format!("expected {}, not {pair}", $what))
            }
        }
    )*};
}

pairs! {
    Position(Vec2): "a position on the field, from [0, 0] to [32, 15]",
        |pos| FIELD.contains(pos).then_some(pos);
    /// From one unit's centre to another's.
    Offset(Vec2): "an offset of at most 15 cells each way",
        |by| (by.abs().max_element() <= ROWS as f32).then_some(by);
    Size(Vec2): "a width and height in cells, from [0, 0] to [32, 15]",
        |size| FIELD.contains(size).then_some(size);
    /// A column and a row, on the field or not.
    Whole(IVec2): "a cell as two whole numbers", whole;
    Footprint(IVec2): "a width and height in whole cells, from [1, 1] to [32, 15]",
        |size| whole(size).filter(|size| size.min_element() > 0 && size.x <= COLUMNS && size.y <= ROWS);
}

fn whole(pair: Vec2) -> Option<IVec2> {
    (pair == pair.round()).then(|| pair.as_ivec2())
}
