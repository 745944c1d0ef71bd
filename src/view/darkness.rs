//! The dark that some attacks bring, in which only the towers and the ships give light.

use super::{
    projection::{CELL, FIELD_AREA, to_field, to_screen},
    theme,
};
use crate::{
    art::Sprite,
    content::unit::Side,
    draw::{Canvas, Colour, Layer, SpriteDraw},
    geometry::collision::Rect,
    sim::{Sim, unit::Unit},
};
use glam::Vec2;
use itertools::iproduct;

/// How far light reaches, in cells.
const REACH: f32 = 3.2;
const DEEPEST: f32 = 0.88;
const FADE_SECONDS: f32 = 0.8;
/// The shade is part of the backdrop, which is costly to paint, so it fades in only this many steps.
const STEPS: f32 = 4.0;
/// The side of each square of shade, in screen pixels.
const TILE: f32 = 10.0;
const MAX_LAMPS: usize = 64;

#[derive(Default)]
pub struct Darkness {
    /// From 0 in full light, to 1.
    level: f32,
    is_wanted: bool,
    /// The towers that give light.
    lamps: Vec<Vec2>,
}

impl Darkness {
    pub fn after_tick(&mut self, Sim { world, mission, .. }: &Sim) {
        let mut attacks = world.units.iter().filter_map(|unit| unit.gun.attack.as_ref());
        self.is_wanted = attacks.any(|attack| mission.kinds.attacks[attack.id].is_dark);
        self.lamps.clear();
        if self.is_wanted || self.level > 0.0 {
            let is_lit = |unit: &&Unit| {
                unit.side == Side::Player
                    && mission.kinds[unit.form].is_armed()
                    && unit.speed_factor() == 1.0
            };
            let towers = world.units.iter().filter(is_lit).filter_map(|unit| unit.tower.as_ref());
            self.lamps.extend(towers.map(|tower| tower.area.rect().centre()).take(MAX_LAMPS));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let change = seconds / FADE_SECONDS * if self.is_wanted { 1.0 } else { -1.0 };
        self.level = (self.level + change).clamp(0.0, 1.0);
    }

    /// How much of its colour something at this point loses.
    pub fn at(&self, pos: Vec2) -> f32 {
        let nearest =
            self.lamps.iter().map(|lamp| lamp.distance(pos)).fold(REACH, f32::min) / REACH;
        DEEPEST * self.step() / STEPS * nearest * nearest * (3.0 - 2.0 * nearest)
    }

    /// These bytes change whenever the shade does.
    pub fn key(&self) -> impl Iterator<Item = u8> {
        let lamps = self
            .lamps
            .iter()
            .flat_map(|lamp| (*lamp * 2.0).to_array())
            .filter(|_| self.step() > 0.0);
        lamps.chain([self.step()]).map(|number| number as u8)
    }

    pub fn paint_shade(&self, canvas: &mut Canvas) {
        let tiles = (FIELD_AREA.size() / TILE).as_uvec2();
        for (x, y) in iproduct!(0..tiles.x, 0..tiles.y).take_while(|_| self.step() > 0.0) {
            let min = FIELD_AREA.min + Vec2::new(x as f32, y as f32) * TILE;
            let tile = Rect { min, max: min + TILE };
            canvas.fill(tile, Colour::BLACK.faded(self.at(to_field(tile.centre()))));
        }
    }

    pub fn draw_ship_lights(&self, canvas: &mut Canvas, sim: &Sim) {
        for (_, ship) in sim.world.ships().filter(|_| self.level > 0.0) {
            let light =
                SpriteDraw::new(Sprite::Glow, to_screen(ship.pos)).sized(2.0 * REACH * CELL);
            canvas.on(Layer::Glow).sprite(light.tinted(theme::ICE.faded(0.3 * self.level)));
        }
    }

    fn step(&self) -> f32 {
        (self.level * STEPS).round()
    }
}
