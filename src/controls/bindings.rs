//! Which keys do what. No key does two things, and no action is without a key.

use super::buttons::{Direction, Key, Pad};
use crate::{msg, words::Message};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

macro_rules! actions {
    ($($action:ident $id:literal [$($key:literal),*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Action { $($action),* }

        /// Each action, the id of its title in the catalogue, and its default keys.
        const ACTIONS: &[(Action, &str, &[&str])] = &[$((Action::$action, $id, &[$($key),*])),*];
    };
}

actions! {
    FlyUp "action-fly-up" ["Up", "W"],
    FlyDown "action-fly-down" ["Down", "S"],
    FlyLeft "action-fly-left" ["Left", "A"],
    FlyRight "action-fly-right" ["Right", "D"],
    Fire "action-fire" ["Left Ctrl", "Space"],
    Lance "action-lance" ["Left Shift"],
    Special "action-special" ["V"],
    AutoFire "action-auto-fire" ["C"],
    NextWave "action-next-wave" ["G", "Enter"],
    Plan "action-plan" ["Tab", "P"],
    FastForward "action-fast-forward" ["F"],
    Blueprint1 "action-blueprint-1" ["1"],
    Blueprint2 "action-blueprint-2" ["2"],
    Blueprint3 "action-blueprint-3" ["3"],
    Blueprint4 "action-blueprint-4" ["4"],
    Blueprint5 "action-blueprint-5" ["5"],
    Blueprint6 "action-blueprint-6" ["6"],
    Blueprint7 "action-blueprint-7" ["7"],
    Blueprint8 "action-blueprint-8" ["8"],
    NextBlueprint "action-next-blueprint" ["X"],
    LastBlueprint "action-last-blueprint" ["Z"],
    CursorUp "action-cursor-up" ["I"],
    CursorDown "action-cursor-down" ["K"],
    CursorLeft "action-cursor-left" ["J"],
    CursorRight "action-cursor-right" ["L"],
    Place "action-place" ["B", "U"],
    Upgrade "action-upgrade" ["E"],
    OtherUpgrade "action-other-upgrade" ["T"],
    Priority "action-priority" ["R"],
    Sell "action-sell" ["Q"],
    Fullscreen "action-fullscreen" ["F11"],
    FrameTimes "action-frame-times" ["F3"],
    Screenshot "action-screenshot" ["F12"],
}

impl Action {
    pub const BLUEPRINTS: [Self; 8] = {
        use Action::*;
        [
            Blueprint1, Blueprint2, Blueprint3, Blueprint4, Blueprint5, Blueprint6, Blueprint7,
            Blueprint8,
        ]
    };

    pub fn all() -> impl Iterator<Item = Self> {
        ACTIONS.iter().map(|&(action, ..)| action)
    }

    pub fn title(self) -> Message {
        Message::new(ACTIONS[self as usize].1)
    }

    pub fn fly(direction: Direction) -> Self {
        [Self::FlyUp, Self::FlyDown, Self::FlyLeft, Self::FlyRight][direction as usize]
    }

    pub fn cursor(direction: Direction) -> Self {
        [Self::CursorUp, Self::CursorDown, Self::CursorLeft, Self::CursorRight][direction as usize]
    }
}

/// The pad's buttons can't be rebound.
pub const PAD: [(Pad, Action); 14] = [
    (Pad::RightTrigger, Action::Fire),
    (Pad::X, Action::Special),
    (Pad::LeftTrigger, Action::Lance),
    (Pad::A, Action::Place),
    (Pad::Y, Action::NextWave),
    (Pad::LeftBumper, Action::LastBlueprint),
    (Pad::RightBumper, Action::NextBlueprint),
    (Pad::Back, Action::Plan),
    (Pad::LeftStickIn, Action::FastForward),
    (Pad::RightStickIn, Action::AutoFire),
    (Pad::DPad(Direction::Up), Action::CursorUp),
    (Pad::DPad(Direction::Down), Action::CursorDown),
    (Pad::DPad(Direction::Left), Action::CursorLeft),
    (Pad::DPad(Direction::Right), Action::CursorRight),
];

/// Settings from before there were specials may use V already. These are also near the left hand.
const SPARE_SPECIAL_KEYS: [&str; 7] = ["C", "X", "Z", "B", "H", "N", "Y"];

fn keys_named(names: &[&str]) -> Vec<Key> {
    names.iter().filter_map(|&name| name.to_owned().try_into().ok()).collect()
}

type Table = BTreeMap<Action, Vec<Key>>;

/// One or two keys for every action. Esc is always the menu, and can't be bound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Table", into = "Table")]
pub struct Bindings(Table);

impl Default for Bindings {
    fn default() -> Self {
        Self(ACTIONS.iter().map(|&(action, _, names)| (action, keys_named(names))).collect())
    }
}

impl Bindings {
    pub const SLOTS: usize = 2;

    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[&action]
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|(_, keys)| keys.contains(&key)).map(|(&action, _)| action)
    }

    /// Puts `key` in one of an action's slots. If another action had that key, it gets the replaced
    /// key in exchange, and this returns that other action.
    pub fn rebind(&mut self, action: Action, slot: usize, key: Key) -> Option<Action> {
        let previous_owner = self.action(key);
        if previous_owner == Some(action) || key == Key::ESCAPE {
            return None;
        }
        let would_have_no_key =
            previous_owner.is_some_and(|previous_owner| self.keys(previous_owner).len() == 1);
        let keys = self.0.entry(action).or_default();
        let freed_key = match keys.get_mut(slot) {
            Some(old) => Some(std::mem::replace(old, key)),
            None => {
                keys.push(key);
                would_have_no_key.then(|| keys.remove(0))
            }
        };
        let theirs = self.0.get_mut(&previous_owner?)?;
        *theirs = theirs
            .iter()
            .filter_map(|&old| if old == key { freed_key } else { Some(old) })
            .collect();
        previous_owner
    }
}

