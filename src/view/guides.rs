//! Marks on the ground that tell the player what will happen: routes, ranges and entrances.

use super::{
    animation::pulse,
    backdrop::{core_area, gate_facing},
    projection::{CELL, to_screen},
    theme,
};
use crate::{
    art::Sprite,
    content::{kind::KindId, kinds::Kinds},
    draw::{Canvas, Colour, Layer, SpriteDraw},
    field::{
        grid::{Cell, CellSet},
        routes::Routes,
    },
    sim::{Sim, motion::Motion, waves::Entrance},
};
use glam::Vec2;
use std::f32::consts::PI;

pub(super) fn ground(canvas: &mut Canvas, sim: &Sim, time: f32) {
    routes(
        canvas.on(Layer::Ground),
        &sim.board.routes,
        sim.board.gates,
        time,
        theme::RED.faded(0.8),
    );
    for unit in sim.world.enemies().take(200) {
        match &unit.motion {
            Motion::Patrol(patrol) => {
                patrol_route(canvas, &patrol.route, time, theme::RED.faded(0.16))
            }
            Motion::Crawl(crawl) if !crawl.kept_route.is_empty() => {
                let steps = crawl.kept_route.windows(2).map(|step| (step[1], step[0]));
                steps.for_each(|(from, to)| dots(canvas, from, to, time, theme::AMBER));
            }
            _ => {}
        }
    }
    for gate in sim.board.gates.iter() {
        let glow = SpriteDraw::new(Sprite::Glow, to_screen(gate.centre())).sized(84.0);
        canvas
            .on(Layer::Glow)
            .sprite(glow.tinted(theme::RED.faded(0.25 + 0.15 * pulse(time * 0.6))));
    }
    core(canvas, sim, time);
    entrances(canvas.on(Layer::Ground), sim, time);
}

/// Draws the route from each gate to the core, as dots that flow along it.
pub fn routes(canvas: &mut Canvas, routes: &Routes, gates: CellSet, time: f32, colour: Colour) {
    routes.steps(gates).into_iter().for_each(|(from, to)| dots(canvas, from, to, time, colour));
}

fn dots(canvas: &mut Canvas, from: Cell, to: Cell, time: f32, colour: Colour) {
    const DOTS_PER_CELL: f32 = 3.0;
    for dot in 0..DOTS_PER_CELL as u32 {
        let along = (dot as f32 + (time * 1.2).fract()) / DOTS_PER_CELL;
        let pos = to_screen(from.centre().lerp(to.centre(), along));
        canvas.sprite(SpriteDraw::new(Sprite::Star, pos).tinted(colour));
    }
}

/// A patrol's loop.
pub fn patrol_route(canvas: &mut Canvas, route: &[Vec2], time: f32, colour: Colour) {
    let legs = if route.len() > 2 { route.len() } else { route.len().saturating_sub(1) };
    for (from, to) in route.iter().zip(route.iter().cycle().skip(1)).take(legs) {
        canvas.dashes(to_screen(*from), to_screen(*to), time, 1.0, colour);
    }
}

/// The ring that shows how far a form's weapon reaches, if it has one.
pub fn range(canvas: &mut Canvas, kinds: &Kinds, form: KindId, centre: Vec2, colour: Colour) {
    if let Some(weapon) = &kinds[form].weapon {
        canvas.arc(to_screen(centre), weapon.range.0 * CELL, 1.0, 1.3, colour);
    }
}

/// Draws the core, which turns red and spins faster when the hull is low.
fn core(canvas: &mut Canvas, sim: &Sim, time: f32) {
    let Some(area) = core_area(&sim.mission.map) else { return };
    let hull = sim.world.station.hull as f32 / sim.mission.hull as f32;
    let size = area.size().min_element().min(96.0);
    let at = |sprite| SpriteDraw::new(sprite, area.centre());
    let (colour, speed) =
        if hull < theme::LOW_HULL { (theme::RED, 1.6) } else { (theme::CYAN, 0.4) };
    let lit = Colour::WHITE.mixed(theme::FAINT, if hull > 0.0 { 0.0 } else { 1.0 });
    canvas.on(Layer::Ground).sprite(at(Sprite::Core).sized(size * 0.8).tinted(lit));
    canvas.sprite(at(Sprite::CoreRing).sized(size * 0.97).turned(time * speed).tinted(lit));
    let glow = colour.faded(0.25 + 0.3 * pulse(time * speed));
    canvas.on(Layer::Glow).sprite(at(Sprite::Glow).sized(size * 1.2).tinted(glow));
}

/// Chevrons where the next wave will come in, and where the present one is about to.
fn entrances(canvas: &mut Canvas, sim: &Sim, time: f32) {
    const WARNING_TICKS: u32 = 150;
    let Sim { mission, world, board, .. } = sim;
    let next = world.waves.countdown.map(|_| (world.waves.begun, None));
    let active = world.waves.active.iter().map(|wave| (wave.index, Some(wave.age)));
    for (wave, age) in active.chain(next) {
        for (number, group) in mission.waves[wave].groups.iter().enumerate() {
            if canvas.is_spent() {
                return;
            }
            let starts = group.spawn_tick(0);
            if age.is_some_and(|age| !(starts.saturating_sub(WARNING_TICKS)..starts).contains(&age))
            {
                continue;
            }
            let entrance = Entrance::of(
                group,
                &mission.kinds[group.kind.id],
                board.gates,
                world.seed,
                (wave, number),
            );
            for mark in entrance.markers() {
                let (way, start) = match entrance {
                    Entrance::Gates(_) => (gate_facing(Cell::at(mark), &board.routes), 30.0),
                    _ => (Vec2::from_angle(PI), -8.0),
                };
                for chevron in 0..3 {
                    let pos = to_screen(mark) + way * (start + 11.0 * chevron as f32);
                    let glow = 0.2 + 0.8 * pulse(time * 1.5 - chevron as f32 * 0.2);
                    let drawn =
                        SpriteDraw::new(Sprite::Chevron, pos).turned(way.to_angle()).scaled(1.3);
                    canvas.sprite(drawn.tinted(theme::RED.faded(glow)));
                }
            }
        }
    }
}
