// SHIM: everything here serves callers that still pass English strings.

use super::{
    library_errors::parser_message,
    shorten::{shorten_name, shorten_text},
    spelling::with_suggestion,
};
use crate::words::Message;

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::verbatim(shorten_text(&text))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::verbatim(shorten_text(text))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let error = Message::verbatim(format!("unknown {what} `{}`", shorten_name(name)));
    with_suggestion(error, name, known).to_string()
}

pub fn reword(text: &str) -> String {
    parser_message(text).to_string()
}
