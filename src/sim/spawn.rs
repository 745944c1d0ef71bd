//! Brings units onto the field.

use super::{
    event::{Event, Events},
    gun::Gun,
    id::UnitId,
    motion::{Crawl, Dive, FlyState, Motion, Patrol, Swoop},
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
pub struct SpawnRequest<'a> {
    pub kind: KindId,
    pub pos: Vec2,
    /// The waypoints of a patrol or a swoop. If there are none, it gets a small loop of its own.
    pub route: &'a [Vec2],
    pub toughness: f32,
    pub origin: Option<Origin>,
    pub owner: Option<UnitId>,
    pub seat: Option<Seat>,
}

impl SpawnRequest<'_> {
    pub fn new(kind: KindId, pos: Vec2) -> Self {
        Self { kind, pos, route: &[], toughness: 1.0, origin: None, owner: None, seat: None }
    }

    /// A unit that another one launches or splits into inherits its wave, its toughness and its
    /// seat.
    pub fn child_of(parent: &Unit, kind: KindId) -> Self {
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
    /// Adds a unit and its parts, and returns its index. Returns None if there are too many units.
    pub fn spawn(&mut self, request: SpawnRequest) -> Option<usize> {
        let def = &self.kinds[request.kind];
        let index = self.units.len();
        if !self.units.has_room_for(def.role) {
            return None;
        }
        let motion = first_motion(def, &request, self.rng);
        let unit = self.units.add(|id| new_unit(id, def, &request, motion));
        self.events.push(Event::Arrived((&*unit).into()));
        for part in &def.parts {
            let riding = SpawnRequest::child_of(&self.units[index], part.kind.id);
            if let Some(rider) = self.spawn(SpawnRequest { pos: request.pos + part.at.0, ..riding })
            {
                self.units[rider].motion = Motion::Ride(part.at.0);
            }
        }
        Some(index)
    }
}

fn new_unit(id: UnitId, def: &UnitDef, request: &SpawnRequest, motion: Motion) -> Unit {
    let &SpawnRequest { kind, pos, toughness, origin, owner, seat, .. } = request;
    let facing = if def.side == Side::Player { 0.0 } else { PI };
    let mut gun = Gun { angle: facing, ..Gun::default() };
    gun.start_calm(def.weapon.as_ref());
    let mut status = Status::default();
    status.start_phase(def);
    let tower = (def.role == Role::Tower).then(|| Tower {
        area: Area::snapped(pos, def.footprint.0),
        value: def.cost.0,
        state: TowerState::Ready,
        waypoints: if def.hatch.is_some() { route_or_loop(request.route, pos) } else { Vec::new() },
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
        status,
        fate: None,
        origin,
        owner,
        is_summoned: false,
        next_hatch: Cooldown::default(),
        launched_count: 0,
        tower: tower.map(Box::new),
    }
}

pub(super) fn first_motion(def: &UnitDef, request: &SpawnRequest, rng: &mut GameRng) -> Motion {
    let pos = request.pos;
    match def.movement.style {
        _ if matches!(def.role, Role::Ship | Role::Tower) => Motion::Still,
        MoveStyle::Fly(style) => {
            // Each unit holds at a slightly different column, so that a group doesn't end up in one
            // pile.
            let stagger = if def.role == Role::Boss { 0.0 } else { rng.random_range(-1.5..1.5) };
            let hold_column = (style.hold_column.0 + stagger).clamp(INSIDE.min.x, INSIDE.max.x);
            Motion::Fly(FlyState { lane: pos.y, cycle: 0.0, hold_column, held: 0 })
        }
        MoveStyle::Dive(_) => Motion::Dive(Dive::Cruising),
        MoveStyle::Stalk(style) => Motion::Stalk { chase_time: Timer::new(style.chase_time) },
        MoveStyle::Patrol(_) => {
            // A unit that flies in from beyond the edge patrols round a point well inside the
            // field.
            let centre =
                if FIELD.contains(pos) { pos } else { pos.with_x(rng.random_range(18.0..27.0)) };
            Motion::Patrol(Patrol { route: route_or_loop(request.route, centre), next: 0 })
        }
        MoveStyle::Wander(_) => {
            Motion::Wander { direction: Vec2::ZERO, next_turn: Timer::default() }
        }
        MoveStyle::Swoop { .. } => Motion::Swoop(Swoop::along(request.route, pos)),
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
