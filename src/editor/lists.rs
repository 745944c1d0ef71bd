//! Lists of tables in a TOML document, whether written under `[[headings]]` or as inline arrays.
//! Each change leaves the list in the form, and with the comments, that its author gave it.

use toml_edit::{Array, InlineTable, Item, RawString, Table, Value};

const INDENT: &str = "\n    ";

/// An array that will have an entry to a line.
pub fn inline() -> Item {
    let mut array = Array::new();
    array.set_trailing("\n");
    array.set_trailing_comma(true);
    array.into()
}

pub fn len(list: &Item) -> usize {
    let headed = list.as_array_of_tables().map(|tables| tables.len());
    headed.or(list.as_array().map(Array::len)).unwrap_or(0)
}

/// Puts `entry` after the one at `index - 1`, in whichever form the list has.
pub fn insert(list: &mut Item, index: usize, entry: Item) -> Option<()> {
    let index = index.min(len(list));
    if let Some(tables) = list.as_array_of_tables_mut() {
        let mut table = entry.into_table().ok()?;
        forget_position(&mut table);
        tables.insert(index, table);
        return Some(());
    }
    let array = list.as_array_mut()?;
    let mut entry = entry.into_value().ok()?;
    let neighbour = array.get(index.saturating_sub(1)).map(|it| text(it.decor().prefix()));
    let indent = match &neighbour {
        Some(lead) => lead.rfind('\n').map_or(" ", |start| &lead[start..]),
        None => INDENT,
    };
    if index == array.len() {
        end_with_trailing(array);
    }
    let next = lead(array, index);
    let (remark, rest) = split_remark(&next);
    entry.decor_mut().set_prefix(format!("{remark}{indent}"));
    entry.decor_mut().set_suffix("");
    set_lead(array, index, rest);
    array.insert_formatted(index, entry);
    Some(())
}

/// Takes an entry out, with the comments above it and beside it.
pub fn remove(list: &mut Item, index: usize) -> Option<Item> {
    list.get(index)?;
    if let Some(tables) = list.as_array_of_tables_mut() {
        return Some(tables.remove(index).into());
    }
    let array = list.as_array_mut()?;
    end_with_trailing(array);
    let (own, next) = (lead(array, index), lead(array, index + 1));
    let joined = match next.contains('\n') {
        true => format!("{}{}", split_remark(&own).0, split_remark(&next).1),
        false if index + 1 < array.len() => own,
        false if own.contains('#') => format!("{}\n", split_remark(&own).0),
        false => next,
    };
    set_lead(array, index + 1, &joined);
    Some(array.remove(index).into())
}

pub fn table<const N: usize>(keys: [(&str, Value); N]) -> Item {
    InlineTable::from_iter(keys).into()
}

/// A table with no position of its own is written after the one before it.
fn forget_position(table: &mut Table) {
    table.set_position(None);
    let lists = table.iter_mut().filter_map(|(_, item)| item.as_array_of_tables_mut());
    lists.flat_map(|list| list.iter_mut()).for_each(forget_position);
}

fn text(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().to_owned()
}

/// The space and comments before an entry, or before the closing bracket.
fn lead(array: &Array, index: usize) -> String {
    text(array.get(index).map_or(Some(array.trailing()), |entry| entry.decor().prefix()))
}

fn set_lead(array: &mut Array, index: usize, lead: &str) {
    match array.get_mut(index) {
        Some(entry) => entry.decor_mut().set_prefix(lead),
        None => array.set_trailing(lead),
    }
}

/// A lead's first line belongs to the entry before: it is the comment beside that one.
fn split_remark(lead: &str) -> (&str, &str) {
    lead.split_at(lead.find('\n').unwrap_or(0))
}

/// With no last comma, what follows the last entry is kept with that entry. This moves it out.
fn end_with_trailing(array: &mut Array) {
    let Some(last) = array.iter_mut().last() else { return };
    let suffix = text(last.decor().suffix());
    last.decor_mut().set_suffix("");
    array.set_trailing(suffix + &text(Some(array.trailing())));
}