impl From<Bindings> for Table {
    fn from(bindings: Bindings) -> Self {
        bindings.0
    }
}

/// Why the bindings in a settings file can't be used.
pub struct BindingConflict {
    /// The action whose line in the file should be ignored.
    pub action: Action,
    pub cause: Message,
}

impl fmt::Display for BindingConflict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.cause.fmt(out)
    }
}

impl TryFrom<Table> for Bindings {
    type Error = BindingConflict;

    /// Actions that the file leaves out keep whichever of their default keys are still free.
    fn try_from(from_file: Table) -> Result<Self, BindingConflict> {
        let (defaults, mut table) = (Self::default(), Self::default().0);
        let taken: Vec<Key> = from_file.values().flatten().copied().collect();
        table.values_mut().for_each(|keys| keys.retain(|key| !taken.contains(key)));
        table.extend(from_file.clone());
        if table[&Action::Special].is_empty() {
            let is_free = |key: &Key| !table.values().flatten().contains(key);
            let any_key = (Key::A.0..).map(Key).filter(|&key| key != Key::ESCAPE);
            let spare = keys_named(&SPARE_SPECIAL_KEYS).into_iter().chain(any_key).find(is_free);
            table.insert(Action::Special, spare.into_iter().collect());
        }

        for (&action, keys) in &from_file {
            let conflict = |cause| Err(BindingConflict { action, cause });
            if !(1..=Self::SLOTS).contains(&keys.len()) || !keys.iter().all_unique() {
                return conflict(msg!("settings-key-count", action = action.title()));
            }
            // If two actions have the same key, the error goes to the one whose default it isn't.
            for &key in keys.iter().filter(|&&key| defaults.action(key) != Some(action)) {
                let is_shared = taken.iter().filter(|&&other| other == key).count() > 1;
                let is_needed = defaults.action(key).is_some_and(|owner| table[&owner].is_empty());
                if key == Key::ESCAPE || is_shared || is_needed {
                    return conflict(msg!("settings-key-conflict", key = String::from(key)));
                }
            }
        }
        Ok(Self(table))
    }
}
