//! Upgrades the sections of an older run file, one format at a time, before they are read.
//!
//! A migration works on plain CBOR values, so it needs no old types and never changes once it is
//! released. It skips anything that isn't as it expects, and deserialising then refuses the file.

use super::section_kind::SectionKind;
use ciborium::{Value, cbor};
use toml_edit::{Array, DocumentMut, InlineTable};

/// The first upgrades format 1 to 2, and so on.
const MIGRATIONS: [fn(SectionKind, &mut Value); 1] = [from_1];

/// The format that is written.
pub const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;

pub fn upgrade(format: u32, kind: SectionKind, section: &mut Value) {
    for migrate in &MIGRATIONS[format as usize - 1..] {
        migrate(kind, section);
    }
}

/// The fields of a checkpoint that format 2 renames: where each lies, its old name and its new one.
const RENAMED_IN_2: &[(&str, &str, &str)] = &[
    ("", "tally", "stats"),
    ("", "is_landmark", "is_rewind_point"),
    ("world", "dice", "rng"),
    ("world", "pilot", "pilots"),
    ("world.pilots.*", "lance_rest", "lance_cooldown"),
    ("world.shots.list.*", "blow", "source"),
    ("world.shots.list.*.source", "arm", "weapon_ref"),
    ("world.units.list.*", "was", "last_pos"),
    ("world.units.list.*.tower", "work", "state"),
    ("world.units.list.*.motion.Fly", "station", "hold_column"),
    ("world.units.list.*.motion.Stalk", "patience", "chase_time"),
    ("world.units.list.*", "brood", "launched_count"),
    ("world.units.list.*.gun", "next_look", "retarget_timer"),
    ("world.units.list.*.status.slow.*", "by", "strength"),
    ("world.units.list.*.status.brittle.*", "by", "strength"),
    ("world.waves.active.*", "all_out_for", "fully_spawned_for"),
    ("world.waves.active.*.groups.*", "sent", "spawned"),
];

/// Format 2 has seats, keeps a list of effects for each status, limits how long a unit is stopped,
/// lets two timers run at their unit's speed, gives a target only to guided shots, has attacks, grazing
/// and specials, and renames some fields.
fn from_1(kind: SectionKind, section: &mut Value) {
    match kind {
        SectionKind::Definitions => edit(section, "rules", &|rules| {
            edit_toml(rules, add_rules_of_2);
        }),
        SectionKind::Label => add_field(section, "seats", 1.into()),
        SectionKind::Inputs => {
            edit(section, "controls", &to_list);
            edit(section, "orders.*", &|order| {
                if let Some(tuple) = order.as_array_mut().filter(|tuple| !tuple.is_empty()) {
                    tuple.insert(1, 0.into());
                }
            });
        }
        SectionKind::End | SectionKind::Checkpoint => {
            edit(section, "world.pilot.lance_rest", &to_decimal);
            edit(section, "world.shots.list.*", &|shot| {
                let flight = field(shot, "flight").and_then(Value::as_text);
                if !matches!(flight, Some("homing" | "missile")) {
                    edit(shot, "target", &|target| *target = Value::Null);
                }
            });
            edit(section, "world.units.list.*", &|unit| {
                edit(unit, "next_hatch", &to_decimal);
                edit(unit, "status", &|status| add_field(status, "stopped_ticks", 0.into()));
                edit(unit, "status.slow", &to_effect_stack);
                edit(unit, "status.brittle", &to_effect_stack);
            });
            edit(section, "world", &give_to_first_seat);
            edit(section, "tally", &add_seat_stats);
            edit(section, "world.pilot", &to_list);
            for (path, old, new) in RENAMED_IN_2 {
                edit(section, path, &|map| rename_field(map, old, new));
            }
            for (path, added) in added_in_2() {
                edit(section, path, &|map| {
                    if let (Some(fields), Some(added)) = (map.as_map_mut(), added.as_map()) {
                        fields.extend_from_slice(added);
                    }
                });
            }
        }
        SectionKind::Mission | SectionKind::Graph => {}
    }
}

/// A run of format 1 goes on without specials, grazing or repairs, as it began.
fn add_rules_of_2(rules: &mut DocumentMut) {
    for (table, key, value) in [("combat", "stop_recovery", 3), ("ship", "repair", 0)] {
        if let Some(table) = rules.get_mut(table).and_then(|it| it.as_table_like_mut()) {
            table.insert(key, toml_edit::value(value));
        }
    }
    let keys = ["range", "score", "flare", "flare_range", "flare_haste"];
    rules["graze"] = toml_edit::value(InlineTable::from_iter(keys.map(|key| (key, 0))));
    rules["ships"] = toml_edit::value(Array::new());
}

