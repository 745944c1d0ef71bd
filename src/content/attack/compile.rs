//! Unrolls an attack's steps into cues.

use super::{
    AttackDef, MAX_EMITTERS, ShotKindId,
    cue::{Action, Cue, Fire, Spot},
    step::{AttackTable, Step},
    volley::VolleyShape,
};
use crate::{
    content::{
        error::{SpanError, shorten_name},
        kind::{KindId, KindRef, Names},
        quantity::{Degrees, Offset, Seconds},
    },
    msg,
};
use glam::Vec2;
use itertools::Itertools;
use toml::Spanned;

/// The limit for all of a mission's attacks together. It counts each round of each step, and each
/// cue.
const MAX_UNROLLED: usize = 300_000;
/// A long name is slow to look up, so each run of this many bytes counts as a step.
const NAME_BYTES_PER_STEP: usize = 256;
const MAX_DEPTH: usize = 32;

/// Fills in a kind that an attack names, or refuses it.
pub type FindCraft<'a> = &'a dyn Fn(&KindRef) -> Result<KindId, SpanError>;

pub struct Compiler<'a> {
    /// These are in the order of `attack_names`.
    pub tables: &'a [AttackTable],
    pub attack_names: &'a Names,
    pub shot_names: &'a Names,
    pub find_craft: FindCraft<'a>,
    /// How much of [`MAX_UNROLLED`] has been used.
    pub unrolled: usize,
    /// The lowest offset of the steps that the latest attack has taken.
    pub lowest_byte: usize,
    /// Each attack that is being called, outermost first, with the offset of its call.
    pub calls: Vec<(usize, usize)>,
}

/// One line of steps that run one after another.
#[derive(Clone)]
struct Branch {
    tick: u32,
    emitter: u8,
    /// The first emitter that this branch may hand to branches of its own.
    next_emitter: u8,
    is_mirrored: bool,
    depth: usize,
}

