//! Turns SDL's keyboard, mouse and pad events into the game's own events.

use super::sdl_ffi;
use crate::{
    app::App,
    controls::{
        buttons::{Button, Direction, Key, Pad},
        state::DeviceEvent,
    },
    draw::viewport::Viewport,
    tr,
};
use glam::Vec2;
use sdl2::{
    GameControllerSubsystem, Sdl,
    controller::{self, Axis, GameController},
    event::Event,
    keyboard::Scancode,
    mouse::MouseButton,
};
use std::collections::HashMap;

/// These differ so that a trigger held near one of them doesn't chatter.
const TRIGGER_DOWN: f32 = 0.35;
const TRIGGER_UP: f32 = 0.2;

/// Maps the window's own coordinates, which the mouse uses, to the screen's.
#[derive(Clone, Copy)]
pub struct PointerMapping {
    pub viewport: Viewport,
    /// Device pixels to one of the window's: 2 on many dense displays.
    pub density: f32,
}

#[derive(Default)]
pub struct Devices {
    subsystem: Option<GameControllerSubsystem>,
    /// By the number that SDL gives each in its events.
    pads: HashMap<u32, GameController>,
    sticks: [Vec2; 2],
}

impl Devices {
    /// Pads that are already plugged in then arrive as events, just as later ones do.
    pub fn watch_for_pads(&mut self, sdl: &Sdl) {
        self.subsystem = sdl_ffi::try_open(|| sdl.game_controller());
    }

    pub fn rumble(&mut self, force: f32) {
        let strength = (force * f32::from(u16::MAX)) as u16;
        for pad in self.pads.values_mut().filter(|_| strength > 0) {
            // Many pads have no motors.
            let _ = pad.set_rumble(strength, strength / 2, (80.0 + 220.0 * force) as u32);
        }
    }

    pub fn forward(&mut self, event: &Event, mapping: PointerMapping, app: &mut App) {
        let pointer = |x: i32, y: i32| {
            let point = (Vec2::new(x as f32, y as f32) + 0.5) * mapping.density;
            DeviceEvent::Pointer(mapping.viewport.to_screen(point))
        };
        let key = |scancode: Scancode| Button::Key(Key(scancode as u16));
        let device_event = match *event {
            Event::KeyDown { scancode, repeat: false, .. } => {
                scancode.map(key).map(DeviceEvent::Down)
            }
            Event::KeyUp { scancode, .. } => scancode.map(key).map(DeviceEvent::Up),
            Event::MouseMotion { x, y, .. } => Some(pointer(x, y)),
            Event::MouseButtonDown { mouse_btn, x, y, .. } => {
                app.device_event(pointer(x, y));
                mouse(mouse_btn).map(DeviceEvent::Down)
            }
            Event::MouseButtonUp { mouse_btn, .. } => mouse(mouse_btn).map(DeviceEvent::Up),
            Event::MouseWheel { y, .. } => Some(DeviceEvent::Wheel(y)),
            Event::ControllerButtonDown { button, .. } => pad(button).map(DeviceEvent::Down),
            Event::ControllerButtonUp { button, .. } => pad(button).map(DeviceEvent::Up),
            Event::ControllerAxisMotion { axis, value, .. } => self.axis(axis, tilt_of(value)),
            Event::ControllerDeviceAdded { which, .. } => {
                self.plug_in(which, app);
                None
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.pads.remove(&which);
                self.sticks = Default::default();
                app.context.toasts.show(tr!("pad-unplugged"));
                Some(DeviceEvent::Interrupted)
            }
            _ => None,
        };
        device_event.into_iter().for_each(|device_event| app.device_event(device_event));
    }

    fn plug_in(&mut self, index: u32, app: &mut App) {
        let Some(subsystem) = &self.subsystem else { return };
        let Some(pad) = sdl_ffi::try_open(|| subsystem.open(index)) else { return };
        if self.pads.insert(pad.instance_id(), pad).is_none() {
            app.context.toasts.show(tr!("pad-ready", pad = sdl_ffi::pad_name(subsystem, index)));
        }
    }

    fn axis(&mut self, axis: Axis, tilt: f32) -> Option<DeviceEvent> {
        let trigger = |pad| match tilt {
            _ if tilt > TRIGGER_DOWN => Some(DeviceEvent::Down(Button::Pad(pad))),
            _ if tilt < TRIGGER_UP => Some(DeviceEvent::Up(Button::Pad(pad))),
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
        Some([DeviceEvent::LeftStick, DeviceEvent::RightStick][stick](self.sticks[stick]))
    }
}

/// Whether somebody is using a pad. A stick that only drifts doesn't count.
pub fn is_pad_in_use(event: &Event) -> bool {
    match *event {
        Event::ControllerButtonDown { .. } => true,
        Event::ControllerAxisMotion { value, .. } => tilt_of(value).abs() > 0.5,
        _ => false,
    }
}

/// An axis's value, from -1 to 1.
fn tilt_of(value: i16) -> f32 {
    f32::from(value) / f32::from(i16::MAX)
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
        Sdl::DPadUp => Pad::DPad(Direction::Up),
        Sdl::DPadDown => Pad::DPad(Direction::Down),
        Sdl::DPadLeft => Pad::DPad(Direction::Left),
        Sdl::DPadRight => Pad::DPad(Direction::Right),
        _ => return None,
    }))
}
