//! An author with a home folder of their own.

use crate::player::{Player, key};
use glam::Vec2;
use starpicket::{
    content::{load::load, mission::Mission, source::Source},
    controls::{buttons::Button, state::DeviceEvent},
    storage::{Folders, Profile},
    tr,
    view::projection::to_screen,
};
use std::{fs, path::PathBuf, time::Duration};
use tempfile::TempDir;

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    pub fn data(&self) -> Option<PathBuf> {
        Some(self.path("data"))
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn custom(&self, stem: &str) -> Mission {
        load(&Source::read(&self.path(&format!("data/missions/{stem}.toml"))).unwrap()).unwrap()
    }

    pub fn at_title(&self) -> Player {
        let folders = Folders { config: self.path("config"), data: self.path("data") };
        Player::at_title(Profile::open(Some(folders)))
    }

    pub fn in_editor(&self) -> Player {
        let mut author = self.at_title();
        author.click(&tr!("title-editor"));
        author
    }
}

impl Player {
    /// Keys by name, in turn. Those joined by `+` are held together.
    pub fn press(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let held = chord.replace("Ctrl", "Left Ctrl").replace("Shift", "Left Shift");
            let buttons: Vec<_> = held.split('+').map(key).collect();
            buttons.iter().for_each(|&button| self.app.device_event(DeviceEvent::Down(button)));
            buttons.iter().for_each(|&button| self.app.device_event(DeviceEvent::Up(button)));
            self.wait(0.0);
        }
    }

    pub fn write(&mut self, text: &str) {
        assert!(self.app.is_typing(), "no field is open for {text:?}");
        text.chars().for_each(|letter| self.app.device_event(DeviceEvent::Typed(letter)));
        self.wait(0.0);
    }

    /// In pixels, and all within one frame, as a quick hand does it.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let button = Button::LeftMouse;
        [
            DeviceEvent::Pointer(from),
            DeviceEvent::Down(button),
            DeviceEvent::Pointer(to),
            DeviceEvent::Up(button),
        ]
        .into_iter()
        .for_each(|device_event| self.app.device_event(device_event));
        self.wait(0.0);
    }

    pub fn drag_cells(&mut self, from: [u8; 2], to: [u8; 2]) {
        let [from, to] = [from, to].map(|cell| to_screen(Vec2::from(cell.map(f32::from)) + 0.5));
        self.drag(from, to);
    }

    /// Long enough for a saved file to be noticed.
    pub fn wait_for_poll(&mut self) {
        (0..2).for_each(|_| _ = self.app.poll(Duration::from_secs(1)));
        self.wait(0.0);
    }

    /// For what another thread is loading. It gives up only so that a failure doesn't hang.
    #[track_caller]
    pub fn wait_until_sees(&mut self, words: &str) {
        for _ in 0..3_000 {
            self.wait(0.0);
            if self.sees(words) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        self.assert_sees(words);
    }

    #[track_caller]
    pub fn assert_sees(&self, words: &str) {
        assert!(self.sees(words), "no {words:?} in {:?}", self.texts());
    }
}
