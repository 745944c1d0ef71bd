//! The bar along the bottom: a card for each blueprint, and room to explain it or the controls.

use super::cursor::{BuildCursor, CARDS_PER_PAGE, Tool};
use crate::{
    art::Sprite,
    audio::UiSound,
    content::kind::KindId,
    controls::{bindings::Action, buttons::Key},
    draw::{Colour, SpriteDraw, TextStyle},
    geometry::collision::Rect,
    sim::Sim,
    tr,
    ui::prompts::hint_row,
    ui::{
        bars, figures, names,
        prompts::PromptKey,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::{theme, units::portrait},
};
use glam::{Vec2, vec2};

const INFO: Rect = Rect::new(932.0, 646.0, 340.0, 68.0);

pub fn show(ui: &mut Ui, sim: &Sim, cursor: &mut BuildCursor) {
    bars::bottom(ui.canvas);
    let pages = cursor.cards.len().div_ceil(CARDS_PER_PAGE);
    let pitch = if pages > 1 { 110.0 } else { 114.0 };

    let mut explained = cursor.blueprint();
    let cards = cursor.cards.clone().into_iter().skip(cursor.page * CARDS_PER_PAGE);
    for (slot, (kind, key)) in cards.zip(Action::BLUEPRINTS).enumerate() {
        let area = Rect::new(10.0 + pitch * slot as f32, 650.0, pitch - 6.0, 60.0);
        let (response, is_held) = (ui.mouse_area(area), cursor.blueprint() == Some(kind));
        if !sim.mission.towers.contains(&kind) {
            ui.canvas.panel(area, 6.0, theme::PANEL, theme::BORDER.faded(0.5));
            ui.canvas.sprite(SpriteDraw::new(Sprite::Lock, area.centre()).tinted(theme::BORDER));
            continue;
        }
        ui.frame(area, response.is_highlighted || is_held);
        card(ui, sim, kind, key, area);
        explained = response.is_highlighted.then_some(kind).or(explained);
        if response.is_pressed && is_held {
            (cursor.tool, ui.sound) = (Tool::None, Some(UiSound::Back));
        } else if response.is_pressed {
            cursor.take_blueprint(kind);
            ui.sound = Some(UiSound::Move);
        }
    }
    if pages > 1 {
        pager(ui, cursor, pages);
    }

    match explained {
        Some(kind) => explain(ui, sim, kind),
        None if cursor.is_routing() => routing_hints(ui),
        None => control_hints(ui),
    }
    // A click between the cards must not reach the field.
    ui.click(bars::BOTTOM);
}

fn pager(ui: &mut Ui, cursor: &mut BuildCursor, pages: usize) {
    let area = Rect::new(890.0, 650.0, 36.0, 60.0);
    let response = ui.mouse_area(area);
    // While a tower's panel is open, the keys turn its pages instead.
    let by_keys =
        if matches!(cursor.tool, Tool::Inspect(_)) { 0 } else { ui.page_turn(bars::BOTTOM) };
    let turn = isize::from(response.is_pressed) + by_keys;
    cursor.page = (cursor.page as isize + turn).rem_euclid(pages as isize) as usize;
    ui.frame(area, response.is_highlighted);
    ui.canvas.sprite(SpriteDraw::new(Sprite::Chevron, area.centre() - Vec2::Y * 8.0));
    let position = format!("{}/{pages}", cursor.page + 1);
    let style = TextStyle::new(10.5, theme::MUTED).centred();
    ui.canvas.text_within(&position, area.centre() + Vec2::Y * 16.0, 34.0, style);
}

fn card(ui: &mut Ui, sim: &Sim, kind: KindId, key: Action, area: Rect) {
    let def = &sim.mission.kinds[kind];
    let can_afford = def.cost.0 <= sim.world.station.scrap;
    ui.canvas.opacity = if can_afford { 1.0 } else { 0.5 };
    let picture = Rect::new(area.min.x + 7.0, area.min.y + 14.0, 40.0, 40.0);
    portrait(ui.canvas, def, picture, Colour::WHITE);
    let (text, width) = (area.min + vec2(51.0, 22.0), area.size().x - 54.0);
    ui.canvas.text_within(&names::kind(def), text, width, TextStyle::new(13.0, theme::TEXT));
    let cost = BODY.coloured(if can_afford { theme::SCRAP } else { theme::MUTED }).bold();
    ui.canvas.number_within(def.cost.0.into(), text + Vec2::Y * 19.0, width, cost);
    ui.canvas.opacity = 1.0;
    if let Some(label) = ui.input.label(key) {
        ui.canvas.text(&label, area.min + vec2(6.0, 9.0), LABEL);
    }
}

fn explain(ui: &mut Ui, sim: &Sim, kind: KindId) {
    let (def, width) = (&sim.mission.kinds[kind], INFO.size().x);
    let line = |row: f32| INFO.min + vec2(0.0, 14.0 + 20.5 * row);
    let keys = hint_row([
        tr!("hint-build", key = ui.cap(PromptKey::Select)),
        tr!("hint-drop", key = ui.cap(PromptKey::Cancel)),
    ]);
    let keys_width = ui.prompt_width(&keys, SMALL);
    ui.canvas.text_within(&names::kind(def), line(0.0), width - keys_width - 10.0, BODY.bold());
    ui.prompt(&keys, line(0.0).with_x(INFO.max.x - keys_width), SMALL);
    ui.canvas.text_within(&names::description(def), line(1.0), width, SMALL);
    let summary = figures::summary(def, &sim.mission.kinds);
    ui.canvas.text_within(&summary, line(2.0), width, SMALL.coloured(theme::TEXT));
}

fn routing_hints(ui: &mut Ui) {
    let done = if ui.input.uses_pad { PromptKey::Cancel } else { Key::ENTER.into() };
    let rows = [
        tr!("hint-waypoint", key = ui.cap(PromptKey::Select)),
        tr!("hint-route-done", key = ui.cap(done)),
    ];
    hints(ui, &rows);
}

fn control_hints(ui: &mut Ui) {
    let rows = [
        hint_row([
            tr!("hint-fly", key = ui.cap(PromptKey::Fly)),
            tr!("hint-fire", key = ui.cap(Action::Fire)),
            tr!("hint-lance", key = ui.cap(Action::Lance)),
        ]),
        hint_row([
            tr!("hint-special", key = ui.cap(Action::Special)),
            tr!("hint-blueprint", key = ui.cap(PromptKey::TakeBlueprint)),
            tr!("hint-build", key = ui.cap(PromptKey::Select)),
        ]),
        hint_row([
            tr!("hint-call", key = ui.cap(Action::NextWave)),
            tr!("hint-plan", key = ui.cap(Action::Plan)),
            tr!("hint-menu", key = ui.cap(PromptKey::Menu)),
        ]),
    ];
    hints(ui, &rows);
}

fn hints(ui: &mut Ui, rows: &[String]) {
    for (row, prompt) in rows.iter().enumerate() {
        let pos = INFO.min + vec2(0.0, 12.0 + 22.0 * row as f32);
        ui.prompt_within(prompt, pos, INFO.size().x, SMALL);
    }
}
