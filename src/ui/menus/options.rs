//! The options. Each applies at once.

use super::menu::{Go, Menu, PAGE};
use crate::{
    geometry::collision::Rect,
    storage::{
        Profile,
        settings::{Percent, Settings},
    },
    ui::{
        game::Game,
        widgets::{LABEL, Ui, column},
    },
};
use glam::Vec2;

const WINDOWS: [[i64; 2]; 5] = [[960, 540], [1280, 720], [1600, 900], [1920, 1080], [2560, 1440]];

pub struct Options;

impl Menu for Options {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        let (settings, none) = (&mut profile.settings, Percent(0));
        let side = |x: f32| column(Rect::new(x, PAGE.min.y - 16.0, 545.0, 44.0), 7.0);
        let section =
            |ui: &mut Ui, row: Rect, name| ui.canvas.text(name, row.min + Vec2::Y * 32.0, LABEL);
        ui.heading("Options", "");
        ui.is_list = true;

        let mut row = side(PAGE.min.x);
        section(ui, row(), "SOUND");
        ui.slider(row(), "Volume", &mut settings.volume, none);
        ui.slider(row(), "Music", &mut settings.music_volume, none);
        ui.slider(row(), "Effects", &mut settings.effects_volume, none);
        section(ui, row(), "PLAY");
        ui.slider(row(), "Game speed", &mut settings.game_speed, Settings::LEAST_SPEED);
        ui.toggle(row(), "Auto-fire", &mut settings.auto_fire);
        ui.toggle(row(), "Pad rumble", &mut settings.rumble);
        let keys = ui.button(row(), "Change the keys").then_some(Go::Keys);

        let mut row = side(PAGE.max.x - 545.0);
        section(ui, row(), "DISPLAY");
        ui.toggle(row(), "Fullscreen", &mut settings.fullscreen);
        window(ui, row(), settings);
        ui.toggle(row(), "Vsync", &mut settings.vsync);
        section(ui, row(), "COMFORT");
        ui.slider(row(), "Screen shake", &mut settings.shake, none);
        ui.slider(row(), "Flashes", &mut settings.flashes, none);
        ui.slider(row(), "Effect density", &mut settings.effect_density, Settings::LEAST_DENSITY);
        ui.toggle(row(), "Colour-blind palette", &mut settings.colour_blind);
        keys.or(ui.back_button())
    }
}

/// A size typed into the settings file is among the choices until another is taken.
fn window(ui: &mut Ui, area: Rect, settings: &mut Settings) {
    let now = settings.window_size().map(i64::from);
    let mut sizes = WINDOWS.to_vec();
    let before = sizes.binary_search(&now).unwrap_or_else(|place| {
        sizes.insert(place, now);
        place
    });
    let names: Vec<_> = sizes.iter().map(|[width, height]| format!("{width} × {height}")).collect();
    let mut chosen = before;
    ui.stepper(area, "Window", &mut chosen, &names);
    if chosen != before {
        settings.window = sizes[chosen];
    }
}
