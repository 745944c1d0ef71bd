//! The main loop: events, ticks, a picture and a sleep.

use super::{
    Fallible,
    devices::{self, Devices, PointerMapping},
    keyboard, picture,
    renderer::{Renderer, sprite_pixels},
    screensaver::ScreenSaver,
    sdl_ffi::{self, Incoming},
    speaker::Speaker,
    window::{self, WindowState},
};
use crate::{
    app::{App, Redraw, frame_times::FrameTime},
    controls::state::DeviceEvent,
    draw::{budget::Budget, viewport::Viewport},
    msg,
    run::clock::FrameLimiter,
    tr,
};
use glam::{UVec2, Vec2};
use sdl2::{
    EventPump, Sdl, VideoSubsystem,
    event::{Event, WindowEvent},
    render::WindowCanvas,
    video::WindowContext,
};
use std::{
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

const NO_DISPLAY: &str =
    "there is no display to open a window on; `starpicket sim` plays without one";
/// How long an idle loop sleeps between polls. SDL's own wait polls every
/// millisecond once pads are being watched.
const IDLE_SLEEP: Duration = Duration::from_millis(20);

pub struct Desktop {
    sdl: Sdl,
    video: VideoSubsystem,
    events: EventPump,
    devices: Devices,
    /// The atlas is decoded while the window opens.
    sprites: Option<JoinHandle<Result<Vec<u8>, png::DecodingError>>>,
    /// None until the first frame is shown.
    speaker: Option<Speaker>,
    screen_saver: ScreenSaver,
    window_state: WindowState,
    has_focus: bool,
    is_minimised: bool,
    was_idle: bool,
}

/// The settings that a renderer is made with. A change to them makes a new one.
#[derive(Clone, Copy, PartialEq)]
struct Graphics {
    vsync: bool,
    colour_blind: bool,
}

impl Graphics {
    fn of(app: &App) -> Self {
        let settings = &app.context.profile.settings;
        Self { vsync: settings.vsync, colour_blind: settings.colour_blind }
    }
}

/// How much a frame's events require to be redone, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Refresh {
    Nothing,
    Frame,
    Backdrop,
    Renderer,
}

enum FrameResult {
    Drawn,
    Idle,
    RendererLost,
}

