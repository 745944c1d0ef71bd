//! What is announced over the field without stopping the game: banners, a boss's bar and attacks,
//! refused orders, and a card for each kind that the player has not met before.

use super::{banner::Banner, boss_bar, callouts::Callouts, ghost};
use crate::{
    content::{
        kind::KindId,
        mission::Mission,
        unit::{Role, Side},
    },
    draw::{Colour, Layer},
    geometry::collision::Rect,
    sim::{Seat, Sim, event::Event, refusal::Refusal},
    tr,
    ui::{
        names,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::{animation::ease_out, projection::to_screen, theme, units::portrait},
};
use glam::vec2;
use std::collections::{BTreeSet, VecDeque};

const CARD_SECONDS: f32 = 6.0;
const REFUSAL_SECONDS: f32 = 1.6;
/// With more new towers than this, the build bar introduces them better than cards would.
const MAX_TOWER_CARDS: usize = 2;

#[derive(Default)]
pub struct Notices {
    banner: Option<Banner>,
    callouts: Callouts,
    /// With the seconds that it has left to show.
    refusal: Option<(Refusal, f32)>,
    cards: VecDeque<KindId>,
    /// Seconds that the front card has been showing.
    card_age: f32,
    has_introduced_towers: bool,
}

impl Notices {
    pub fn advance(&mut self, seconds: f32) {
        self.banner = self.banner.take().and_then(|banner| banner.aged(seconds));
        self.callouts.advance(seconds);
        self.refusal.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.refusal.take_if(|(_, left)| *left <= 0.0);
        self.card_age = if self.cards.is_empty() { 0.0 } else { self.card_age + seconds };
        if self.card_age >= CARD_SECONDS {
            self.cards.pop_front();
            self.card_age = 0.0;
        }
    }

    pub fn show_events(&mut self, events: &[Event], sim: &Sim) {
        for event in events {
            self.callouts.show_event(event, sim);
            if let Event::Refused { reason, .. } = *event {
                // The ghost already explains an obstacle, but a carried tower has no ghost.
                let is_explained = matches!(reason, Refusal::Obstacle(_))
                    && sim.world.pilots[Seat::FIRST].special.load.is_none();
                self.refusal = (!is_explained).then_some((reason, REFUSAL_SECONDS));
            } else if let Some(banner) = Banner::for_event(event, &sim.mission) {
                self.banner = Some(banner);
            }
        }
    }

    /// Queues a card for each offered tower and arriving enemy that is not in `met`, and adds it.
    pub fn introduce_new_kinds(&mut self, events: &[Event], sim: &Sim, met: &mut BTreeSet<String>) {
        let Mission { kinds, rules, towers, .. } = &*sim.mission;
        let towers = if self.has_introduced_towers { &[][..] } else { towers };
        self.has_introduced_towers = true;
        let arrivals = events.iter().filter_map(|event| match event {
            Event::Arrived(unit) => Some(unit.form),
            _ => None,
        });
        let new_towers = towers.iter().filter(|&&kind| !met.contains(&kinds[kind].key)).count();
        let rosters = [&rules.roster.towers, &rules.roster.enemies, &rules.roster.bosses];
        for kind in towers.iter().copied().chain(arrivals) {
            let def = &kinds[kind];
            if rosters.iter().any(|keys| keys.contains(&def.key)) && !met.contains(&def.key) {
                met.insert(def.key.clone());
                let gets_card = def.role != Role::Tower || new_towers <= MAX_TOWER_CARDS;
                self.cards.extend(gets_card.then_some(kind));
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui, sim: &Sim, time: f32) {
        ui.canvas.on(Layer::Overlay);
        boss_bar::draw(ui, sim);
        self.callouts.draw(ui.canvas, sim);
        if let Some(banner) = &self.banner {
            banner.draw(ui.canvas, time);
        }
        if let Some(&kind) = self.cards.front() {
            self.card(ui, sim, kind);
        }
        if let Some((refusal, _)) = self.refusal {
            let area = ghost::draw_refusal(ui.canvas, refusal, vec2(640.0, 622.0));
            ui.block_pointer(area);
        }
    }

    fn card(&self, ui: &mut Ui, sim: &Sim, kind: KindId) {
        let def = &sim.mission.kinds[kind];
        let slide = ease_out(self.card_age.min(CARD_SECONDS - self.card_age) / 0.35);
        let (corner, about) = (vec2(12.0 - 340.0 * (1.0 - slide), 50.0), names::description(def));
        let text_area =
            Rect::new(corner.x + 78.0, corner.y + 32.0, 234.0, 4.0 * SMALL.line_height());
        let text_height = ui.canvas.paragraph_height(&about, text_area, SMALL);
        let area = Rect::new(corner.x, corner.y, 320.0, (text_height + 44.0).max(80.0));
        ui.block_pointer(area);

        let (canvas, colour) = (&mut *ui.canvas, theme::side_colour(def.side));
        canvas.opacity = opacity_over_ship(area, sim);
        canvas.panel(area, 8.0, theme::PANEL.faded(0.9), colour.faded(0.7));
        portrait(
            canvas,
            def,
            Rect::new(corner.x + 10.0, corner.y + 12.0, 56.0, 56.0),
            Colour::WHITE,
        );
        let label = match def.side {
            Side::Player => tr!("card-new-tower"),
            _ => tr!("card-new-enemy"),
        };
        let title = corner + vec2(78.0, 20.0);
        let label_width =
            canvas.text(&label, title.with_x(area.max.x - 12.0), LABEL.coloured(colour).right());
        canvas.text_within(&names::kind(def), title, 222.0 - label_width, BODY.bold());
        canvas.paragraph(&about, text_area, SMALL);
        canvas.opacity = 1.0;
    }
}

/// Nothing may hide the ship, so a box fades as the ship comes under it.
pub fn opacity_over_ship(area: Rect, sim: &Sim) -> f32 {
    let ship = sim.world.ship(Seat::FIRST).map(|ship| to_screen(ship.pos));
    ship.map_or(1.0, |ship| (0.25 + area.nearest_point(ship).distance(ship) / 60.0).min(1.0))
}
