//! The sky, the deck and the stars.

use super::{
    animation::{noise, pulse},
    darkness::Darkness,
    projection::{CELL, FIELD_AREA, area_to_screen, to_field, to_screen},
    theme,
};
use crate::{
    art::Sprite,
    content::sector::Sector,
    draw::{Canvas, Colour, Layer, SpriteDraw, viewport::SCREEN},
    field::{
        board::Board,
        grid::{Area, COLUMNS, Cell, FIELD, ROWS},
        map::{Map, Terrain},
        routes::Routes,
    },
    geometry::collision::Rect,
    sim::Sim,
};
use glam::{IVec2, Vec2};
use std::f32::consts::FRAC_PI_2;
use xxhash_rust::xxh3::xxh3_64_with_seed;

const STARS: u32 = 170;
/// Dims a landmark, so that nobody takes it for something to shoot.
const LANDMARK_TINT: Colour = Colour::hex(0x9096a8);

/// Draws open space, as a background for menus.
pub fn sky(canvas: &mut Canvas, sector: Sector) {
    canvas.backdrop(sector.index() as u64, |canvas| {
        canvas.cover(sector.sky(), SCREEN, Colour::WHITE);
        stars(canvas, 0.0, |_| true);
    });
}

pub(super) fn field(canvas: &mut Canvas, sim: &Sim, darkness: &Darkness, time: f32) {
    let (map, sector) = (&sim.mission.map, sim.mission.sector);
    let terrain: Vec<u8> =
        Cell::all().map(|cell| map.at(cell) as u8).chain(darkness.key()).collect();
    canvas.backdrop(xxh3_64_with_seed(&terrain, sector.index() as u64), |canvas| {
        let (sky, landmark) = (sector.sky(), sector.landmark());
        canvas.cover(sky, SCREEN, Colour::WHITE);
        canvas.sprite(
            SpriteDraw::new(landmark, clearest_sky(map)).scaled(1.15).tinted(LANDMARK_TINT),
        );
        deck(canvas, map);
        darkness.paint_shade(canvas);
    });
    stars(canvas.on(Layer::Ground), time, |point| {
        map.at(Cell::at(to_field(point))) == Terrain::Void
    });
}

/// Draws three layers of stars. The nearer ones are brighter and move faster.
fn stars(canvas: &mut Canvas, time: f32, shows: impl Fn(Vec2) -> bool) {
    for star in 0..STARS {
        let nearness = [0.25, 0.25, 0.25, 0.5, 0.5, 1.0][star as usize % 6];
        let home = Vec2::new(noise(star, 1), noise(star, 2)) * SCREEN.max;
        let pos = home.with_x((home.x - time * 16.0 * nearness).rem_euclid(SCREEN.max.x));
        let twinkle = 0.75 + 0.25 * pulse(time * 0.4 + noise(star, 3));
        if shows(pos) {
            let tint = theme::ICE
                .mixed(Colour::WHITE, noise(star, 4))
                .faded((0.35 + 0.5 * nearness) * twinkle);
            canvas.sprite(
                SpriteDraw::new(Sprite::Star, pos).scaled(0.45 + 0.45 * nearness).tinted(tint),
            );
        }
    }
}

/// Where a landmark is least hidden by the deck.
fn clearest_sky(map: &Map) -> Vec2 {
    let void_round = |centre: &Cell| {
        let area = Area { corner: centre.offset(-2, -2), size: IVec2::splat(5) };
        area.cells().filter(|&cell| cell.on_field() && map.at(cell) == Terrain::Void).count()
    };
    // Columns from 28 are left clear, since that is where enemies must be spotted.
    let best = Cell::all().filter(|cell| cell.0 < 28).max_by_key(|cell| (void_round(cell), cell.0));
    to_screen(best.unwrap_or_default().centre())
}

