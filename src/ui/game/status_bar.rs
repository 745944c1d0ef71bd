//! The bar along the top: how the station stands, and what is coming.

use super::{Request, Tempo};
use crate::{
    art::Sprite,
    content::kind::KindId,
    controls::bindings::Action,
    draw::{Canvas, Colour, SpriteDraw, TextStyle},
    geometry::collision::Rect,
    sim::{Seat, Sim, input::Order, orders::early_bonus},
    storage::settings::Settings,
    ui::{
        bars, figures,
        prompts::Phrase,
        widgets::{LABEL, SMALL, Ui},
    },
    view::{
        theme::{self, BORDER, CYAN, TEXT},
        units::portrait,
    },
};
use glam::{Vec2, vec2};

const VALUE: TextStyle = TextStyle::new(16.0, TEXT).bold();
const LABEL_Y: f32 = 10.0;
const VALUE_Y: f32 = 27.0;
/// Missions with this many waves are meant never to end, so their total is not shown.
const ENDLESS: usize = 60;

/// The bar without its buttons.
pub fn readings(canvas: &mut Canvas, sim: &Sim) {
    bars::top(canvas);
    station(canvas, sim);
    next_wave(canvas, sim);
}

pub fn show(ui: &mut Ui, sim: &Sim, tempo: Tempo, settings: &Settings) -> Option<Request> {
    readings(ui.canvas, sim);
    let mut request = call_button(ui, sim);
    let switches = [
        ("Auto", settings.auto_fire, Request::Toggle(Action::AutoFire)),
        ("Fast", tempo.is_fast, Request::Toggle(Action::FastForward)),
        ("Plan", tempo.is_planning, Request::Toggle(Action::Plan)),
        ("Menu", false, Request::Menu),
    ];
    for (index, (name, is_on, asks)) in switches.into_iter().enumerate() {
        let area = Rect::new(1084.0 + 48.0 * index as f32, 7.0, 44.0, 25.0);
        let spot = ui.hot_spot(area);
        ui.frame(area, spot.is_lit || is_on);
        ui.canvas.text(
            name,
            area.centre(),
            SMALL.coloured(if is_on { CYAN } else { theme::MUTED }).centred(),
        );
        request = request.or(spot.is_pressed.then_some(asks));
    }
    ui.click(bars::TOP);
    request
}

fn station(canvas: &mut Canvas, sim: &Sim) {
    let Sim { mission, world, .. } = sim;
    for (name, x) in
        [("HULL", 14.0), ("SHIP", 184.0), ("WEAPON", 280.0), ("SCRAP", 354.0), ("WAVE", 444.0)]
    {
        canvas.text(name, vec2(x, LABEL_Y), LABEL);
    }
    let hull = world.station.hull as f32 / mission.hull as f32;
    let colour = if hull < theme::LOW_HULL { theme::RED } else { CYAN };
    pips(canvas, Rect::new(14.0, 21.0, 120.0, 12.0), mission.hull.min(20) as usize, hull, colour);
    canvas.number_within(
        world.station.hull.into(),
        vec2(139.0, VALUE_Y),
        38.0,
        VALUE.coloured(colour),
    );

    match world.ship(Seat::FIRST) {
        Some(ship) => {
            let health = ship.health / ship.full_health(&mission.kinds[ship.form]);
            let colour = if health < 0.35 { theme::RED } else { TEXT };
            canvas.meter(Rect::new(184.0, 22.0, 80.0, 10.0), health, colour, BORDER);
        }
        None => {
            let wait = format!("Back in {}", world.pilots[Seat::FIRST].respawn.seconds().ceil());
            canvas.text(&wait, vec2(184.0, VALUE_Y), SMALL.coloured(theme::RED));
        }
    }
    let levels = mission.kinds.levels(mission.ship.form).count().min(8);
    let level = (world.pilots[Seat::FIRST].level + 1) as f32 / levels as f32;
    pips(canvas, Rect::new(280.0, 22.0, 56.0, 10.0), levels, level, theme::SCRAP);

    canvas.sprite(SpriteDraw::new(Sprite::Scrap, vec2(360.0, VALUE_Y)).sized(16.0));
    canvas.number_within(
        world.station.scrap.into(),
        vec2(371.0, VALUE_Y),
        66.0,
        VALUE.coloured(theme::SCRAP),
    );
    let wave = match mission.waves.len() {
        0 => "–".into(),
        ENDLESS.. => world.waves.begun.to_string(),
        total => format!("{} / {total}", world.waves.begun),
    };
    canvas.text_within(&wave, vec2(444.0, VALUE_Y), 58.0, VALUE);

    canvas.text("SCORE", vec2(1068.0, LABEL_Y), LABEL.right());
    let width =
        canvas.number_within(world.station.score, vec2(1068.0, VALUE_Y), 96.0, VALUE.right());
    let multiplier = world.station.multiplier(&mission.rules.score);
    if multiplier > 1 {
        canvas.text(
            &format!("×{multiplier}"),
            vec2(1060.0 - width, VALUE_Y),
            VALUE.coloured(theme::AMBER).right(),
        );
    }
}

