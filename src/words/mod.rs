//! Everything that a player reads, from the Fluent catalogues in `content/words/`.
//!
//! Interface code calls [`tr!`](crate::tr), which gives a `String` in the player's language.
//! Errors and warnings hold a [`Message`] from [`msg!`](crate::msg) instead, because the window
//! shows them translated and the command line prints them in English.

mod catalogue;
mod language;
mod message;
pub mod numbers;
mod pseudo;

pub use catalogue::{built_in_description, built_in_text};
pub use language::Language;
pub use message::{Argument, Message};

/// Makes a [`Message`]: `msg!("wave-cleared", wave = 3)`. An argument that is named like its
/// variable needs no `= value`. A test checks every use against the English catalogue.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::new($id)$(.with(stringify!($name), $crate::msg!(@ $name $($value)?)))*
    };
    (@ $name:ident $value:expr) => { $value };
    (@ $name:ident) => { $name };
}

/// Takes the same arguments as [`msg!`], and gives the text in the player's language.
#[macro_export]
macro_rules! tr {
    ($($message:tt)*) => { $crate::msg!($($message)*).translated() };
}
