//! Brings units onto the field.

use super::{
    event::{Event, Events},
    gun::Gun,
    id::UnitId,
    motion::{Course, Crawl, Dive, Motion, Patrol},
    seat::Seat,
    status::Status,
    timer::{Cooldown, Timer},
    tower::{Tower, TowerState},
    unit::{Origin, Unit},
    units::Units,
    world::GameRng,
};
use crate::{
    content::{
        kind::KindId,
        kinds::Kinds,
        unit::{Role, Side, UnitDef, movement::MoveStyle},
    },
    field::grid::{Area, Cell, FIELD, INSIDE},
};
use glam::Vec2;
use rand::RngExt;
use std::f32::consts::PI;

pub struct Spawner<'a> {
    pub units: &'a mut Units,
    pub rng: &'a mut GameRng,
    pub events: &'a mut Events,
    pub kinds: &'a Kinds,
}

#[derive(Clone, Copy)]
pub struct Arrival<'a> {
    pub kind: KindId,
    pub pos: Vec2,
    /// For a patrol. Empty gives it one of its own.
    pub route: &'a [Vec2],
    pub toughness: f32,
    pub origin: Option<Origin>,
    pub owner: Option<UnitId>,
    pub seat: Option<Seat>,
}

impl Arrival<'_> {
    pub fn new(kind: KindId, pos: Vec2) -> Self {
        Self { kind, pos, route: &[], toughness: 1.0, origin: None, owner: None, seat: None }
    }

    /// Offspring belong to their parent's wave, and are as tough.
    pub fn born_of(parent: &Unit, kind: KindId) -> Self {
        Self {
            toughness: parent.toughness,
            origin: parent.origin.map(|origin| Origin { group: None, ..origin }),
            owner: Some(parent.id),
            seat: parent.seat,
            ..Self::new(kind, parent.pos)
        }
    }
}

impl Spawner<'_> {
    /// Adds a unit and its parts, and gives its place in the vector. There may be no room.
    pub fn spawn(&mut self, arrival: Arrival) -> Option<usize> {
        let def = &self.kinds[arrival.kind];
        let index = self.units.len();
        if !self.units.has_room_for(def.role) {
            return None;
        }
        let motion = first_motion(def, &arrival, self.rng);
        let unit = self.units.add(|id| new_unit(id, def, &arrival, motion));
        self.events.push(Event::Arrived((&*unit).into()));
        for part in &def.parts {
            let riding = Arrival::born_of(&self.units[index], part.kind.id);
            if let Some(rider) = self.spawn(Arrival { pos: arrival.pos + part.at.0, ..riding }) {
                self.units[rider].motion = Motion::Ride(part.at.0);
            }
        }
        Some(index)
    }
}

fn new_unit(id: UnitId, def: &UnitDef, arrival: &Arrival, motion: Motion) -> Unit {
    let &Arrival { kind, pos, toughness, origin, owner, seat, .. } = arrival;
    let facing = if def.side == Side::Player { 0.0 } else { PI };
    let mut gun = Gun { angle: facing, ..Gun::default() };
    gun.start_calm(def.weapon.as_ref());
    let tower = (def.role == Role::Tower).then(|| Tower {
        area: Area::snapped(pos, def.footprint.0),
        value: def.cost.0,
        state: TowerState::Ready,
        waypoints: if def.hatch.is_some() { route_or_loop(arrival.route, pos) } else { Vec::new() },
    });
    Unit {
        id,
        kind,
        form: kind,
        side: def.side,
        seat: seat.filter(|_| def.side == Side::Player),
        pos,
        last_pos: pos,
        half: def.half(),
        heading: facing,
        motion,
        gun,
        health: def.health.0 * toughness,
        shield: def.shield.0 * toughness,
        toughness,
        status: Status::default(),
        fate: None,
        origin,
        owner,
        next_hatch: Cooldown::default(),
        brood: 0,
        tower: tower.map(Box::new),
    }
}

pub(super) fn first_motion(def: &UnitDef, arrival: &Arrival, rng: &mut GameRng) -> Motion {
    let pos = arrival.pos;
    match def.movement.style {
        _ if matches!(def.role, Role::Ship | Role::Tower) => Motion::Still,
        MoveStyle::Fly(style) => {
            // Or every gunship of a group would hold in one pile.
            let stagger = if def.role == Role::Boss { 0.0 } else { rng.random_range(-1.5..1.5) };
            let hold_column = (style.hold_column.0 + stagger).clamp(INSIDE.min.x, INSIDE.max.x);
            Motion::Fly(Course { lane: pos.y, cycle: 0.0, hold_column, held: 0 })
        }
        MoveStyle::Dive(_) => Motion::Dive(Dive::Cruising),
        MoveStyle::Stalk(style) => Motion::Stalk { patience: Timer::new(style.chase_time) },
        MoveStyle::Patrol(_) => {
            // One that flies in from beyond the edge takes up its beat well inside the field.
            let beat =
                if FIELD.contains(pos) { pos } else { pos.with_x(rng.random_range(18.0..27.0)) };
            Motion::Patrol(Patrol { route: route_or_loop(arrival.route, beat), next: 0 })
        }
        MoveStyle::Wander(_) => {
            Motion::Wander { direction: Vec2::ZERO, next_turn: Timer::default() }
        }
        MoveStyle::Crawl => {
            Motion::Crawl(Box::new(Crawl { step: Cell::at(pos), ..Crawl::default() }))
        }
    }
}

fn route_or_loop(route: &[Vec2], round: Vec2) -> Vec<Vec2> {
    if !route.is_empty() {
        return route.to_vec();
    }
    let corners = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
    corners.map(|side| INSIDE.nearest_point(round + side * 2.5)).to_vec()
}
