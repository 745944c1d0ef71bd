//! Reads settings as people type them: one at a time, so that a slip costs only its own.

use super::{file::Stored, settings::Settings};
use crate::{
    content::{
        definitions::Definitions,
        error::{SpanError, reword},
        kind::normalise,
    },
    controls::{
        bindings::{Action, Bindings},
        buttons::Key,
    },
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

    fn read(table: Spanned<DeTable>, slips: &mut Vec<SpanError>) -> Self {
        let (mut good, mut keys) = (Table::new(), Bindings::default());
        for (byte, name, value) in entries(table.into_inner(), slips) {
            match value.get_ref() {
                DeValue::Table(typed) if name == "keys" => keys = read_keys(typed.clone(), slips),
                _ => match read_one(name, value) {
                    Ok(one) => good.extend(one),
                    Err(cause) => slips.push(SpanError::at(byte, cause)),
                },
            }
        }
        let settings: Self = good.try_into().unwrap_or_default();
        Self {
            keys,
            game_speed: settings.game_speed.max(Self::LEAST_SPEED),
            effect_density: settings.effect_density.max(Self::LEAST_DENSITY),
            ..settings
        }
    }
}

/// Each with its place in the file, and its name in lower case. A name counts only the first time.
fn entries<'a>(
    table: DeTable<'a>,
    slips: &mut Vec<SpanError>,
) -> Vec<(usize, String, Spanned<DeValue<'a>>)> {
    let mut entries: Vec<_> = table
        .into_iter()
        .map(|(name, it)| (name.span().start, normalise(name.get_ref()), it))
        .collect();
    entries.sort_by(|a, b| (&a.1, a.0).cmp(&(&b.1, b.0)));
    entries.dedup_by(|(byte, name, _), (_, first, _)| {
        slips.extend(
            (name == first).then(|| SpanError::at(*byte, format!("`{name}` is set twice"))),
        );
        name == first
    });
    entries
}

/// A table of just this setting, if it is a good one.
fn read_one(name: String, typed: Spanned<DeValue>) -> Result<Table, String> {
    let value = match plain(typed)? {
        // A word such as `True` or `50%` is plain enough.
        Value::String(word) => {
            let word = normalise(&word);
            word.trim_end_matches('%').trim().parse().unwrap_or(Value::String(word))
        }
        other => other,
    };
    let (is_weapon, is_window) = (name == "weapon", name == "window");
    let table = Table::from_iter([(name, value)]);
    let settings: Settings = table.clone().try_into().map_err(|error| match is_window {
        true => "expected a width and a height, such as [1280, 720]".into(),
        false => cause(error),
    })?;
    if is_weapon {
        let rules = Definitions::built_in().read_rules().map_err(|error| error.cause)?;
        rules.roster.ship_with(&settings.weapon)?;
    }
    Ok(table)
}

fn read_keys(table: DeTable, slips: &mut Vec<SpanError>) -> Bindings {
    let (mut written, mut bytes) = (BTreeMap::new(), BTreeMap::new());
    for (byte, name, value) in entries(table, slips) {
        match read_binding(name.clone(), value.clone()) {
            Ok((action, keys)) => {
                written.insert(action, keys);
                bytes.insert(action, byte);
            }
            Err(_) if read_one(name.clone(), value).is_ok() => {
                slips.push(SpanError::at(byte, format!("this `{name}` belongs above [keys]")));
            }
            Err(cause) => slips.push(SpanError::at(byte, cause)),
        }
    }
    // Each round leaves out one more line, and with none left there are only the defaults.
    loop {
        match Bindings::try_from(written.clone()) {
            Ok(bindings) => return bindings,
            Err(conflict) => {
                written.remove(&conflict.culprit);
                slips.push(SpanError::at(bytes[&conflict.culprit], conflict.cause));
            }
        }
    }
}

/// One key needs no brackets, and a digit no quotes.
fn read_binding(name: String, typed: Spanned<DeValue>) -> Result<(Action, Vec<Key>), String> {
    let action = Value::String(name).try_into().map_err(cause)?;
    let names = match plain(typed)? {
        Value::Array(names) => names,
        name => vec![name],
    };
    let key = |name: Value| Key::try_from(name.as_str().map_or(name.to_string(), str::to_owned));
    Ok((action, names.into_iter().map(key).collect::<Result<_, _>>()?))
}

fn plain(typed: Spanned<DeValue>) -> Result<Value, String> {
    Value::deserialize(typed.into_deserializer()).map_err(cause)
}

fn cause(error: toml::de::Error) -> String {
    reword(error.message())
}
