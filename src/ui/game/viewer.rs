//! What can be done with a replay, and the keys and buttons that do it.

use crate::{
    content::quantity::TICKS_PER_SECOND,
    controls::{
        buttons::{Button, Direction, Key, Pad},
        state::{InputEvent, InputState, Nav},
    },
    run::Run,
};

pub const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
const SKIP: u32 = 5 * TICKS_PER_SECOND;
/// This soon after a wave begins, going back a wave goes to the one before it.
const JUST_BEGUN: u32 = TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    LastWave,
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

/// Each command's key and pad button. They are fixed, like a menu's.
const BUTTONS: [(Command, Key, Option<Pad>); 13] = [
    (Command::PlayOrPause, Key::SPACE, Some(Pad::A)),
    (Command::LastWave, Key::LEFT_BRACKET, Some(Pad::LeftBumper)),
    (Command::SkipBack, Key::LEFT, Some(Pad::Cross(Direction::Left))),
    (Command::StepBack, Key::COMMA, Some(Pad::LeftTrigger)),
    (Command::Step, Key::FULL_STOP, Some(Pad::RightTrigger)),
    (Command::Skip, Key::RIGHT, Some(Pad::Cross(Direction::Right))),
    (Command::NextWave, Key::RIGHT_BRACKET, Some(Pad::RightBumper)),
    (Command::Slower, Key::DOWN, Some(Pad::Cross(Direction::Down))),
    (Command::Faster, Key::UP, Some(Pad::Cross(Direction::Up))),
    (Command::ToStart, Key::HOME, None),
    (Command::ToEnd, Key::END, None),
    (Command::TakeOver, Key::T, Some(Pad::Y)),
    (Command::Leave, Key::ESCAPE, Some(Pad::B)),
];

impl Command {
    pub fn of(event: InputEvent) -> Option<Self> {
        let pressed = BUTTONS.iter().find(|&&(_, key, pad)| {
            event
                .pressed
                .is_some_and(|it| it == Button::Key(key) || Some(it) == pad.map(Button::Pad))
        });
        // Whatever works menus works here too, and a direction that is held repeats.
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
    pub fn cap(self, input: &InputState) -> Option<String> {
        let &(_, key, pad) = BUTTONS.iter().find(|(command, ..)| *command == self)?;
        match (pad?, input.uses_pad) {
            (Pad::Cross(way), _) => Some(["↑", "↓", "←", "→"][way as usize].into()),
            (pad, true) => Some(pad.label().into()),
            (_, false) => Some(input.key_label(key)),
        }
    }
}

pub struct Viewer {
    pub is_paused: bool,
    /// A place in `SPEEDS`.
    speed: usize,
    /// The tick that it has been sent to, until it gets there.
    pub target: Option<u32>,
    /// Whether the mouse has hold of the timeline.
    pub is_dragging: bool,
}

impl Default for Viewer {
    fn default() -> Self {
        Self { is_paused: false, speed: USUAL_SPEED, target: None, is_dragging: false }
    }
}

impl Viewer {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn is_stopped(&self) -> bool {
        self.is_paused || self.is_dragging || self.target.is_some()
    }

    /// Does its own part of a command. Stepping on, taking over and leaving are the game's.
    pub fn obey(&mut self, command: Command, run: &Run) {
        let (now, end) = (self.target.unwrap_or(run.sim.world.tick), run.recording.inputs.ticks());
        let mut waves = run.recording.rewind_points().map(|landmark| landmark.tick());
        let target = match command {
            Command::PlayOrPause if run.has_ended() => {
                self.is_paused = false;
                0
            }
            Command::PlayOrPause => return self.is_paused ^= true,
            Command::Slower => return self.speed = self.speed.saturating_sub(1),
            Command::Faster => return self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Step => return self.is_paused = true,
            Command::TakeOver | Command::Leave => return,
            Command::StepBack => {
                self.is_paused = true;
                now.saturating_sub(1)
            }
            Command::SkipBack => now.saturating_sub(SKIP),
            Command::Skip => now + SKIP,
            Command::LastWave => waves.filter(|tick| tick + JUST_BEGUN < now).last().unwrap_or(0),
            Command::NextWave => waves.find(|&tick| tick > now).unwrap_or(end),
            Command::ToStart => 0,
            Command::ToEnd => end,
        };
        self.target = Some(target.min(end));
    }
}
