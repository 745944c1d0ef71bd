//! Turns SDL's keyboard, mouse and pad events into the game's own signals.

use crate::{
    controls::{
        buttons::{Button, Direction, Key, Pad},
        desk::Signal,
    },
    draw::viewport::Viewport,
    ui::app::App,
};
use glam::Vec2;
use sdl2::{
    GameControllerSubsystem, Sdl, VideoSubsystem,
    controller::{self, Axis, GameController},
    event::Event,
    keyboard::{Keycode, Mod, Scancode},
    mouse::MouseButton,
    sys::SDL_EventType,
};
use std::collections::HashMap;

/// A trigger is down past the first, and up within the second.
const TRIGGER: (f32, f32) = (0.35, 0.2);

/// How the window's own coordinates, which the mouse uses, lie on the screen.
#[derive(Clone, Copy)]
pub struct Pointing {
    pub viewport: Viewport,
    /// Device pixels to one of the window's: 2 on many dense displays.
    pub density: f32,
}

#[derive(Default)]
pub struct Devices {
    subsystem: Option<GameControllerSubsystem>,
    pads: Vec<GameController>,
    sticks: [Vec2; 2],
}

impl Devices {
    /// Pads that are already plugged in then arrive as events, just as later ones do.
    pub fn look_for_pads(&mut self, sdl: &Sdl) {
        self.subsystem = sdl.game_controller().ok();
    }

    pub fn rumble(&mut self, force: f32) {
        let strength = (force * f32::from(u16::MAX)) as u16;
        for pad in self.pads.iter_mut().filter(|_| strength > 0) {
            // Many pads have no motors.
            let _ = pad.set_rumble(strength, strength / 2, (80.0 + 220.0 * force) as u32);
        }
    }

    pub fn pass_on(&mut self, event: &Event, pointing: Pointing, app: &mut App) {
        let pointer = |x: i32, y: i32| {
            let point = (Vec2::new(x as f32, y as f32) + 0.5) * pointing.density;
            Signal::Pointer(pointing.viewport.to_screen(point))
        };
        let key = |scancode: Scancode| Button::Key(Key(scancode as u16));
        let signal = match *event {
            Event::KeyDown { scancode, repeat: false, .. } => scancode.map(key).map(Signal::Down),
            Event::KeyUp { scancode, .. } => scancode.map(key).map(Signal::Up),
            Event::MouseMotion { x, y, .. } => Some(pointer(x, y)),
            Event::MouseButtonDown { mouse_btn, x, y, .. } => {
                app.signal(pointer(x, y));
                mouse(mouse_btn).map(Signal::Down)
            }
            Event::MouseButtonUp { mouse_btn, .. } => mouse(mouse_btn).map(Signal::Up),
            Event::MouseWheel { y, .. } => Some(Signal::Wheel(y)),
            Event::ControllerButtonDown { button, .. } => pad(button).map(Signal::Down),
            Event::ControllerButtonUp { button, .. } => pad(button).map(Signal::Up),
            Event::ControllerAxisMotion { axis, value, .. } => {
                self.axis(axis, f32::from(value) / f32::from(i16::MAX))
            }
            Event::ControllerDeviceAdded { which, .. } => {
                self.plug_in(which, app);
                None
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.pads.retain(|pad| pad.instance_id() != which);
                self.sticks = Default::default();
                app.toasts.say("The pad was unplugged.".into());
                Some(Signal::Interrupted)
            }
            Event::Unknown { type_, .. } if type_ == SDL_EventType::SDL_KEYMAPCHANGED as u32 => {
                Some(layout())
            }
            _ => None,
        };
        signal.into_iter().for_each(|signal| app.signal(signal));
    }

    fn plug_in(&mut self, index: u32, app: &mut App) {
        let Some(Ok(pad)) = self.subsystem.as_ref().map(|subsystem| subsystem.open(index)) else {
            return;
        };
        if self.pads.iter().all(|known| known.instance_id() != pad.instance_id()) {
            app.toasts.say(format!("{} is ready.", pad.name()));
            self.pads.push(pad);
        }
    }

    fn axis(&mut self, axis: Axis, tilt: f32) -> Option<Signal> {
        let trigger = |pad| match tilt {
            _ if tilt > TRIGGER.0 => Some(Signal::Down(Button::Pad(pad))),
            _ if tilt < TRIGGER.1 => Some(Signal::Up(Button::Pad(pad))),
            _ => None,
        };
        let (stick, component) = match axis {
            Axis::TriggerLeft => return trigger(Pad::LeftTrigger),
            Axis::TriggerRight => return trigger(Pad::RightTrigger),
            Axis::LeftX => (0, 0),
            Axis::LeftY => (0, 1),
            Axis::RightX => (1, 0),
            Axis::RightY => (1, 1),
        };
        self.sticks[stick][component] = tilt;
        Some([Signal::LeftStick, Signal::RightStick][stick](self.sticks[stick]))
    }
}

/// Sends the letters that are typed or pasted. SDL makes letters only while a field is open,
/// since an input method would otherwise take the keys that fly the ship.
pub fn follow_typing(event: &Event, video: &VideoSubsystem, app: &mut App) {
    const MOST_PASTED: usize = 1_000;
    let command = Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD;
    let text = match event {
        _ if !app.is_typing() => String::new(),
        Event::TextInput { text, .. } => text.clone(),
        Event::KeyDown { scancode: Some(Scancode::V), keymod, .. }
            if keymod.intersects(command) && !keymod.contains(Mod::RALTMOD) =>
        {
            video.clipboard().clipboard_text().unwrap_or_default().replace('\n', " ")
        }
        _ => String::new(),
    };
    text.chars().take(MOST_PASTED).for_each(|letter| app.signal(Signal::Typed(letter)));
    match (app.is_typing(), video.text_input().is_active()) {
        (true, false) => video.text_input().start(),
        (false, true) => video.text_input().stop(),
        _ => {}
    }
}

/// What the present layout prints on each key that prints anything.
pub fn layout() -> Signal {
    const NUMBER_PAD: i32 = 83;
    let labels = (0..NUMBER_PAD).filter_map(|code| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(code)?)?;
        let letter = char::from_u32(keycode.into_i32() as u32)?;
        let is_printed = !(letter.is_control() || letter.is_whitespace());
        is_printed.then(|| (Key(code as u16), letter.to_uppercase().to_string()))
    });
    Signal::Layout(labels.collect::<HashMap<_, _>>())
}

fn mouse(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::LeftMouse),
        MouseButton::Right => Some(Button::RightMouse),
        _ => None,
    }
}

fn pad(button: controller::Button) -> Option<Button> {
    use controller::Button as Sdl;
    Some(Button::Pad(match button {
        Sdl::A => Pad::A,
        Sdl::B => Pad::B,
        Sdl::X => Pad::X,
        Sdl::Y => Pad::Y,
        Sdl::Back => Pad::Back,
        Sdl::Start => Pad::Start,
        Sdl::LeftStick => Pad::LeftStickIn,
        Sdl::RightStick => Pad::RightStickIn,
        Sdl::LeftShoulder => Pad::LeftBumper,
        Sdl::RightShoulder => Pad::RightBumper,
        Sdl::DPadUp => Pad::Cross(Direction::Up),
        Sdl::DPadDown => Pad::Cross(Direction::Down),
        Sdl::DPadLeft => Pad::Cross(Direction::Left),
        Sdl::DPadRight => Pad::Cross(Direction::Right),
        _ => return None,
    }))
}
