//! What can be done with a replay, and the keys and buttons that do it.

use crate::controls::{
    buttons::{Button, Direction, Key, Pad},
    state::{InputEvent, InputState, Nav},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    PreviousWave,
    SkipBack,
    StepBack,
    Step,
    Skip,
    NextWave,
    Slower,
    Faster,
    ToStart,
    ToEnd,
    TakeOver,
    Leave,
}

/// Each command's key and pad button. They can't be rebound, like a menu's.
const BUTTONS: [(Command, Key, Option<Pad>); 13] = [
    (Command::PlayOrPause, Key::SPACE, Some(Pad::A)),
    (Command::PreviousWave, Key::LEFT_BRACKET, Some(Pad::LeftBumper)),
    (Command::SkipBack, Key::LEFT, Some(Pad::DPad(Direction::Left))),
    (Command::StepBack, Key::COMMA, Some(Pad::LeftTrigger)),
    (Command::Step, Key::FULL_STOP, Some(Pad::RightTrigger)),
    (Command::Skip, Key::RIGHT, Some(Pad::DPad(Direction::Right))),
    (Command::NextWave, Key::RIGHT_BRACKET, Some(Pad::RightBumper)),
    (Command::Slower, Key::DOWN, Some(Pad::DPad(Direction::Down))),
    (Command::Faster, Key::UP, Some(Pad::DPad(Direction::Up))),
    (Command::ToStart, Key::HOME, None),
    (Command::ToEnd, Key::END, None),
    (Command::TakeOver, Key::T, Some(Pad::Y)),
    (Command::Leave, Key::ESCAPE, Some(Pad::B)),
];

impl Command {
    pub fn from_event(event: InputEvent) -> Option<Self> {
        let pressed = BUTTONS.iter().find(|&&(_, key, pad)| {
            event
                .pressed
                .is_some_and(|it| it == Button::Key(key) || Some(it) == pad.map(Button::Pad))
        });
        // Whatever works a menu works here too, so a held direction repeats.
        let by_nav = event.nav.map(|nav| match nav {
            Nav::Accept => Self::PlayOrPause,
            Nav::Back => Self::Leave,
            Nav::Move(Direction::Left) => Self::SkipBack,
            Nav::Move(Direction::Right) => Self::Skip,
            Nav::Move(Direction::Down) => Self::Slower,
            Nav::Move(Direction::Up) => Self::Faster,
        });
        pressed.map(|&(command, ..)| command).or(by_nav)
    }

    /// What is printed on its key or button, on the device in use.
    pub fn key_label(self, input: &InputState) -> Option<String> {
        let &(_, key, pad) = BUTTONS.iter().find(|(command, ..)| *command == self)?;
        Some(match pad? {
            Pad::DPad(direction) => ["↑", "↓", "←", "→"][direction as usize].into(),
            pad if input.uses_pad => pad.label(),
            _ => input.key_label(key),
        })
    }
}
