//! The page of waves: a card for each, the chosen one's own numbers, and its groups.

use super::{
    bench::{Bench, Dial},
    group,
    palette::{CARDS_TO_A_PAGE, picture, share, slot},
    timeline::Timeline,
};
use crate::{
    content::{limits::MAX_WAVES, review::Piece, wave::Wave},
    controls::buttons::Key,
    draw::Colour,
    editor::{edit::Edit, report::enemies_in},
    geometry::collision::Rect,
    ui::{
        prompts::key_cap,
        widgets::{BODY, SMALL, SUBHEADING, Ui},
    },
    view::{theme, units::portrait},
};
use glam::{Vec2, vec2};

const HEADER: Rect = Rect::new(12.0, 48.0, 1256.0, 96.0);

const DELAY: Dial = Dial::new("delay", "Countdown, s", "Seconds of quiet before this wave.");
const REWARD: Dial =
    Dial::new("reward", "Reward, scrap", "Paid when this wave is cleared.").stepping(10.0, 0.0);
const TOUGHNESS: Dial =
    Dial::new("toughness", "Toughness, ×", "Multiplies the health and shields of all of it.")
        .stepping(0.1, 0.1);
const TIME: Dial = Dial::new(
    "time",
    "Time allowed, s",
    "After this long the next countdown starts, cleared or not. Auto is a while after its last \
     unit sets out.",
)
.stepping(5.0, 5.0)
.optional(30.0);

#[derive(Default)]
pub struct WavesPage {
    /// Also where a play-test starts.
    pub wave: usize,
    pub timeline: Timeline,
}

impl WavesPage {
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let waves = &bench.mission.waves;
        self.cards(ui, bench);
        ui.sheet(HEADER);
        let inner = HEADER.grown(-10.0);
        let buttons = Rect::new(inner.max.x - 700.0, inner.min.y, 700.0, 32.0);
        let Some(wave) = waves.get(self.wave) else {
            let words = "With no waves, a mission is a sandbox that is never won.";
            ui.canvas.text(words, inner.min + vec2(8.0, 16.0), BODY);
            if ui.button(share(buttons, 4, 5), "New wave") {
                bench.edit(Edit::add_wave(0));
            }
            return;
        };
        let (index, title) = (self.wave, format!("Wave {} of {}", self.wave + 1, waves.len()));
        let width = ui.canvas.text(&title, inner.min + vec2(8.0, 16.0), SUBHEADING);
        let count = enemies_in(&waves[index..=index]);
        ui.canvas.text(&count, inner.min + vec2(width + 24.0, 17.0), SMALL);

        self.buttons(ui, bench, buttons);
        numbers(ui, bench, (index, wave), Rect { min: inner.min + Vec2::Y * 40.0, ..inner });
        self.timeline.show(ui, bench, index, wave);
        group::show(ui, bench, index, &mut self.timeline.group);

        if !bench.explain(ui) {
            ui.hint(
                0,
                &[key_cap("Drag"), "a bar to move it, or its end to spread it".to_string()]
                    .concat(),
            );
            ui.hint(
                1,
                &[key_cap("Click"), "a number to type it, or turn the wheel".to_string()].concat(),
            );
            ui.hint(
                2,
                &[
                    key_cap("F5"),
                    "Test from here ".to_string(),
                    key_cap("Shift+F5"),
                    "From wave 1".to_string(),
                ]
                .concat(),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, bench: &mut Bench, area: Rect) {
        let (index, last) = (self.wave, bench.mission.waves.len() - 1);
        let (this, before) = (Piece::Wave(index), index.saturating_sub(1));
        let has_room = last + 1 < MAX_WAVES;
        let choices = [
            ("New wave", has_room, Edit::add_wave(index + 1), index + 1),
            ("Copy wave", has_room, Edit::Duplicate(this), index + 1),
            ("Move earlier", index > 0, Edit::Postpone(Piece::Wave(before)), before),
            ("Move later", index < last, Edit::Postpone(this), index + 1),
            ("Remove wave", true, Edit::Remove(this), index),
        ];
        let count = choices.len();
        for (place, (label, is_possible, edit, chosen)) in choices.into_iter().enumerate() {
            ui.canvas.opacity = if is_possible { 1.0 } else { 0.4 };
            if ui.button(share(area, place, count), label) && is_possible {
                bench.edit(edit);
                self.wave = chosen;
            }
        }
        ui.canvas.opacity = 1.0;
    }

    fn cards(&mut self, ui: &mut Ui, bench: &Bench) {
        let (mission, was) = (bench.mission, self.wave);
        ui.pager(mission.waves.len(), &mut self.wave);
        let first = self.wave / CARDS_TO_A_PAGE * CARDS_TO_A_PAGE;
        let page = mission.waves.iter().enumerate().skip(first).take(CARDS_TO_A_PAGE);
        for (index, wave) in page {
            let (place, name) = (index - first, format!("Wave {}", index + 1));
            if ui.card(place, &name, index == self.wave).is_pressed {
                self.wave = index;
            }
            let shown = &wave.groups[..wave.groups.len().min(3)];
            for (order, group) in shown.iter().enumerate() {
                let aside = 20.0 * (order as f32 - (shown.len() - 1) as f32 / 2.0);
                let area = picture(slot(place)).grown(-6.0).moved(vec2(aside, 3.0));
                portrait(ui.canvas, &mission.kinds[group.kind.id], area, Colour::WHITE);
            }
            let is_here =
                |piece| matches!(piece, Piece::Wave(it) | Piece::Group(it, _) if it == index);
            if bench.inspection.piece_errors.iter().any(|piece_error| is_here(piece_error.piece)) {
                ui.canvas.panel(slot(place), 6.0, theme::RED.faded(0.12), theme::RED);
            }
        }
        if ui.take_key(Key::END) {
            self.wave = mission.waves.len().saturating_sub(1);
        }
        if self.wave != was {
            self.timeline = Timeline::default();
        }
    }
}

fn numbers(ui: &mut Ui, bench: &mut Bench, (index, wave): (usize, &Wave), area: Rect) {
    let dials = [
        (&DELAY, Some(f64::from(wave.delay.0))),
        (&REWARD, Some(wave.reward.0.into())),
        (&TOUGHNESS, Some(wave.toughness.0.into())),
        (&TIME, wave.time.map(|time| time.0.into())),
    ];
    for (place, (dial, value)) in dials.into_iter().enumerate() {
        bench.dial(ui, share(area, place, dials.len()), (Piece::Wave(index), dial), value);
    }
}
