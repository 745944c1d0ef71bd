//! Someone at the controls of an `App` that has no window. They can only press things and read.

use glam::Vec2;
use starpicket::{
    app::App,
    controls::{
        buttons::{Button, Direction, Key, Pad},
        state::DeviceEvent,
    },
    draw::transcript::Line,
    geometry::collision::Rect,
    run::{
        Run,
        driver::Driver,
        setup::{Setup, Stage},
    },
    sim::world::World,
    storage::Profile,
    view::projection::to_screen,
};
use std::time::Duration;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct Player {
    pub app: App,
    last_clicked: Option<Rect>,
}

pub fn key(name: &str) -> Button {
    Button::Key(Key::try_from(name.to_owned()).unwrap())
}

pub fn cross(way: Direction) -> Button {
    Button::Pad(Pad::DPad(way))
}

impl Player {
    pub fn at_title(profile: Profile) -> Self {
        Self::of(App::at_title(profile).unwrap())
    }

    pub fn in_stage(stage: Stage) -> Self {
        let run = Run::start(Setup::new(stage, 1), Driver::people()).unwrap();
        Self::in_run(Profile::default(), run)
    }

    pub fn in_ship(ship: &str, mission: &str) -> Self {
        let setup = Setup { ship: Some(ship.into()), ..Setup::new(Stage::Text(mission.into()), 1) };
        Self::in_run(Profile::default(), Run::start(setup, Driver::people()).unwrap())
    }

    pub fn in_run(profile: Profile, run: Run) -> Self {
        Self::of(App::with_run(profile, run))
    }

    pub fn in_mission(text: &str) -> Self {
        Self::in_stage(Stage::Text(text.into()))
    }

    fn of(mut app: App) -> Self {
        app.canvas.transcript = Some(Default::default());
        let mut player = Self { app, last_clicked: None };
        player.wait(0.0);
        player
    }

    pub fn run(&self) -> &Run {
        self.app.run().unwrap()
    }

    pub fn world(&self) -> &World {
        &self.run().sim.world
    }

    /// At least one frame.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..((seconds * 60.0) as u32).max(1) {
            self.app.update(FRAME).unwrap();
        }
        self.app.draw();
    }

    /// Waits a tenth of a second at a time, for two minutes at most.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..1200 {
            if is_done(self) {
                return;
            }
            self.wait(0.1);
        }
        panic!("still waiting, at {:?}", self.texts());
    }

    /// Down and up within one frame.
    pub fn tap(&mut self, button: Button) {
        self.app.device_event(DeviceEvent::Down(button));
        self.app.device_event(DeviceEvent::Up(button));
        self.wait(0.0);
    }

    pub fn hold(&mut self, button: Button, seconds: f32) {
        self.app.device_event(DeviceEvent::Down(button));
        self.wait(seconds);
        self.app.device_event(DeviceEvent::Up(button));
        self.wait(0.0);
    }

    pub fn point_at(&mut self, pos: Vec2) {
        self.app.device_event(DeviceEvent::Pointer(to_screen(pos)));
        self.wait(0.0);
    }

    pub fn click_cell(&mut self, column: u8, row: u8) {
        self.point_at(Vec2::new(column.into(), row.into()) + 0.5);
        self.tap(Button::LeftMouse);
    }

    /// It pauses first if it would otherwise make a double click.
    pub fn click(&mut self, words: &str) {
        let place =
            self.find(words).unwrap_or_else(|| panic!("no {words:?} in {:?}", self.texts()));
        if self.last_clicked.replace(place).is_some_and(|last| last.overlaps(place)) {
            self.wait(0.5);
        }
        self.app.device_event(DeviceEvent::Pointer(place.centre()));
        self.tap(Button::LeftMouse);
    }

    pub fn click_through(&mut self, path: &[&str]) {
        path.iter().for_each(|words| self.click(words));
    }

    pub fn lines(&self) -> &[Line] {
        &self.app.canvas.transcript.as_ref().unwrap().lines
    }

    pub fn texts(&self) -> Vec<&str> {
        self.lines().iter().map(|line| line.text.as_str()).collect()
    }

    /// The topmost line that starts with these words.
    pub fn find(&self, words: &str) -> Option<Rect> {
        self.lines().iter().rfind(|line| line.text.starts_with(words)).map(|line| line.area)
    }

    pub fn sees(&self, words: &str) -> bool {
        self.lines().iter().any(|line| line.text.contains(words))
    }
}
