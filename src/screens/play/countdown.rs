//! The few seconds before a rewound or taken-over run goes on, in which to find the ship.

use crate::{
    draw::{Layer, TextStyle},
    geometry::collision::Rect,
    sim::{Seat, Sim},
    tr,
    ui::{
        prompts::PromptKey,
        widgets::{BODY, Ui},
    },
    view::{animation::ease_out, projection::to_screen, theme},
};
use glam::vec2;

const SECONDS_PER_BEAT: f32 = 0.8;
const BEATS: f32 = 3.0;

/// The default one has already finished.
#[derive(Default)]
pub struct Countdown {
    beats_left: f32,
}

impl Countdown {
    pub fn start() -> Self {
        Self { beats_left: BEATS }
    }

    pub fn is_running(&self) -> bool {
        self.beats_left > 0.0
    }

    /// The number that it shows.
    pub fn number(&self) -> u32 {
        self.beats_left.ceil() as u32
    }

    pub fn advance(&mut self, seconds: f32) {
        self.beats_left = (self.beats_left - seconds / SECONDS_PER_BEAT).max(0.0);
    }

    pub fn draw(&self, ui: &mut Ui, sim: &Sim) {
        let (centre, passed) = (vec2(640.0, 200.0), self.beats_left.ceil() - self.beats_left);
        let canvas = ui.canvas.on(Layer::Interface);
        if let Some(ship) = sim.world.ship(Seat::FIRST) {
            let radius = 36.0 + 70.0 * (1.0 - ease_out(passed * 1.5));
            let colour = theme::CYAN.faded(0.3 + passed * 0.7);
            canvas.arc(to_screen(ship.pos), radius, 1.0, 2.0, colour);
        }
        let dial = Rect::around(centre, vec2(44.0, 44.0));
        canvas.panel(dial, 12.0, theme::PANEL.faded(0.9), theme::CYAN.faded(0.6));
        canvas.arc(centre, 33.0, 1.0 - passed, 2.0, theme::CYAN);
        let style = TextStyle::new(38.0, theme::TEXT).bold().centred();
        canvas.text(&self.number().to_string(), centre, style);
        ui.block_pointer(dial);
        let text = tr!("play-countdown", keys = ui.cap(PromptKey::Fly));
        ui.banner_prompt(&text, centre + vec2(0.0, 74.0), BODY);
    }
}
