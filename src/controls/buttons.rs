//! Everything that can be pressed.

use crate::{
    content::error::{shorten_name, with_suggestion},
    msg, tr,
    words::{self, Message},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A physical key, whatever is printed on it. The number is its SDL scancode, which is a USB usage
/// code. The settings file uses the key's name on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub u16);

/// What the player's keyboard layout prints on each key, where that may differ from its US name.
pub type Labels = HashMap<Key, String>;

/// Each entry is a first scancode, and the names of the consecutive keys that start there.
const NAMES: [(u16, &str); 2] = [
    (
        4,
        "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0|Enter|Esc|\
         Backspace|Tab|Space|-|=|[|]|\\|#|;|'|`|,|.|/|Caps Lock|F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|\
         F12|Print|Scroll Lock|Pause|Insert|Home|Page Up|Delete|End|Page Down|Right|Left|Down|Up|\
         Num Lock|Num /|Num *|Num -|Num +|Num Enter|Num 1|Num 2|Num 3|Num 4|Num 5|Num 6|Num 7|\
         Num 8|Num 9|Num 0|Num .|<|Menu",
    ),
    (224, "Left Ctrl|Left Shift|Left Alt|Left Super|Right Ctrl|Right Shift|Right Alt|Right Super"),
];

impl Key {
    pub const T: Self = Self(23);
    pub const A: Self = Self(4);
    pub const ENTER: Self = Self(40);
    pub const ESCAPE: Self = Self(41);
    pub const BACKSPACE: Self = Self(42);
    pub const TAB: Self = Self(43);
    pub const SPACE: Self = Self(44);
    pub const LEFT_BRACKET: Self = Self(47);
    pub const RIGHT_BRACKET: Self = Self(48);
    pub const COMMA: Self = Self(54);
    pub const FULL_STOP: Self = Self(55);
    pub const F5: Self = Self(62);
    pub const F6: Self = Self(63);
    pub const HOME: Self = Self(74);
    pub const PAGE_UP: Self = Self(75);
    pub const DELETE: Self = Self(76);
    pub const END: Self = Self(77);
    pub const PAGE_DOWN: Self = Self(78);
    pub const RIGHT: Self = Self(79);
    pub const LEFT: Self = Self(80);
    pub const DOWN: Self = Self(81);
    pub const UP: Self = Self(82);
    pub const NUM_ENTER: Self = Self(88);
    /// Ctrl, and the Command keys of a Mac.
    pub const COMMANDS: [Self; 4] = [Self(224), Self(228), Self(227), Self(231)];
    pub const SHIFTS: [Self; 2] = [Self(225), Self(229)];
    pub const ALT_GR: Self = Self(230);

    /// For the keys from 1 to 0, this is their index in that row.
    pub fn digit_index(self) -> Option<usize> {
        (30..40).contains(&self.0).then(|| usize::from(self.0) - 30)
    }

    /// The name that shortcuts match, which is usually the key's label. A layout with no Latin
    /// letters, such as Russian, uses the US names instead, so that Ctrl+V still works.
    pub fn shortcut_name(self, labels: &Labels) -> String {
        let name = String::from(self);
        let is_name_taken = labels.values().any(|label| *label == name);
        let label = labels.get(&self).filter(|label| label.is_ascii() || is_name_taken);
        label.cloned().unwrap_or(name)
    }

    /// Its name in the player's language. A key that prints a character is named by that.
    pub fn translated_name(self) -> String {
        let name = String::from(self);
        if let Some(key) = name.strip_prefix("Num ").filter(|key| key.len() == 1) {
            tr!("key-number-pad", key)
        } else if let Some(code) = name.strip_prefix("Key ") {
            tr!("key-unnamed", code)
        } else {
            words::built_in_text(format!("key-{}", name.to_lowercase().replace(' ', "-")), &name)
        }
    }

    fn named() -> impl Iterator<Item = (Self, &'static str)> {
        NAMES.into_iter().flat_map(|(first, names)| (first..).map(Self).zip(names.split('|')))
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        let name = Key::named().find(|&(other, _)| other == key);
        name.map_or_else(|| format!("Key {}", key.0), |(_, name)| name.to_owned())
    }
}

impl TryFrom<String> for Key {
    type Error = Message;

    fn try_from(name: String) -> Result<Self, Message> {
        let named = Self::named().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
        let numbered = || name.strip_prefix("Key ")?.parse().ok().map(Self);
        let key = named.map(|(key, _)| key).or_else(numbered);
        key.ok_or_else(|| {
            let error = msg!("settings-unknown-key-name", name = shorten_name(&name));
            with_suggestion(error, &name, Self::named().map(|(_, known)| known))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn vector(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
        }
    }
}

/// A pad's buttons, named as on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStickIn,
    RightStickIn,
    Back,
    Start,
    /// The D-pad.
    DPad(Direction),
    /// The left stick pushed far in one direction. It moves through menus as the D-pad does.
    Stick(Direction),
}

impl Pad {
    pub fn label(self) -> String {
        match self {
            Self::A => "A".into(),
            Self::B => "B".into(),
            Self::X => "X".into(),
            Self::Y => "Y".into(),
            Self::LeftStickIn => "L3".into(),
            Self::RightStickIn => "R3".into(),
            Self::LeftBumper => tr!("pad-left-bumper"),
            Self::RightBumper => tr!("pad-right-bumper"),
            Self::LeftTrigger => tr!("pad-left-trigger"),
            Self::RightTrigger => tr!("pad-right-trigger"),
            Self::Back => tr!("pad-back"),
            Self::Start => tr!("pad-start"),
            Self::DPad(_) => tr!("pad-dpad"),
            Self::Stick(_) => tr!("pad-left-stick"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    Pad(Pad),
    LeftMouse,
    RightMouse,
}
