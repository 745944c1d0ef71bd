//! The mission editor's model: the document, its edits, its file, and test games by bots.
//!
//! The TOML text is the only state. Each edit rewrites the text, which is then loaded again.

pub mod attack_sim;
pub mod document;
pub mod draft;
pub mod edit;
pub mod folder;
mod lists;
pub mod paint;
pub mod project;
pub mod report;
pub mod starter_attack;
pub mod trial;
pub mod watch;
