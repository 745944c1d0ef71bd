//! Lists of tables in a TOML document, whether written under `[[headings]]` or as inline arrays.
//! Every change keeps the list's form and its comments.

use toml_edit::{Array, InlineTable, Item, RawString, Table, Value};

const INDENT: &str = "\n    ";

/// An empty inline array that will have one entry on each line.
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

/// Inserts `entry` at `index`, in whichever form the list has.
pub fn insert(list: &mut Item, index: usize, entry: Item) -> Option<()> {
    let index = index.min(len(list));
    if let Some(tables) = list.as_array_of_tables_mut() {
        let mut table = entry.into_table().ok()?;
        clear_position(&mut table);
        tables.insert(index, table);
        return Some(());
    }
    let array = list.as_array_mut()?;
    let mut entry = entry.into_value().ok()?;
    let neighbour = array.get(index.saturating_sub(1)).map(|entry| text(entry.decor().prefix()));
    let indent = match &neighbour {
        Some(prefix) => prefix.rfind('\n').map_or(" ", |start| &prefix[start..]),
        None => INDENT,
    };
    if index == array.len() {
        move_last_suffix_to_trailing(array);
    }
    let next = prefix_at(array, index);
    let (comment, rest) = split_side_comment(&next);
    entry.decor_mut().set_prefix(format!("{comment}{indent}"));
    entry.decor_mut().set_suffix("");
    set_prefix_at(array, index, rest);
    array.insert_formatted(index, entry);
    Some(())
}

/// Removes an entry, with the comments above it and beside it.
pub fn remove(list: &mut Item, index: usize) -> Option<Item> {
    list.get(index)?;
    if let Some(tables) = list.as_array_of_tables_mut() {
        return Some(tables.remove(index).into());
    }
    let array = list.as_array_mut()?;
    move_last_suffix_to_trailing(array);
    let (own, next) = (prefix_at(array, index), prefix_at(array, index + 1));
    let previous_comment = split_side_comment(&own).0;
    let joined = if next.contains('\n') {
        format!("{previous_comment}{}", split_side_comment(&next).1)
    } else if index + 1 < array.len() {
        // The next entry was on the same line, so it takes over the removed one's prefix.
        own
    } else if own.contains('#') {
        // Without a line break, the closing bracket would become part of the comment.
        format!("{previous_comment}\n")
    } else {
        next
    };
    set_prefix_at(array, index + 1, &joined);
    Some(array.remove(index).into())
}

pub fn table<const N: usize>(keys: [(&str, Value); N]) -> Item {
    InlineTable::from_iter(keys).into()
}

/// `toml_edit` writes a table at its old position in the file. With none, it follows the one
/// before.
fn clear_position(table: &mut Table) {
    table.set_position(None);
    let lists = table.iter_mut().filter_map(|(_, item)| item.as_array_of_tables_mut());
    lists.flat_map(|list| list.iter_mut()).for_each(clear_position);
}

fn text(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().to_owned()
}

/// The space and comments before an entry, or before the closing bracket.
fn prefix_at(array: &Array, index: usize) -> String {
    text(array.get(index).map_or(Some(array.trailing()), |entry| entry.decor().prefix()))
}

fn set_prefix_at(array: &mut Array, index: usize, prefix: &str) {
    match array.get_mut(index) {
        Some(entry) => entry.decor_mut().set_prefix(prefix),
        None => array.set_trailing(prefix),
    }
}

/// Splits off a prefix's first line, which is the comment beside the previous entry.
fn split_side_comment(prefix: &str) -> (&str, &str) {
    prefix.split_at(prefix.find('\n').unwrap_or(0))
}

/// If an array has no trailing comma, `toml_edit` stores the text after its last entry in that
/// entry. This moves the text to the array, so that it stays at the end.
fn move_last_suffix_to_trailing(array: &mut Array) {
    let Some(last) = array.iter_mut().last() else { return };
    let suffix = text(last.decor().suffix());
    last.decor_mut().set_suffix("");
    array.set_trailing(suffix + &text(Some(array.trailing())));
}
