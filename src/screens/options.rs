//! The options. Each applies at once.

use super::{
    keys::Keys,
    menu::PAGE,
    screen::{Context, Go, Screen},
};
use crate::{
    geometry::collision::Rect,
    storage::settings::{Percent, Settings},
    tr,
    ui::widgets::{LABEL, Ui, column},
};
use glam::Vec2;

const WINDOW_SIZES: [[i64; 2]; 5] =
    [[960, 540], [1280, 720], [1600, 900], [1920, 1080], [2560, 1440]];

pub struct Options;

impl Screen for Options {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let (settings, zero) = (&mut context.profile.settings, Percent(0));
        let column_at = |x: f32| column(Rect::new(x, PAGE.min.y - 16.0, 545.0, 44.0), 7.0);
        let section = |ui: &mut Ui, row: Rect, title: &str| {
            ui.canvas.text(title, row.min + Vec2::Y * 32.0, LABEL);
        };
        ui.heading(&tr!("options"), "");
        ui.is_list = true;

        let mut row = column_at(PAGE.min.x);
        section(ui, row(), &tr!("options-sound"));
        ui.slider(row(), &tr!("options-volume"), &mut settings.volume, zero);
        ui.slider(row(), &tr!("options-music"), &mut settings.music_volume, zero);
        ui.slider(row(), &tr!("options-effects"), &mut settings.effects_volume, zero);
        section(ui, row(), &tr!("options-play"));
        ui.slider(row(), &tr!("options-speed"), &mut settings.game_speed, Settings::MIN_SPEED);
        ui.toggle(row(), &tr!("options-auto-fire"), &mut settings.auto_fire);
        ui.toggle(row(), &tr!("options-rumble"), &mut settings.rumble);
        let wants_keys = ui.button(row(), &tr!("options-keys"));

        let mut row = column_at(PAGE.max.x - 545.0);
        section(ui, row(), &tr!("options-display"));
        ui.toggle(row(), &tr!("options-fullscreen"), &mut settings.fullscreen);
        window_size(ui, row(), settings);
        ui.toggle(row(), &tr!("options-vsync"), &mut settings.vsync);
        section(ui, row(), &tr!("options-comfort"));
        ui.slider(row(), &tr!("options-shake"), &mut settings.shake, zero);
        ui.slider(row(), &tr!("options-flashes"), &mut settings.flashes, zero);
        ui.slider(
            row(),
            &tr!("options-density"),
            &mut settings.effect_density,
            Settings::MIN_DENSITY,
        );
        ui.toggle(row(), &tr!("options-colour-blind"), &mut settings.colour_blind);
        wants_keys.then(|| Go::open(|_| Ok(Keys::default()))).or(ui.back_button())
    }
}

/// A size that was typed into the settings file is among the choices until another is chosen.
fn window_size(ui: &mut Ui, area: Rect, settings: &mut Settings) {
    let current = settings.window_size().map(i64::from);
    let mut sizes = WINDOW_SIZES.to_vec();
    let before = sizes.binary_search(&current).unwrap_or_else(|index| {
        sizes.insert(index, current);
        index
    });
    let labels: Vec<_> =
        sizes.iter().map(|[width, height]| format!("{width} × {height}")).collect();
    let mut chosen = before;
    ui.stepper(area, &tr!("options-window"), &mut chosen, &labels);
    if chosen != before {
        settings.window = sizes[chosen];
    }
}
