//! Turns errors from serde, the TOML parser and the system into messages.

use super::{
    shorten::{shorten_name, shorten_text},
    spelling::{unknown_name, with_suggestion},
};
use crate::{msg, words::Message};
use std::{cell::Cell, io};

thread_local! {
    static LAST_GIVEN_TO_SERDE: Cell<Option<Message>> = const { Cell::new(None) };
}

/// Wrap the error of a `#[serde(try_from)]` conversion in this. Serde keeps only an error's
/// English text, so this remembers the message, and [`parser_message`] finds it again by that text.
pub fn through_serde(message: Message) -> Message {
    LAST_GIVEN_TO_SERDE.set(Some(message.clone()));
    message
}

/// Takes the text of an error from serde or a parser, which they offer in no other form. The common
/// errors are reworded for people who don't know Rust, and the rest are passed on as they are.
pub fn parser_message(text: &str) -> Message {
    if let Some(ours) = LAST_GIVEN_TO_SERDE.take().filter(|message| message.to_string() == text) {
        return ours;
    }
    if let Some(name) = missing_key(text) {
        return msg!("error-missing-key", name);
    }
    let mut quoted = text.split('`').skip(1).step_by(2);
    match (text.split(" `").next(), quoted.next()) {
        // Serde lists every name that it knows after these two, but the nearest one is more useful.
        (Some("unknown field"), Some(name)) => {
            with_suggestion(msg!("error-unknown-key", name = shorten_name(name)), name, quoted)
        }
        (Some("unknown variant"), Some(name)) => unknown_name(name, quoted),
        (
            Some("invalid basic string, expected" | "invalid literal string, expected"),
            Some(quote),
        ) => msg!("error-unclosed-text", quote),
        _ if text.contains("map, expected a sequence") => msg!("error-table-for-list"),
        _ => {
            let text = match text.split_once("expected struct ") {
                Some((found, _)) => format!("{found}expected a table"),
                None => text.trim().replace("expected a sequence", "expected a list"),
            };
            Message::verbatim(shorten_text(&text))
        }
    }
}

/// The key, if this is serde's error for a required key that is absent.
pub(super) fn missing_key(text: &str) -> Option<&str> {
    text.strip_prefix("missing field `")?.split('`').next()
}

/// The game's own message if the error was made from one, and otherwise the system's text.
pub fn io_message(error: &io::Error) -> Message {
    let ours = error.get_ref().and_then(|inner| inner.downcast_ref::<Message>());
    ours.cloned().unwrap_or_else(|| Message::verbatim(error))
}
