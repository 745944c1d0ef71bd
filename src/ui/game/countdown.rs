//! The few seconds before a run that was rewound or taken over goes on, in which to find the ship.

use crate::{
    draw::{Layer, TextStyle},
    geometry::collision::Rect,
    sim::{Seat, Sim},
    ui::{
        prompts::Phrase::{Fly, Words},
        widgets::{BODY, Ui},
    },
    view::{animation::ease_out, projection::to_screen, theme},
};
use glam::vec2;

const BEAT: f32 = 0.8;
const BEATS: f32 = 3.0;

/// The default has run out.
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

    /// Says whether a beat has just passed.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let before = self.beats_left;
        self.beats_left = (before - seconds / BEAT).max(0.0);
        self.beats_left.ceil() < before.ceil()
    }

    pub fn draw(&self, ui: &mut Ui, sim: &Sim) {
        let (number, centre) = (self.beats_left.ceil(), vec2(640.0, 200.0));
        let passed = number - self.beats_left;
        let canvas = ui.canvas.on(Layer::Interface);
        if let Some(ship) = sim.world.ship(Seat::FIRST) {
            let radius = 36.0 + 70.0 * (1.0 - ease_out(passed * 1.5));
            canvas.arc(
                to_screen(ship.pos),
                radius,
                1.0,
                2.0,
                theme::CYAN.faded(0.3 + passed * 0.7),
            );
        }
        let dial = Rect::around(centre, vec2(44.0, 44.0));
        canvas.panel(dial, 12.0, theme::PANEL.faded(0.9), theme::CYAN.faded(0.6));
        canvas.arc(centre, 33.0, 1.0 - passed, 2.0, theme::CYAN);
        canvas.text(
            &number.to_string(),
            centre,
            TextStyle::new(38.0, theme::TEXT).bold().centred(),
        );
        ui.cover(dial);
        ui.banner_prompt(
            &[Words("The ship is yours. Fly with"), Fly],
            centre + vec2(0.0, 74.0),
            BODY,
        );
    }
}
