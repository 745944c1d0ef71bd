//! Finds the points on the field that an attack names.

use super::runner::{Actor, Runner};
use crate::{
    content::{
        attack::cue::{Coordinate, Landmark, Spot},
        unit::Role,
    },
    field::grid::{COLUMNS, Cell, FIELD, INSIDE, ROWS},
    sim::{attack::Emitter, unit::Unit},
};
use glam::Vec2;
use rand::{RngExt, seq::IteratorRandom};

impl Runner<'_, '_> {
    pub(super) fn locate(&mut self, Spot([x, y]): Spot, actor: Actor, emitter: Emitter) -> Vec2 {
        let mut point = |coordinate| match coordinate {
            Coordinate::Fixed(number) => Vec2::splat(number),
            Coordinate::Of(landmark) => self.find(landmark, actor, emitter),
        };
        // Both coordinates of a random landmark must come from the same pick.
        let first = point(x);
        FIELD.nearest_point(if x == y { first } else { first.with_y(point(y).y) })
    }

    /// If there is no such thing on the field, it gives the best that there is.
    fn find(&mut self, landmark: Landmark, actor: Actor, emitter: Emitter) -> Vec2 {
        let found = match landmark {
            Landmark::Unit => Some(actor.pos),
            Landmark::Mark => emitter.mark,
            Landmark::Target => self.target_of(actor).or_else(|| self.nearest_ship(actor)),
            Landmark::Ship => self.nearest_ship(actor),
            Landmark::Tower => self.random_tower(actor).or_else(|| self.middle_of_a_route()),
            Landmark::Route => self.middle_of_a_route(),
            Landmark::Random => {
                let area = INSIDE.grown(-1.0);
                Some(area.min + area.size() * Vec2::new(self.rng.random(), self.rng.random()))
            }
        };
        found.unwrap_or(self.fight.mission.ship.start)
    }

    fn target_of(&self, actor: Actor) -> Option<Vec2> {
        let units = &*self.fight.units;
        Some(units.find(units[actor.index?].gun.target?)?.pos)
    }

    fn nearest_ship(&mut self, actor: Actor) -> Option<Vec2> {
        self.spend(self.fight.units.len());
        let kinds = &self.fight.mission.kinds;
        let ships = actor.hostiles(self.fight.units).filter(|it| kinds[it.form].role == Role::Ship);
        let distance = |pos: &Vec2| pos.distance_squared(actor.pos);
        ships.map(|ship| ship.pos).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn random_tower(&mut self, actor: Actor) -> Option<Vec2> {
        self.spend(4 * self.fight.units.len());
        let kinds = &self.fight.mission.kinds;
        let towers = actor.hostiles(self.fight.units).filter(|unit| unit.tower.is_some());
        let armed = towers.clone().filter(|tower| kinds[tower.form].is_armed());
        let tower = armed.choose_stable(self.rng).or_else(|| towers.choose_stable(self.rng));
        tower.map(|tower| tower.pos)
    }

    fn middle_of_a_route(&mut self) -> Option<Vec2> {
        self.spend((2 * COLUMNS * ROWS) as usize);
        let route = self.board.routes.walk(self.board.gates.iter().choose_stable(self.rng)?);
        let step = route.clone().count() as f32 * self.rng.random_range(0.35..0.55);
        route.clone().nth(step as usize).map(Cell::centre)
    }
}

impl Actor {
    fn hostiles(self, units: &[Unit]) -> impl Iterator<Item = &Unit> + Clone {
        units.iter().filter(move |unit| self.source.side.fights(unit.side) && unit.is_alive())
    }
}
