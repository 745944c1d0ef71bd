//! Moves every unit but the ships, each according to its style.

use super::crawling;
use crate::{
    content::{
        kinds::Kinds,
        mission::Mission,
        quantity::{Cells, DT, Seconds, Speed},
        unit::{
            Part, Side, UnitDef,
            movement::{Chase, DiveStyle, FlyStyle, MoveStyle, StalkStyle, WanderStyle},
        },
    },
    field::{
        grid::{FIELD, INSIDE},
        routes::Routes,
    },
    geometry::{
        collision::Rect,
        steering::{self, step_toward},
    },
    sim::{
        event::{Event, Events},
        motion::{Dive, FlyState, Motion, Patrol, Swoop},
        timer::Timer,
        unit::{Fate, Unit},
        units::Units,
        world::GameRng,
    },
};
use glam::Vec2;
use rand::RngExt;
use std::f32::consts::{PI, TAU};

/// A patrol moves on when it is this near to its waypoint.
const WAYPOINT_REACH: f32 = 0.2;
/// The least and the greatest radius of a swoop's turns.
const SWOOP_RADII: [f32; 2] = [0.5, 8.0];
/// Each tick a body turns this share of the way toward where it is going. This affects only the
/// picture.
const BODY_TURN: f32 = 0.15;

/// A unit that is slower than this would take too long to fly in, so it is put on the field at
/// once.
const MIN_ENTRY_SPEED: Speed = Speed(0.25);

/// What every style needs to know about the unit that it moves.
struct Mover {
    pos: Vec2,
    /// The distance that it covers in this tick.
    step_size: f32,
    speed_factor: f32,
    /// Where its target is.
    target: Option<Vec2>,
}

pub fn run(
    units: &mut Units,
    rng: &mut GameRng,
    routes: &Routes,
    mission: &Mission,
    events: &mut Events,
) {
    for index in 0..units.len() {
        let unit = &units[index];
        let def = &mission.kinds[unit.form];
        // A unit chases only once it is on the field. Otherwise it could stop beyond the edge,
        // where it can't be shot.
        let seeks = (def.chases() || def.wanders()) && FIELD.contains(unit.pos);
        let target =
            unit.gun.target.filter(|_| seeks).and_then(|id| units.find(id)).map(|it| it.pos);
        // An owner is older than its parts, so it has moved already.
        let owner = unit.owner.filter(|_| unit.rides()).and_then(|id| units.find(id));
        let owner = owner.map(|owner| (owner.pos, bounds_for_parts(owner)));

        let unit = &mut units[index];
        let (pos, speed_factor, movement) = (unit.pos, unit.speed_factor(), &def.movement);
        let mover = Mover {
            pos,
            step_size: movement.speed.per_tick() * speed_factor,
            speed_factor,
            target,
        };
        let was_warning = matches!(unit.motion, Motion::Dive(Dive::Warning { .. }));
        unit.last_pos = pos;
        let glided = glide(unit, &mission.kinds);
        unit.pos = match (&mut unit.motion, movement.style) {
            _ if let Some(pos) = glided => pos,
            (Motion::Ride(offset), _) => owner.map_or(pos, |(owner, bounds)| {
                bounds.nearest_point(owner + mover.orbit(offset, movement.orbit))
            }),
            (Motion::Withdraw, _) => {
                pos + Vec2::X * mission.rules.waves.withdraw_speed.per_tick() * speed_factor
            }
            (Motion::Still, _) => pos,
            _ if movement.speed < MIN_ENTRY_SPEED && !FIELD.contains(pos) => {
                INSIDE.nearest_point(pos)
            }
            _ if mover.step_size == 0.0 => pos,
            (Motion::Fly(state), MoveStyle::Fly(style)) => {
                mover.fly(state, style, flight_bounds(&mission.kinds[unit.kind], &mission.kinds))
            }
            (Motion::Dive(dive), MoveStyle::Dive(style)) => mover.dive(dive, style),
            (Motion::Stalk { chase_time }, MoveStyle::Stalk(style)) => {
                mover.stalk(chase_time, style)
            }
            (Motion::Patrol(patrol), MoveStyle::Patrol(chase)) => mover.patrol(patrol, chase),
            (Motion::Wander { direction, next_turn }, MoveStyle::Wander(style)) => {
                mover.wander(direction, next_turn, style, rng)
            }
            (Motion::Swoop(swoop), MoveStyle::Swoop { radius }) => mover.swoop(swoop, radius),
            (Motion::Crawl(crawl), _) => crawling::walk(crawl, pos, mover.step_size, routes),
            // Only an altered run file can give a unit the state of another style than its own.
            _ => mover.forward(),
        };
        if !was_warning && matches!(unit.motion, Motion::Dive(Dive::Warning { .. })) {
            events.push(Event::WindingUp((&*unit).into()));
        }
        turn_body(unit, def);
        leave_if_through(unit, routes, events);
    }
}

