//! The state of every device, kept from device events alone, so that it works without a window.

use super::{
    bindings::{Action, Bindings, PAD},
    buttons::{Button, Direction, Key, Labels, Pad},
};
use crate::tr;
use glam::Vec2;

/// A stick that rests within this is centred.
const DEAD_ZONE: f32 = 0.25;
/// A stick pushed this far counts as a press, until it comes back within the lower figure.
const STICK_PRESS: f32 = 0.65;
const STICK_RELEASE: f32 = 0.4;
const REPEAT_DELAY: f32 = 0.3;
const REPEAT_INTERVAL: f32 = 0.07;

/// One thing that a device did.
#[derive(Clone, Debug)]
pub enum DeviceEvent {
    Down(Button),
    Up(Button),
    /// In screen pixels, which may be off the screen.
    Pointer(Vec2),
    /// Notches of the mouse's wheel, away from the player.
    Wheel(i32),
    /// A letter for a text field, as the layout and any dead keys make it.
    Typed(char),
    /// Each axis from -1 to 1.
    LeftStick(Vec2),
    RightStick(Vec2),
    /// The window lost focus, or a pad was pulled out.
    Interrupted,
    KeyboardLayout(Labels),
}

/// What a button means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Move(Direction),
    Accept,
    Back,
}

/// What one device event means to the interface. The default is no event.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct InputEvent {
    pub pressed: Option<Button>,
    pub released: Option<Button>,
    pub action: Option<Action>,
    pub nav: Option<Nav>,
    pub pointer_moved: bool,
    /// Unlike `pressed`, it is also there when a held key repeats.
    pub key: Option<Key>,
    pub typed: Option<char>,
    pub wheel: i32,
}

impl InputEvent {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Default)]
pub struct InputState {
    pub bindings: Bindings,
    /// None until the mouse has been seen.
    pub pointer: Option<Vec2>,
    pub right_stick: Vec2,
    /// Whether prompts should name the pad's buttons.
    pub uses_pad: bool,
    left_stick: Vec2,
    held: Vec<Button>,
    /// Pressed since the last tick, so that a press shorter than a frame still counts.
    tapped: Vec<Button>,
    repeating: Option<(Button, f32)>,
    labels: Labels,
}

impl InputState {
    pub fn new(bindings: Bindings) -> Self {
        Self { bindings, ..Self::default() }
    }

    pub fn apply(&mut self, device_event: DeviceEvent) -> InputEvent {
        match device_event {
            DeviceEvent::Down(button) if !self.held.contains(&button) => return self.press(button),
            DeviceEvent::Down(_) => {}
            DeviceEvent::Up(button) => {
                self.held.retain(|&other| other != button);
                return InputEvent { released: Some(button), ..InputEvent::default() };
            }
            DeviceEvent::Pointer(point) => {
                let pointer_moved = self.pointer.replace(point) != Some(point);
                return InputEvent { pointer_moved, ..InputEvent::default() };
            }
            DeviceEvent::Wheel(wheel) => return InputEvent { wheel, ..InputEvent::default() },
            DeviceEvent::Typed(letter) => {
                return InputEvent { typed: Some(letter), ..InputEvent::default() };
            }
            DeviceEvent::LeftStick(tilt) => return self.move_left_stick(tilt),
            DeviceEvent::RightStick(tilt) => self.right_stick = past_dead_zone(tilt),
            DeviceEvent::Interrupted => self.release_all(),
            DeviceEvent::KeyboardLayout(labels) => self.labels = labels,
        }
        InputEvent::default()
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.forget_taps();
        (self.left_stick, self.right_stick) = (Vec2::ZERO, Vec2::ZERO);
    }

    /// Gives a repeat of a held direction, Backspace or Delete, when one is due.
    pub fn repeat(&mut self, seconds: f32) -> Option<InputEvent> {
        let (button, wait) =
            self.repeating.take().filter(|(button, _)| self.held.contains(button))?;
        let is_due = wait <= seconds;
        self.repeating = Some((button, if is_due { REPEAT_INTERVAL } else { wait - seconds }));
        is_due.then(|| InputEvent { pressed: None, ..self.interpret(button) })
    }

    /// Whether nothing is held or tilted.
    pub fn is_at_rest(&self) -> bool {
        self.held.is_empty() && self.right_stick == Vec2::ZERO
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.held.contains(&button) || self.tapped.contains(&button)
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held.contains(&button)
    }

