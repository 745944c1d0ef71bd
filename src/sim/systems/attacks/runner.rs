//! Carries out an attack's cues as their time comes.

use crate::{
    content::{
        attack::cue::{Action, Cue, Fire, Spot},
        kind::KindId,
        quantity::Seconds,
        unit::{Role, movement::MoveStyle},
        weapon::Weapon,
    },
    field::{
        board::Board,
        grid::{FIELD, INSIDE},
    },
    geometry::steering::wrap,
    sim::{
        attack::{Attack, Emitter, Glide},
        damage::Fight,
        event::Event,
        firing::{self, Launch},
        motion::Motion,
        shot::{DamageSource, Shots, WeaponRef},
        spatial::SpatialIndex,
        spawn::{SpawnRequest, Spawner},
        timer::Timer,
        world::GameRng,
    },
};
use glam::Vec2;

pub struct Runner<'a, 'b> {
    pub fight: &'a mut Fight<'b>,
    pub shots: &'a mut Shots,
    pub spatial: &'a mut SpatialIndex,
    pub rng: &'a mut GameRng,
    pub board: &'a Board,
    pub steps_left: usize,
}

#[derive(PartialEq, Eq)]
pub enum State {
    Running,
    Ended,
}

/// The unit whose attack it is. A burst may outlive it.
#[derive(Clone, Copy)]
pub struct Actor {
    pub source: DamageSource,
    pub index: Option<usize>,
    pub pos: Vec2,
}

impl Runner<'_, '_> {
    /// Plays one tick of an attack, at this multiple of its usual speed.
    pub fn advance(&mut self, attack: &mut Attack, speed: f32) -> State {
        let (kinds, source) = (&self.fight.mission.kinds, attack.source);
        let Some(weapon) = source.weapon_ref.weapon(kinds) else { return State::Ended };
        let (def, index) = (&kinds.attacks[attack.id], self.fight.units.index_of(source.shooter));
        let pos = index.map_or(attack.unit_pos, |index| self.fight.units[index].pos);
        attack.unit_pos = pos;

        while let Some(&cue) = def.cues.get(attack.next_cue as usize) {
            if cue.tick as f32 > attack.clock {
                break;
            } else if self.steps_left == 0 {
                return State::Running;
            }
            self.spend(1);
            attack.next_cue += 1;
            self.carry_out(cue, attack, Actor { source, index, pos }, weapon);
        }
        let has_ended = attack.clock >= def.ticks as f32;
        attack.clock += speed * weapon.tempo;
        if has_ended { State::Ended } else { State::Running }
    }

