//! Creates the window, and keeps it as the settings say.

use super::{Fallible, sdl_ffi};
use crate::{
    art::{self, Sprite},
    storage::settings::Settings,
};
use sdl2::{
    VideoSubsystem,
    pixels::PixelFormatEnum,
    render::WindowCanvas,
    surface::Surface,
    video::{FullscreenType, Window},
};
use std::time::Duration;

/// With vsync off there is still a limit, so that the loop never spins.
const MAX_FPS: f64 = 300.0;

/// What a window was last asked to be.
#[derive(Default)]
pub struct WindowState {
    window_id: u32,
    is_fullscreen: bool,
    size: [u32; 2],
}

impl WindowState {
    /// Follows the settings when they change, and otherwise leaves the window as the player drags it.
    pub fn update(&mut self, settings: &Settings, window: &mut Window) {
        let size = settings.window_size();
        if self.window_id != window.id() {
            *self = Self { window_id: window.id(), is_fullscreen: false, size };
        }
        // A window manager may refuse either, and the game is as playable as it was.
        if std::mem::replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            let _ = window.set_fullscreen(if settings.fullscreen {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            });
        }
        // A size given in fullscreen would be lost, so it waits until that is left.
        if !self.is_fullscreen && std::mem::replace(&mut self.size, size) != size {
            let _ = window.set_size(size[0], size[1]);
        }
    }
}

/// It is hidden, until there is something to show.
pub fn create(video: &VideoSubsystem, settings: &Settings) -> Fallible<Window> {
    let [width, height] = settings.window_size();
    // Nothing here has depth, and the buffer that SDL asks for by default is as large as the picture.
    video.gl_attr().set_depth_size(0);
    let mut builder = video.window("Star Picket", width, height);
    let mut window = builder.position_centered().resizable().allow_highdpi().hidden().build()?;
    window.set_minimum_size(Settings::MIN_WINDOW[0], Settings::MIN_WINDOW[1])?;
    Ok(window)
}

/// Gives the window the accelerated renderer, or the software one if that fails or has failed
/// before. A failure destroys the window, so another is created.
pub fn into_target(window: Window, settings: &Settings, has_gpu: bool) -> Fallible<WindowCanvas> {
    let video = window.subsystem().clone();
    let builder = |window: Window| {
        let builder = window.into_canvas().target_texture();
        if settings.vsync { builder.present_vsync() } else { builder }
    };
    let first = if has_gpu { builder(window).accelerated() } else { builder(window).software() };
    match sdl_ffi::try_open(|| first.build()) {
        Some(target) => Ok(target),
        None => Ok(builder(create(&video, settings)?).software().build()?),
    }
}

/// Gives it its icon, from the atlas's pixels, and shows it.
pub fn show(window: &mut Window, atlas: &mut [u8]) -> Fallible<()> {
    let (art::Frame { at, size, .. }, pitch) = (Sprite::Icon.frame(), art::SIZE[0] * 4);
    let pixels = &mut atlas[usize::from(at[1]) * pitch as usize + usize::from(at[0]) * 4..];
    let [width, height] = size.map(u32::from);
    window.set_icon(Surface::from_data(pixels, width, height, pitch, PixelFormatEnum::RGBA32)?);
    window.show();
    Ok(())
}

/// It is slightly shorter than the display's frame, so that vsync sets the pace wherever it works.
pub fn frame_length(window: &Window, has_vsync: bool) -> Duration {
    let display =
        window.display_index().and_then(|index| window.subsystem().current_display_mode(index));
    let rate = match display.map_or(0, |mode| mode.refresh_rate) {
        _ if !has_vsync => MAX_FPS,
        ..=0 => 60.0,
        known => f64::from(known) + 1.0,
    };
    Duration::from_secs_f64(rate.recip())
}