/// A bar in separate pips, lit up to `share` of them.
fn pips(canvas: &mut Canvas, area: Rect, count: usize, share: f32, colour: Colour) {
    let pitch = area.size().x / count as f32;
    for pip in 0..count {
        let is_lit = (pip as f32 + 0.01) < share * count as f32;
        let piece =
            Rect::new(area.min.x + pitch * pip as f32, area.min.y, pitch - 2.0, area.size().y);
        canvas.fill(piece, if is_lit { colour } else { BORDER });
    }
}

fn next_wave(canvas: &mut Canvas, sim: &Sim) {
    const MOST_KINDS: usize = 5;
    let Some(wave) = sim.mission.waves.get(sim.world.waves.begun) else {
        let note = if sim.mission.waves.is_empty() { "SANDBOX" } else { "LAST WAVE" };
        canvas.text(note, vec2(510.0, 20.0), LABEL.coloured(theme::AMBER));
        return;
    };
    let mut kinds: Vec<(KindId, u32)> = Vec::new();
    for group in &wave.groups {
        match kinds.iter_mut().find(|(kind, _)| *kind == group.kind.id) {
            Some((_, count)) => *count += group.count.0,
            None => kinds.push((group.kind.id, group.count.0)),
        }
    }
    let is_tough = wave.toughness.0 != 1.0;
    canvas.text("NEXT", vec2(510.0, if is_tough { LABEL_Y } else { 20.0 }), LABEL);
    if is_tough {
        let toughness = format!("HP ×{}", figures::number(wave.toughness.0));
        canvas.text_within(&toughness, vec2(510.0, VALUE_Y), 56.0, SMALL.coloured(theme::AMBER));
    }
    let mut x = 568.0;
    for &(kind, count) in kinds.iter().take(MOST_KINDS) {
        portrait(canvas, &sim.mission.kinds[kind], Rect::new(x, 6.0, 27.0, 27.0), Colour::WHITE);
        x += 31.0
            + canvas.number_within(count.into(), vec2(x + 28.0, 20.0), 19.0, SMALL.coloured(TEXT));
    }
    if kinds.len() > MOST_KINDS {
        canvas.text("…", vec2(x - 2.0, 20.0), SMALL);
    }
}

fn call_button(ui: &mut Ui, sim: &Sim) -> Option<Request> {
    let bonus = early_bonus(&sim.world, &sim.mission)?;
    let area = Rect::new(818.0, 7.0, 136.0, 25.0);
    let spot = ui.hot_spot(area);
    ui.frame(area, spot.is_lit);
    let countdown = sim.world.waves.countdown.map(|timer| timer.seconds().ceil());
    let when = countdown
        .filter(|&left| left < 100.0)
        .map_or("Call".into(), |left| format!("Call {left} s"));
    let phrases = [Phrase::Do(Action::NextWave), Phrase::Words(&when)];
    ui.prompt(&phrases, area.centre().with_x(area.min.x + 5.0), SMALL.coloured(TEXT));
    let pay = area.centre() + Vec2::X * (area.size().x / 2.0 - 7.0);
    ui.canvas.text(&format!("+{bonus}"), pay, SMALL.coloured(theme::SCRAP).right());
    spot.is_pressed.then_some(Request::Order(Order::NextWave))
}
