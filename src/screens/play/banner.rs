//! The large line of text that announces a wave, a boss or the outcome.

use crate::{
    art::Sprite,
    content::{mission::Mission, unit::Role},
    draw::{Canvas, SpriteDraw, TextStyle},
    sim::{event::Event, world::Outcome},
    tr,
    ui::{names, widgets::BODY},
    view::{
        animation::{ease_out, pulse},
        theme,
    },
};
use glam::{Vec2, vec2};

const CENTRE: Vec2 = vec2(640.0, 170.0);
const MAX_WIDTH: f32 = 1080.0;
const FADE_SECONDS: f32 = 0.4;

pub struct Banner {
    title: String,
    detail: String,
    tone: Tone,
    /// Both are in seconds.
    duration: f32,
    age: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Neutral,
    Good,
    Alarm,
}

impl Banner {
    pub fn for_event(event: &Event, mission: &Mission) -> Option<Self> {
        let (title, detail, tone, duration) = match *event {
            Event::WaveBegan { wave, bonus, .. } => {
                let is_last = wave == mission.waves.len();
                let title = if is_last { tr!("last-wave") } else { tr!("wave-number", wave) };
                (title, (bonus > 0).then(|| tr!("banner-early-bonus", bonus)), Tone::Neutral, 2.0)
            }
            Event::WaveCleared { wave, reward, .. } => {
                let detail = (reward > 0).then(|| tr!("banner-reward", reward));
                (tr!("banner-wave-cleared", wave), detail, Tone::Good, 2.0)
            }
            Event::Arrived(unit) if mission.kinds[unit.form].role == Role::Boss => {
                let detail = tr!("banner-boss");
                (names::kind(&mission.kinds[unit.form]), Some(detail), Tone::Alarm, 3.5)
            }
            Event::Ended { outcome: Outcome::Won } => (tr!("outcome-won"), None, Tone::Good, 2.5),
            Event::Ended { .. } => (tr!("outcome-lost"), None, Tone::Alarm, 2.5),
            _ => return None,
        };
        Some(Self { title, detail: detail.unwrap_or_default(), tone, duration, age: 0.0 })
    }

    /// None once it has run out.
    pub fn aged(self, seconds: f32) -> Option<Self> {
        Some(Self { age: self.age + seconds, ..self }).filter(|it| it.age < it.duration)
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f32) {
        let (colour, detail_colour) = match self.tone {
            Tone::Neutral => (theme::TEXT, theme::SCRAP),
            Tone::Good => (theme::CYAN, theme::SCRAP),
            Tone::Alarm => (theme::RED, theme::TEXT),
        };
        let arrived = ease_out(self.age / FADE_SECONDS);
        canvas.opacity = arrived.min((self.duration - self.age) / FADE_SECONDS);
        let style = TextStyle::new(28.0, colour).bold().capitals().centred();
        canvas.text_within(&self.title, CENTRE + 2.0, MAX_WIDTH, style.coloured(theme::NIGHT));
        let half_width = canvas.text_within(&self.title, CENTRE, MAX_WIDTH, style) / 2.0 + 22.0;
        for side in [Vec2::NEG_X, Vec2::X] {
            let from = CENTRE + side * half_width;
            if self.tone == Tone::Alarm {
                let sign = SpriteDraw::new(Sprite::Warning, from + side * 10.0).scaled(1.2);
                canvas.sprite(sign.tinted(colour.faded(0.4 + 0.6 * pulse(time * 2.0))));
            } else {
                canvas.line(from, from + side * 70.0 * arrived, 1.0, colour.faded(0.7));
            }
        }
        canvas.text(&self.detail, CENTRE + Vec2::Y * 30.0, BODY.coloured(detail_colour).centred());
        canvas.opacity = 1.0;
    }
}
