//! Merges named tables such as `[unit.NAME]`. A mission's table overrides the built-in one of the same
//! name, and each table overrides the one that it is `like`. Values keep their byte offsets, for errors.

use super::{
    error::{SpanError, shorten_name, shorten_text, with_suggestion},
    kind::{Heading, Names, normalise},
};
use crate::{msg, words::Message};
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

const MAX_LIKE_DEPTH: usize = 100;
/// Each kind copies every value of all its ancestors, so this limit keeps loading fast.
const MAX_VALUES_COPIED: usize = 1_000_000;
/// A string of up to this length counts as one value towards that limit.
const SHORT_STRING_BYTES: usize = 1_024;
/// A longer string counts as one more value for each run of this many extra bytes.
const BYTES_PER_VALUE: usize = 256;
/// The keys that a kind can set to `false`, so as not to inherit them.
const OPTIONAL_KEYS: [&str; 16] = [
    "movement", "weapon", "lance", "aura", "hatch", "split", "phase", "pattern", "charge", "mark",
    "slow", "brittle", "head", "stride", "engine", "burst",
];

/// Each key is not inherited by a table that gives any of the keys beside it. So a weapon that a file
/// changes hits whatever is in its way, a pattern is fired, and a boss has just the health that it
/// is given.
const DROPPED_BY: [([&str; 2], &[&str]); 3] = [
    (["weapon", "height"], &["weapon", "hunts"]),
    (["weapon", "attacks"], &["weapon.pattern", "weapon.flight", "weapon.charge"]),
    (["phase", "waits"], &["health"]),
];

pub struct Tables<'a> {
    pub heading: Heading,
    /// Offsets from this one on are in the built-in files.
    built_in_start: usize,
    tables: Vec<Table<'a>>,
    /// Each key's index in `tables`.
    indices: BTreeMap<String, usize>,
    values_copied: Cell<usize>,
}

struct Table<'a> {
    key: String,
    /// Every key except `like`.
    table: Value<'a>,
    like: Option<Value<'a>>,
    /// The index of the kind that `like` names. It is cached because a long name is slow to look
    /// up.
    parent: Cell<Option<usize>>,
}

impl<'a> Tables<'a> {
    pub fn new(heading: Heading, built_in_start: usize) -> Self {
        let (tables, indices, values_copied) = Default::default();
        Self { heading, built_in_start, tables, indices, values_copied }
    }

    /// A mission can break a built-in table by changing one that it uses. This moves such an error
    /// to the first of these offsets that is in the mission, where its author can mend it.
    pub fn blame_mission(
        &self,
        error: SpanError,
        suspects: impl IntoIterator<Item = usize>,
    ) -> SpanError {
        let is_own = |byte: &usize| *byte < self.built_in_start;
        let byte =
            Some(error.byte).filter(is_own).or_else(|| suspects.into_iter().filter(is_own).min());
        SpanError { byte: byte.unwrap_or(error.byte), ..error }
    }

    /// Adds all that one file has under the heading.
    pub fn add(&mut self, tables: Value<'a>) -> Result<(), SpanError> {
        let mut in_this_file = BTreeSet::new();
        for (name, table) in self.expect_table(tables)? {
            let (byte, key) = (name.span().start, normalise(name.get_ref()));
            let mut table = self.expect_table(table)?;
            let like = table.remove("like");
            let table = Spanned::new(name.span(), DeValue::Table(table));
            let index = *self.indices.entry(key.clone()).or_insert(self.tables.len());
            if !in_this_file.insert(index) {
                let cause = msg!("error-kind-defined-twice", kind = shorten_name(&key));
                return Err(SpanError::at(byte, cause));
            }
            match self.tables.get_mut(index) {
                Some(built_in) => {
                    overlay_named(&mut built_in.table, table);
                    built_in.like = like.or(built_in.like.take());
                }
                None => self.tables.push(Table { key, table, like, parent: Cell::default() }),
            }
            let (heading, max) = (self.heading.key(), self.heading.limit());
            if self.tables.len() > max {
                let cause = match self.heading {
                    Heading::Unit => msg!("error-too-many-kinds", max),
                    _ => msg!("error-too-many-of-heading", heading, max),
                };
                return Err(SpanError::at(byte, cause));
            }
        }
        Ok(())
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.indices.keys().map(String::as_str)
    }

    pub fn names(&self) -> Names {
        Names { heading: self.heading, keys: self.indices.keys().cloned().collect() }
    }

    /// Each key with the byte offset of its heading, in order. The mission's own kinds come first.
    pub fn in_file_order(&self) -> Vec<(usize, &str)> {
        self.tables
            .iter()
            .map(|named| (named.table.span().start, named.key.as_str()))
            .sorted()
            .collect()
    }

