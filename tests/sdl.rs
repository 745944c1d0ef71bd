//! Odd things that SDL can hand over, put to the real main loop from inside its own process.

#![cfg(window)]

use sdl2::sys::{self, SDL_Event, SDL_EventType as Type};
use starpicket::{
    app::App,
    controls::{
        buttons::{Button, Key},
        state::DeviceEvent,
    },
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
    collections::VecDeque,
    ffi::c_int,
    io::{self, Write},
    sync::{Mutex, PoisonError},
    thread,
    time::Duration,
};

/// SDL can run only once at a time in a process.
static SDL: Mutex<()> = Mutex::new(());

/// Calls `before`, and then runs the main loop until it is told to quit.
fn run(app: &mut App, before: impl FnOnce()) {
    let _turn = SDL.lock().unwrap_or_else(PoisonError::into_inner);
    for driver in ["SDL_VIDEODRIVER", "SDL_AUDIODRIVER"] {
        sdl2::hint::set_with_priority(driver, "dummy", &sdl2::hint::Hint::Override);
    }
    let desktop = Desktop::open().unwrap();
    SENT.lock().unwrap().clear();
    before();
    app.canvas.transcript = Some(Default::default());
    desktop.run(app).unwrap();
}

/// Events that wait to be polled, as their bytes.
static SENT: Mutex<VecDeque<[u8; size_of::<SDL_Event>()]>> = Mutex::new(VecDeque::new());

/// Takes the place of SDL's own, since sdl2-compat can't be given text by `SDL_PushEvent`.
#[unsafe(no_mangle)]
unsafe extern "C" fn SDL_PollEvent(event: *mut SDL_Event) -> c_int {
    let Some(padding) = SENT.lock().unwrap().pop_front() else {
        return unsafe { sys::SDL_WaitEventTimeout(event, 0) };
    };
    unsafe { event.write(SDL_Event { padding }) };
    1
}

fn send(kind: Type, fill: impl FnOnce(&mut SDL_Event)) {
    let mut event = SDL_Event { padding: [0; _] };
    event.type_ = kind as u32;
    fill(&mut event);
    SENT.lock().unwrap().push_back(unsafe { event.padding });
}

fn quit() {
    send(Type::SDL_QUIT, |_| {});
}

fn sees(app: &App, words: &str) -> bool {
    app.canvas.transcript.iter().flat_map(|it| &it.lines).any(|line| line.text == words)
}

/// Called on the main loop's thread as each tick is traced, with a count from 0.
struct EachTick<F>(u32, F);

