//! Lays `[unit.NAME]` tables over one another: a mission's over the built-in ones, and each
//! over the one that it is `like`. Every value keeps its place in its file, for errors.

use super::{
    kind::normalise,
    problem::{Fault, unknown},
};
use std::{
    cell::Cell,
    collections::{BTreeMap, btree_map::Entry},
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
const OPTIONAL: [&str; 15] = [
    "movement", "weapon", "lance", "aura", "hatch", "split", "phase", "pattern", "charge", "mark",
    "slow", "brittle", "head", "stride", "engine",
];

#[derive(Default)]
pub struct UnitTables<'a> {
    tables: BTreeMap<String, Value<'a>>,
    values_copied: Cell<usize>,
}

impl<'a> UnitTables<'a> {
    /// Takes in one file's `unit` table.
    pub fn add(&mut self, units: Value<'a>) -> Result<(), Fault> {
        let mut in_this_file = Vec::new();
        for (name, unit) in into_table(units, "write each unit as [unit.NAME]")? {
            let (byte, key) = (name.span().start, normalise(name.get_ref()));
            let unit = DeValue::Table(into_table(unit, "write each unit as [unit.NAME]")?);
            let unit = Spanned::new(name.span(), unit);
            if in_this_file.contains(&key) {
                return Err(Fault::at(byte, format!("the kind `{key}` is defined twice")));
            }
            in_this_file.push(key.clone());
            match self.tables.entry(key) {
                Entry::Occupied(mut built_in) => overlay(built_in.get_mut(), unit),
                Entry::Vacant(new) => drop(new.insert(unit)),
            }
            if self.tables.len() > MAX_KINDS {
                return Err(Fault::at(byte, format!("there are more than {MAX_KINDS} kinds")));
            }
        }
        Ok(())
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.tables.keys().map(String::as_str)
    }

    /// Each key with the byte of its heading, earliest first: a mission's own, then the built-in.
    pub fn in_written_order(&self) -> Vec<(usize, &str)> {
        let mut keys: Vec<_> =
            self.tables.iter().map(|(key, unit)| (unit.span().start, key.as_str())).collect();
        keys.sort_unstable();
        keys
    }

    /// The kind's table, with all that it inherits filled in.
    pub fn resolve(&self, key: &str) -> Result<Value<'a>, Fault> {
        let mut lineage = vec![key.to_owned()];
        let mut unit = &self.tables[key];
        while let Some(like) = unit.get_ref().get("like") {
            let fault = |cause| Fault::at(like.span().start, cause);
            let parent = like.get_ref().as_str().map(normalise);
            let parent = parent.ok_or_else(|| fault("`like` takes a kind's name".to_owned()))?;
            unit = self
                .tables
                .get(&parent)
                .ok_or_else(|| fault(unknown("kind", &parent, self.keys())))?;
            let is_cycle = lineage.contains(&parent);
            lineage.push(parent);
            if is_cycle {
                return Err(fault(format!("`like` goes in a cycle: {}", lineage.join(" -> "))));
            } else if lineage.len() > MAX_LIKE_DEPTH {
                return Err(fault(format!("`like` goes more than {MAX_LIKE_DEPTH} kinds deep")));
            }
        }
        let mut merged = Spanned::new(0..0, DeValue::Table(DeTable::new()));
        for ancestor in lineage.iter().rev() {
            self.values_copied.update(|copied| copied + count_values(&self.tables[ancestor]));
            if self.values_copied.get() > MAX_COPIED {
                let cause = format!("the kinds inherit more than {MAX_COPIED} values in all");
                return Err(Fault::at(self.tables[key].span().start, cause));
            }
            remove(&mut merged, "name"); // A new kind never passes for the one that it is like.
            overlay(&mut merged, self.tables[ancestor].clone());
        }
        remove(&mut merged, "like");
        remove_switched_off(&mut merged);
        Ok(merged)
    }
}

fn into_table<'a>(value: Value<'a>, complaint: &str) -> Result<DeTable<'a>, Fault> {
    let byte = value.span().start;
    match value.into_inner() {
        DeValue::Table(table) => Ok(table),
        _ => Err(Fault::at(byte, complaint)),
    }
}

fn count_values(value: &Value) -> usize {
    1 + match value.get_ref() {
        DeValue::Array(items) => items.iter().map(count_values).sum(),
        DeValue::Table(table) => table.values().map(count_values).sum(),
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