fn deck(canvas: &mut Canvas, map: &Map) {
    let is_void = |cell: Cell| cell.on_field() && map.at(cell) == Terrain::Void;
    let cell_noise = |cell: Cell, salt: u32| noise((cell.0 + cell.1 * 64) as u32, salt);
    let routes = Board::new(map.clone()).routes;
    let solid = || Cell::all().filter(|&cell| !is_void(cell));
    for cell in solid() {
        let tile = match (map.at(cell), cell_noise(cell, 0)) {
            (Terrain::Core, _) => Sprite::CorePlate,
            (_, ..0.035) => Sprite::DeckB,
            (_, ..0.06) => Sprite::DeckC,
            (_, ..0.095) => Sprite::DeckD,
            _ => Sprite::DeckA,
        };
        // Plates of a few cells share a shade, which breaks up the expanse.
        let plate = Cell((cell.0 + cell.1 / 2) / 3, cell.1 / 2);
        let shade = Colour::WHITE.mixed(Colour::BLACK, 0.16 * cell_noise(plate, 1));
        let area = Rect::around(to_screen(cell.centre()), Vec2::splat(CELL / 2.0));
        canvas.cover(tile, area, shade);
        for seam in [Vec2::new(CELL, 1.0), Vec2::new(1.0, CELL)] {
            canvas.fill(Rect { max: area.min + seam, ..area }, theme::ICE.faded(0.04));
        }
    }
    for cell in solid() {
        let at = |sprite| SpriteDraw::new(sprite, to_screen(cell.centre()));
        for (turns, (right, down)) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate() {
            if is_void(cell.offset(right, down)) {
                canvas.sprite(at(Sprite::DeckEdge).turned(FRAC_PI_2 * turns as f32));
            }
        }
        if is_void(cell.offset(0, 1)) {
            canvas
                .sprite(SpriteDraw::new(Sprite::DeckSkirt, to_screen(cell.offset(0, 1).centre())));
        }
        match map.at(cell) {
            Terrain::Wreck => {
                let wreck = [Sprite::WreckA, Sprite::WreckB, Sprite::WreckC]
                    [(cell_noise(cell, 2) * 3.0) as usize];
                canvas.sprite(at(Sprite::Scorch).tinted(Colour::BLACK.faded(0.5)));
                canvas.sprite(at(wreck).turned(FRAC_PI_2 * (cell_noise(cell, 3) * 4.0).floor()));
            }
            Terrain::Gate => {
                canvas.sprite(at(Sprite::Gate).turned(gate_facing(cell, &routes).to_angle()))
            }
            _ => {}
        }
    }
    if let Some(core) = core_area(map) {
        canvas.sprite(
            SpriteDraw::new(Sprite::Glow, core.centre())
                .sized(300.0)
                .tinted(theme::CYAN.faded(0.22)),
        );
    }
    // The left edge glows, because whatever crosses it costs hull.
    let edge = Rect { max: FIELD_AREA.max.with_x(22.0), ..FIELD_AREA };
    canvas.horizontal_gradient(edge, theme::CYAN.faded(0.16), theme::CYAN.faded(0.0));
}

/// The direction that a gate faces: inward if it is on an edge, and otherwise along its route.
pub(super) fn gate_facing(gate: Cell, routes: &Routes) -> Vec2 {
    let first_step = routes.next(gate).map_or(Vec2::NEG_X, |next| next.centre() - gate.centre());
    match gate {
        Cell(_, 0) => Vec2::Y,
        Cell(_, row) if row == ROWS - 1 => Vec2::NEG_Y,
        Cell(0, _) => Vec2::X,
        Cell(column, _) if column == COLUMNS - 1 => Vec2::NEG_X,
        _ if first_step.x != 0.0 => first_step.with_y(0.0),
        _ => first_step,
    }
}

/// The screen area of the block of core cells whose top left corner is the first core cell.
pub(super) fn core_area(map: &Map) -> Option<Rect> {
    let corner = Cell::all().find(|&cell| map.at(cell) == Terrain::Core)?;
    let run = |right, down| {
        (0..).take_while(|n| map.at(corner.offset(n * right, n * down)) == Terrain::Core).count()
    };
    let size = IVec2::new(run(1, 0) as i32, run(0, 1) as i32);
    Some(area_to_screen(Area { corner, size }.rect()))
}

/// Draws a small picture of a map, for menus.
pub fn thumbnail(canvas: &mut Canvas, map: &Map, area: Rect) {
    canvas.panel(area.grown(4.0), 4.0, theme::NIGHT, theme::BORDER);
    let cell_size = area.size() / FIELD.max;
    let seam = if cell_size.x >= 12.0 { 1.0 } else { 0.0 };
    let centre = |cell: Cell| area.min + cell.centre() * cell_size;
    for cell in Cell::all() {
        let colour = match map.at(cell) {
            Terrain::Void => continue,
            Terrain::Deck => theme::BORDER,
            Terrain::Wreck => theme::FAINT,
            Terrain::Gate => theme::RED,
            Terrain::Core => theme::CYAN,
        };
        let tile = Rect::around(centre(cell), cell_size / 2.0);
        canvas.fill(Rect { max: tile.max - seam, ..tile }, colour);
    }
    let board = Board::new(map.clone());
    for (from, to) in board.routes.steps(board.gates) {
        canvas.line(centre(from), centre(to), cell_size.x / 12.0, theme::RED.faded(0.8));
    }
}

#[test]
fn a_gate_away_from_the_edge_faces_along_its_route() {
    let open = Cell::all().collect();
    for (core, way) in [(Cell(30, 7), Vec2::X), (Cell(9, 1), Vec2::NEG_Y), (Cell(2, 14), -Vec2::X)]
    {
        assert_eq!(
            gate_facing(Cell(9, 7), &Routes::flood(open, [core].into_iter().collect())),
            way
        );
    }
}