impl<F: FnMut(u32)> Write for EachTick<F> {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.1(self.0);
        self.0 += 1;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn in_mission(each_tick: impl FnMut(u32) + Send + 'static) -> App {
    let stage = Stage::Text("name = 'Test'".into());
    let mut run = Run::start(Setup::new(stage, 1), Driver::people()).unwrap();
    run.start_trace(Trace::new(EachTick(0, each_tick))).unwrap();
    App::with_run(Profile::default(), run)
}

/// The editor, with the field for the mission's name open.
fn naming_a_mission() -> App {
    let mut app = App::in_editor(Profile::default(), None).unwrap();
    app.canvas.transcript = Some(Default::default());
    app.draw();
    let tab =
        app.canvas.transcript.iter().flat_map(|it| &it.lines).find(|line| line.text == "Mission");
    app.device_event(DeviceEvent::Pointer(tab.unwrap().area.centre()));
    for button in [Button::LeftMouse, Button::Key(Key::ENTER)] {
        app.device_event(DeviceEvent::Down(button));
        app.device_event(DeviceEvent::Up(button));
        app.draw();
    }
    assert!(app.is_typing());
    app
}

#[test]
fn buttons_axes_and_keys_that_the_binding_has_never_heard_of_are_ignored() {
    let mut app = in_mission(|tick| match tick {
        5 => {
            for number in [21, 25, u8::MAX] {
                send(Type::SDL_CONTROLLERBUTTONDOWN, |event| event.cbutton.button = number);
                send(Type::SDL_CONTROLLERBUTTONUP, |event| event.cbutton.button = number);
                send(Type::SDL_CONTROLLERAXISMOTION, |event| event.caxis.axis = number - 15);
                send(Type::SDL_JOYHATMOTION, |event| event.jhat.value = number);
                send(Type::SDL_MOUSEBUTTONDOWN, |event| event.button.button = number);
            }
            send(Type::SDL_KEYDOWN, |event| unsafe {
                (&raw mut event.key.keysym.scancode).cast::<u32>().write(400)
            });
            send(Type::SDL_CONTROLLERDEVICEADDED, |event| event.cdevice.which = 99);
        }
        30 => quit(),
        _ => {}
    });
    run(&mut app, || {});
    assert!(app.run().unwrap().sim.world.tick >= 30);
}

#[test]
fn text_that_was_cut_in_mid_character_types_its_whole_characters() {
    let mut cut = [0; 32];
    cut.iter_mut().take(31).zip("あ".repeat(11).bytes()).for_each(|(to, byte)| *to = byte as _);
    let mut app = naming_a_mission();
    run(&mut app, || {
        send(Type::SDL_TEXTEDITING, |event| event.edit.text = cut);
        send(Type::SDL_TEXTINPUT, |event| event.text.text = cut);
        quit();
    });
    assert!(sees(&app, &"あ".repeat(10)));
}

#[test]
fn a_pad_whose_name_is_not_utf_8_is_welcomed() {
    let mut app = in_mission(|tick| match tick {
        10 => unsafe {
            let description = sys::SDL_VirtualJoystickDesc {
                version: 1,
                type_: sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER as u16,
                naxes: 6,
                nbuttons: 15,
                name: c"Pad\xae 2".as_ptr(),
                ..std::mem::zeroed()
            };
            sys::SDL_JoystickAttachVirtualEx(&description);
        },
        30 => quit(),
        _ => {}
    });
    run(&mut app, || {});
    assert!(sees(&app, "Pad 2 is ready."));
}

#[test]
#[cfg(target_os = "linux")]
fn a_dropped_file_whose_name_is_not_utf_8_opens() {
    use std::{
        ffi::{CString, OsStr},
        os::unix::ffi::OsStrExt,
    };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(OsStr::from_bytes(b"caf\xe9.toml"));
    std::fs::write(&path, "name = 'Dropped in'").unwrap();
    let path = CString::new(path.as_os_str().as_bytes()).unwrap();
    let mut app = App::at_title(Profile::default()).unwrap();
    run(&mut app, || {
        send(Type::SDL_DROPFILE, |event| {
            event.drop.file = unsafe { sys::SDL_strdup(path.as_ptr()) }
        });
        quit();
    });
    assert!(sees(&app, "Dropped in"));
}

/// The game's window. SDL numbers them from 1, and one may have been lost in looking for a GPU.
fn window() -> *mut sys::SDL_Window {
    (1..1_000).map(|id| unsafe { sys::SDL_GetWindowFromID(id) }).rfind(|it| !it.is_null()).unwrap()
}

#[test]
fn lost_render_targets_cost_no_renderer_and_a_lost_device_does() {
    // A renderer is marked with a setting that the game never touches, and that changes nothing.
    let renderer = || unsafe { sys::SDL_GetRenderer(window()) };
    let is_marked = move || unsafe { sys::SDL_RenderGetIntegerScale(renderer()) } as u32 == 1;
    let mut app = in_mission(move |tick| match tick {
        10 => {
            unsafe { sys::SDL_RenderSetIntegerScale(renderer(), sys::SDL_bool::SDL_TRUE) };
            send(Type::SDL_RENDER_TARGETS_RESET, |_| {});
        }
        20 => {
            assert!(is_marked());
            send(Type::SDL_RENDER_DEVICE_RESET, |_| {});
        }
        30 => {
            assert!(!is_marked());
            quit();
        }
        _ => {}
    });
    run(&mut app, || {});
}

#[test]
fn text_input_is_off_while_flying_even_if_the_system_turned_it_on() {
    let mut app = in_mission(|tick| match tick {
        10 => {
            unsafe { sys::SDL_StartTextInput() };
            send(Type::SDL_MOUSEMOTION, |_| {});
        }
        20 => {
            assert!(unsafe { sys::SDL_IsTextInputActive() } == sys::SDL_bool::SDL_FALSE);
            quit();
        }
        _ => {}
    });
    run(&mut app, || {});
}

#[test]
fn the_screen_may_blank_in_a_pause_but_not_in_play_nor_while_a_pad_is_worked() {
    let wait_until_it_may_blank = |may: bool| {
        (0..3_000).any(|_| {
            thread::sleep(Duration::from_millis(20));
            (unsafe { sys::SDL_IsScreenSaverEnabled() } == sys::SDL_bool::SDL_TRUE) == may
        })
    };
    let (ticks, ticked) = std::sync::mpsc::channel();
    let player = thread::spawn(move || {
        ticked.iter().nth(20);
        let in_play = wait_until_it_may_blank(false);
        let escape = sys::SDL_Scancode::SDL_SCANCODE_ESCAPE;
        send(Type::SDL_KEYDOWN, |event| event.key.keysym.scancode = escape);
        let in_a_pause = wait_until_it_may_blank(true);
        let down = sys::SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_DPAD_DOWN as u8;
        send(Type::SDL_CONTROLLERBUTTONDOWN, |event| event.cbutton.button = down);
        let with_a_pad = wait_until_it_may_blank(false);
        quit();
        [in_play, in_a_pause, with_a_pad]
    });
    run(&mut in_mission(move |tick| _ = ticks.send(tick)), || {});
    assert_eq!(player.join().unwrap(), [true; 3]);
}