    /// The kind's table, with all that it inherits filled in.
    pub fn resolve(&self, key: &str) -> Result<Value<'a>, SpanError> {
        self.merged(key).map(Self::without_disabled)
    }

    pub fn without_disabled(mut table: Value) -> Value {
        remove_disabled(&mut table);
        table
    }

    /// Refuses any key but these.
    pub fn expect_keys(table: &Value, known: &[&str]) -> Result<(), SpanError> {
        let mut keys = table.get_ref().as_table().into_iter().flatten().map(|(key, _)| key);
        keys.find(|key| !known.contains(&key.get_ref().as_ref())).map_or(Ok(()), |key| {
            let error = msg!("error-unknown-key", name = shorten_name(key.get_ref()));
            let cause = with_suggestion(error, key.get_ref(), known.iter().copied());
            Err(SpanError::at(key.span().start, cause))
        })
    }

    /// Like [`Self::resolve`], but a key that is `false` stays, so that it can override another.
    pub fn merged(&self, key: &str) -> Result<Value<'a>, SpanError> {
        let index = self.indices[key];
        let mut merged = Spanned::new(0..0, DeValue::Table(DeTable::new()));
        for ancestor in self.ancestry(index)?.into_iter().rev() {
            let ancestor = &self.tables[ancestor].table;
            self.values_copied.update(|copied| copied + count_values(ancestor));
            if self.values_copied.get() > MAX_VALUES_COPIED {
                let cause = msg!("error-too-much-inherited", max = MAX_VALUES_COPIED);
                return Err(SpanError::at(self.tables[index].table.span().start, cause));
            }
            // The name is not inherited, or players would mistake a kind for its parent.
            remove(&mut merged, "name");
            overlay_named(&mut merged, ancestor.clone());
        }
        Ok(merged)
    }

    /// The indices of a kind, its parent, its parent's parent, and so on.
    fn ancestry(&self, index: usize) -> Result<Vec<usize>, SpanError> {
        let (mut ancestry, mut named) = (vec![index], &self.tables[index]);
        while let Some(like) = &named.like {
            let error = |cause| SpanError::at(like.span().start, cause);
            let parent = named.parent.get().map_or_else(|| self.find(like), Ok).map_err(error)?;
            named.parent.set(Some(parent));
            let is_cycle = ancestry.contains(&parent);
            ancestry.push(parent);
            if is_cycle {
                let cycle = ancestry.iter().map(|&index| &self.tables[index].key).join(" -> ");
                return Err(error(msg!("error-like-cycle", cycle = shorten_text(&cycle))));
            } else if ancestry.len() > MAX_LIKE_DEPTH {
                return Err(error(msg!("error-like-too-deep", max = MAX_LIKE_DEPTH)));
            }
            named = &self.tables[parent];
        }
        Ok(ancestry)
    }

    fn find(&self, like: &Value) -> Result<usize, Message> {
        let key = normalise(like.get_ref().as_str().ok_or(msg!("error-like-not-a-name"))?);
        self.indices.get(&key).copied().ok_or_else(|| self.heading.unknown(&key, self.keys()))
    }

    fn expect_table(&self, value: Value<'a>) -> Result<DeTable<'a>, SpanError> {
        let byte = value.span().start;
        match value.into_inner() {
            DeValue::Table(table) => Ok(table),
            _ => Err(SpanError::at(
                byte,
                msg!("error-not-a-named-table", heading = self.heading.key()),
            )),
        }
    }
}

fn count_values(value: &Value) -> usize {
    1 + match value.get_ref() {
        DeValue::Array(items) => items.iter().map(count_values).sum(),
        DeValue::Table(table) => table.values().map(count_values).sum(),
        DeValue::String(text) => text.len().saturating_sub(SHORT_STRING_BYTES) / BYTES_PER_VALUE,
        _ => 0,
    }
}

fn remove(value: &mut Value, key: &str) {
    if let DeValue::Table(table) = value.get_mut() {
        table.remove(key);
    }
}

/// Removes each optional key that is set to `false`.
fn remove_disabled(value: &mut Value) {
    for key in OPTIONAL_KEYS {
        if value.get_ref().get(key).is_some_and(|inner| inner.get_ref().as_bool() == Some(false)) {
            remove(value, key);
        }
    }
    if let DeValue::Table(table) = value.get_mut() {
        table.iter_mut().for_each(|(_, inner)| remove_disabled(inner));
    }
}

/// Like [`overlay`], but first drops what would override the changes. See [`DROPPED_BY`].
fn overlay_named<'a>(under: &mut Value<'a>, over: Value<'a>) {
    let gives = |path: &&str| {
        path.split('.').try_fold(&over, |table, key| table.get_ref().get(key)).is_some()
    };
    for ([table, key], paths) in DROPPED_BY {
        if let DeValue::Table(inherited) = under.get_mut()
            && let Some(table) = inherited.get_mut(table).filter(|_| paths.iter().any(gives))
        {
            remove(table, key);
        }
    }
    overlay(under, over);
}

/// Tables merge key by key, and anything else replaces what was there.
pub fn overlay<'a>(under: &mut Value<'a>, over: Value<'a>) {
    let span = over.span();
    let merged = match (under.get_mut(), over.into_inner()) {
        (DeValue::Table(table), DeValue::Table(changes)) => {
            for (key, change) in changes {
                match table.get_mut(&key) {
                    Some(old) => overlay(old, change),
                    None => {
                        table.insert(key, change);
                    }
                }
            }
            DeValue::Table(std::mem::take(table))
        }
        (_, replacement) => replacement,
    };
    *under = Spanned::new(span, merged);
}

/// Adds `by` to every byte offset in `value`, so that the offsets of different files don't overlap.
pub fn shift_spans(value: Value, by: usize) -> Value {
    let shift = |span: std::ops::Range<usize>| span.start + by..span.end + by;
    let span = shift(value.span());
    let moved = match value.into_inner() {
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|item| shift_spans(item, by)).collect())
        }
        DeValue::Table(table) => DeValue::Table(
            (table.into_iter())
                .map(|(key, item)| {
                    (Spanned::new(shift(key.span()), key.into_inner()), shift_spans(item, by))
                })
                .collect(),
        ),
        plain => plain,
    };
    Spanned::new(span, moved)
}