impl Mover {
    fn forward(&self) -> Vec2 {
        self.pos - Vec2::X * self.step_size
    }

    /// Moves toward `target`, but no nearer than the standoff.
    fn chase(&self, target: Vec2, chase: Chase) -> Vec2 {
        let gap = (self.pos.distance(target) - chase.standoff.0).max(0.0);
        step_toward(self.pos, target, self.step_size.min(gap))
    }

    fn fly(&self, state: &mut FlyState, style: FlyStyle, bounds: Rect) -> Vec2 {
        let FlyStyle { sway, sway_period: period, hold_time, .. } = style;
        let hold_column = state.hold_column.clamp(bounds.min.x, bounds.max.x);
        let is_holding = self.pos.x <= hold_column && state.held < hold_time.ticks();
        state.held += u32::from(is_holding);

        let cycles = if period.0 > 0.0 { self.speed_factor * DT / period.0.max(DT) } else { 0.0 };
        state.cycle = (state.cycle + cycles).fract();
        let sway = sway.0.min(bounds.size().y / 2.0);
        let lane = state.lane.max(bounds.min.y + sway).min(bounds.max.y - sway);
        let goal = lane + sway * steering::wave(state.cycle);
        // The climb is limited, so that a unit flies to a new lane or a boss's new sway instead of
        // jumping there.
        let climb = self.step_size + sway * TAU * cycles;
        let y = self.pos.y + (goal - self.pos.y).clamp(-climb, climb);
        Vec2::new(if is_holding { self.pos.x } else { self.forward().x }, y)
    }

    fn dive(&self, dive: &mut Dive, style: DiveStyle) -> Vec2 {
        match dive {
            Dive::Cruising => {
                if let Some(target) = self.target.filter(|_| INSIDE.contains(self.pos)) {
                    let direction = (target - self.pos).normalize_or(Vec2::NEG_X);
                    *dive = Dive::Warning { direction, left: Timer::new(style.warning) };
                }
                self.forward()
            }
            Dive::Warning { direction, left } => {
                if left.tick().is_done() {
                    *dive = Dive::Diving { direction: *direction };
                }
                self.pos
            }
            Dive::Diving { direction } => {
                let next = self.pos
                    + *direction
                        * self.step_size.max(style.dive_speed.per_tick() * self.speed_factor);
                // A dive ends at the edge of the field, except for the left edge.
                let kept = INSIDE.nearest_point(next).with_x(next.x.min(INSIDE.max.x));
                if kept != next {
                    *dive = Dive::Spent;
                }
                kept
            }
            Dive::Spent => self.forward(),
        }
    }

    fn stalk(&self, chase_time: &mut Timer, style: StalkStyle) -> Vec2 {
        match self.target {
            Some(target) if chase_time.tick().is_running() => self.chase(target, style.chase),
            _ => self.forward(),
        }
    }

    fn patrol(&self, patrol: &mut Patrol, chase: Chase) -> Vec2 {
        if let Some(target) = self.target {
            return self.chase(target, chase);
        }
        let pos = step_toward(self.pos, patrol.route[patrol.next], self.step_size);
        if pos.distance(patrol.route[patrol.next]) <= WAYPOINT_REACH {
            patrol.next = (patrol.next + 1) % patrol.route.len();
        }
        pos
    }

    fn wander(
        &self,
        direction: &mut Vec2,
        next_turn: &mut Timer,
        style: WanderStyle,
        rng: &mut GameRng,
    ) -> Vec2 {
        if next_turn.tick().is_done() {
            let toward =
                self.target.map_or(Vec2::ZERO, |target| (target - self.pos).normalize_or_zero());
            let random = Vec2::from_angle(rng.random_range(-PI..PI));
            *direction = random.lerp(toward, style.lean.0).normalize_or(random);
            *next_turn = Timer::new(style.turn_every);
        }
        let next = self.pos + *direction * self.step_size;
        let kept = INSIDE.nearest_point(next);
        // Bounce off whichever edge it met.
        let inward = (kept - next).signum() * direction.abs();
        *direction = Vec2::select(kept.cmpne(next), inward, *direction);
        kept
    }

    fn swoop(&self, swoop: &mut Swoop, radius: Cells) -> Vec2 {
        // Any waypoint that it would circle for ever comes within its turning radius.
        let radius = radius.0.clamp(SWOOP_RADII[0], SWOOP_RADII[1]);
        let is_reached =
            |next: &mut Vec2| next.distance(self.pos) <= radius.max(self.step_size) * 1.05;
        if swoop.route.len() > 1 {
            swoop.route.pop_if(is_reached);
        }
        if let Some(&next) = swoop.route.last() {
            let wanted = (next - self.pos).normalize_or(swoop.direction);
            let turned = steering::turn_toward(swoop.direction, wanted, self.step_size / radius);
            swoop.direction = turned.normalize_or(Vec2::NEG_X);
        }
        FIELD.grown(2.0 * SWOOP_RADII[1]).nearest_point(self.pos + swoop.direction * self.step_size)
    }