    pub(super) fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }

    fn carry_out(&mut self, cue: Cue, attack: &mut Attack, actor: Actor, weapon: &Weapon) {
        let mut emitter = attack.emitters[usize::from(cue.emitter)];
        match cue.action {
            Action::Fork(parent) => emitter = attack.emitters[usize::from(parent)],
            Action::From(spot) => {
                let is_fixed = spot != Spot::UNIT;
                emitter.anchor = is_fixed.then(|| self.locate(spot, actor, emitter));
                emitter.offset = Vec2::ZERO;
            }
            Action::Offset(offset) => emitter.offset = offset,
            Action::Shift(by) => {
                emitter.offset = (emitter.offset + by).clamp(-FIELD.max, FIELD.max)
            }
            Action::Aim(spot) => {
                (emitter.mark, emitter.angle) = (Some(self.locate(spot, actor, emitter)), 0.0);
            }
            Action::Face(angle) => (emitter.mark, emitter.angle) = (None, wrap(angle)),
            Action::Turn(by) => emitter.angle = wrap(emitter.angle + by),
            Action::Creep(by) => {
                emitter.mark = emitter.mark.map(|mark| FIELD.nearest_point(mark + by));
            }
            Action::Fire(fire) => self.fire(fire, actor, emitter, weapon),
            Action::Spawn(kind) => self.spawn(kind, actor, emitter.origin(actor.pos)),
            Action::Move { to, warning, time } => {
                let to = INSIDE.nearest_point(self.locate(to, actor, emitter));
                let timer = |time: Seconds| Timer::new(Seconds(time.0 / weapon.tempo));
                attack.glide = self.start_glide(actor, to, timer(warning), timer(time));
            }
        }
        attack.emitters[usize::from(cue.emitter)] = emitter;
    }

    fn fire(&mut self, fire: Fire, actor: Actor, emitter: Emitter, weapon: &Weapon) {
        let Some(kind) = fire.by else { return self.fire_from(fire, actor, emitter, weapon) };
        let Some(owner) = actor.index else { return };
        let riders = self.fight.units.riders_after(owner);
        self.spend(riders.len());
        for index in riders {
            let part = &self.fight.units[index];
            if part.kind == kind && part.owner == Some(actor.source.shooter) && part.can_act() {
                let part = Actor { index: Some(index), pos: part.pos, ..actor };
                self.fire_from(fire, part, Emitter { anchor: None, ..emitter }, weapon);
            }
        }
    }

    fn fire_from(&mut self, fire: Fire, actor: Actor, emitter: Emitter, weapon: &Weapon) {
        let weapon_ref = WeaponRef::Shot(actor.source.weapon_ref.form(), fire.shot);
        let Some(shot) = weapon_ref.weapon(&self.fight.mission.kinds) else { return };
        let (pos, shape) = (emitter.origin(actor.pos), fire.shape.with_density(weapon.density));
        let (angle, carrier) =
            (emitter.heading(pos), actor.index.filter(|_| emitter.anchor.is_none()));
        let target = actor.index.and_then(|index| self.fight.units[index].gun.target);
        if let Some(part) = carrier.filter(|_| fire.by.is_some()) {
            self.fight.units[part].gun.angle = wrap(angle);
        }
        let launch = Launch {
            source: DamageSource { weapon_ref, ..actor.source },
            pos,
            angle,
            target: target.and_then(|id| self.fight.units.index_of(id)),
            distance: emitter.mark.map_or(weapon.range.0, |mark| mark.distance(pos)),
            carrier,
            shape,
            is_mirrored: fire.is_mirrored,
        };
        self.spend(shape.count() as usize);
        firing::launch(self.fight, self.shots, self.spatial, launch, shot);
    }

    /// What a boss summons is bound to it, and so is whatever those units summon in turn.
    fn spawn(&mut self, kind: KindId, actor: Actor, pos: Vec2) {
        const STEPS_TO_SPAWN: usize = 16;
        let Fight { units, events, mission, .. } = &mut *self.fight;
        let (kinds, pos) = (&mission.kinds, INSIDE.nearest_point(pos));
        let is_boss = kinds[actor.source.weapon_ref.form()].role == Role::Boss;
        let request = match actor.index.map(|index| &units[index]) {
            Some(parent) => {
                let boss = if is_boss {
                    Some(parent.id)
                } else {
                    parent.owner.filter(|_| parent.is_summoned)
                };
                SpawnRequest { pos, owner: boss, ..SpawnRequest::child_of(parent, kind) }
            }
            None if is_boss => return,
            None => SpawnRequest { seat: actor.source.seat, ..SpawnRequest::new(kind, pos) },
        };
        let before = units.len();
        if let Some(index) = (Spawner { units, rng: self.rng, events, kinds }).spawn(request) {
            units[index].is_summoned = request.owner.is_some();
        }
        let spawned = units.len() - before;
        self.spend(STEPS_TO_SPAWN * spawned);
    }

    /// Only a free flier with some speed can be moved, and not once it has lingered its time and must leave.
    fn start_glide(
        &mut self,
        actor: Actor,
        to: Vec2,
        warning: Timer,
        time: Timer,
    ) -> Option<Glide> {
        let unit = &self.fight.units[actor.index?];
        let movement = self.fight.mission.kinds[unit.form].movement;
        let can_move = match (&unit.motion, movement.style) {
            _ if movement.speed.0 == 0.0 => false,
            (Motion::Fly(state), MoveStyle::Fly(style)) => {
                style.hold_time.0 == 0.0 || state.held < style.hold_time.ticks()
            }
            (motion, _) => !matches!(motion, Motion::Still | Motion::Crawl(_) | Motion::Ride(_)),
        };
        if can_move && warning.is_running() {
            self.fight.events.push(Event::WindingUp(unit.into()));
        }
        let ticks = time.0.max(1);
        can_move.then_some(Glide {
            from: unit.pos,
            to,
            warning,
            is_warned: warning.is_running(),
            left: Timer(ticks),
            ticks,
        })
    }
}
