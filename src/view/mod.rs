//! Turns a world and its events into a picture of the field. It never changes the simulation.

pub mod animation;
pub mod backdrop;
mod darkness;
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
use darkness::Darkness;
use effects::Effects;
use glam::vec2;
use reactions::Reactions;
use units::AnimationTime;

pub use effects::EffectSettings;
pub use message::{FieldCaption, Wording};

/// Only this many of a tick's events get effects. The particle budget has no room for more anyway.
const MAX_EFFECTS: usize = 5_000;

/// The state that drawing needs and the world doesn't hold.
#[derive(Default)]
pub struct Scene {
    /// The time in seconds, which drives every animation.
    time: f64,
    /// When the mission ended.
    ended_at: Option<f64>,
    /// The id of the newest shot before the latest tick, and after it.
    newest_shot: [ShotId; 2],
    effects: Effects,
    reactions: Reactions,
    darkness: Darkness,
}

impl Scene {
    pub fn advance(&mut self, seconds: f32) {
        self.time += f64::from(seconds);
        self.effects.advance(seconds);
        self.reactions.advance(seconds);
        self.darkness.advance(seconds);
    }

    /// The time for looping animations. It wraps every hour, so that an `f32` stays precise.
    pub fn time(&self) -> f32 {
        (self.time % 3600.0) as f32
    }

    pub fn add_events(&mut self, events: &[Event], sim: &Sim, settings: EffectSettings) {
        self.effects.settings = settings;
        for event in events.iter().take(MAX_EFFECTS) {
            self.effects.add_event(event, &sim.mission.kinds);
        }
        for event in events {
            self.reactions.add_event(event);
            if matches!(event, Event::Ended { .. }) {
                self.ended_at = Some(self.time);
            }
        }
    }

    /// Leaves trails behind whatever has just moved.
    pub fn after_tick(&mut self, sim: &Sim) {
        let [_, before] = self.newest_shot;
        self.newest_shot = [before, sim.world.shots.list.last().map_or(before, |shot| shot.id)];
        self.effects.leave_trails(sim);
        self.darkness.after_tick(sim);
        self.reactions.update_banks(&sim.world);
    }

    /// How strongly a pad should rumble for the events since the last call, from 0 to 1.
    pub fn take_rumble(&mut self) -> f32 {
        std::mem::take(&mut self.effects.rumble)
    }

    /// `blend` is the interpolation factor between the last two ticks, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, blend: f32, wording: Wording) {
        let time = self.time();
        backdrop::field(canvas, sim, &self.darkness, time);
        self.darkness.draw_ship_lights(canvas, sim);
        guides::ground(canvas, sim, time);
        self.effects.draw(canvas, time, wording);
        units::draw(
            canvas,
            sim,
            &self.reactions,
            &self.darkness,
            AnimationTime { time, blend },
            self.effects.settings,
        );
        // The world stops when the mission ends, so shots fade out. Left hanging in the air, they
        // would look like a bug.
        canvas.opacity =
            self.ended_at.map_or(1.0, |ended| (1.0 - (self.time - ended) as f32 * 3.0).max(0.0));
        shots::draw(canvas, sim, self.newest_shot[0], AnimationTime { time, blend });
        canvas.opacity = 1.0;
        if canvas.is_spent() {
            let area = Rect::around(vec2(640.0, 550.0), vec2(270.0, 18.0));
            canvas.on(Layer::Interface).panel(area, 6.0, theme::PANEL, theme::AMBER);
            canvas.text(
                &wording(FieldCaption::TooMuchToDraw),
                area.centre(),
                TextStyle::new(15.0, theme::TEXT).centred(),
            );
        }
    }
}
