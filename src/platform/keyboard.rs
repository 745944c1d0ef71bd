//! The keyboard's layout, and text that is typed or pasted.

use super::sdl_ffi;
use crate::{
    app::App,
    controls::{
        buttons::{Key, Labels},
        state::DeviceEvent,
    },
};
use sdl2::{
    VideoSubsystem,
    event::Event,
    keyboard::{Keycode, Mod, Scancode},
};

const MAX_PASTED: usize = 1_000;

/// What the present layout prints on each key that prints anything.
pub fn labels() -> Labels {
    const NUMBER_PAD: i32 = 83;
    let labels = (0..NUMBER_PAD).filter_map(|code| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(code)?)?;
        let letter = char::from_u32(keycode.into_i32() as u32)?;
        let is_printed = !(letter.is_control() || letter.is_whitespace());
        is_printed.then(|| (Key(code as u16), letter.to_uppercase().to_string()))
    });
    labels.collect()
}

pub fn send_text(text: &str, app: &mut App) {
    if app.is_typing() {
        text.chars()
            .take(MAX_PASTED)
            .for_each(|letter| app.device_event(DeviceEvent::Typed(letter)));
    }
}

/// Types the clipboard's text, if the event is Ctrl+V.
pub fn paste(event: &Event, video: &VideoSubsystem, app: &mut App) {
    let command = Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD;
    if let Event::KeyDown { scancode: Some(scancode), keymod, .. } = *event
        && app.is_typing()
        && keymod.intersects(command)
        && !keymod.contains(Mod::RALTMOD)
        && Key(scancode as u16).shortcut_name(&labels()) == "V"
    {
        send_text(&sdl_ffi::clipboard_text(video).replace('\n', " "), app);
    }
}

/// SDL makes letters only while a field is open, since an input method would otherwise take the
/// keys that fly the ship.
pub fn update_text_input(video: &VideoSubsystem, app: &App) {
    if video.text_input().is_active() != app.is_typing() {
        set_text_input(video, app);
    }
}

/// Call when the window gains the focus. Windows gives every window an input method, and SDL can
/// take it away only from one that has the focus.
pub fn set_text_input(video: &VideoSubsystem, app: &App) {
    if app.is_typing() { video.text_input().start() } else { video.text_input().stop() }
}
