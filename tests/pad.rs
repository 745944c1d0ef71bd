//! A virtual pad plays the real main loop. It has to be plugged in from inside the game's own
//! process, and SDL can run only once in a process, so this is one test in a file of its own.

#![cfg(window)]

use sdl2::sys::{self, SDL_GameControllerAxis as Axis, SDL_GameControllerButton as Button};
use serde_json::Value;
use starpicket::{
    app::App,
    platform::Desktop,
    run::{
        Run,
        driver::Driver,
        setup::{Setup, Stage},
        trace::Trace,
    },
    storage::Profile,
};
use std::{
    ffi::{c_int, c_void},
    io::{self, Write},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

/// A stray at the top of the field, for the ship to fly into.
const MISSION: &str = "name = 'Pad'\nscrap = 1000\nship = [8.5, 7.5]
    [[place]]\nkind = 'fighter'\nat = [8.5, 0.5]\n[unit.fighter]\nmovement.speed = 0";

static HAS_RUMBLED: AtomicBool = AtomicBool::new(false);

struct Lines(Sender<Value>);

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.send(serde_json::from_slice(line)?).map_err(io::Error::other)?;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The sdl2 crate has no safe way to make a virtual pad. SDL locks its joysticks and its event
/// queue, so these calls are sound from any thread while it is running.
struct VirtualPad {
    index: c_int,
    joystick: *mut sys::SDL_Joystick,
}

impl VirtualPad {
    fn plug_in() -> Self {
        extern "C" fn rumble(_: *mut c_void, low: u16, _: u16) -> c_int {
            HAS_RUMBLED.fetch_or(low > 0, Ordering::Relaxed);
            0
        }
        unsafe {
            let description = sys::SDL_VirtualJoystickDesc {
                version: 1,
                type_: sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER as u16,
                naxes: 6,
                nbuttons: 15,
                Rumble: Some(rumble),
                ..std::mem::zeroed()
            };
            let index = sys::SDL_JoystickAttachVirtualEx(&description);
            Self { index, joystick: sys::SDL_JoystickOpen(index) }
        }
    }

    fn tilt(&self, axis: Axis, share: f32) {
        unsafe {
            sys::SDL_JoystickSetVirtualAxis(self.joystick, axis as c_int, (share * 32767.0) as i16)
        };
    }

    fn hold(&self, button: Button, is_down: bool) {
        unsafe {
            sys::SDL_JoystickSetVirtualButton(self.joystick, button as c_int, is_down.into())
        };
    }

    fn pull_out(self) {
        unsafe { sys::SDL_JoystickDetachVirtual(self.index) };
    }
}

fn send(kind: sys::SDL_EventType) {
    unsafe {
        let mut event: sys::SDL_Event = std::mem::zeroed();
        event.type_ = kind as u32;
        sys::SDL_PushEvent(&mut event);
    }
}

/// Ends the main loop however the player's thread ends.
struct QuitOnDrop;

impl Drop for QuitOnDrop {
    fn drop(&mut self) {
        send(sys::SDL_EventType::SDL_QUIT);
    }
}

fn play(trace: &Receiver<Value>) {
    let _quit = QuitOnDrop;
    let next = || trace.recv_timeout(Duration::from_secs(60)).expect("another tick");
    let after = |ticks: usize| {
        trace.try_iter().for_each(drop);
        std::iter::repeat_with(next).nth(ticks).unwrap()
    };
    let until = |event: &str| {
        let has_it =
            |tick: &Value| tick["events"].as_array().unwrap().iter().any(|it| it["event"] == event);
        (0..1_200).map(|_| next()).find(has_it).unwrap_or_else(|| panic!("no `{event}` event"))
    };
    after(20);
    let pad = VirtualPad::plug_in();
    let press = |button| {
        pad.hold(button, true);
        after(20);
        pad.hold(button, false);
        after(20)
    };

    pad.tilt(Axis::SDL_CONTROLLER_AXIS_LEFTX, 0.2);
    assert_eq!(after(40)["units"][0]["pos"][0], 8.5, "a drifting stick moved the ship");
    pad.tilt(Axis::SDL_CONTROLLER_AXIS_LEFTX, 0.0);

    press(Button::SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    let built = press(Button::SDL_CONTROLLER_BUTTON_A);
    assert_eq!(built["units"][2]["pos"], serde_json::json!([10.5, 7.5]));

    pad.tilt(Axis::SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1.0);
    until("fired");
    pad.tilt(Axis::SDL_CONTROLLER_AXIS_LEFTY, -1.0);
    until("hit");
    after(20);
    assert!(HAS_RUMBLED.load(Ordering::Relaxed));

    send(sys::SDL_EventType::SDL_RENDER_DEVICE_RESET);
    after(30);

    pad.pull_out();
    let ticks_since = std::iter::from_fn(|| trace.recv_timeout(Duration::from_secs(2)).ok());
    assert!(ticks_since.take(600).count() < 600, "pulling the pad out did not pause the game");
}

#[test]
fn a_pad_plugged_in_late_flies_fires_builds_rumbles_and_pauses_when_pulled_out() {
    for (hint, value) in [
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
    ] {
        sdl2::hint::set_with_priority(hint, value, &sdl2::hint::Hint::Override);
    }
    let (lines, trace) = mpsc::channel();
    let mut run = Run::start(Setup::new(Stage::Text(MISSION.into()), 1), Driver::people()).unwrap();
    run.start_trace(Trace::new(Lines(lines))).unwrap();
    let mut app = App::with_run(Profile::default(), run);

    let desktop = Desktop::open().unwrap();
    let player = thread::spawn(move || play(&trace));
    let ended = desktop.run(&mut app);
    player.join().unwrap();
    ended.unwrap();
}
