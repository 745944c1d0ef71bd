//! News on the field, none of which stops the game: banners, a boss's bar, and a card for each
//! kind that the player has not met before.

use super::{Tempo, ghost};
use crate::view::projection;
use crate::{
    art::Sprite,
    content::{
        kind::KindId,
        unit::{Role, Side},
    },
    controls::bindings::Action,
    draw::{Canvas, Colour, Layer, SpriteDraw, TextStyle},
    geometry::collision::Rect,
    sim::{Seat, Sim, event::Event, refusal::Refusal, world::Outcome},
    ui::{
        prompts::Phrase::{Do, Words},
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::{
        animation::{ease_out, pulse},
        projection::FIELD_AREA,
        theme,
        units::portrait,
    },
};
use glam::{Vec2, vec2};
use std::collections::{BTreeSet, VecDeque};

const BANNER_WIDTH: f32 = 1080.0;
const CARD_SECONDS: f32 = 6.0;
const REFUSAL_SECONDS: f32 = 1.6;

#[derive(Default)]
pub struct Notices {
    banner: Option<Banner>,
    refusal: Option<(Refusal, f32)>,
    cards: VecDeque<KindId>,
    /// Of the card in front.
    card_age: f32,
    has_shown_towers: bool,
}

struct Banner {
    title: String,
    detail: String,
    colour: Colour,
    life: f32,
    age: f32,
}

impl Notices {
    pub fn advance(&mut self, seconds: f32) {
        self.banner.iter_mut().for_each(|banner| banner.age += seconds);
        self.banner.take_if(|banner| banner.age >= banner.life);
        self.refusal.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.refusal.take_if(|(_, left)| *left <= 0.0);
        self.card_age = if self.cards.is_empty() { 0.0 } else { self.card_age + seconds };
        if self.card_age >= CARD_SECONDS {
            self.cards.pop_front();
            self.card_age = 0.0;
        }
    }

    pub fn note(&mut self, events: &[Event], sim: &Sim) {
        let kinds = &sim.mission.kinds;
        let scrap = |amount: u32, why: &str| {
            if amount > 0 { format!("+{amount} scrap{why}") } else { String::new() }
        };
        for event in events {
            let (title, detail, colour, life) = match *event {
                Event::WaveBegan { wave, bonus, .. } => {
                    let title = if wave == sim.mission.waves.len() {
                        "LAST WAVE".into()
                    } else {
                        format!("WAVE {wave}")
                    };
                    (title, scrap(bonus, " for calling it early"), theme::TEXT, 2.0)
                }
                Event::WaveCleared { wave, reward } => {
                    (format!("WAVE {wave} CLEARED"), scrap(reward, ""), theme::CYAN, 2.0)
                }
                Event::Arrived(unit) if kinds[unit.form].role == Role::Boss => (
                    kinds[unit.form].name.to_uppercase(),
                    "is entering the field".into(),
                    theme::RED,
                    3.5,
                ),
                Event::Ended { outcome: Outcome::Won } => {
                    ("THE PICKET HOLDS".into(), String::new(), theme::CYAN, 2.5)
                }
                Event::Ended { .. } => ("STATION LOST".into(), String::new(), theme::RED, 2.5),
                Event::Refused { reason, .. } => {
                    self.refusal = Some((reason, REFUSAL_SECONDS));
                    continue;
                }
                _ => continue,
            };
            self.banner = Some(Banner { title, detail, colour, life, age: 0.0 });
        }
    }

    /// Queues a card for each tower on offer, and each enemy that arrives, that is not in `met`.
    pub fn introduce(&mut self, events: &[Event], sim: &Sim, met: &mut BTreeSet<String>) {
        let mission = &sim.mission;
        let roster = &mission.rules.roster;
        let towers = if std::mem::replace(&mut self.has_shown_towers, true) {
            &[][..]
        } else {
            &mission.towers
        };
        let arrivals = events.iter().filter_map(|event| match event {
            Event::Arrived(unit) => Some(unit.form),
            _ => None,
        });
        // With a whole bar of new towers, the bar itself is the better introduction.
        let is_crowded =
            towers.iter().filter(|&&kind| !met.contains(&mission.kinds[kind].key)).count() > 2;
        for kind in towers.iter().copied().chain(arrivals) {
            let def = &mission.kinds[kind];
            let is_listed = [&roster.towers, &roster.enemies, &roster.bosses]
                .iter()
                .any(|it| it.contains(&def.key));
            if is_listed && !met.contains(&def.key) {
                met.insert(def.key.clone());
                self.cards.extend((def.role != Role::Tower || !is_crowded).then_some(kind));
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui, sim: &Sim, tempo: Tempo, time: f32) {
        ui.canvas.on(Layer::Overlay);
        boss_bar(ui, sim);
        if let Some(banner) = &self.banner {
            banner.draw(ui.canvas, time);
        }
        if let Some(&kind) = self.cards.front() {
            self.card(ui, sim, kind);
        }
        // The ghost gives its own reasons, in the place that they are about.
        if let Some((refusal, _)) =
            self.refusal.filter(|(it, _)| !matches!(it, Refusal::Obstacle(_)))
        {
            let area = ghost::reason(ui.canvas, refusal, vec2(640.0, 622.0));
            ui.cover(area);
        }
        if tempo.is_planning {
            ui.canvas.panel(
                FIELD_AREA.grown(-2.0),
                4.0,
                theme::CYAN.faded(0.0),
                theme::CYAN.faded(0.7),
            );
            let phrases = [
                Words("Planning: time is stopped, and you can build."),
                Do(Action::Plan),
                Words("goes on"),
            ];
            ui.banner_prompt(&phrases, vec2(640.0, 104.0), BODY);
        }
    }

    /// It turns faint while the ship is beneath it.
    fn card(&self, ui: &mut Ui, sim: &Sim, kind: KindId) {
        let def = &sim.mission.kinds[kind];
        let shown = ease_out(self.card_age.min(CARD_SECONDS - self.card_age) / 0.35);
        let area = Rect::new(12.0 - 340.0 * (1.0 - shown), 50.0, 320.0, 80.0);
        ui.cover(area);
        let canvas = &mut *ui.canvas;
        canvas.opacity = opacity_over_ship(area, sim);
        let colour = theme::side_colour(def.side);
        canvas.panel(area, 8.0, theme::PANEL.faded(0.9), colour.faded(0.7));
        portrait(
            canvas,
            def,
            Rect::new(area.min.x + 10.0, area.min.y + 12.0, 56.0, 56.0),
            Colour::WHITE,
        );
        let text = area.min + vec2(78.0, 20.0);
        canvas.text_within(&def.name, text, 130.0, BODY.bold());
        let events = if def.side == Side::Player { "NEW TOWER" } else { "NEW ENEMY" };
        canvas.text(events, text.with_x(area.max.x - 12.0), LABEL.coloured(colour).right());
        canvas.paragraph(
            &def.about,
            Rect { min: text + Vec2::Y * 12.0, max: area.max - 8.0 },
            SMALL,
        );
        canvas.opacity = 1.0;
    }
}

/// Nothing on the field may hide the ship.
pub fn opacity_over_ship(area: Rect, sim: &Sim) -> f32 {
    let ship = sim.world.ship(Seat::FIRST).map(|ship| projection::to_screen(ship.pos));
    ship.map_or(1.0, |ship| (0.25 + area.nearest_point(ship).distance(ship) / 60.0).min(1.0))
}

impl Banner {
    fn draw(&self, canvas: &mut Canvas, time: f32) {
        let centre = vec2(640.0, 170.0);
        let arrived = ease_out(self.age / 0.4);
        canvas.opacity = arrived.min((self.life - self.age) / 0.4);
        let style = TextStyle::new(28.0, self.colour).bold().spaced().centred();
        canvas.text_within(&self.title, centre + 2.0, BANNER_WIDTH, style.coloured(theme::NIGHT));
        let half = canvas.text_within(&self.title, centre, BANNER_WIDTH, style) / 2.0 + 22.0;
        for side in [-1.0, 1.0] {
            let from = centre + Vec2::X * side * half;
            if self.colour == theme::RED {
                let sign =
                    SpriteDraw::new(Sprite::Warning, from + Vec2::X * side * 10.0).scaled(1.2);
                canvas.sprite(sign.tinted(self.colour.faded(0.4 + 0.6 * pulse(time * 2.0))));
            } else {
                canvas.line(
                    from,
                    from + Vec2::X * side * 70.0 * arrived,
                    1.0,
                    self.colour.faded(0.7),
                );
            }
        }
        let colour = if self.colour == theme::RED { theme::TEXT } else { theme::SCRAP };
        canvas.text(&self.detail, centre + Vec2::Y * 30.0, BODY.coloured(colour).centred());
        canvas.opacity = 1.0;
    }
}

fn boss_bar(ui: &mut Ui, sim: &Sim) {
    let kinds = &sim.mission.kinds;
    let Some(boss) = sim.world.enemies().find(|unit| kinds[unit.form].role == Role::Boss) else {
        return;
    };
    let (def, bar) = (&kinds[boss.form], Rect::new(400.0, 68.0, 480.0, 9.0));
    ui.cover(bar.grown(2.0));
    let canvas = &mut *ui.canvas;
    canvas.text_within(
        &def.name.to_uppercase(),
        vec2(640.0, 56.0),
        480.0,
        SMALL.coloured(theme::TEXT).bold().spaced().centred(),
    );
    canvas.panel(bar.grown(2.0), 4.0, theme::NIGHT.faded(0.85), theme::RED.faded(0.6));
    canvas.meter(bar, boss.health / boss.full_health(def), theme::RED, theme::RED.faded(0.12));
    for phase in kinds.family(boss.kind).into_iter().filter_map(|form| kinds[form].phase.as_ref()) {
        canvas.fill(
            Rect::new(bar.min.x + bar.size().x * phase.below.0 - 1.0, bar.min.y, 2.0, 9.0),
            theme::NIGHT,
        );
    }
}
