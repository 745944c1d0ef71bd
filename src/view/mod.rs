//! Turns a world and its events into a picture of the field. It never changes the simulation.

pub mod animation;
pub mod backdrop;
mod effects;
pub mod guides;
mod message;
mod particles;
pub mod projection;
mod reactions;
mod shots;
pub mod theme;
pub mod units;

use crate::{
    draw::{Canvas, Layer, TextStyle},
    geometry::collision::Rect,
    sim::{Sim, event::Event, id::ShotId},
};
use effects::Effects;
use glam::vec2;
use reactions::Reactions;
use units::Moment;

pub use effects::EffectSettings;
pub use message::{Message, Wording};

/// Of a tick's events, no more than these make fireworks. There is no room for more anyway.
const MOST_EFFECTS: usize = 5_000;

/// What the picture remembers that the world doesn't.
#[derive(Default)]
pub struct Scene {
    /// Seconds. Everything that is animated is a function of this.
    time: f64,
    /// When the mission ended.
    ended_at: Option<f64>,
    /// The newest shot before the latest tick, and after it.
    newest_shot: [ShotId; 2],
    effects: Effects,
    reactions: Reactions,
}

impl Scene {
    pub fn advance(&mut self, seconds: f32) {
        self.time += f64::from(seconds);
        self.effects.advance(seconds);
        self.reactions.advance(seconds);
    }

    /// For things that cycle. It starts again every hour, to stay precise.
    pub fn time(&self) -> f32 {
        (self.time % 3600.0) as f32
    }

    pub fn add_events(&mut self, events: &[Event], sim: &Sim, effect_settings: EffectSettings) {
        self.effects.effect_settings = effect_settings;
        for event in events.iter().take(MOST_EFFECTS) {
            self.effects.note(event, &sim.mission.kinds);
        }
        for event in events {
            self.reactions.note(event);
            if matches!(event, Event::Ended { .. }) {
                self.ended_at = Some(self.time);
            }
        }
    }

    /// Leaves trails behind whatever has just moved.
    pub fn after_tick(&mut self, sim: &Sim) {
        let [_, before] = self.newest_shot;
        self.newest_shot = [before, sim.world.shots.list.last().map_or(before, |shot| shot.id)];
        self.effects.trail(sim);
        self.reactions.update_banks(&sim.world);
    }

    /// How hard the last events hit, from 0 to 1, for a pad to rumble with.
    pub fn take_rumble(&mut self) -> f32 {
        std::mem::take(&mut self.effects.rumble)
    }

    /// `blend` is how far the frame lies from the tick before to the latest, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, blend: f32, wording: Wording) {
        let time = self.time();
        backdrop::field(canvas, sim, time);
        guides::ground(canvas, sim, time);
        self.effects.draw(canvas, time, wording);
        units::draw(
            canvas,
            sim,
            &self.reactions,
            Moment { time, blend },
            self.effects.effect_settings,
        );
        // The world stops at its outcome, and shots left hanging in the air would look like a fault.
        canvas.opacity =
            self.ended_at.map_or(1.0, |ended| (1.0 - (self.time - ended) as f32 * 3.0).max(0.0));
        shots::draw(canvas, sim, self.newest_shot[0], Moment { time, blend });
        canvas.opacity = 1.0;
        if canvas.is_spent() {
            let area = Rect::around(vec2(640.0, 550.0), vec2(270.0, 18.0));
            canvas.on(Layer::Interface).panel(area, 6.0, theme::PANEL, theme::AMBER);
            canvas.text(
                &wording(Message::TooMuchToDraw),
                area.centre(),
                TextStyle::new(15.0, theme::TEXT).centred(),
            );
        }
    }
}
