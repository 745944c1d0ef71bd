//! Limits the text that an error quotes, because a name can be as long as the file that it is in.

const MAX_NAME_BYTES: usize = 120;
const MAX_TEXT_BYTES: usize = 600;

pub fn shorten_name(name: &str) -> String {
    remove_middle(name, MAX_NAME_BYTES)
}

/// For a list of names, or for a library's message that may quote one.
pub fn shorten_text(text: &str) -> String {
    remove_middle(text, MAX_TEXT_BYTES)
}

fn remove_middle(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    let head = &text[..text.floor_char_boundary(max_bytes / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - max_bytes / 2)..];
    format!("{head}…{tail}")
}