/// The fields of a checkpoint that format 2 adds, with where they go and what they start as.
fn added_in_2() -> Vec<(&'static str, Value)> {
    let added = [
        (
            "world.pilots.*",
            cbor!({ "flare" => 0, "special" => { "charge" => 1.0, "active" => 0, "origin" => [0.0, 0.0] } }),
        ),
        (
            "world.station",
            cbor!({ "hits" => 0, "grazes" => 0, "bonuses" => { "grazing" => 0, "attacks" => 0, "hull" => 0 } }),
        ),
        ("world.shots", cbor!({ "bursts" => [] })),
        ("world.shots.list.*", cbor!({ "is_mirrored" => false, "is_grazed" => false })),
        ("world.units.list.*", cbor!({ "is_summoned" => false })),
        ("world.units.list.*.gun", cbor!({ "attacks_begun" => 0 })),
        ("world.units.list.*.status", cbor!({ "phase" => 0 })),
    ];
    added.into_iter().filter_map(|(path, fields)| Some((path, fields.ok()?))).collect()
}

/// Gives the ship, and the player's shots and towers, to the first seat. Format 1 doesn't say which
/// towers the mission placed, but at tick 0 nothing has been built yet.
fn give_to_first_seat(world: &mut Value) {
    let ship = field(world, "pilot").and_then(|pilot| field(pilot, "ship")).cloned();
    let has_started = field(world, "tick") != Some(&0.into());
    let is_players = |it: &Value| field(it, "side").and_then(Value::as_text) == Some("player");
    let seat_if = |is_seated: bool| if is_seated { 0.into() } else { Value::Null };
    edit(world, "units.list.*", &|unit| {
        let is_seated = field(unit, "id") == ship.as_ref() || has_started && is_players(unit);
        add_field(unit, "seat", seat_if(is_seated));
    });
    edit(world, "shots.list.*.blow", &|source| {
        add_field(source, "seat", seat_if(is_players(source)))
    });
}

/// The one player gets every kill and loss. Purchases were not counted.
fn add_seat_stats(stats: &mut Value) {
    let total = |name: &str| (name.into(), field(stats, name).cloned().unwrap_or(Value::Null));
    let seat =
        Value::Map(vec![total("kills"), total("ships_lost"), ("purchases".into(), 0.into())]);
    add_field(stats, "seats", Value::Array(vec![seat]));
}

/// Changes whatever lies at a path of field names, in which `*` is every item of a list.
fn edit(value: &mut Value, path: &str, change: &dyn Fn(&mut Value)) {
    let (step, rest) = path.split_once('.').unwrap_or((path, ""));
    match (step, value) {
        ("", value) => change(value),
        ("*", Value::Array(items)) => items.iter_mut().for_each(|item| edit(item, rest, change)),
        (name, Value::Map(fields)) => {
            let named = fields.iter_mut().filter(|(key, _)| key.as_text() == Some(name));
            named.for_each(|(_, field)| edit(field, rest, change));
        }
        _ => {}
    }
}

fn edit_toml(text: &mut Value, change: impl FnOnce(&mut DocumentMut)) {
    if let Some(Ok(mut document)) = text.as_text().map(str::parse::<DocumentMut>) {
        change(&mut document);
        *text = document.to_string().into();
    }
}

fn field<'a>(map: &'a Value, name: &str) -> Option<&'a Value> {
    map.as_map()?.iter().find(|(key, _)| key.as_text() == Some(name)).map(|(_, value)| value)
}

fn add_field(map: &mut Value, name: &str, value: Value) {
    if let Some(fields) = map.as_map_mut() {
        fields.push((name.into(), value));
    }
}

fn rename_field(map: &mut Value, old: &str, new: &str) {
    let keys = map.as_map_mut().into_iter().flatten().map(|(key, _)| key);
    keys.filter(|key| key.as_text() == Some(old)).for_each(|key| *key = new.into());
}

/// What the one player had becomes the first seat's.
fn to_list(value: &mut Value) {
    *value = Value::Array(vec![std::mem::replace(value, Value::Null)]);
}

fn to_decimal(number: &mut Value) {
    if let Some(whole) = number.as_integer() {
        *number = Value::Float(i128::from(whole) as f64);
    }
}

/// Format 1 stored exactly one effect, with a strength of 0 when there was none.
fn to_effect_stack(stack: &mut Value) {
    let effect = std::mem::replace(stack, Value::Null);
    let is_active = field(&effect, "by").and_then(Value::as_float) != Some(0.0);
    *stack = Value::Array(is_active.then_some(effect).into_iter().collect());
}
