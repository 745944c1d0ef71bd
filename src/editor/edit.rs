//! One change to a mission's text. The rest of the text, with its comments, stays as it was typed.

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
    /// Removes the key, so that its default applies.
    Unset(Piece, &'static str),
    /// Inserts a wave, a group or a placed unit at the piece's index.
    Insert(Piece, Item),
    Duplicate(Piece),
    Remove(Piece),
    /// Swaps the piece with the next one in its list.
    SwapWithNext(Piece),
    /// Removes the waves before this one.
    StartAtWave(usize),
    Paint(Box<Map>),
    /// Replaces a line, counted from 0, with any number of lines. It works on a broken file too.
    Line(usize, Vec<String>),
    Together(Vec<Edit>),
}

impl Edit {
    /// Gates are numbered in reading order, so painting can change their numbers. This renumbers
    /// each group's `gate` to match, or unsets it if that gate was painted over.
    pub fn paint(mission: &Mission, map: Map) -> Self {
        let gates = |map: &Map| map.cells_of(Terrain::Gate).iter().collect::<Vec<_>>();
        let (old, new) = (gates(&mission.map), gates(&map));
        let mut edits = vec![Self::Paint(map.into())];
        for (index, wave) in mission.waves.iter().enumerate().filter(|_| old != new) {
            for (group_index, group) in wave.groups.iter().enumerate() {
                let gate = group.gate.and_then(|gate| old.get((gate.0 as usize).checked_sub(1)?));
                let piece = Piece::Group(index, group_index);
                edits.extend(gate.map(|gate| match new.iter().position(|other| other == gate) {
                    Some(index) => Self::Set(piece, "gate", number(index as u32 + 1)),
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
        let keys = [("kind", def.key.as_str().into()), position_entry(def, site)];
        Self::Insert(Piece::Placed(index), lists::table(keys))
    }

    pub fn move_placed(index: usize, def: &UnitDef, site: Area) -> Self {
        let (piece, (key, value)) = (Piece::Placed(index), position_entry(def, site));
        let other_key = if key == "at" { "cell" } else { "at" };
        Self::Together(vec![Self::Unset(piece, other_key), Self::Set(piece, key, value)])
    }

    /// With fewer than two waypoints the route is unset, and the game picks one.
    pub fn route(piece: Piece, waypoints: &[Vec2]) -> Self {
        match waypoints {
            [] | [_] => Self::Unset(piece, "route"),
            _ => Self::Set(piece, "route", waypoints.iter().copied().map(position).collect()),
        }
    }

    /// The edited text, or None if the text isn't TOML or doesn't have the piece.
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
            Self::Set(piece, key, value) => set(find_piece(root, piece)?, key, value),
            Self::Unset(piece, key) => {
                let table = find_piece(root, piece)?;
                if table.as_table_like_mut()?.remove(key).is_some() {
                    reformat_inline_table(table);
                }
                Some(())
            }
            Self::Insert(piece, entry) => {
                let (list, index) = find_list(root, piece)?;
                lists::insert(list, index, entry)
            }
            Self::Duplicate(piece) => {
                let (list, index) = find_list(root, piece)?;
                let mut copy = list.get(index)?.clone();
                // The comments above the original are not copied.
                if let Some(table) = copy.as_table_mut() {
                    table.decor_mut().clear();
                }
                lists::insert(list, index + 1, copy)
            }
            Self::Remove(piece) => {
                let (list, index) = find_list(root, piece)?;
                lists::remove(list, index)?;
                Some(())
            }
            Self::SwapWithNext(piece) => {
                let (list, index) = find_list(root, piece)?;
                list.get(index + 1)?;
                let entry = lists::remove(list, index)?;
                lists::insert(list, index + 1, entry)
            }
            Self::StartAtWave(first) => {
                (0..first).rev().try_for_each(|wave| Self::Remove(Piece::Wave(wave)).apply(root))
            }
            Self::Paint(map) => {
                let rows = indented_rows(root.get("map").and_then(Item::as_str), &map);
                // The string is parsed from text because `toml_edit` would write a tab as `\t`.
                set(root, "map", format!("\"\"\"\n{rows}\"\"\"").parse().ok()?)
            }
            Self::Together(edits) => edits.into_iter().try_for_each(|edit| edit.apply(root)),
            Self::Line(..) => None,
        }
    }
}

/// Formats a number as a person would: `2`, not `2.0`, and `0.8`, not `0.800000011920929`.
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

fn position_entry(def: &UnitDef, site: Area) -> (&'static str, Value) {
    match def.role {
        Role::Tower => ("cell", position(site.rect().min)),
        _ => ("at", position(site.rect().centre())),
    }
}

fn find_piece(root: &mut Item, piece: Piece) -> Option<&mut Item> {
    if piece == Piece::Mission {
        return Some(root);
    }
    let (list, index) = find_list(root, piece)?;
    list.get_mut(index)
}

/// The list that holds a piece, and the piece's index in it. A missing list is created.
fn find_list(root: &mut Item, piece: Piece) -> Option<(&mut Item, usize)> {
    let (owner, key, empty, index) = match piece {
        Piece::Wave(index) => (root, "wave", toml_edit::array(), index),
        Piece::Placed(index) => (root, "place", toml_edit::array(), index),
        Piece::Group(wave, index) => {
            (find_piece(root, Piece::Wave(wave))?, "group", lists::inline(), index)
        }
        Piece::Mission | Piece::Gate(_) => return None,
    };
    Some((owner.as_table_like_mut()?.entry(key).or_insert(empty), index))
}

/// Sets a key, keeping any comment that was beside its old value.
fn set(item: &mut Item, key: &str, mut value: Value) -> Option<()> {
    let table: &mut dyn TableLike = item.as_table_like_mut()?;
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            table.insert(key, value.into());
            reformat_inline_table(item);
        }
    }
    Some(())
}

/// Reformats an inline table, but only if it is on one line, because then it has no comments to
/// lose.
fn reformat_inline_table(item: &mut Item) {
    if let Some(table) = item.as_inline_table_mut() {
        let mut bare = table.clone();
        bare.decor_mut().clear();
        if !bare.to_string().contains('\n') {
            table.fmt();
        }
    }
}

/// The map's rows, indented as the old ones were.
fn indented_rows(old: Option<&str>, map: &Map) -> String {
    let first_row = old.and_then(|old| old.lines().find(|row| !row.trim().is_empty()));
    let indent = first_row.map_or("", |row| &row[..row.len() - row.trim_start().len()]);
    map.to_string().lines().map(|row| format!("{indent}{row}\n")).collect()
}
