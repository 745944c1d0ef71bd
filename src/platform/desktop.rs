//! The window, and the main loop: events, ticks, a picture, and a rest.

use super::{
    Fallible,
    devices::{self, Devices, Pointing},
    picture::Picture,
    renderer::{Renderer, sprite_pixels},
    speaker::{self, Feed},
};
use crate::{
    art::{self, Sprite},
    controls::desk::Signal,
    draw::viewport::Viewport,
    run::clock::Pacer,
    storage::settings::Settings,
    ui::{app::App, frame_times::FrameTime},
};
use glam::{UVec2, Vec2};
use sdl2::{
    EventPump, Sdl, VideoSubsystem,
    audio::AudioDevice,
    event::{Event, WindowEvent},
    pixels::PixelFormatEnum,
    render::WindowCanvas,
    surface::Surface,
    video::{FullscreenType, Window},
};
use std::{
    fs,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

const NO_DISPLAY: &str =
    "there is no display to open a window on; `starpicket sim` plays without one";
/// How long an idle loop sleeps between looks at its events. SDL's own wait polls every
/// millisecond once pads are being watched.
const DOZE: Duration = Duration::from_millis(20);
/// With vsync off there is still a limit, so that the loop never spins.
const MOST_FRAMES_A_SECOND: f64 = 300.0;

pub struct Desktop {
    sdl: Sdl,
    video: VideoSubsystem,
    events: EventPump,
    devices: Devices,
    /// The atlas is decoded while the window opens.
    sprites: Option<JoinHandle<Result<Vec<u8>, png::DecodingError>>>,
    speaker: Option<AudioDevice<Feed>>,
    /// Fullscreen and size, as last taken from the settings.
    shape: (bool, [u32; 2]),
    has_woken_devices: bool,
    has_focus: bool,
    is_minimised: bool,
}

/// The settings that a renderer is made with. A change to them makes a new one.
#[derive(Clone, Copy, PartialEq)]
struct Graphics {
    vsync: bool,
    colour_blind: bool,
}

impl Graphics {
    fn of(settings: &Settings) -> Self {
        Self { vsync: settings.vsync, colour_blind: settings.colour_blind }
    }
}

impl Desktop {
    pub fn open() -> Fallible<Self> {
        let sprites = Some(thread::spawn(sprite_pixels));
        sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        sdl2::hint::set("SDL_RENDER_BATCHING", "1");
        let sdl = sdl2::init()?;
        let video = sdl.video().map_err(|_| NO_DISPLAY)?;
        // With no display SDL falls back on a driver that shows nothing, unless that was asked for.
        let is_invisible = matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev");
        if is_invisible && sdl2::hint::get("SDL_VIDEODRIVER").is_none_or(|name| name.is_empty()) {
            return Err(NO_DISPLAY.into());
        }
        video.text_input().stop();
        Ok(Self {
            events: sdl.event_pump()?,
            sdl,
            video,
            devices: Devices::default(),
            sprites,
            speaker: None,
            shape: Default::default(),
            has_woken_devices: false,
            has_focus: true,
            is_minimised: false,
        })
    }

    /// Until the player quits. Whatever ends it, the player's progress is saved.
    pub fn run(mut self, app: &mut App) -> Fallible<()> {
        app.signal(devices::layout());
        let ended = self.show(app);
        app.close();
        ended
    }

    fn show(&mut self, app: &mut App) -> Fallible<()> {
        let mut window = self.make_window(&app.profile.settings)?;
        self.shape = (false, app.profile.settings.window_size());
        while !app.wants_to_quit {
            let mut target = self.make_target(window, app)?;
            self.show_frames(&mut target, app)?;
            window = target.into_window();
        }
        Ok(())
    }

    /// The accelerated renderer, or the software one where that fails.
    fn make_target(&self, window: Window, app: &mut App) -> Fallible<WindowCanvas> {
        let settings = &app.profile.settings;
        let builder = |window: Window| {
            let builder = window.into_canvas().target_texture();
            if settings.vsync { builder.present_vsync() } else { builder }
        };
        let target = match builder(window).accelerated().build() {
            Ok(target) => target,
            Err(_) => builder(self.make_window(settings)?).software().build()?,
        };
        app.frame_times.renderer = target.info().name.to_owned();
        if target.info().name == "software" {
            let notice = "No GPU could be used, so the game is drawn by the software renderer.";
            eprintln!("{notice}");
            app.toasts.say(notice.into());
        }
        Ok(target)
    }

    fn make_window(&self, settings: &Settings) -> Fallible<Window> {
        let [width, height] = settings.window_size();
        let mut builder = self.video.window("Star Picket", width, height);
        let mut window =
            builder.position_centered().resizable().allow_highdpi().hidden().build()?;
        window.set_minimum_size(Settings::LEAST_WINDOW[0], Settings::LEAST_WINDOW[1])?;
        Ok(window)
    }

    /// The main loop. It returns when the player quits, or when the renderer must be made anew.
    fn show_frames(&mut self, target: &mut WindowCanvas, app: &mut App) -> Fallible<()> {
        let mut pixels = match self.sprites.take().map(JoinHandle::join) {
            Some(Ok(decoded)) => decoded?,
            _ => sprite_pixels()?,
        };
        target.window_mut().set_icon(icon(&mut pixels)?);
        target.window_mut().show();
        let (creator, graphics) = (target.texture_creator(), Graphics::of(&app.profile.settings));
        let mut renderer = Renderer::new(&creator, pixels, graphics.colour_blind)?;
        app.canvas.masks.forget();

        let mut pacer = Pacer::default();
        let (opened, mut last_frame, mut was_resting) = (Instant::now(), Instant::now(), false);
        while !app.wants_to_quit && Graphics::of(&app.profile.settings) == graphics {
            let now = Instant::now();
            let elapsed = now - std::mem::replace(&mut last_frame, now);
            let Some(any_event) = self.take_events(target, app)? else { return Ok(()) };
            reshape(target.window_mut(), &app.profile.settings, &mut self.shape);

            let is_watched = !self.is_minimised && (self.has_focus || !app.is_showing_off());
            let any_news = app.look_outside(elapsed) || any_event;
            let is_resting = !any_news && (app.is_still() || !is_watched);
            if is_resting && was_resting {
                app.rest();
                thread::sleep(DOZE);
                continue;
            }
            was_resting = is_resting;

            app.advance(elapsed)?;
            self.devices.rumble(app.take_rumble());
            let viewport = Viewport::fit(size_of(target.output_size()?));
            app.canvas.set_scale(viewport.scale);
            app.draw();
            app.frame_times.draw_calls = renderer.draw(target, &mut app.canvas, viewport)?;
            if std::mem::take(&mut app.wants_screenshot) {
                let saved = keep_screenshot(target, app);
                app.toasts
                    .say(saved.unwrap_or_else(|why| format!("Can't save the screenshot: {why}")));
            }
            let work = now.elapsed();
            target.present();
            let present = now.elapsed() - work;
            app.frame_times.note(FrameTime { work, present, interval: elapsed });
            self.wake_devices(app);
            thread::sleep(pacer.rest(opened.elapsed(), frame_length(target.window(), graphics)));
        }
        Ok(())
    }

    /// Says whether there were any, or gives None if the renderer's textures were lost.
    fn take_events(&mut self, target: &WindowCanvas, app: &mut App) -> Fallible<Option<bool>> {
        let mut any_event = false;
        while let Some(event) = self.events.poll_event() {
            any_event = true;
            let device_size = size_of(target.output_size()?);
            let density = device_size.x / size_of(target.window().size()).x;
            self.devices.pass_on(
                &event,
                Pointing { viewport: Viewport::fit(device_size), density },
                app,
            );
            devices::follow_typing(&event, &self.video, app);
            match event {
                Event::Quit { .. } => app.wants_to_quit = true,
                Event::RenderTargetsReset { .. } | Event::RenderDeviceReset { .. } => {
                    return Ok(None);
                }
                Event::Window { win_event, window_id, .. } if window_id == target.window().id() => {
                    self.window_event(win_event, app);
                }
                Event::DropFile { filename, .. } => app.drop_file(filename.as_ref()),
                _ => {}
            }
        }
        Ok(Some(any_event))
    }

    fn window_event(&mut self, event: WindowEvent, app: &mut App) {
        match event {
            WindowEvent::FocusGained => self.has_focus = true,
            WindowEvent::FocusLost => self.has_focus = false,
            WindowEvent::Minimized => self.is_minimised = true,
            WindowEvent::Restored | WindowEvent::Maximized | WindowEvent::Shown => {
                self.is_minimised = false
            }
            _ => {}
        }
        if matches!(event, WindowEvent::FocusLost | WindowEvent::Minimized) {
            app.signal(Signal::Interrupted);
        }
    }

    /// Sound and pads can be slow to start, so they wait for the first frame. Neither is needed.
    fn wake_devices(&mut self, app: &mut App) {
        if !std::mem::replace(&mut self.has_woken_devices, true) {
            self.devices.look_for_pads(&self.sdl);
            (app.mixer, self.speaker) = speaker::open(&self.sdl).ok().unzip();
        }
    }
}

fn size_of(size: (u32, u32)) -> Vec2 {
    UVec2::from(size).as_vec2()
}

/// Follows the settings when they change, and otherwise leaves the window as the player drags it.
fn reshape(window: &mut Window, settings: &Settings, shape: &mut (bool, [u32; 2])) {
    let (was_fullscreen, old_size) =
        std::mem::replace(shape, (settings.fullscreen, settings.window_size()));
    // A window manager may refuse either, and the game is as playable as it was.
    if settings.fullscreen != was_fullscreen {
        let _ = window.set_fullscreen(if settings.fullscreen {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        });
    }
    if shape.1 != old_size {
        let _ = window.set_size(shape.1[0], shape.1[1]);
    }
}

/// A shade under the display's own, so that where vsync works it is vsync that sets the pace.
fn frame_length(window: &Window, graphics: Graphics) -> Duration {
    let display =
        window.display_index().and_then(|index| window.subsystem().current_display_mode(index));
    let rate = match display.map_or(0, |mode| mode.refresh_rate) {
        _ if !graphics.vsync => MOST_FRAMES_A_SECOND,
        ..=0 => 60.0,
        known => f64::from(known) + 1.0,
    };
    Duration::from_secs_f64(rate.recip())
}

fn icon(pixels: &mut [u8]) -> Result<Surface<'_>, String> {
    let (art::Frame { at, size, .. }, pitch) = (Sprite::Icon.frame(), art::SIZE[0] * 4);
    let first = usize::from(at[1]) * pitch as usize + usize::from(at[0]) * 4;
    Surface::from_data(
        &mut pixels[first..],
        size[0].into(),
        size[1].into(),
        pitch,
        PixelFormatEnum::RGBA32,
    )
}

/// Gives the message that says where it went.
fn keep_screenshot(target: &WindowCanvas, app: &App) -> Fallible<String> {
    let folder =
        app.profile.data_folder.as_ref().ok_or("there is no home folder")?.join("screenshots");
    fs::create_dir_all(&folder)?;
    let path = folder.join(jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S%.3f.png").to_string());
    Picture::of(target)?.write(&path)?;
    Ok(format!("Saved {}", path.display()))
}
