//! Making missions, apart from any screen: the text and its edits, its file, and its trials.
//!
//! The text is the only truth. An edit rewrites it, and the one loader says what it now means.

pub mod document;
pub mod draft;
pub mod edit;
pub mod folder;
mod lists;
pub mod paint;
pub mod project;
pub mod report;
pub mod trial;
pub mod watch;
