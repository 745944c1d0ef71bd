//! The bar along the bottom: a card for each blueprint, and room to explain it or the controls.

use super::hand::{CARDS_TO_A_PAGE, Hand, Holding};
use crate::{
    art::Sprite,
    audio::UiSound,
    content::kind::KindId,
    controls::bindings::Action,
    draw::{Colour, SpriteDraw, TextStyle},
    geometry::collision::Rect,
    sim::Sim,
    ui::{
        bars, figures,
        prompts::Phrase::{self, Blueprints, Cancel, Cap, Do, Fly, Menu, Point, Words},
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::{theme, units::portrait},
};
use glam::{Vec2, vec2};

const INFO: Rect = Rect::new(932.0, 646.0, 340.0, 68.0);

pub fn show(ui: &mut Ui, sim: &Sim, hand: &mut Hand) {
    bars::bottom(ui.canvas);
    let pages = hand.cards.len().div_ceil(CARDS_TO_A_PAGE);
    let pitch = if pages > 1 { 110.0 } else { 114.0 };

    let mut explained = if let Holding::Blueprint(kind) = hand.holding { Some(kind) } else { None };
    let cards = hand.cards.clone().into_iter().skip(hand.page * CARDS_TO_A_PAGE);
    for (slot, (kind, key)) in cards.zip(Action::BLUEPRINTS).enumerate() {
        let area = Rect::new(10.0 + pitch * slot as f32, 650.0, pitch - 6.0, 60.0);
        let (spot, is_held) = (ui.hot_spot(area), hand.holding == Holding::Blueprint(kind));
        if !sim.mission.towers.contains(&kind) {
            ui.canvas.panel(area, 6.0, theme::PANEL, theme::BORDER.faded(0.5));
            ui.canvas.sprite(SpriteDraw::new(Sprite::Lock, area.centre()).tinted(theme::BORDER));
            continue;
        }
        ui.frame(area, spot.is_lit || is_held);
        card(ui, sim, kind, key, area);
        explained = spot.is_lit.then_some(kind).or(explained);
        if spot.is_pressed && is_held {
            (hand.holding, ui.sound) = (Holding::Nothing, Some(UiSound::Back));
        } else if spot.is_pressed && hand.take(kind, sim) {
            ui.sound = Some(UiSound::Move);
        }
    }
    if pages > 1 {
        pager(ui, hand, pages);
    }

    match explained {
        Some(kind) => explain(ui, sim, kind),
        None if hand.is_routing() => {
            let done = [if ui.input.uses_pad { Cancel } else { Cap("Enter") }, Words("when done")];
            hints(ui, &[&[Point, Words("sets each waypoint in turn")], &done]);
        }
        None => hints(
            ui,
            &[
                &[
                    Fly,
                    Words("Fly "),
                    Do(Action::Fire),
                    Words("Fire "),
                    Do(Action::Lance),
                    Words("Lance"),
                ],
                &[Blueprints, Words("Blueprint "), Point, Words("Build, or inspect")],
                &[
                    Do(Action::NextWave),
                    Words("Call wave "),
                    Do(Action::Plan),
                    Words("Plan "),
                    Menu,
                    Words("Menu"),
                ],
            ],
        ),
    }
    ui.click(bars::BOTTOM);
}

fn pager(ui: &mut Ui, hand: &mut Hand, pages: usize) {
    let area = Rect::new(890.0, 650.0, 36.0, 60.0);
    let spot = ui.hot_spot(area);
    // While a tower's panel is open, the keys turn that instead.
    let has_panel = matches!(hand.holding, Holding::Tower(_));
    let turn =
        isize::from(spot.is_pressed) + if has_panel { 0 } else { ui.page_turn(bars::BOTTOM) };
    hand.page = (hand.page as isize + turn).rem_euclid(pages as isize) as usize;
    ui.frame(area, spot.is_lit);
    ui.canvas.sprite(SpriteDraw::new(Sprite::Chevron, area.centre() - Vec2::Y * 8.0));
    let place = format!("{}/{pages}", hand.page + 1);
    ui.canvas.text_within(
        &place,
        area.centre() + Vec2::Y * 16.0,
        34.0,
        TextStyle::new(10.5, theme::MUTED).centred(),
    );
}

fn card(ui: &mut Ui, sim: &Sim, kind: KindId, key: Action, area: Rect) {
    let def = &sim.mission.kinds[kind];
    let can_afford = def.cost.0 <= sim.world.station.scrap;
    ui.canvas.opacity = if can_afford { 1.0 } else { 0.5 };
    portrait(
        ui.canvas,
        def,
        Rect::new(area.min.x + 7.0, area.min.y + 14.0, 40.0, 40.0),
        Colour::WHITE,
    );
    let (text, width) = (area.min + vec2(53.0, 22.0), area.size().x - 57.0);
    ui.canvas.text_within(&def.name, text, width, TextStyle::new(13.0, theme::TEXT));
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
    ui.canvas.text_within(&def.name, line(0.0), 150.0, BODY.bold());
    let keys = [Point, Words("Build "), Cancel, Words("Drop")];
    let keys_width = ui.prompt_width(&keys, SMALL);
    ui.prompt(&keys, line(0.0).with_x(INFO.max.x - keys_width), SMALL);
    ui.canvas.text_within(&def.about, line(1.0), width, SMALL);
    ui.canvas.text_within(
        &figures::in_brief(def, &sim.mission.kinds),
        line(2.0),
        width,
        SMALL.coloured(theme::TEXT),
    );
}

fn hints(ui: &mut Ui, rows: &[&[Phrase]]) {
    for (row, phrases) in rows.iter().enumerate() {
        // Rebound keys can have long names.
        let shrink = (INFO.size().x / ui.prompt_width(phrases, SMALL)).min(1.0);
        ui.prompt(phrases, INFO.min + vec2(0.0, 12.0 + 22.0 * row as f32), SMALL.scaled(shrink));
    }
}
