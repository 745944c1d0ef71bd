//! Compares new towers, upgrades and walls by how much each adds for its price.

use super::{
    forecast::{Forecast, PlannedTower, max_forecasts},
    own_towers,
    traffic::Traffic,
};
use crate::{
    bot::kind::BuildingSkill,
    content::{kind::KindId, unit::UnitDef},
    field::{
        grid::{Area, Cell, CellSet},
        routes::Routes,
    },
    sim::{Sim, input::Order, placement::crawler_cells, world::GameRng},
};
use glam::IVec2;
use rand::{RngExt, seq::IndexedRandom};

/// It considers only this many of each, so that one decision never holds up a tick for long.
const MAX_BLUEPRINTS: usize = 16;
const MAX_UPGRADES: usize = 500;
const WALLS_TRIED: usize = 20;
const LONGEST_WALL: i32 = 12;
/// A wall's gain is multiplied by this, because it also helps towers that are not built yet.
const WALL_BONUS: f32 = 2.5;
/// Scrap does nothing while it is saved up, so this share of the shortfall is added to a price.
const SAVING_PENALTY: f32 = 0.25;

struct Offer {
    orders: Vec<Order>,
    gain: f32,
    cost: u32,
}

struct Planner<'a> {
    sim: &'a Sim,
    traffic: &'a Traffic,
    defences: Vec<PlannedTower>,
    forecast: Forecast<'a>,
    crawlers: CellSet,
    /// Every cell of every gate's route.
    route_cells: Vec<Cell>,
}

/// The orders for the best purchase, whether or not it is affordable yet. There are none if nothing
/// would help.
pub fn best_buy(
    sim: &Sim,
    traffic: &Traffic,
    skill: BuildingSkill,
    rng: &mut GameRng,
) -> Vec<Order> {
    let (routes, defences) = (&sim.board.routes, PlannedTower::all(sim));
    let planner = Planner {
        sim,
        traffic,
        forecast: Forecast::new(sim, traffic, routes, &defences),
        defences,
        crawlers: crawler_cells(&sim.world.units),
        route_cells: sim.board.gates.iter().flat_map(|gate| routes.walk(gate)).collect(),
    };
    let mut offers: Vec<_> = planner.upgrades().take(MAX_UPGRADES).collect();
    let mut forecasts_left = max_forecasts(sim, traffic, &planner.defences);
    for &kind in sim.mission.towers.iter().take(MAX_BLUEPRINTS) {
        let def = &sim.mission.kinds[kind];
        let forecasts = if def.is_armed() { 1 } else { WALLS_TRIED }.min(forecasts_left);
        forecasts_left -= forecasts;
        if def.is_armed() && forecasts > 0 {
            offers.extend(planner.tower(kind, skill, rng));
        } else if skill.is_expert && def.footprint.0 == IVec2::ONE {
            offers.extend((0..forecasts).filter_map(|_| planner.wall(kind, rng)));
        }
    }
    let scored = offers.into_iter().filter(|offer| offer.gain > 1e-3).map(|offer| {
        let short = offer.cost.saturating_sub(sim.world.station.scrap);
        let price = offer.cost.max(1) as f32 + short as f32 * SAVING_PENALTY;
        (offer.gain / price * (1.0 + skill.price_error * rng.random_range(-1.0..1.0)), offer.orders)
    });
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec::new(), |(_, orders)| orders)
}

impl Planner<'_> {
    fn upgrades(&self) -> impl Iterator<Item = Offer> {
        let kinds = &self.sim.mission.kinds;
        own_towers(self.sim).zip(&self.defences).flat_map(move |((_, cell), old)| {
            kinds[old.form].upgrades.iter().map(move |new| Offer {
                orders: vec![Order::Upgrade { cell, branch: Some(new.id) }],
                gain: self.forecast.gain_replacing(Some(old.form), new.id, old.pos),
                cost: kinds[new.id].cost.0,
            })
        })
    }

    /// Offers a tower at the best of some random sites. An expert also tries the cells round that
    /// site.
    fn tower(&self, kind: KindId, skill: BuildingSkill, rng: &mut GameRng) -> Option<Offer> {
        let def = &self.sim.mission.kinds[kind];
        let area = |corner| Area { corner, size: def.footprint.0 };
        let fits = |corner: &Cell| area(*corner).cells().all(|cell| self.is_free(cell, def));
        let rate = |corner| (corner, self.forecast.gain(kind, area(corner).rect().centre()));
        let by_gain = |a: &(Cell, f32), b: &(Cell, f32)| b.1.total_cmp(&a.1);

        let free: Vec<_> = Cell::all().filter(fits).collect();
        let sample = (0..skill.sites).filter_map(|_| free.choose(rng).copied());
        let mut sites: Vec<_> = sample.map(rate).collect();
        if let Some((best, _)) = sites.iter().copied().min_by(by_gain).filter(|_| skill.is_expert) {
            let around = Area { corner: best.offset(-1, -1), size: IVec2::splat(3) };
            sites.extend(around.cells().filter(fits).map(rate));
        }
        sites.sort_by(by_gain);
        sites.into_iter().find_map(|(cell, mut gain)| {
            let routes = self.check_site(area(cell), def)?;
            if skill.is_expert && area(cell).cells().any(|cell| self.route_cells.contains(&cell)) {
                let tower = PlannedTower { form: kind, pos: area(cell).rect().centre() };
                gain = self.gain_with(&routes, &[&self.defences[..], &[tower]].concat());
            }
            Some(Offer { orders: vec![Order::Build { kind, cell }], gain, cost: def.cost.0 })
        })
    }

    /// Offers a straight wall across the route, closed at one end and with a gap at the other.
    fn wall(&self, kind: KindId, rng: &mut GameRng) -> Option<Offer> {
        let def = &self.sim.mission.kinds[kind];
        let &through = self.route_cells.choose(rng).filter(|&&cell| self.is_free(cell, def))?;
        let onward = self.sim.board.routes.next(through)?;
        let along = if onward.0 == through.0 { IVec2::X } else { IVec2::Y };
        let nth = |n: i32| through.offset(along.x * n, along.y * n);
        let room = |way: i32| (1..).take_while(|n| self.is_free(nth(n * way), def)).count() as i32;
        let (mut first, mut last) = (-room(-1), room(1));
        if rng.random() {
            first = (first + 1).max(last - LONGEST_WALL)
        } else {
            last = (last - 1).min(first + LONGEST_WALL)
        }
        let area = Area { corner: nth(first), size: IVec2::ONE + along * (last - first) };
        let routes = (first..=last).contains(&0).then(|| self.check_site(area, def))??;
        let orders: Vec<_> = area.cells().map(|cell| Order::Build { kind, cell }).collect();
        let cost = def.cost.0.saturating_mul(orders.len() as u32);
        Some(Offer { orders, gain: self.gain_with(&routes, &self.defences) * WALL_BONUS, cost })
    }

    fn is_free(&self, cell: Cell, def: &UnitDef) -> bool {
        self.sim.board.obstacle_at(cell, &def.blocked_by, &self.crawlers).is_none()
    }

    /// The routes that building here would give, as a player sees them before placing a tower.
    fn check_site(&self, area: Area, def: &UnitDef) -> Option<Routes> {
        self.sim.board.check_site(area, &def.blocked_by, &self.crawlers).ok()
    }

    fn gain_with(&self, routes: &Routes, defences: &[PlannedTower]) -> f32 {
        Forecast::new(self.sim, self.traffic, routes, defences).worth() - self.forecast.worth()
    }
}