impl Desktop {
    pub fn open() -> Fallible<Self> {
        let sprites = Some(thread::spawn(sprite_pixels));
        sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        sdl2::hint::set("SDL_RENDER_BATCHING", "1");
        let sdl = sdl2::init()?;
        let video = sdl_ffi::try_open(|| sdl.video()).ok_or(NO_DISPLAY)?;
        // With no display SDL falls back on a driver that shows nothing, unless that was asked for.
        let is_invisible = matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev");
        if is_invisible && !sdl_ffi::has_hint(c"SDL_VIDEODRIVER") {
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
            screen_saver: ScreenSaver::default(),
            window_state: WindowState::default(),
            has_focus: true,
            is_minimised: false,
            was_idle: false,
        })
    }

    /// Runs until the player quits. Progress is saved even if an error ends it.
    pub fn run(mut self, app: &mut App) -> Fallible<()> {
        app.device_event(DeviceEvent::KeyboardLayout(keyboard::labels()));
        let ended = self.show(app);
        app.close();
        ended
    }

    fn show(&mut self, app: &mut App) -> Fallible<()> {
        let mut window = window::create(&self.video, &app.context.profile.settings)?;
        let mut has_gpu = true;
        while !app.wants_to_quit {
            let mut target = window::into_target(window, &app.context.profile.settings, has_gpu)?;
            app.frame_times.renderer = target.info().name.to_owned();
            if has_gpu && target.info().name == "software" {
                (has_gpu, app.canvas.budget) = (false, Budget::SOFTWARE);
                let warning = msg!("no-gpu");
                eprintln!("{warning}");
                app.context.toasts.show(warning.translated());
            }
            self.run_frames(&mut target, app)?;
            window = target.into_window();
        }
        Ok(())
    }

    /// The main loop. It returns when the player quits, or when the renderer must be recreated.
    fn run_frames(&mut self, target: &mut WindowCanvas, app: &mut App) -> Fallible<()> {
        let mut pixels = match self.sprites.take().map(JoinHandle::join) {
            Some(Ok(decoded)) => decoded?,
            _ => sprite_pixels()?,
        };
        window::show(target.window_mut(), &mut pixels)?;
        let (creator, graphics) = (target.texture_creator(), Graphics::of(app));
        let mut renderer = Renderer::new(&creator, pixels, graphics.colour_blind)?;
        app.canvas.masks.clear();

        let mut frame_limiter = FrameLimiter::default();
        let (opened, mut last_frame) = (Instant::now(), Instant::now());
        self.was_idle = false;
        while !app.wants_to_quit && Graphics::of(app) == graphics {
            let now = Instant::now();
            let elapsed = now - std::mem::replace(&mut last_frame, now);
            thread::sleep(match self.frame(elapsed, target, &mut renderer, app)? {
                FrameResult::Drawn => {
                    let length = window::frame_length(target.window(), graphics.vsync);
                    frame_limiter.sleep_time(opened.elapsed(), length)
                }
                FrameResult::Idle => IDLE_SLEEP,
                FrameResult::RendererLost => break,
            });
        }
        Ok(())
    }

    /// One turn of the main loop: events, then ticks, then the picture. It never sleeps.
    fn frame(
        &mut self,
        elapsed: Duration,
        target: &mut WindowCanvas,
        renderer: &mut Renderer<WindowContext>,
        app: &mut App,
    ) -> Fallible<FrameResult> {
        let start = Instant::now();
        let refresh = self.handle_events(target, app)?;
        match refresh {
            Refresh::Renderer => return Ok(FrameResult::RendererLost),
            Refresh::Backdrop => renderer.invalidate_backdrop(),
            Refresh::Frame | Refresh::Nothing => {}
        }
        self.window_state.update(&app.context.profile.settings, target.window_mut());
        let tick = app.run().map_or(0, |run| run.sim.world.tick);
        self.screen_saver.update(&self.video, tick, elapsed);
        self.speaker.iter_mut().for_each(|speaker| speaker.keep_open(&mut app.context.mixer));

        let is_watched = !self.is_minimised && (self.has_focus || !app.is_showing_demo());
        let has_changed = app.poll(elapsed) == Redraw::Needed || refresh != Refresh::Nothing;
        let is_idle = !has_changed && (app.is_still() || !is_watched);
        // One more frame is drawn after everything stops, so that the last picture is the right one.
        if std::mem::replace(&mut self.was_idle, is_idle) && is_idle {
            app.idle();
            return Ok(FrameResult::Idle);
        }

        app.update(elapsed)?;
        self.devices.rumble(app.take_rumble());
        let viewport = Viewport::fit(size_of(target.output_size()?));
        app.canvas.set_scale(viewport.scale);
        app.draw();
        app.frame_times.draw_calls = renderer.draw(target, &mut app.canvas, viewport)?;
        if std::mem::take(&mut app.wants_screenshot) {
            app.context.toasts.show(match picture::save_window(target, &app.context.profile) {
                Ok(path) => tr!("screenshot-saved", path = path.display()),
                Err(why) => tr!("screenshot-failed", why),
            });
        }
        let work = start.elapsed();
        target.present();
        let present = start.elapsed() - work;
        app.frame_times.record(FrameTime { work, present, interval: elapsed });
        self.start_devices();
        Ok(FrameResult::Drawn)
    }

    fn handle_events(&mut self, target: &WindowCanvas, app: &mut App) -> Fallible<Refresh> {
        let mut refresh = Refresh::Nothing;
        while let Some(incoming) = sdl_ffi::poll(&mut self.events) {
            refresh = refresh.max(Refresh::Frame);
            match incoming {
                Incoming::Event(event) => {
                    refresh = refresh.max(self.handle_event(event, target, app)?)
                }
                Incoming::Text(text) => keyboard::send_text(&text, app),
                Incoming::DroppedFile(path) => app.drop_file(&path),
                Incoming::NewLayout => {
                    app.device_event(DeviceEvent::KeyboardLayout(keyboard::labels()))
                }
            }
            keyboard::update_text_input(&self.video, app);
        }
        Ok(refresh)
    }

    fn handle_event(
        &mut self,
        event: Event,
        target: &WindowCanvas,
        app: &mut App,
    ) -> Fallible<Refresh> {
        let device_size = size_of(target.output_size()?);
        let density = device_size.x / size_of(target.window().size()).x;
        let mapping = PointerMapping { viewport: Viewport::fit(device_size), density };
        self.devices.forward(&event, mapping, app);
        keyboard::paste(&event, &self.video, app);
        self.speaker.iter_mut().for_each(|speaker| speaker.handle(&event, &mut app.context.mixer));
        match event {
            Event::Quit { .. } => app.wants_to_quit = true,
            Event::RenderTargetsReset { .. } => return Ok(Refresh::Backdrop),
            Event::RenderDeviceReset { .. } => return Ok(Refresh::Renderer),
            Event::Window { win_event, window_id, .. } if window_id == target.window().id() => {
                self.window_event(win_event, app);
            }
            _ if devices::is_pad_in_use(&event) => self.screen_saver.pad_was_used(),
            _ => {}
        }
        Ok(Refresh::Frame)
    }

    fn window_event(&mut self, event: WindowEvent, app: &mut App) {
        match event {
            WindowEvent::FocusGained => {
                self.has_focus = true;
                keyboard::set_text_input(&self.video, app);
            }
            WindowEvent::FocusLost => self.has_focus = false,
            WindowEvent::Minimized => self.is_minimised = true,
            WindowEvent::Restored | WindowEvent::Maximized | WindowEvent::Shown => {
                self.is_minimised = false
            }
            _ => {}
        }
        if matches!(event, WindowEvent::FocusLost | WindowEvent::Minimized) {
            app.device_event(DeviceEvent::Interrupted);
        }
    }

    /// Sound and pads can be slow to start, so they wait for the first frame. Neither is needed.
    fn start_devices(&mut self) {
        if self.speaker.is_none() {
            self.devices.watch_for_pads(&self.sdl);
            self.speaker = Some(Speaker::new(self.sdl.clone()));
        }
    }
}

fn size_of(size: (u32, u32)) -> Vec2 {
    UVec2::from(size).as_vec2()
}
