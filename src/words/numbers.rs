//! Numbers as text. Languages differ in their separators and abbreviations.

use crate::tr;

/// 48250 as "48,250".
pub fn grouped(number: impl Into<u64>) -> String {
    let number = number.into();
    match number / 1000 {
        0 => number.to_string(),
        high => tr!("number-grouped", high = grouped(high), low = format!("{:03}", number % 1000)),
    }
}

/// 1,290,000 as "1.2M", and 48,250 as "48k". It never rounds up.
pub fn abbreviated(number: u64) -> String {
    let groups = (number.checked_ilog10().unwrap_or(0) / 3).min(4);
    let unit = 1000_u64.pow(groups);
    let number = match (number / unit, number % unit * 10 / unit) {
        (whole @ ..10, fraction @ 1..) => tr!("number-decimal", whole, fraction),
        (whole, _) => whole.to_string(),
    };
    match groups {
        0 => number,
        1 => tr!("number-thousands", number),
        2 => tr!("number-millions", number),
        3 => tr!("number-billions", number),
        _ => tr!("number-trillions", number),
    }
}

/// With as many decimals as it needs, up to two.
pub fn decimal(value: f32) -> String {
    let text = ((f64::from(value) * 100.0).round() / 100.0).to_string();
    match text.split_once('.') {
        Some((whole, fraction)) => tr!("number-decimal", whole, fraction),
        None => text,
    }
}

/// 0.25 as "25%".
pub fn percent(fraction: f32) -> String {
    tr!("number-percent", number = decimal(fraction * 100.0))
}

/// A length of time, as 4:07 or 1:04:07.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
