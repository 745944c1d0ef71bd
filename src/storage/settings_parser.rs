//! Parses hand-edited settings leniently. Each is parsed by itself, so one mistake loses no others.

use super::{file::Stored, settings::Settings};
use crate::{
    content::{
        definitions::Definitions,
        error::{SpanError, parser_message, shorten_name},
        kind::normalise,
    },
    controls::{
        bindings::{Action, Bindings},
        buttons::Key,
    },
    msg,
    words::Message,
};
use serde::{Deserialize, de::IntoDeserializer};
use std::collections::BTreeMap;
use toml::{
    Spanned, Table, Value,
    de::{DeTable, DeValue},
};
use toml_edit::DocumentMut;

impl Stored for Settings {
    const MIGRATIONS: &[fn(&mut DocumentMut)] = &[];
    const IS_EDITED_BY_HAND: bool = true;

    fn read(table: Spanned<DeTable>, errors: &mut Vec<SpanError>) -> Self {
        let (mut valid, mut keys) = (Table::new(), Bindings::default());
        for (byte, name, value) in entries(table.into_inner(), errors) {
            match value.get_ref() {
                DeValue::Table(bindings) if name == "keys" => {
                    keys = read_keys(bindings.clone(), errors)
                }
                _ => match read_setting(name, value) {
                    Ok(setting) => valid.extend(setting),
                    Err(cause) => errors.push(SpanError::at(byte, cause)),
                },
            }
        }
        let settings: Self = valid.try_into().unwrap_or_default();
        Self {
            keys,
            game_speed: settings.game_speed.max(Self::MIN_SPEED),
            effect_density: settings.effect_density.max(Self::MIN_DENSITY),
            ..settings
        }
    }
}

/// Each entry's byte offset, lower-case name and value. If a name is repeated, the first is used.
fn entries<'a>(
    table: DeTable<'a>,
    errors: &mut Vec<SpanError>,
) -> Vec<(usize, String, Spanned<DeValue<'a>>)> {
    let mut entries: Vec<_> = table
        .into_iter()
        .map(|(name, value)| (name.span().start, normalise(name.get_ref()), value))
        .collect();
    entries.sort_by(|a, b| (&a.1, a.0).cmp(&(&b.1, b.0)));
    entries.dedup_by(|(byte, name, _), (_, first, _)| {
        let is_repeat = name == first;
        if is_repeat {
            errors
                .push(SpanError::at(*byte, msg!("settings-set-twice", name = shorten_name(name))));
        }
        is_repeat
    });
    entries
}

/// Validates one setting, and returns a table that holds only that setting.
fn read_setting(name: String, value: Spanned<DeValue>) -> Result<Table, Message> {
    let value = match without_spans(value)? {
        // Strings such as "True" and "50%" are accepted, because their meaning is clear.
        Value::String(word) => {
            let word = normalise(&word);
            word.trim_end_matches('%').trim().parse().unwrap_or(Value::String(word))
        }
        other => other,
    };
    let (is_loadout, is_window) = (name == "weapon" || name == "ship", name == "window");
    let table = Table::from_iter([(name, value)]);
    let settings: Settings = table
        .clone()
        .try_into()
        .map_err(|error| if is_window { msg!("settings-bad-window") } else { cause(error) })?;
    if is_loadout {
        let rules = Definitions::built_in().read_rules().map_err(|error| error.cause)?;
        rules.roster.ship_with(&settings.weapon)?;
        rules.ship_named(&settings.ship)?;
    }
    Ok(table)
}

fn read_keys(table: DeTable, errors: &mut Vec<SpanError>) -> Bindings {
    let (mut bindings, mut bytes) = (BTreeMap::new(), BTreeMap::new());
    for (byte, name, value) in entries(table, errors) {
        match read_binding(name.clone(), value.clone()) {
            Ok((action, keys)) => {
                bindings.insert(action, keys);
                bytes.insert(action, byte);
            }
            Err(_) if read_setting(name.clone(), value).is_ok() => {
                errors.push(SpanError::at(byte, msg!("settings-under-keys", name)));
            }
            Err(cause) => errors.push(SpanError::at(byte, cause)),
        }
    }
    // Each round removes one conflicting binding. This ends, because the defaults never conflict.
    loop {
        match Bindings::try_from(bindings.clone()) {
            Ok(valid) => return valid,
            Err(conflict) => {
                bindings.remove(&conflict.action);
                errors.push(SpanError::at(bytes[&conflict.action], conflict.cause));
            }
        }
    }
}

/// A single key may be written without brackets, and a digit without quotes.
fn read_binding(name: String, value: Spanned<DeValue>) -> Result<(Action, Vec<Key>), Message> {
    let action = Value::String(name).try_into().map_err(cause)?;
    let names = match without_spans(value)? {
        Value::Array(names) => names,
        name => vec![name],
    };
    let key = |name: Value| Key::try_from(name.as_str().map_or(name.to_string(), str::to_owned));
    Ok((action, names.into_iter().map(key).collect::<Result<_, _>>()?))
}

fn without_spans(value: Spanned<DeValue>) -> Result<Value, Message> {
    Value::deserialize(value.into_deserializer()).map_err(cause)
}

fn cause(error: toml::de::Error) -> Message {
    parser_message(error.message())
}
