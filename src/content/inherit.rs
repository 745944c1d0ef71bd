//! Lays `[unit.NAME]` tables over one another: a mission's over the built-in ones, and each
//! over the one that it is `like`. Every value keeps its place in its file, for errors.

use super::{
    error::{SpanError, unknown},
    kind::normalise,
};
use itertools::Itertools;
use std::{
    cell::Cell,
    collections::{BTreeMap, BTreeSet},
};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

pub type Value<'a> = Spanned<DeValue<'a>>;

pub const MAX_KINDS: usize = 2_000;
const MAX_LIKE_DEPTH: usize = 100;
/// Each kind copies every value of every kind that it is like, which must not take for ever.
const MAX_COPIED: usize = 1_000_000;
/// A text counts as one more value for each so many bytes, past the length that a name may have.
const FREE_BYTES: usize = 1_024;
const BYTES_TO_A_VALUE: usize = 256;
const OPTIONAL: [&str; 15] = [
    "movement", "weapon", "lance", "aura", "hatch", "split", "phase", "pattern", "charge", "mark",
    "slow", "brittle", "head", "stride", "engine",
];

#[derive(Default)]
pub struct UnitTables<'a> {
    units: Vec<UnitTable<'a>>,
    /// Each key's place in `units`.
    indices: BTreeMap<String, usize>,
    values_copied: Cell<usize>,
}

struct UnitTable<'a> {
    key: String,
    /// All but `like`.
    table: Value<'a>,
    like: Option<Value<'a>>,
    /// The place that `like` names. A name may be long, so it is looked up only once.
    parent: Cell<Option<usize>>,
}

impl<'a> UnitTables<'a> {
    /// Takes in one file's `unit` table.
    pub fn add(&mut self, units: Value<'a>) -> Result<(), SpanError> {
        let mut in_this_file = BTreeSet::new();
        for (name, unit) in into_table(units, "write each unit as [unit.NAME]")? {
            let (byte, key) = (name.span().start, normalise(name.get_ref()));
            let mut table = into_table(unit, "write each unit as [unit.NAME]")?;
            let like = table.remove("like");
            let table = Spanned::new(name.span(), DeValue::Table(table));
            let index = *self.indices.entry(key.clone()).or_insert(self.units.len());
            if !in_this_file.insert(index) {
                return Err(SpanError::at(byte, format!("the kind `{key}` is defined twice")));
            }
            match self.units.get_mut(index) {
                Some(built_in) => {
                    overlay(&mut built_in.table, table);
                    built_in.like = like.or(built_in.like.take());
                }
                None => self.units.push(UnitTable { key, table, like, parent: Cell::default() }),
            }
            if self.units.len() > MAX_KINDS {
                return Err(SpanError::at(byte, format!("there are more than {MAX_KINDS} kinds")));
            }
        }
        Ok(())
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.indices.keys().map(String::as_str)
    }

    /// Each key with the byte of its heading, earliest first: a mission's own, then the built-in.
    pub fn in_written_order(&self) -> Vec<(usize, &str)> {
        self.units
            .iter()
            .map(|unit| (unit.table.span().start, unit.key.as_str()))
            .sorted()
            .collect()
    }

