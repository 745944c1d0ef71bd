//! Who takes whom as a target.

use super::{
    motion::Motion,
    spatial::centres::{Centres, is_within, nearness},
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

/// How often something without a weapon looks for nearer prey.
const UNARMED_LOOKS: Rate = Rate(2.0);
/// A large prime, which sends ticks in a row to places far apart.
const SCATTER: u32 = 2_654_435_761;

pub(super) fn run(units: &mut Units, centres: &Centres, routes: &Routes, kinds: &Kinds, tick: u32) {
    let any_marked = units.iter().any(|unit| unit.status.marked.is_running());
    // The order matters only if the budget runs out, and then the same units mustn't always miss out.
    let first = (tick.wrapping_mul(SCATTER) as usize) % units.len().max(1);
    for index in (first..units.len()).chain(0..first) {
        let def = &kinds[units[index].form];
        let Some(sight) = target_range(def) else { continue };
        let time_to_look = units[index].gun.next_look.tick().is_done();
        let hunter = Hunter { unit: &units[index], def, sight, kinds };
        if !hunter.unit.is_active() {
            units[index].gun.target = None;
            continue;
        }
        let follows_marks = any_marked && hunter.unit.side == Side::Player;
        let current = hunter.unit.gun.target.and_then(|id| units.find(id));
        let current = current.filter(|target| hunter.can_take(target));
        let must_look = time_to_look || current.is_none();
        let is_marked = |unit: &Unit| unit.status.marked.is_running();
        if !must_look && (!follows_marks || current.is_some_and(is_marked)) {
            continue;
        }
        if centres.budget.is_spent() {
            units[index].gun.target = current.map(|target| target.id);
            continue;
        }
        // Between looks, only a mark takes a turret off its target.
        let target = hunter.choose(units, centres, routes, follows_marks);
        if must_look || target.is_some_and(|index| is_marked(&units[index])) {
            let looks = def.weapon.as_ref().map_or(UNARMED_LOOKS, |weapon| weapon.looks);
            units[index].gun.target = target.map(|index| units[index].id);
            units[index].gun.next_look = Timer::period(looks);
        }
    }
}

/// How far off a unit takes a target, if it takes them at all.
pub fn target_range(def: &UnitDef) -> Option<f32> {
    let weapon_range = def.weapon.as_ref().map(|weapon| weapon.range);
    let range = def.movement.chase_range().or(weapon_range);
    range.filter(|_| def.role != Role::Ship).map(|range| range.0)
}

/// How many cells a unit has left to go before it costs hull. Loiterers come after all others.
pub fn distance_left(unit: &Unit, def: &UnitDef, routes: &Routes) -> f32 {
    const NEVER_ARRIVES: f32 = 1_000.0;
    match &unit.motion {
        Motion::Crawl(crawl) => {
            let onward = match crawl.kept_route.len() {
                0 => routes.distance(crawl.step).or(routes.distance(Cell::at(unit.pos))),
                cells => Some(cells as f32),
            };
            onward.map_or(unit.pos.x, |onward| onward + unit.pos.distance(crawl.step.centre()))
        }
        _ if def.loiters() => NEVER_ARRIVES + unit.pos.x,
        _ => unit.pos.x,
    }
}

struct Hunter<'a> {
    unit: &'a Unit,
    def: &'a UnitDef,
    sight: f32,
    kinds: &'a Kinds,
}

impl Hunter<'_> {
    fn can_take(&self, other: &Unit) -> bool {
        let squared = self.unit.pos.distance_squared(other.pos);
        // A weapon's range includes its edge; a chase starts only inside it.
        let is_in_sight = match self.def.chases() {
            true => squared < self.sight * self.sight,
            false => is_within(squared, self.sight),
        };
        let is_prey = match self.def.hunts {
            Prey::Anything => true,
            Prey::Ship => self.kinds[other.form].role == Role::Ship,
            Prey::Towers => other.tower.is_some(),
        };
        is_in_sight
            && is_prey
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
            return centres.nearest(*pos, self.sight, *side, |index| self.can_take(&units[index]));
        }
        let mut best = None;
        let is_hostile = |other| side.fights(other);
        centres.within(*pos, self.sight, is_hostile, |index, squared| {
            let other = &units[index];
            if self.can_take(other) {
                let rank = match gun.priority {
                    Priority::Nearest => nearness(squared),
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