impl Compiler<'_> {
    pub fn compile(&mut self, key: &str, table: &AttackTable) -> Result<AttackDef, SpanError> {
        let mut cues = Vec::new();
        self.lowest_byte = usize::MAX;
        let mut trunk =
            Branch { tick: 0, emitter: 0, next_emitter: 1, is_mirrored: false, depth: 0 };
        self.sequence(&table.steps, &mut trunk, &mut cues)?;
        // The sort is stable, so cues of one tick keep the order in which they were written.
        cues.sort_by_key(|cue| cue.tick);
        let (mut shots, mut spawns, mut shot_count) = (Vec::new(), Vec::new(), 0);
        for cue in &cues {
            match cue.action {
                Action::Fire(fire) => {
                    shots.push(fire.shot);
                    shot_count += fire.shape.count();
                }
                Action::Spawn(kind) => spawns.push(kind),
                _ => {}
            }
        }
        Ok(AttackDef {
            key: key.to_owned(),
            name: table.name.clone(),
            about: table.about.clone(),
            bonus: table.bonus,
            is_dark: table.dark,
            pull: table.pull,
            ticks: trunk.tick,
            shot_count,
            emitter_count: 1 + cues.iter().map(|cue| usize::from(cue.emitter)).max().unwrap_or(0),
            shots: shots.into_iter().sorted().dedup().collect(),
            spawns: spawns.into_iter().sorted().dedup().collect(),
            cues,
            byte: self.lowest_byte,
        })
    }

    fn sequence(
        &mut self,
        steps: &[Spanned<Step>],
        branch: &mut Branch,
        cues: &mut Vec<Cue>,
    ) -> Result<(), SpanError> {
        steps.iter().try_for_each(|step| self.step(step, branch, cues))
    }

    fn step(
        &mut self,
        step: &Spanned<Step>,
        outer: &mut Branch,
        cues: &mut Vec<Cue>,
    ) -> Result<(), SpanError> {
        let (start, step) = (step.span().start, step.get_ref());
        let error = |cause| Err(SpanError::at(start, cause));
        self.lowest_byte = self.lowest_byte.min(start);
        step.check(start)?;
        if outer.depth == MAX_DEPTH {
            return error(msg!("error-attack-too-deep", max = MAX_DEPTH));
        }
        let is_mirrored = outer.is_mirrored != step.mirror;
        let mut branch = Branch { is_mirrored, depth: outer.depth + 1, ..*outer };
        let (before, after) = self.actions(step, Mirror(is_mirrored))?;
        let called = step.attack.as_ref().map(|name| self.attack_names.find(name)).transpose()?;
        let inner = called.map(|index| &self.tables[index].steps).or(step.steps.as_ref());
        let wait: u32 = [step.warning, step.time].into_iter().flatten().map(Seconds::ticks).sum();

        let (rounds, calls_before) = (step.repeat.map_or(1, |rounds| rounds.0), self.calls.len());
        called.map(|index| self.begin_call(index, start)).transpose()?;
        // A step with no rounds still takes work, each time that the steps round it repeat.
        self.unrolled += usize::from(rounds == 0) + step.name_bytes() / NAME_BYTES_PER_STEP;

        for round in 0..rounds {
            self.unrolled += 1 + before.len() + after.len();
            let is_due = |action: &&Action| round == 0 || !is_set_once(action, step);
            cues.extend(before.iter().filter(is_due).map(|&action| branch.cue(action)));
            self.sequence(inner.map_or(&[], Vec::as_slice), &mut branch, cues)?;
            self.side_by_side(step.together.as_deref().unwrap_or_default(), &mut branch, cues)?;
            branch.tick += wait;
            cues.extend(after.iter().map(|&action| branch.cue(action)));
            branch.tick += step.wait.unwrap_or_default().ticks();
            if self.unrolled > MAX_UNROLLED {
                return error(msg!("error-attacks-too-large", max = MAX_UNROLLED));
            } else if branch.tick > Seconds::HOUR.ticks() {
                return error(msg!("error-attack-too-long"));
            }
        }
        outer.tick = branch.tick;
        self.calls.truncate(calls_before);
        Ok(())
    }

    /// Refuses a call that would never end. The mission's file has the lowest offsets, so the
    /// error is at the lowest call of the cycle.
    fn begin_call(&mut self, attack: usize, byte: usize) -> Result<(), SpanError> {
        let earlier = self.calls.iter().position(|&(called, _)| called == attack);
        self.calls.push((attack, byte));
        let cycle = earlier.map_or(&[][..], |earlier| &self.calls[earlier + 1..]);
        cycle.iter().min_by_key(|(_, byte)| byte).map_or(Ok(()), |&(called, byte)| {
            let attack = shorten_name(self.attack_names.at(called));
            Err(SpanError::at(byte, msg!("error-attack-calls-itself", attack)))
        })
    }

    /// Each step gets an emitter of its own, and the parent goes on when the longest has ended.
    fn side_by_side(
        &mut self,
        steps: &[Spanned<Step>],
        parent: &mut Branch,
        cues: &mut Vec<Cue>,
    ) -> Result<(), SpanError> {
        let (mut emitter, mut end) = (parent.next_emitter, parent.tick);
        for step in steps {
            if usize::from(emitter) >= MAX_EMITTERS {
                let cause = msg!("error-too-many-branches", max = MAX_EMITTERS - 1);
                return Err(SpanError::at(step.span().start, cause));
            }
            let first = cues.len();
            let mut branch = Branch { emitter, next_emitter: emitter + 1, ..*parent };
            cues.push(branch.cue(Action::Fork(parent.emitter)));
            self.unrolled += 1;
            self.step(step, &mut branch, cues)?;
            emitter = 1 + cues[first..].iter().map(|cue| cue.emitter).max().unwrap_or(emitter);
            end = end.max(branch.tick);
        }
        parent.tick = end;
        Ok(())
    }

    /// What one round of a step does before any steps inside it, and what it does after them.
    fn actions(
        &self,
        step: &Step,
        mirror: Mirror,
    ) -> Result<(Vec<Action>, Vec<Action>), SpanError> {
        let fire = |name| -> Result<_, SpanError> {
            let shape = step.shape();
            Ok(Action::Fire(Fire {
                shot: ShotKindId(self.shot_names.find(name)? as u8),
                shape: VolleyShape { angle: shape.angle * mirror.sign(), ..shape },
                by: step.by.as_ref().map(self.find_craft).transpose()?,
                is_mirrored: mirror.0,
            }))
        };
        let (warning, time) = (step.warning.unwrap_or_default(), step.time.unwrap_or_default());
        let before = [
            step.from.map(|spot| Action::From(mirror.spot(spot))),
            step.offset.map(|offset| Action::Offset(mirror.offset(offset))),
            step.aim.map(|spot| Action::Aim(mirror.spot(spot))),
            step.face.map(|angle| Action::Face(mirror.angle(angle))),
            step.fire.as_ref().map(fire).transpose()?,
            step.spawn.as_ref().map(self.find_craft).transpose()?.map(Action::Spawn),
            step.r#move.map(|spot| Action::Move { to: mirror.spot(spot), warning, time }),
        ];
        let after = [
            step.turn.map(|angle| Action::Turn(mirror.angle(angle))),
            step.shift.map(|offset| Action::Shift(mirror.offset(offset))),
            step.creep.map(|offset| Action::Creep(mirror.offset(offset))),
        ];
        Ok((before.into_iter().flatten().collect(), after.into_iter().flatten().collect()))
    }
}

/// A plain number takes effect only in a step's first round, so that `turn`, `shift` and `creep` can
/// build on it. A name is looked up in every round.
fn is_set_once(action: &Action, step: &Step) -> bool {
    match action {
        Action::Face(_) => true,
        Action::From(spot) | Action::Aim(spot) => spot.is_fixed(),
        Action::Offset(_) => step.from.is_none_or(Spot::is_fixed),
        _ => false,
    }
}

impl Branch {
    fn cue(&self, action: Action) -> Cue {
        Cue { tick: self.tick, emitter: self.emitter, action }
    }
}

/// Whether a step is turned upside down.
#[derive(Clone, Copy)]
struct Mirror(bool);

impl Mirror {
    fn sign(self) -> f32 {
        if self.0 { -1.0 } else { 1.0 }
    }

    fn angle(self, angle: Degrees) -> f32 {
        angle.radians() * self.sign()
    }

    fn offset(self, Offset(offset): Offset) -> Vec2 {
        offset.with_y(offset.y * self.sign())
    }

    fn spot(self, spot: Spot) -> Spot {
        if self.0 { spot.mirrored() } else { spot }
    }
}
