//! One change to a mission's text. Everything that it doesn't name stays as it was typed.

use super::lists;
use crate::{
    content::{
        mission::Mission,
        review::Piece,
        unit::{Role, UnitDef},
    },
    field::{
        grid::Area,
        map::{Map, Terrain},
    },
};
use glam::Vec2;
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

#[derive(Clone, Debug)]
pub enum Edit {
    Set(Piece, &'static str, Value),
    /// Leaves the key to its default.
    Unset(Piece, &'static str),
    /// A new wave, group or placed unit, which becomes this piece.
    Insert(Piece, Item),
    Duplicate(Piece),
    Remove(Piece),
    /// Changes places with the one after it.
    Postpone(Piece),
    /// Removes the waves before this one.
    StartAtWave(usize),
    Paint(Box<Map>),
    /// Replaces a line, counted from 0, with any number of lines. It works on a broken file too.
    Line(usize, Vec<String>),
    Together(Vec<Edit>),
}

impl Edit {
    /// Gates are numbered in reading order, so a new one can take another's number. Each group
    /// keeps the gate that it had, or takes each in turn if that is gone.
    pub fn paint(mission: &Mission, map: Map) -> Self {
        let gates = |map: &Map| map.cells_of(Terrain::Gate).iter().collect::<Vec<_>>();
        let (old, new) = (gates(&mission.map), gates(&map));
        let mut edits = vec![Self::Paint(map.into())];
        for (index, wave) in mission.waves.iter().enumerate().filter(|_| old != new) {
            for (group_index, group) in wave.groups.iter().enumerate() {
                let gate = group.gate.and_then(|gate| old.get((gate.0 as usize).checked_sub(1)?));
                let piece = Piece::Group(index, group_index);
                edits.extend(gate.map(|gate| match new.iter().position(|it| it == gate) {
                    Some(now) => Self::Set(piece, "gate", number(now as u32 + 1)),
                    None => Self::Unset(piece, "gate"),
                }));
            }
        }
        Self::Together(edits)
    }

    pub fn add_wave(index: usize) -> Self {
        let wave = lists::table([("delay", 10.into()), ("reward", 30.into())]);
        Self::Together(vec![
            Self::Insert(Piece::Wave(index), wave),
            Self::add_group(Piece::Group(index, 0), "fighter", 6, 0.0),
        ])
    }

    pub fn add_group(group: Piece, kind: &str, count: u32, after: f32) -> Self {
        let keys = [
            ("kind", kind.into()),
            ("count", number(count)),
            ("every", 1.into()),
            ("after", number(after)),
        ];
        Self::Insert(group, lists::table(keys))
    }

    pub fn place(index: usize, def: &UnitDef, site: Area) -> Self {
        let keys = [("kind", def.key.as_str().into()), whereabouts(def, site)];
        Self::Insert(Piece::Placed(index), lists::table(keys))
    }

    pub fn move_placed(index: usize, def: &UnitDef, site: Area) -> Self {
        let (piece, (key, value)) = (Piece::Placed(index), whereabouts(def, site));
        let other_key = if key == "at" { "cell" } else { "at" };
        Self::Together(vec![Self::Unset(piece, other_key), Self::Set(piece, key, value)])
    }

    /// With too few waypoints, the choice of route goes back to the game.
    pub fn route(piece: Piece, waypoints: &[Vec2]) -> Self {
        match waypoints {
            [] | [_] => Self::Unset(piece, "route"),
            _ => Self::Set(piece, "route", waypoints.iter().copied().map(position).collect()),
        }
    }

    /// The text with this change, unless the text isn't TOML or lacks the piece.
    pub fn applied_to(self, text: &str) -> Option<String> {
        if let Self::Line(index, new) = self {
            let mut lines: Vec<_> = text.lines().collect();
            let old = index.min(lines.len())..lines.len().min(index + 1);
            lines.splice(old, new.iter().map(String::as_str));
            return Some(lines.join("\n") + "\n");
        }
        let mut document: DocumentMut = text.parse().ok()?;
        self.apply(document.as_item_mut())?;
        Some(document.to_string())
    }

    fn apply(self, root: &mut Item) -> Option<()> {
        match self {
            Self::Set(piece, key, value) => set(find(root, piece)?, key, value),
            Self::Unset(piece, key) => {
                let table = find(root, piece)?;
                table.as_table_like_mut()?.remove(key).inspect(|_| tidy(table));
                Some(())
            }
            Self::Insert(piece, entry) => {
                let (list, index) = list_of(root, piece)?;
                lists::insert(list, index, entry)
            }
            Self::Duplicate(piece) => {
                let (list, index) = list_of(root, piece)?;
                let mut copy = list.get(index)?.clone();
                copy.as_table_mut().into_iter().for_each(|table| table.decor_mut().clear());
                lists::insert(list, index + 1, copy)
            }
            Self::Remove(piece) => {
                let (list, index) = list_of(root, piece)?;
                lists::remove(list, index).map(drop)
            }
            Self::Postpone(piece) => {
                let (list, index) = list_of(root, piece)?;
                list.get(index + 1)?;
                let entry = lists::remove(list, index)?;
                lists::insert(list, index + 1, entry)
            }
            Self::StartAtWave(first) => {
                (0..first).rev().try_for_each(|wave| Self::Remove(Piece::Wave(wave)).apply(root))
            }
            Self::Paint(map) => {
                let rows = repainted(root.get("map").and_then(Item::as_str), &map);
                // Left to itself, the writer would turn an indent of tabs into `\t`.
                set(root, "map", format!("\"\"\"\n{rows}\"\"\"").parse().ok()?)
            }
            Self::Together(edits) => edits.into_iter().try_for_each(|edit| edit.apply(root)),
            Self::Line(..) => None,
        }
    }
}

/// As a person would write it: `2`, not `2.0`, and `0.8`, not `0.800000011920929`.
pub fn number(value: impl Into<f64>) -> Value {
    let rounded = (value.into() * 1e4).round() / 1e4;
    if rounded.fract() == 0.0 && rounded.abs() < 1e15 {
        (rounded as i64).into()
    } else {
        rounded.into()
    }
}

pub fn position(pos: Vec2) -> Value {
    Array::from_iter([number(pos.x), number(pos.y)]).into()
}

fn whereabouts(def: &UnitDef, site: Area) -> (&'static str, Value) {
    match def.role {
        Role::Tower => ("cell", position(site.rect().min)),
        _ => ("at", position(site.rect().centre())),
    }
}

fn find(root: &mut Item, piece: Piece) -> Option<&mut Item> {
    if piece == Piece::Mission {
        return Some(root);
    }
    let (list, index) = list_of(root, piece)?;
    list.get_mut(index)
}

/// The list that holds a piece, made if there is none yet, and the piece's place in it.
fn list_of(root: &mut Item, piece: Piece) -> Option<(&mut Item, usize)> {
    let (owner, key, empty, index) = match piece {
        Piece::Wave(index) => (root, "wave", toml_edit::array(), index),
        Piece::Placed(index) => (root, "place", toml_edit::array(), index),
        Piece::Group(wave, index) => {
            (find(root, Piece::Wave(wave))?, "group", lists::inline(), index)
        }
        Piece::Mission | Piece::Gate(_) => return None,
    };
    Some((owner.as_table_like_mut()?.entry(key).or_insert(empty), index))
}

/// The comment beside the old value stays beside the new one.
fn set(item: &mut Item, key: &str, mut value: Value) -> Option<()> {
    let table: &mut dyn TableLike = item.as_table_like_mut()?;
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            table.insert(key, value.into());
            tidy(item);
        }
    }
    Some(())
}

/// Evens out the spaces in a table that is all on one line, where no comment can be.
fn tidy(item: &mut Item) {
    if let Some(table) = item.as_inline_table_mut() {
        let mut bare = table.clone();
        bare.decor_mut().clear();
        if !bare.to_string().contains('\n') {
            table.fmt();
        }
    }
}

/// The map's rows, indented as the old ones were.
fn repainted(old: Option<&str>, map: &Map) -> String {
    let first_row = old.and_then(|old| old.lines().find(|row| !row.trim().is_empty()));
    let indent = first_row.map_or("", |row| &row[..row.len() - row.trim_start().len()]);
    map.to_string().lines().map(|row| format!("{indent}{row}\n")).collect()
}
