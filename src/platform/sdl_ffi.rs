//! Works around the places where the `sdl2` crate trusts what SDL hands it. That crate panics on
//! text that isn't UTF-8, and transmutes numbers that a newer SDL has added to its enums.
//! All of the game's `unsafe` is here.

use sdl2::{
    EventPump, GameControllerSubsystem, VideoSubsystem,
    event::Event,
    keyboard::Scancode,
    sys::{self, SDL_EventType as Type, SDL_GameControllerAxis, SDL_GameControllerButton},
};
use std::{
    ffi::{CStr, c_char},
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

/// The events that the game wants, and that the crate reads safely whatever is in them.
const SAFE_EVENTS: [Type; 13] = [
    Type::SDL_QUIT,
    Type::SDL_WINDOWEVENT,
    Type::SDL_MOUSEMOTION,
    Type::SDL_MOUSEBUTTONDOWN,
    Type::SDL_MOUSEBUTTONUP,
    Type::SDL_MOUSEWHEEL,
    Type::SDL_CONTROLLERDEVICEADDED,
    Type::SDL_CONTROLLERDEVICEREMOVED,
    Type::SDL_AUDIODEVICEADDED,
    Type::SDL_AUDIODEVICEREMOVED,
    Type::SDL_RENDER_TARGETS_RESET,
    Type::SDL_RENDER_DEVICE_RESET,
    // This one is not wanted, but reading it frees its text.
    Type::SDL_DROPTEXT,
];

pub enum Incoming {
    Event(Event),
    Text(String),
    DroppedFile(PathBuf),
    NewLayout,
}

/// Replaces `EventPump::poll_event`, and skips the events that the game has no use for.
pub fn poll(_: &mut EventPump) -> Option<Incoming> {
    loop {
        let mut raw = sys::SDL_Event { padding: [0; _] };
        // SAFETY: the pump shows that SDL is running, and that this is its thread.
        if unsafe { sys::SDL_PollEvent(&mut raw) } == 0 {
            return None;
        }
        if let Some(incoming) = read(raw) {
            return Some(incoming);
        }
    }
}

fn read(raw: sys::SDL_Event) -> Option<Incoming> {
    const BUTTONS: u8 = SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX as u8;
    const AXES: u8 = SDL_GameControllerAxis::SDL_CONTROLLER_AXIS_MAX as u8;
    // SAFETY: an event's type says which of the union's fields SDL has filled in.
    unsafe {
        let is = |types: &[Type]| types.iter().any(|&it| it as u32 == raw.type_);
        if is(&[Type::SDL_TEXTINPUT]) {
            let bytes = raw.text.text.map(|byte| byte as u8);
            return Some(Incoming::Text(valid_utf8(bytes.split(|&it| it == 0).next()?)));
        } else if is(&[Type::SDL_DROPFILE]) {
            return Some(Incoming::DroppedFile(path(take(raw.drop.file))));
        } else if is(&[Type::SDL_KEYMAPCHANGED]) {
            return Some(Incoming::NewLayout);
        }
        let is_known = if is(&[Type::SDL_KEYDOWN, Type::SDL_KEYUP]) {
            Scancode::from_i32((&raw const raw.key.keysym.scancode).cast::<i32>().read()).is_some()
        } else if is(&[Type::SDL_CONTROLLERBUTTONDOWN, Type::SDL_CONTROLLERBUTTONUP]) {
            raw.cbutton.button < BUTTONS
        } else if is(&[Type::SDL_CONTROLLERAXISMOTION]) {
            raw.caxis.axis < AXES
        } else {
            is(&SAFE_EVENTS)
        };
        is_known.then(|| Incoming::Event(Event::from_ll(raw)))
    }
}

pub fn clipboard_text(_: &VideoSubsystem) -> String {
    // SAFETY: video is running, and SDL leaves this string for its caller to free.
    valid_utf8(&unsafe { take(sys::SDL_GetClipboardText()) })
}

pub fn pad_name(_: &GameControllerSubsystem, index: u32) -> String {
    // SAFETY: pads are being watched, and SDL answers a bad index with null.
    valid_utf8(&unsafe { copy(sys::SDL_GameControllerNameForIndex(index as i32)) })
}

/// Whether a hint, or the environment variable of the same name, is set.
pub fn has_hint(name: &CStr) -> bool {
    // SAFETY: SDL gives a string or null.
    !unsafe { copy(sys::SDL_GetHint(name.as_ptr())) }.is_empty()
}

/// Opens a driver or a device. If that fails, SDL's message may quote a name that isn't
/// UTF-8, and the crate then panics instead of returning it.
pub fn try_open<T, Why>(open: impl FnOnce() -> Result<T, Why>) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(open)).ok()?.ok()
}

/// Leaves out whatever isn't UTF-8, such as a character that was cut in half to fit an event.
fn valid_utf8(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
}

/// On Unix a file's name is any bytes at all.
fn path(bytes: Vec<u8>) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    return valid_utf8(&bytes).into();
}

/// `text` must be a C string, or null.
unsafe fn copy(text: *const c_char) -> Vec<u8> {
    if text.is_null() { Vec::new() } else { unsafe { CStr::from_ptr(text) }.to_bytes().to_vec() }
}

/// Like `copy`, for a string that SDL allocated and that nothing else will free.
unsafe fn take(text: *mut c_char) -> Vec<u8> {
    unsafe {
        let bytes = copy(text);
        sys::SDL_free(text.cast());
        bytes
    }
}
