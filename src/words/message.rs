//! A message that has not been put into any language yet.

use std::borrow::Cow;

/// A message's id in the catalogue, and its arguments. `Display` writes it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// It is shown exactly as it is, in every language.
    Text(String),
    /// It can choose a plural form. See [`numbers`](super::numbers) for other ways to write one.
    Integer(i128),
    Message(Message),
}

impl Message {
    /// Use [`msg!`](crate::msg) instead, unless the id has to be worked out at run time.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// Wraps text that is not translated, such as an error from the system or a library.
    pub fn verbatim(text: impl ToString) -> Self {
        crate::msg!("verbatim", text = text.to_string())
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! text_arguments {
    ($($text:ty),*) => {$(
        impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self::Text(text.to_string())
            }
        }
    )*};
}

macro_rules! integer_arguments {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(integer: $integer) -> Self {
                Self::Integer(integer as i128)
            }
        }
    )*};
}

text_arguments!(&str, String, &String, Cow<'_, str>, char, std::path::Display<'_>);
integer_arguments!(u8, u16, u32, u64, usize, i32, i64);