    pub fn holds_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| self.is_held(Button::Key(key)))
    }

    /// Whether a key pressed now is a shortcut. Windows reports AltGr, which types, as Ctrl too.
    pub fn is_shortcut_held(&self) -> bool {
        self.holds_any(&Key::COMMANDS) && !self.holds_any(&[Key::ALT_GR])
    }

    pub fn shortcut_name(&self, key: Key) -> String {
        key.shortcut_name(&self.labels)
    }

    pub fn is_action_down(&self, action: Action) -> bool {
        self.held.iter().chain(&self.tapped).any(|&button| self.action(button) == Some(action))
    }

    pub fn steer(&self) -> Vec2 {
        let keys = Direction::ALL
            .into_iter()
            .filter(|&direction| self.is_action_down(Action::fly(direction)));
        keys.map(Direction::vector).sum::<Vec2>() + self.left_stick
    }

    /// Call after each tick, and while time is stopped.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    pub fn key_label(&self, key: Key) -> String {
        self.labels.get(&key).cloned().unwrap_or_else(|| key.translated_name())
    }

    /// What a prompt should call an action, on the device in use. The pad lacks some.
    pub fn label(&self, action: Action) -> Option<String> {
        if self.uses_pad {
            PAD.iter().find(|(_, other)| *other == action).map(|(button, _)| button.label())
        } else {
            self.bindings.keys(action).first().map(|&key| self.key_label(key))
        }
    }

    /// One label for four actions, such as "Arrows" or "W A S D".
    pub fn direction_keys_label(&self, action: fn(Direction) -> Action) -> String {
        let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let keys = directions.map(|direction| self.bindings.keys(action(direction))[0]);
        if keys == [Key::UP, Key::LEFT, Key::DOWN, Key::RIGHT] {
            tr!("key-arrows")
        } else {
            keys.map(|key| self.key_label(key)).join(" ")
        }
    }

    fn press(&mut self, button: Button) -> InputEvent {
        self.held.push(button);
        self.tapped.push(button);
        self.uses_pad = matches!(button, Button::Pad(_));
        let event = self.interpret(button);
        let moves_cursor = Direction::ALL
            .into_iter()
            .any(|direction| event.action == Some(Action::cursor(direction)));
        let erases = matches!(event.key, Some(Key::BACKSPACE | Key::DELETE));
        if moves_cursor || erases || matches!(event.nav, Some(Nav::Move(_))) {
            self.repeating = Some((button, REPEAT_DELAY));
        }
        event
    }

    fn move_left_stick(&mut self, tilt: Vec2) -> InputEvent {
        self.left_stick = past_dead_zone(tilt);
        let along = |direction: Direction| tilt.dot(direction.vector());
        self.held.retain(
            |&button| !matches!(button, Button::Pad(Pad::Stick(direction)) if along(direction) < STICK_RELEASE),
        );
        let is_pushed = self.held.iter().any(|button| matches!(button, Button::Pad(Pad::Stick(_))));
        match Direction::ALL
            .into_iter()
            .find(|&direction| along(direction) > STICK_PRESS && !is_pushed)
        {
            Some(direction) => self.press(Button::Pad(Pad::Stick(direction))),
            None => InputEvent::default(),
        }
    }

    fn action(&self, button: Button) -> Option<Action> {
        match button {
            Button::Key(key) => self.bindings.action(key),
            Button::Pad(pad) => {
                PAD.iter().find(|(other, _)| *other == pad).map(|&(_, action)| action)
            }
            Button::LeftMouse | Button::RightMouse => None,
        }
    }

    fn interpret(&self, button: Button) -> InputEvent {
        let action = self.action(button);
        let nav = match button {
            Button::Key(Key::ENTER | Key::NUM_ENTER | Key::SPACE) | Button::Pad(Pad::A) => {
                Some(Nav::Accept)
            }
            Button::Key(Key::ESCAPE) | Button::Pad(Pad::B | Pad::Start) => Some(Nav::Back),
            Button::Key(Key::UP) => Some(Nav::Move(Direction::Up)),
            Button::Key(Key::DOWN) => Some(Nav::Move(Direction::Down)),
            Button::Key(Key::LEFT) => Some(Nav::Move(Direction::Left)),
            Button::Key(Key::RIGHT) => Some(Nav::Move(Direction::Right)),
            Button::Pad(Pad::DPad(direction) | Pad::Stick(direction)) => Some(Nav::Move(direction)),
            _ => Direction::ALL
                .into_iter()
                .find(|&direction| action == Some(Action::fly(direction)))
                .map(Nav::Move),
        };
        let key = if let Button::Key(key) = button { Some(key) } else { None };
        InputEvent { pressed: Some(button), action, nav, key, ..InputEvent::default() }
    }
}

/// Rescales the tilt to rise from zero at the edge of the dead zone, so that slow movement is still possible.
fn past_dead_zone(tilt: Vec2) -> Vec2 {
    let (direction, length) = tilt.normalize_and_length();
    direction * ((length - DEAD_ZONE) / (0.9 - DEAD_ZONE)).clamp(0.0, 1.0)
}