    fn orbit(&self, offset: &mut Vec2, period: Option<Seconds>) -> Vec2 {
        if let Some(Seconds(period)) = period {
            *offset =
                Vec2::from_angle(TAU * DT * self.speed_factor / period.max(DT)).rotate(*offset);
        }
        *offset
    }
}

/// Where a unit's attack moves it to in this tick, if it does. A flier holds there afterwards.
fn glide(unit: &mut Unit, kinds: &Kinds) -> Option<Vec2> {
    unit.glide().filter(|_| unit.can_act())?;
    let glide = &mut unit.gun.attack.as_mut()?.glide;
    let bounds = flight_bounds(&kinds[unit.kind], kinds);
    let pos = glide.as_mut().map(|glide| {
        glide.to = bounds.nearest_point(glide.to);
        glide.advance()
    })?;
    glide.take_if(|glide| glide.left.is_done());
    if let Motion::Fly(state) = &mut unit.motion {
        *state = FlyState { lane: pos.y, cycle: 0.0, hold_column: pos.x, held: state.held + 1 };
    }
    Some(pos)
}

/// Where a unit's centre can be with all of its parts in view.
fn flight_bounds(def: &UnitDef, kinds: &Kinds) -> Rect {
    let fit = |bounds: Rect, Part { kind, at }: &Part| {
        let reach = if kinds[kind.id].movement.orbit.is_some() {
            Rect::around(Vec2::ZERO, Vec2::splat(at.0.length()))
        } else {
            Rect::around(at.0, Vec2::ZERO)
        };
        Rect {
            min: bounds.min.max(INSIDE.min - reach.min),
            max: bounds.max.min(INSIDE.max - reach.max),
        }
    };
    let bounds = def.parts.iter().fold(INSIDE, fit);
    // If the parts are too far apart to fit, the unit stays in the middle.
    let middle = INSIDE.nearest_point(bounds.centre());
    Rect { min: bounds.min.min(middle), max: bounds.max.max(middle) }
}

/// Parts stay in view wherever their owner goes, unless it is on its way in or out.
fn bounds_for_parts(owner: &Unit) -> Rect {
    let is_crossing = matches!(owner.motion, Motion::Fly(_) | Motion::Withdraw)
        && owner.velocity().x.abs() >= MIN_ENTRY_SPEED.per_tick();
    if is_crossing || !FIELD.contains(owner.pos) {
        Rect { min: INSIDE.min.with_x(f32::MIN), max: INSIDE.max.with_x(f32::MAX) }
    } else {
        INSIDE
    }
}

fn turn_body(unit: &mut Unit, def: &UnitDef) {
    let facing = match unit.motion {
        Motion::Still => return,
        Motion::Dive(Dive::Warning { direction, .. }) => direction,
        Motion::Wander { .. } => return unit.heading = unit.gun.angle,
        // A unit that stops to shoot keeps facing left.
        Motion::Fly(_) if matches!(def.movement.style, MoveStyle::Fly(style) if style.hold_time.0 > 0.0) =>
        {
            return;
        }
        Motion::Ride(_) => return,
        _ => unit.velocity(),
    };
    if facing != Vec2::ZERO {
        unit.heading = steering::ease_toward(unit.heading, facing.to_angle(), BODY_TURN);
    }
}

fn leave_if_through(unit: &mut Unit, routes: &Routes, events: &mut Events) {
    let is_through = match &unit.motion {
        Motion::Still | Motion::Ride(_) => false,
        Motion::Withdraw => unit.pos.x > FIELD.max.x + 1.0,
        Motion::Crawl(_) if crawling::is_at_core(unit.pos, routes) => true,
        Motion::Swoop(swoop) => {
            let is_out = swoop.route.len() <= 1 && !FIELD.grown(1.0).contains(unit.pos);
            is_out || swoop.leaks() && unit.pos.x < FIELD.min.x
        }
        _ => unit.pos.x < FIELD.min.x,
    };
    // A swoop that ends elsewhere than the left edge costs no hull, and nor does a friendly unit.
    if is_through && matches!(&unit.motion, Motion::Swoop(swoop) if !swoop.leaks()) {
        unit.fate = Some(Fate::Gone);
    } else if is_through && (unit.side == Side::Player || matches!(unit.motion, Motion::Withdraw)) {
        unit.fate = Some(Fate::Gone);
        events.push(Event::Withdrew((&*unit).into()));
    } else if is_through {
        unit.fate = Some(Fate::Leaked);
    }
}
