//! A mission as it is written: the first stage of loading, which checks each key by itself.

use super::{
    error::SpanError,
    inherit::{UnitTables, Value, shifted},
    kind::{KindRef, normalise},
    kinds::Kinds,
    quantity::{Amount, Position, Whole},
    sector::Sector,
    source::Source,
    wave::{Route, Wave},
};
use serde::{Deserialize, de::IntoDeserializer};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// Each fault that is passed over costs another reading of the whole text.
const MOST_BYTES_READ_AGAIN: usize = 1 << 20;
const MOST_READINGS: usize = 20;
/// Reading on without one of these would only find faults that follow from its absence.
const VITAL_KEYS: [&str; 5] = ["like", "role", "map", "cell", "at"];

/// Their values are names from a list, in which letter case means nothing.
const NAMING_KEYS: [&str; 8] =
    ["sector", "formation", "side", "role", "style", "hunts", "flight", "blocked_by"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MissionFile {
    pub name: String,
    #[serde(default)]
    pub briefing: String,
    #[serde(default)]
    pub sector: Sector,
    #[serde(default)]
    pub tutorial: bool,
    pub scrap: Option<Amount>,
    pub hull: Option<Spanned<Amount>>,
    pub ship: Option<Position>,
    pub map: Option<Spanned<String>>,
    pub towers: Option<Vec<KindRef>>,
    #[serde(default)]
    pub wave: Vec<Spanned<Wave>>,
    #[serde(default)]
    pub place: Vec<Place>,
    /// Taken out and read apart; named here so that a misspelling of it is recognised.
    #[serde(default, rename = "unit")]
    _unit: (),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub kind: KindRef,
    pub cell: Option<Whole>,
    pub at: Option<Position>,
    #[serde(default)]
    pub route: Route,
}

pub struct Written {
    pub file: MissionFile,
    pub kinds: Kinds,
    pub built_in_keys: Vec<String>,
}

/// Serde stops at the first fault. To find the others, the file is read again without the key at
/// fault, for as long as that makes sense.
pub fn read(source: &Source, built_in: &[Source]) -> (Option<Written>, Vec<SpanError>) {
    let mut span_errors = Vec::new();
    for _ in 0..(1 + MOST_BYTES_READ_AGAIN / (source.text.len() + 1)).min(MOST_READINGS) {
        let mut document = match DeTable::parse(&source.text) {
            Ok(document) => document,
            Err(error) => return (None, vec![error.into()]),
        };
        if !span_errors.iter().all(|error: &SpanError| drop_key_at(document.get_mut(), error.byte))
        {
            break;
        }
        document.get_mut().iter_mut().for_each(|(key, value)| fold_case(key.get_ref(), value));
        match read_keys(document, source.text.len() + 1, built_in) {
            Ok(written) => return (Some(written), span_errors),
            Err(error) if !span_errors.is_empty() && error.cause.ends_with("is missing") => break,
            Err(error) => span_errors.push(error),
        }
    }
    (None, span_errors)
}

/// The built-in files lie end to end after the mission's, from the byte `start`.
fn read_keys(
    mut document: Spanned<DeTable>,
    mut start: usize,
    built_in: &[Source],
) -> Result<Written, SpanError> {
    let mut tables = UnitTables::default();
    for file in built_in {
        let parsed = DeTable::parse(&file.text).map_err(SpanError::from);
        let parsed = parsed.map_err(|error| SpanError::at(start + error.byte, error.cause))?;
        for (_, units) in parsed.into_inner() {
            tables.add(shifted(units, start))?;
        }
        start += file.text.len() + 1;
    }
    let built_in_keys = tables.keys().map(str::to_owned).collect();
    if let Some(units) = document.get_mut().remove("unit") {
        tables.add(units)?;
    }
    let file = MissionFile::deserialize(document.into_deserializer())?;
    Ok(Written { file, kinds: Kinds::new(&tables)?, built_in_keys })
}

fn fold_case(key: &str, value: &mut Value) {
    match value.get_mut() {
        DeValue::String(name) if NAMING_KEYS.contains(&key) => *name = normalise(name).into(),
        DeValue::Array(items) => items.iter_mut().for_each(|item| fold_case(key, item)),
        DeValue::Table(table) => {
            table.iter_mut().for_each(|(key, value)| fold_case(key.get_ref(), value));
        }
        _ => {}
    }
}

/// Removes the key whose name or plain value holds this byte. Says whether there was one.
fn drop_key_at(table: &mut DeTable, byte: usize) -> bool {
    let at_fault = table.iter().find(|(key, value)| {
        (key.span().contains(&byte) || value.span().contains(&byte))
            && is_plain(value)
            && !VITAL_KEYS.contains(&key.get_ref().as_ref())
    });
    match at_fault.map(|(key, _)| key.clone()) {
        Some(key) => table.remove(&key).is_some(),
        None => table.iter_mut().any(|(_, value)| drop_key_within(value, byte)),
    }
}

fn drop_key_within(value: &mut Value, byte: usize) -> bool {
    match value.get_mut() {
        DeValue::Table(table) => drop_key_at(table, byte),
        DeValue::Array(items) => items.iter_mut().any(|item| drop_key_within(item, byte)),
        _ => false,
    }
}

fn is_plain(value: &Value) -> bool {
    match value.get_ref() {
        DeValue::Table(_) => false,
        DeValue::Array(items) => items.iter().all(is_plain),
        _ => true,
    }
}
