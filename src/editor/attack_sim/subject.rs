//! Finds which attack, shot or unit a line of a mission's text is about.

use crate::content::kind::normalise;
use toml_edit::Key;

/// Each holds a name, in the form in which names are compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Attack(String),
    Shot(String),
    Unit(String),
}

impl Subject {
    /// It reads only headings and keys, so it works while the text is broken. Lines count from 0.
    pub fn at(text: &str, line: usize) -> Option<Self> {
        let lines: Vec<_> = text.lines().take(line + 1).collect();
        let mut path = lines.iter().rev().find_map(|line| heading(line)).unwrap_or_default();
        // Outside a table of its own, it may be written as `attack.NAME.steps = [...]`.
        let entries = lines.iter().rev().take_while(|line| heading(line).is_none());
        let mut keys = entries.filter_map(|line| Key::parse(line.split_once('=')?.0).ok());
        path.extend(keys.next().unwrap_or_default());
        let name = normalise(path.get(1)?.get());
        match path[0].get() {
            "attack" => Some(Self::Attack(name)),
            "shot" => Some(Self::Shot(name)),
            "unit" => Some(Self::Unit(name)),
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        let (Self::Attack(name) | Self::Shot(name) | Self::Unit(name)) = self;
        name
    }
}

fn heading(line: &str) -> Option<Vec<Key>> {
    let inner = line.trim_start().strip_prefix('[')?.trim_start_matches('[');
    Key::parse(inner.split_once(']')?.0).ok()
}
