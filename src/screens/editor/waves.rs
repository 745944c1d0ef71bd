//! The Waves page: a card for each wave, and the selected wave's numbers and groups.

use super::{
    bottom_bar::{self, CARDS_PER_PAGE, card_area, card_picture_area},
    field::NumberField,
    group,
    page_context::PageContext,
    timeline::Timeline,
    widgets::{DISABLED_OPACITY, split},
};
use crate::{
    content::{limits::MAX_WAVES, review::Piece, wave::Wave},
    controls::buttons::Key,
    draw::Colour,
    editor::{edit::Edit, report::enemies_in},
    geometry::collision::Rect,
    tr,
    ui::prompts::hint_row,
    ui::{
        prompts::key_cap,
        widgets::{BODY, SMALL, SUBHEADING, Ui},
    },
    view::{theme, units::portrait},
};
use glam::{Vec2, vec2};

const HEADER: Rect = Rect::new(12.0, 48.0, 1256.0, 96.0);
const MAX_PORTRAITS_PER_CARD: usize = 3;

#[derive(Default)]
pub struct WavesPage {
    /// The index of the wave that is shown. A play-test starts from it too.
    pub selected: usize,
    pub timeline: Timeline,
}

impl WavesPage {
    pub fn show(&mut self, ui: &mut Ui, page: &mut PageContext) {
        let waves = &page.mission.waves;
        self.cards(ui, page);
        ui.sheet(HEADER);
        let (index, inner) = (self.selected, HEADER.grown(-10.0));
        let buttons = Rect::new(inner.max.x - 700.0, inner.min.y, 700.0, 32.0);
        let Some(wave) = waves.get(index) else {
            ui.canvas.text(&tr!("editor-no-waves"), inner.min + vec2(8.0, 16.0), BODY);
            if ui.button(split(buttons, 4, 5), &tr!("editor-wave-new")) {
                page.edit(Edit::add_wave(0));
            }
            return;
        };
        let title = tr!("editor-wave-title", wave = index + 1, count = waves.len());
        let width = ui.canvas.text(&title, inner.min + vec2(8.0, 16.0), SUBHEADING);
        let enemies = enemies_in(&waves[index..=index]).translated();
        ui.canvas.text(&enemies, inner.min + vec2(width + 24.0, 17.0), SMALL);

        self.buttons(ui, page, buttons);
        number_fields(ui, page, index, wave, Rect { min: inner.min + Vec2::Y * 40.0, ..inner });
        self.timeline.show(ui, page, index);
        group::show(ui, page, index, &mut self.timeline.selected);

        let hints = [
            tr!("editor-hint-bar", key = key_cap(&tr!("editor-drag"))),
            tr!("editor-hint-number", key = key_cap(&tr!("mouse-click"))),
            hint_row([
                tr!("editor-hint-test-here", key = ui.cap(Key::F5)),
                tr!("editor-hint-test-start", key = ui.shift_cap(Key::F5)),
            ]),
        ];
        page.show_help_or(ui, &hints);
    }

    fn buttons(&mut self, ui: &mut Ui, page: &mut PageContext, area: Rect) {
        let (index, wave_count) = (self.selected, page.mission.waves.len());
        let (this, previous, next) = (Piece::Wave(index), index.saturating_sub(1), index + 1);
        let (has_room, swap_earlier) = (wave_count < MAX_WAVES, Piece::Wave(previous));
        // Each button's label, whether it is enabled, its edit, and the wave that it selects.
        let buttons = [
            (tr!("editor-wave-new"), has_room, Edit::add_wave(next), next),
            (tr!("editor-wave-copy"), has_room, Edit::Duplicate(this), next),
            (tr!("editor-wave-earlier"), index > 0, Edit::SwapWithNext(swap_earlier), previous),
            (tr!("editor-wave-later"), next < wave_count, Edit::SwapWithNext(this), next),
            (tr!("editor-wave-remove"), true, Edit::Remove(this), index),
        ];
        let count = buttons.len();
        for (column, (label, is_enabled, edit, selected)) in buttons.into_iter().enumerate() {
            ui.canvas.opacity = if is_enabled { 1.0 } else { DISABLED_OPACITY };
            if ui.button(split(area, column, count), &label) && is_enabled {
                page.edit(edit);
                self.selected = selected;
            }
        }
        ui.canvas.opacity = 1.0;
    }

    fn cards(&mut self, ui: &mut Ui, page: &PageContext) {
        let (mission, selected_before) = (page.mission, self.selected);
        bottom_bar::browse_cards(ui, mission.waves.len(), &mut self.selected);
        let first = self.selected / CARDS_PER_PAGE * CARDS_PER_PAGE;
        for (index, wave) in mission.waves.iter().enumerate().skip(first).take(CARDS_PER_PAGE) {
            let (card, name) = (index - first, tr!("wave-number", wave = index + 1));
            if bottom_bar::card(ui, card, &name, index == self.selected).is_pressed {
                self.selected = index;
            }
            let shown = &wave.groups[..wave.groups.len().min(MAX_PORTRAITS_PER_CARD)];
            for (column, group) in shown.iter().enumerate() {
                let x = 20.0 * (column as f32 - (shown.len() - 1) as f32 / 2.0);
                let area = card_picture_area(card).grown(-6.0).moved(vec2(x, 3.0));
                portrait(ui.canvas, &mission.kinds[group.kind.id], area, Colour::WHITE);
            }
            let is_in_wave =
                |piece| matches!(piece, Piece::Wave(wave) | Piece::Group(wave, _) if wave == index);
            if page.inspection.piece_errors.iter().any(|error| is_in_wave(error.piece)) {
                ui.canvas.panel(card_area(card), 6.0, theme::RED.faded(0.12), theme::RED);
            }
        }
        if ui.take_key(Key::END) {
            self.selected = mission.waves.len().saturating_sub(1);
        }
        if self.selected != selected_before {
            self.timeline = Timeline::default();
        }
    }
}

fn number_fields(ui: &mut Ui, page: &mut PageContext, index: usize, wave: &Wave, area: Rect) {
    let delay = NumberField::new("delay", tr!("editor-delay"), tr!("editor-delay-help"));
    let reward = NumberField::new("reward", tr!("editor-reward"), tr!("editor-reward-help"));
    let toughness =
        NumberField::new("toughness", tr!("editor-toughness"), tr!("editor-toughness-help"));
    let time = NumberField::new("time", tr!("editor-time"), tr!("editor-time-help"));
    let fields = [
        (delay, Some(f64::from(wave.delay.0))),
        (reward.step(10.0), Some(wave.reward.0.into())),
        (toughness.step(0.1).min(0.1), Some(wave.toughness.0.into())),
        (time.step(5.0).min(5.0).optional(30.0), wave.time.map(|time| time.0.into())),
    ];
    let count = fields.len();
    for (column, (field, value)) in fields.into_iter().enumerate() {
        page.number_field(ui, split(area, column, count), Piece::Wave(index), field, value);
    }
}
