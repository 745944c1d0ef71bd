//! The bosses' attacks that the player has met, each of which can be flown alone.

use super::{
    loadout,
    menu::PAGE,
    screen::{Context, Go, Screen},
};
use crate::{
    art::Sprite,
    content::{
        error::FileError,
        load::sandbox,
        mission::Mission,
        practice::{BossAttack, boss_attacks},
    },
    draw::{Canvas, Colour, SpriteDraw},
    geometry::collision::Rect,
    run::setup::{Stage, fresh_seed},
    session::{Start, attacks},
    storage::{Profile, progress::Progress},
    tr,
    ui::{
        names,
        widgets::{BODY, HEADING, SMALL, SUBHEADING, Ui, column},
    },
    view::{theme, units::portrait},
};
use glam::{Vec2, vec2};
use itertools::Itertools;

const LEFT: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 690.0, 520.0);
const RIGHT: Rect = Rect::new(790.0, PAGE.min.y, 410.0, 520.0);
const MARGIN: f32 = 24.0;
/// The attacks fill this, in a column for each boss.
const GRID: Rect = Rect::new(LEFT.min.x + MARGIN, LEFT.min.y + 78.0, 642.0, 276.0);
const GAP: f32 = 10.0;

pub struct Practice {
    /// An empty mission, for its built-in kinds.
    content: Mission,
    attacks: Vec<BossAttack>,
    /// These index `attacks`.
    met: Vec<usize>,
    selected: Option<usize>,
}

impl Practice {
    pub fn new(context: &mut Context) -> Result<Self, FileError> {
        let content = sandbox()?;
        let met = attacks::met(&content, &context.profile.progress);
        let (attacks, selected) = (boss_attacks(&content).collect(), met.first().copied());
        Ok(Self { content, attacks, met, selected })
    }

    /// Leaves a practice run for the list, with the focus on its attack.
    pub fn return_to(index: usize) -> Go {
        Go::open_from_title(move |context| {
            let practice = Self::new(context)?;
            let selected = practice.met.contains(&index).then_some(index).or(practice.selected);
            Ok(Self { selected, ..practice })
        })
    }

    /// Gives the attack that was pressed.
    fn show_grid(&mut self, ui: &mut Ui, progress: &Progress) -> Option<usize> {
        let bosses = self.attacks.iter().map(|it| it.boss).dedup_with_count().collect_vec();
        let rows = bosses.iter().map(|&(count, _)| count).max()?;
        let pitch = (GRID.size() + GAP) / vec2(bosses.len() as f32, rows as f32);
        let (mut first, mut pressed) = (0, None);
        for (place, (count, boss)) in bosses.into_iter().enumerate() {
            let (left, width) = (GRID.min.x + pitch.x * place as f32, pitch.x - GAP);
            let (def, indices) = (&self.content.kinds[boss], first..first + count);
            let (name, tint) = if self.met.iter().any(|index| indices.contains(index)) {
                (names::kind(def), Colour::WHITE)
            } else {
                (tr!("practice-unmet"), Colour::BLACK.faded(0.7))
            };
            portrait(ui.canvas, def, Rect::new(left, GRID.min.y - 60.0, 60.0, 52.0), tint);
            let pos = vec2(left + 70.0, GRID.min.y - 34.0);
            ui.canvas.text_within(&name, pos, width - 70.0, SUBHEADING);
            let mut next = column(Rect::new(left, GRID.min.y, width, pitch.y - 6.0), 6.0);
            for index in indices {
                pressed =
                    self.attack_button(ui, next(), index, progress).then_some(index).or(pressed);
            }
            first += count;
        }
        pressed
    }