    /// The kind's table, with all that it inherits filled in.
    pub fn resolve(&self, key: &str) -> Result<Value<'a>, SpanError> {
        let index = self.indices[key];
        let mut merged = Spanned::new(0..0, DeValue::Table(DeTable::new()));
        for ancestor in self.lineage(index)?.into_iter().rev().map(|it| &self.units[it].table) {
            self.values_copied.update(|copied| copied + count_values(ancestor));
            if self.values_copied.get() > MAX_COPIED {
                let cause = format!("the kinds inherit more than {MAX_COPIED} values in all");
                return Err(SpanError::at(self.units[index].table.span().start, cause));
            }
            remove(&mut merged, "name"); // A new kind never passes for the one that it is like.
            overlay(&mut merged, ancestor.clone());
        }
        remove_switched_off(&mut merged);
        Ok(merged)
    }

    /// The places of a kind, of the one that it is like, and so on.
    fn lineage(&self, index: usize) -> Result<Vec<usize>, SpanError> {
        let (mut lineage, mut unit) = (vec![index], &self.units[index]);
        while let Some(like) = &unit.like {
            let error = |cause| SpanError::at(like.span().start, cause);
            let parent = unit.parent.get().map_or_else(|| self.find(like), Ok).map_err(error)?;
            unit.parent.set(Some(parent));
            let is_cycle = lineage.contains(&parent);
            lineage.push(parent);
            if is_cycle {
                let cycle = lineage.iter().map(|&it| &self.units[it].key).join(" -> ");
                return Err(error(format!("`like` goes in a cycle: {cycle}")));
            } else if lineage.len() > MAX_LIKE_DEPTH {
                return Err(error(format!("`like` goes more than {MAX_LIKE_DEPTH} kinds deep")));
            }
            unit = &self.units[parent];
        }
        Ok(lineage)
    }

    fn find(&self, like: &Value) -> Result<usize, String> {
        let key = like.get_ref().as_str().map(normalise).ok_or("`like` takes a kind's name")?;
        self.indices.get(&key).copied().ok_or_else(|| unknown("kind", &key, self.keys()))
    }
}

fn into_table<'a>(value: Value<'a>, complaint: &str) -> Result<DeTable<'a>, SpanError> {
    let byte = value.span().start;
    match value.into_inner() {
        DeValue::Table(table) => Ok(table),
        _ => Err(SpanError::at(byte, complaint)),
    }
}

fn count_values(value: &Value) -> usize {
    1 + match value.get_ref() {
        DeValue::Array(items) => items.iter().map(count_values).sum(),
        DeValue::Table(table) => table.values().map(count_values).sum(),
        DeValue::String(text) => text.len().saturating_sub(FREE_BYTES) / BYTES_TO_A_VALUE,
        _ => 0,
    }
}

fn remove(value: &mut Value, key: &str) {
    if let DeValue::Table(table) = value.get_mut() {
        table.remove(key);
    }
}

/// Drops each optional key that is set to `false`, which is how a kind refuses to inherit it.
fn remove_switched_off(value: &mut Value) {
    for key in OPTIONAL {
        if value.get_ref().get(key).is_some_and(|it| it.get_ref().as_bool() == Some(false)) {
            remove(value, key);
        }
    }
    if let DeValue::Table(table) = value.get_mut() {
        table.iter_mut().for_each(|(_, inner)| remove_switched_off(inner));
    }
}

/// Tables merge key by key, and anything else replaces what was there.
fn overlay<'a>(under: &mut Value<'a>, over: Value<'a>) {
    let span = over.span();
    let merged = match (under.get_mut(), over.into_inner()) {
        (DeValue::Table(table), DeValue::Table(changes)) => {
            for (key, change) in changes {
                match table.get_mut(&key) {
                    Some(old) => overlay(old, change),
                    None => drop(table.insert(key, change)),
                }
            }
            DeValue::Table(std::mem::take(table))
        }
        (_, replacement) => replacement,
    };
    *under = Spanned::new(span, merged);
}

/// Moves every place in `value` along, so that several files can share one range of bytes.
pub fn shifted(value: Value, by: usize) -> Value {
    let shift = |span: std::ops::Range<usize>| span.start + by..span.end + by;
    let span = shift(value.span());
    let moved = match value.into_inner() {
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|item| shifted(item, by)).collect())
        }
        DeValue::Table(table) => DeValue::Table(
            (table.into_iter())
                .map(|(key, item)| {
                    (Spanned::new(shift(key.span()), key.into_inner()), shifted(item, by))
                })
                .collect(),
        ),
        plain => plain,
    };
    Spanned::new(span, moved)
}
