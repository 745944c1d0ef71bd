//! The first stage of loading, which parses a mission's TOML and checks each key by itself.

use super::{
    error::SpanError,
    inherit::{Tables, Value, shift_spans},
    kind::{Heading, KindRef, normalise},
    kinds::Kinds,
    quantity::{Amount, CellPair, Position},
    sector::Sector,
    source::Source,
    wave::{Route, Wave},
};
use serde::{Deserialize, de::IntoDeserializer};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// Finding each error after the first takes another pass over the whole text. These limit that.
const MAX_BYTES_REPARSED: usize = 1 << 20;
const MAX_PASSES: usize = 20;
/// These keys are never skipped, because removing one would cause further, misleading errors.
const ESSENTIAL_KEYS: [&str; 10] =
    ["like", "role", "map", "cell", "at", "fire", "move", "time", "fan", "length"];

/// The values of these keys are names from a fixed list, and may be in any letter case.
const ENUM_KEYS: [&str; 11] = [
    "sector",
    "formation",
    "side",
    "role",
    "style",
    "hunts",
    "flight",
    "height",
    "blocked_by",
    "music",
    "sound",
];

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
    pub place: Vec<PlaceTable>,
    /// These three are parsed separately. They are listed here so that a typo of one gets a
    /// suggestion.
    #[serde(default, rename = "unit")]
    _unit: (),
    #[serde(default, rename = "shot")]
    _shot: (),
    #[serde(default, rename = "attack")]
    _attack: (),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceTable {
    pub kind: KindRef,
    pub cell: Option<CellPair>,
    pub at: Option<Position>,
    #[serde(default)]
    pub route: Route,
}

pub struct Parsed {
    pub file: MissionFile,
    pub kinds: Kinds,
    pub built_in_keys: Vec<String>,
}

/// Serde stops at the first error. To find the others, this removes the bad key and parses again.
pub fn parse(source: &Source, built_in: &[Source]) -> (Option<Parsed>, Vec<SpanError>) {
    let mut span_errors = Vec::new();
    for _ in 0..(1 + MAX_BYTES_REPARSED / (source.text.len() + 1)).min(MAX_PASSES) {
        let mut document = match DeTable::parse(&source.text) {
            Ok(document) => document,
            Err(error) => return (None, vec![error.into()]),
        };
        let remove_key = |error: &SpanError| remove_key_at(document.get_mut(), error.byte);
        if !span_errors.iter().map(remove_key).all(|removed| removed.is_some()) {
            break;
        }
        document
            .get_mut()
            .iter_mut()
            .for_each(|(key, value)| normalise_names(key.get_ref(), value));
        match deserialize(document, source.text.len() + 1, built_in) {
            Ok(parsed) => return (Some(parsed), span_errors),
            // The missing key is probably one that an earlier pass removed.
            Err(error) if !span_errors.is_empty() && error.is_missing_key => break,
            Err(error) => span_errors.push(error),
        }
    }
    (None, span_errors)
}

/// The offsets of the built-in files follow the mission's own, beginning at `start`.
fn deserialize<'a>(
    mut document: Spanned<DeTable<'a>>,
    mut start: usize,
    built_in: &'a [Source],
) -> Result<Parsed, SpanError> {
    let mut tables = Heading::ALL.map(|heading| Tables::new(heading, start));
    for file in built_in {
        let parsed = DeTable::parse(&file.text).map_err(SpanError::from);
        let parsed = parsed.map_err(|error| SpanError::at(start + error.byte, error.cause))?;
        take_named_tables(&mut parsed.into_inner(), start, &mut tables)?;
        start += file.text.len() + 1;
    }
    let built_in_keys = tables[Heading::Unit as usize].names().keys;
    take_named_tables(document.get_mut(), 0, &mut tables)?;
    let file = MissionFile::deserialize(document.into_deserializer())?;
    Ok(Parsed { file, kinds: Kinds::new(&tables)?, built_in_keys })
}

/// `start` is the offset of the file's first byte.
fn take_named_tables<'a>(
    file: &mut DeTable<'a>,
    start: usize,
    tables: &mut [Tables<'a>],
) -> Result<(), SpanError> {
    tables.iter_mut().try_for_each(|tables| match file.remove(tables.heading.key()) {
        Some(value) => tables.add(shift_spans(value, start)),
        None => Ok(()),
    })
}

fn normalise_names(key: &str, value: &mut Value) {
    match value.get_mut() {
        DeValue::String(name) if ENUM_KEYS.contains(&key) => *name = normalise(name).into(),
        DeValue::Array(items) => items.iter_mut().for_each(|item| normalise_names(key, item)),
        DeValue::Table(table) => {
            table.iter_mut().for_each(|(key, value)| normalise_names(key.get_ref(), value));
        }
        _ => {}
    }
}

/// Finds the key whose name or value holds this byte, removes it, and returns its value.
fn remove_key_at<'a>(table: &mut DeTable<'a>, byte: usize) -> Option<Value<'a>> {
    let bad_entry = table.iter().find(|(key, value)| {
        (key.span().contains(&byte) || value.span().contains(&byte))
            && has_no_tables(value)
            && !ESSENTIAL_KEYS.contains(&key.get_ref().as_ref())
    });
    match bad_entry.map(|(key, _)| key.clone()) {
        Some(key) => table.remove(&key),
        None => table.iter_mut().find_map(|(_, value)| remove_nested_key_at(value, byte)),
    }
}

fn remove_nested_key_at<'a>(value: &mut Value<'a>, byte: usize) -> Option<Value<'a>> {
    match value.get_mut() {
        DeValue::Table(table) => remove_key_at(table, byte),
        DeValue::Array(items) => items.iter_mut().find_map(|item| remove_nested_key_at(item, byte)),
        _ => None,
    }
}

fn has_no_tables(value: &Value) -> bool {
    match value.get_ref() {
        DeValue::Table(_) => false,
        DeValue::Array(items) => items.iter().all(has_no_tables),
        _ => true,
    }
}
