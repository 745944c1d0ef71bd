//! The bar along the top: how the station stands, and what is coming.

use super::{
    next_wave,
    request::{Request, Toggles},
    special_gauge,
};
use crate::{
    art::Sprite,
    controls::bindings::Action,
    draw::{Canvas, Colour, SpriteDraw, TextStyle},
    geometry::collision::Rect,
    run::Run,
    session::is_endless,
    sim::{Seat, Sim, input::Order, orders::early_bonus},
    storage::settings::Settings,
    tr,
    ui::{
        bars,
        widgets::{LABEL, SMALL, Ui},
    },
    view::theme::{self, BORDER, CYAN, TEXT},
};
use glam::vec2;

const VALUE: TextStyle = TextStyle::new(16.0, TEXT).bold();
const LABEL_Y: f32 = 10.0;
const VALUE_Y: f32 = 27.0;

/// The bar without its buttons. `special_key` is a prompt's key cap, or empty.
pub fn draw_readings(ui: &mut Ui, run: &Run, special_key: &str) {
    let canvas = &mut *ui.canvas;
    bars::top(canvas);
    let labels = [
        (tr!("status-hull"), vec2(14.0, LABEL_Y), 120.0),
        (tr!("status-ship"), vec2(158.0, 12.0), 62.0),
        (tr!("status-weapon"), vec2(158.0, 28.0), 62.0),
        (tr!("status-scrap"), vec2(436.0, LABEL_Y), 64.0),
        (tr!("status-wave"), vec2(510.0, LABEL_Y), 52.0),
    ];
    for (label, pos, width) in labels {
        canvas.text_within(&label, pos, width, LABEL);
    }
    hull_and_ship(canvas, &run.sim);
    scrap_and_score(canvas, &run.sim);
    wave_number(canvas, run);
    next_wave::draw(canvas, &run.sim);
    special_gauge::draw(ui, &run.sim, special_key);
}

pub fn show(ui: &mut Ui, run: &Run, toggles: Toggles, settings: &Settings) -> Option<Request> {
    draw_readings(ui, run, &ui.cap(Action::Special));
    let mut pressed = call_button(ui, &run.sim);
    let buttons = [
        (tr!("status-auto-fire"), settings.auto_fire, Request::ToggleAutoFire),
        (tr!("status-fast"), toggles.is_fast, Request::ToggleFastForward),
        (tr!("status-plan"), toggles.is_planning, Request::TogglePlanning),
        (tr!("status-menu"), false, Request::Menu),
    ];
    for (index, (label, is_on, request)) in buttons.into_iter().enumerate() {
        let area = Rect::new(1080.0 + 49.0 * index as f32, 7.0, 46.0, 25.0);
        let response = ui.mouse_area(area);
        ui.frame(area, response.is_highlighted || is_on);
        let style = SMALL.coloured(if is_on { CYAN } else { theme::MUTED }).centred();
        ui.canvas.text_within(&label, area.centre(), area.size().x - 5.0, style);
        pressed = pressed.or(response.is_pressed.then_some(request));
    }
    // A click between the buttons must not reach the field.
    ui.click(bars::TOP);
    pressed
}

fn hull_and_ship(canvas: &mut Canvas, Sim { mission, world, .. }: &Sim) {
    let hull = world.station.hull as f32 / mission.hull as f32;
    let colour = if hull < theme::LOW_HULL { theme::RED } else { CYAN };
    pips(canvas, Rect::new(14.0, 21.0, 100.0, 12.0), mission.hull.min(20) as usize, hull, colour);
    let style = VALUE.coloured(colour);
    canvas.number_within(world.station.hull.into(), vec2(118.0, VALUE_Y), 34.0, style);

    let pilot = &world.pilots[Seat::FIRST];
    if let Some(ship) = world.ship(Seat::FIRST) {
        let health = ship.health / ship.full_health(&mission.kinds[ship.form]);
        let colour = if health < 0.35 { theme::RED } else { TEXT };
        canvas.meter(Rect::new(224.0, 7.0, 66.0, 10.0), health, colour, BORDER);
    } else {
        let wait = tr!("status-respawn", seconds = pilot.respawn.seconds().ceil() as u32);
        canvas.text_within(&wait, vec2(224.0, 12.0), 72.0, SMALL.coloured(theme::RED));
    }
    let levels = mission.kinds.levels(mission.ship.form).count().min(8);
    let level = (pilot.level + 1) as f32 / levels as f32;
    pips(canvas, Rect::new(224.0, 24.0, 68.0, 8.0), levels, level, theme::SCRAP);
}

fn scrap_and_score(canvas: &mut Canvas, sim: &Sim) {
    let station = &sim.world.station;
    canvas.sprite(SpriteDraw::new(Sprite::Scrap, vec2(442.0, VALUE_Y)).sized(16.0));
    let style = VALUE.coloured(theme::SCRAP);
    canvas.number_within(station.scrap.into(), vec2(453.0, VALUE_Y), 50.0, style);

    canvas.text(&tr!("score"), vec2(1068.0, LABEL_Y), LABEL.right());
    let width = canvas.number_within(station.score, vec2(1068.0, VALUE_Y), 96.0, VALUE.right());
    let multiplier = station.multiplier(&sim.mission.rules.score);
    if multiplier > 1 {
        let style = VALUE.coloured(theme::AMBER).right();
        canvas.text(&format!("×{multiplier}"), vec2(1060.0 - width, VALUE_Y), style);
    }
}

fn wave_number(canvas: &mut Canvas, run: &Run) {
    let wave = run.sim.world.waves.begun;
    let text = match run.sim.mission.waves.len() {
        0 => "–".into(),
        _ if is_endless(&run.setup().stage) => wave.to_string(),
        total => format!("{wave} / {total}"),
    };
    canvas.text_within(&text, vec2(510.0, VALUE_Y), 54.0, VALUE);
}

/// A bar of separate pips, of which a fraction are lit.
fn pips(canvas: &mut Canvas, area: Rect, count: usize, fraction: f32, colour: Colour) {
    let pitch = area.size().x / count as f32;
    for pip in 0..count {
        let is_lit = (pip as f32 + 0.01) < fraction * count as f32;
        let piece =
            Rect::new(area.min.x + pitch * pip as f32, area.min.y, pitch - 2.0, area.size().y);
        canvas.fill(piece, if is_lit { colour } else { BORDER });
    }
}

fn call_button(ui: &mut Ui, sim: &Sim) -> Option<Request> {
    let bonus = early_bonus(&sim.world, &sim.mission)?;
    let area = Rect::new(818.0, 7.0, 136.0, 25.0);
    let response = ui.mouse_area(area);
    ui.frame(area, response.is_highlighted);
    let (left, right) =
        (area.centre().with_x(area.min.x + 5.0), area.centre().with_x(area.max.x - 7.0));
    let pay_width =
        ui.canvas.text(&format!("+{bonus}"), right, SMALL.coloured(theme::SCRAP).right());
    let key = ui.cap(Action::NextWave);
    let label = match sim.world.waves.countdown.map(|timer| timer.seconds().ceil() as u32) {
        Some(seconds @ ..100) => tr!("status-call-in", key, seconds),
        _ => tr!("status-call", key),
    };
    ui.prompt_within(&label, left, right.x - left.x - pay_width - 4.0, SMALL.coloured(TEXT));
    response.is_pressed.then_some(Request::Order(Order::NextWave))
}