    fn attack_button(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        index: usize,
        progress: &Progress,
    ) -> bool {
        let (pos, width) = (area.centre().with_x(area.min.x + 12.0), area.size().x - 44.0);
        if !self.met.contains(&index) {
            ui.canvas.panel(area, 6.0, theme::PANEL, theme::BORDER.faded(0.5));
            ui.canvas.text(&tr!("practice-unmet"), pos, BODY.coloured(theme::FAINT));
            return false;
        }
        let def = &self.content.kinds.attacks[self.attacks[index].attack];
        let response = ui.focusable(area);
        ui.frame(area, response.is_highlighted);
        ui.canvas.text_within(&names::attack(def), pos, width, BODY);
        medal(ui.canvas, pos.with_x(area.max.x - 18.0), progress.was_untouched_by(&def.key));
        if response.is_highlighted {
            self.selected = Some(index);
        }
        response.is_pressed
    }

    fn describe(&self, canvas: &mut Canvas, index: usize, progress: &Progress) {
        let inner = RIGHT.grown(-MARGIN);
        let def = &self.content.kinds.attacks[self.attacks[index].attack];
        canvas.text_within(
            &names::attack(def),
            inner.min + Vec2::Y * 16.0,
            inner.size().x,
            HEADING,
        );
        let about = Rect::new(inner.min.x, inner.min.y + 48.0, inner.size().x, 130.0);
        canvas.paragraph(&names::attack_description(def), about, BODY);
        let is_untouched = progress.was_untouched_by(&def.key);
        let (text, colour) = if is_untouched {
            (tr!("practice-done"), theme::GOLD)
        } else {
            (tr!("practice-not-done"), theme::MUTED)
        };
        let pos = inner.min + vec2(9.0, 200.0);
        medal(canvas, pos, is_untouched);
        canvas.text_within(
            &text,
            pos + Vec2::X * 18.0,
            inner.size().x - 27.0,
            SMALL.coloured(colour),
        );
    }
}

impl Screen for Practice {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let Profile { settings, progress, .. } = &mut context.profile;
        let keys = self.attacks.iter().map(|it| &self.content.kinds.attacks[it.attack].key);
        let untouched = keys.filter(|key| progress.was_untouched_by(key)).count();
        ui.heading(&tr!("practice"), &tr!("practice-count", untouched, total = self.attacks.len()));
        ui.canvas.text(&tr!("practice-about"), vec2(PAGE.max.x, 71.0), SMALL.right());
        ui.sheet(LEFT);
        let pressed = self.show_grid(ui, progress);
        // These lie under the grid, because left and right can't lead out of a stepper.
        let mut next = column(Rect::new(GRID.min.x, GRID.max.y + 22.0, GRID.size().x, 38.0), 6.0);
        let ship = loadout::choose_ship(ui, next(), &self.content, settings);
        let form = loadout::choose_weapon(ui, next(), &self.content, settings);
        loadout::choose_difficulty(ui, next(), &mut settings.difficulty);

        ui.sheet(RIGHT);
        if let Some(index) = self.selected {
            self.describe(ui.canvas, index, progress);
        }
        let inner = RIGHT.grown(-MARGIN);
        let card = Rect { min: inner.min.with_y(inner.max.y - 170.0), ..inner };
        ui.canvas.fill(Rect::new(card.min.x, card.min.y - 46.0, card.size().x, 1.0), theme::BORDER);
        let title = card.centre().with_y(card.min.y - 16.0);
        ui.canvas.text_within(&names::ship(ship), title, card.size().x, SUBHEADING.centred());
        loadout::ship_card(ui.canvas, ship, form, card);

        let start = |index| Start::New(settings.setup(Stage::Practice(index), fresh_seed()));
        ui.back_button().or(pressed.map(start).map(Go::Play))
    }

    fn first_focus(&self) -> usize {
        self.met.iter().position(|&index| Some(index) == self.selected).unwrap_or(0)
    }
}

fn medal(canvas: &mut Canvas, centre: Vec2, is_earned: bool) {
    let tint = if is_earned { theme::GOLD } else { theme::BORDER };
    canvas.sprite(SpriteDraw::new(Sprite::Medal, centre).sized(18.0).tinted(tint));
}
