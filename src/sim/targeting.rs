//! Chooses each unit's target.

use super::{
    motion::Motion,
    spatial::centres::{Centres, distance_key, is_within},
    timer::Timer,
    tower::Priority,
    unit::Unit,
    units::Units,
};
use crate::{
    content::{
        kinds::Kinds,
        quantity::Rate,
        unit::{Prey, Role, Side, UnitDef},
    },
    field::{
        grid::{Cell, FIELD},
        routes::Routes,
    },
};

/// How often a unit without a weapon searches for a nearer target.
const UNARMED_RETARGET_RATE: Rate = Rate(2.0);
/// Multiplying the tick by this large prime gives consecutive ticks very different starting
/// indices.
const SCATTER: u32 = 2_654_435_761;

pub(super) fn run(units: &mut Units, centres: &Centres, routes: &Routes, kinds: &Kinds, tick: u32) {
    let any_marked = units.iter().any(|unit| unit.status.marked.is_running());
    // The order matters only if the budget runs out. Varying it keeps the same units from always
    // missing out.
    let first = (tick.wrapping_mul(SCATTER) as usize) % units.len().max(1);
    for index in (first..units.len()).chain(0..first) {
        let def = &kinds[units[index].form];
        let Some(range) = target_range(def) else { continue };
        let is_retarget_due = units[index].gun.retarget_timer.tick().is_done();
        let search = TargetSearch { unit: &units[index], def, range, kinds };
        if !search.unit.is_active() {
            units[index].gun.target = None;
            continue;
        }
        let follows_marks = any_marked && search.unit.side == Side::Player;
        let current = search.unit.gun.target.and_then(|id| units.find(id));
        let current = current.filter(|target| search.can_target(target));
        let must_retarget = is_retarget_due || current.is_none();
        let is_marked = |unit: &Unit| unit.status.marked.is_running();
        if !must_retarget && (!follows_marks || current.is_some_and(is_marked)) {
            continue;
        }
        if centres.budget.is_spent() {
            units[index].gun.target = current.map(|target| target.id);
            continue;
        }
        // Until its timer runs out, a turret switches only to a marked target.
        let target = search.choose(units, centres, routes, follows_marks);
        if must_retarget || target.is_some_and(|index| is_marked(&units[index])) {
            let looks = def.weapon.as_ref().map_or(UNARMED_RETARGET_RATE, |weapon| weapon.looks);
            units[index].gun.target = target.map(|index| units[index].id);
            units[index].gun.retarget_timer = Timer::period(looks);
        }
    }
}

/// The range within which a unit takes a target, if it takes targets at all.
pub fn target_range(def: &UnitDef) -> Option<f32> {
    let weapon_range = def.weapon.as_ref().map(|weapon| weapon.range);
    let range = def.movement.chase_range().or(weapon_range);
    range.filter(|_| def.role != Role::Ship).map(|range| range.0)
}

/// How many cells a unit has left to go before it leaks. Loiterers never do, so they sort after all
/// others.
pub fn distance_left(unit: &Unit, def: &UnitDef, routes: &Routes) -> f32 {
    const NEVER_ARRIVES: f32 = 1_000.0;
    match &unit.motion {
        Motion::Crawl(crawl) => {
            let rest = match crawl.kept_route.len() {
                0 => routes.distance(crawl.step).or(routes.distance(Cell::at(unit.pos))),
                cells => Some(cells as f32),
            };
            rest.map_or(unit.pos.x, |rest| rest + unit.pos.distance(crawl.step.centre()))
        }
        Motion::Swoop(swoop) if !swoop.leaks() => NEVER_ARRIVES + unit.pos.x,
        _ if def.loiters() => NEVER_ARRIVES + unit.pos.x,
        _ => unit.pos.x,
    }
}

struct TargetSearch<'a> {
    unit: &'a Unit,
    def: &'a UnitDef,
    range: f32,
    kinds: &'a Kinds,
}

impl TargetSearch<'_> {
    fn can_target(&self, other: &Unit) -> bool {
        let squared = self.unit.pos.distance_squared(other.pos);
        // A weapon's range includes its edge; a chase starts only inside it.
        let is_in_range = if self.def.chases() {
            squared < self.range * self.range
        } else {
            is_within(squared, self.range)
        };
        let is_wanted = match self.def.hunts {
            Prey::Anything => true,
            Prey::Ship => self.kinds[other.form].role == Role::Ship,
            Prey::Towers => other.tower.is_some(),
        };
        is_in_range
            && is_wanted
            && self.def.weapon.as_ref().is_none_or(|weapon| other.is_at(weapon.height))
            && other.is_alive()
            && other.id != self.unit.id
            && FIELD.contains(other.pos)
    }

    fn choose(
        &self,
        units: &Units,
        centres: &Centres,
        routes: &Routes,
        follows_marks: bool,
    ) -> Option<usize> {
        let Unit { pos, side, gun, .. } = self.unit;
        if gun.priority == Priority::Nearest && !follows_marks {
            return centres
                .nearest(*pos, self.range, *side, |index| self.can_target(&units[index]));
        }
        let mut best = None;
        let is_hostile = |other| side.fights(other);
        centres.within(*pos, self.range, is_hostile, |index, squared| {
            let other = &units[index];
            if self.can_target(other) {
                let rank = match gun.priority {
                    Priority::Nearest => distance_key(squared),
                    Priority::First => distance_left(other, &self.kinds[other.form], routes),
                    Priority::Strongest => -(other.health + other.shield),
                    Priority::Weakest => other.health + other.shield,
                };
                let key = (!(follows_marks && other.status.marked.is_running()), rank, index);
                if best.is_none_or(|best| key < best) {
                    best = Some(key);
                }
            }
        });
        best.map(|(_, _, index)| index)
    }
}
