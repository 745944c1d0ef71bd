//! A boss's named attack as it begins, and the bonus for coming through it untouched.
//!
//! They stand in the top right corner, which nothing else uses, and hostile shots pass over them.

use super::notices::opacity_over_ship;
use crate::{
    content::attack::AttackId,
    draw::Canvas,
    geometry::collision::Rect,
    sim::{Sim, event::Event},
    tr,
    ui::{
        names,
        widgets::{SMALL, SUBHEADING},
    },
    view::{animation::ease_out, theme},
    words::numbers::grouped,
};
use glam::{Vec2, vec2};

const CORNER: Vec2 = vec2(968.0, 46.0);
const WIDTH: f32 = 304.0;
const MARGIN: f32 = 12.0;
const FADE_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Callouts {
    /// Each comes with its age in seconds.
    attack: Option<(AttackId, f32)>,
    bonus: Option<(u64, f32)>,
}

impl Callouts {
    const ATTACK_SECONDS: f32 = 4.5;
    const BONUS_SECONDS: f32 = 2.5;

    pub fn advance(&mut self, seconds: f32) {
        self.attack = aged(self.attack, seconds, Self::ATTACK_SECONDS);
        self.bonus = aged(self.bonus, seconds, Self::BONUS_SECONDS);
    }

    pub fn show_event(&mut self, event: &Event, sim: &Sim) {
        match *event {
            Event::AttackBegan { unit, attack }
                if sim.mission.kinds.is_announced(unit.form, attack) =>
            {
                self.attack = Some((attack, 0.0));
            }
            Event::AttackEnded { attack, bonus, .. } => {
                self.attack.take_if(|(shown, _)| *shown == attack);
                self.bonus = (bonus > 0).then_some((bonus, 0.0)).or(self.bonus);
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim) {
        let mut top = CORNER.y;
        if let Some((attack, age)) = self.attack {
            let def = &sim.mission.kinds.attacks[attack];
            let (about, style) = (names::attack_description(def), SMALL.coloured(theme::TEXT));
            let (left, width) = (CORNER.x + MARGIN, WIDTH - 2.0 * MARGIN);
            let text_area = Rect::new(left, top + 32.0, width, 4.0 * style.line_height());
            let height = canvas.paragraph_height(&about, text_area, style);
            let area = Rect::new(CORNER.x, top, WIDTH, height + 40.0);
            canvas.opacity = fade(age, Self::ATTACK_SECONDS) * opacity_over_ship(area, sim);
            canvas.panel(area, 8.0, theme::PANEL.faded(0.8), theme::RED.faded(0.7));
            let title = SUBHEADING.coloured(theme::RED);
            canvas.text_within(&names::attack(def), vec2(left, top + 18.0), width, title);
            canvas.paragraph(&about, text_area, style);
            top = area.max.y + 6.0;
        }
        if let Some((bonus, age)) = self.bonus {
            let area = Rect::new(CORNER.x, top, WIDTH, 36.0);
            canvas.opacity = fade(age, Self::BONUS_SECONDS) * opacity_over_ship(area, sim);
            canvas.panel(area, 8.0, theme::PANEL.faded(0.8), theme::GOLD);
            let text = tr!("callout-untouched", bonus = grouped(bonus));
            let style = SUBHEADING.coloured(theme::GOLD).centred();
            canvas.text_within(&text, area.centre(), WIDTH - 2.0 * MARGIN, style);
        }
        canvas.opacity = 1.0;
    }
}

fn aged<T>(callout: Option<(T, f32)>, seconds: f32, duration: f32) -> Option<(T, f32)> {
    callout.map(|(what, age)| (what, age + seconds)).filter(|&(_, age)| age < duration)
}

fn fade(age: f32, duration: f32) -> f32 {
    ease_out(age.min(duration - age) / FADE_SECONDS)
}
