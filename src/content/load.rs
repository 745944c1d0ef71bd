//! Turns a mission file into a `Mission`, or says what is wrong with it and where.

use super::{
    catalog::Catalog,
    definitions::Definitions,
    kind::KindId,
    limits::{MAX_MISSION_BYTES, MAX_OPENINGS, openings},
    mission::{Mission, Ship},
    problem::{Fault, Problem, Source},
    review::{Flaw, Piece, Review},
    rules::Rules,
    unit::{Role, Side, UnitDef},
    written::{self, Written},
};
use glam::Vec2;
use std::collections::HashSet;

/// Finding a fault's line takes a pass over the text, and nobody reads more than these at once.
const MOST_PROBLEMS: usize = 20;

/// All that can be made of a file, whatever is wrong with it.
#[derive(Debug, Default)]
pub struct Reading {
    /// With its flawed pieces left in, so it is fit to play only if there are no problems.
    pub mission: Option<Mission>,
    /// Every tower that could be put on offer.
    pub blueprints: Vec<KindId>,
    /// The roster's enemies and bosses, and then the mission's own craft.
    pub enemies: Vec<KindId>,
    /// In the order of the file.
    pub flaws: Vec<Flaw>,
    /// The first of the flaws, each with its line.
    pub problems: Vec<Problem>,
}

pub fn load(source: &Source) -> Result<Mission, Problem> {
    load_over(&Definitions::built_in(), source)
}

/// The same, on other definitions than the built-in ones.
pub fn load_over(definitions: &Definitions, source: &Source) -> Result<Mission, Problem> {
    let Reading { mission, problems, .. } = inspect_over(definitions, source);
    match (problems.into_iter().next(), mission) {
        (None, Some(mission)) => Ok(mission),
        (problem, _) => Err(problem.unwrap_or(Problem::in_file(&source.name, "it can't be read"))),
    }
}

/// The built-in kinds and rules, as a mission that changes none of them.
pub fn sandbox() -> Result<Mission, Problem> {
    load(&Source::new("sandbox", "name = 'Sandbox'"))
}

pub fn inspect(source: &Source) -> Reading {
    inspect_over(&Definitions::built_in(), source)
}

fn inspect_over(definitions: &Definitions, source: &Source) -> Reading {
    if source.text.len() > MAX_MISSION_BYTES {
        let cause = format!("a mission may be at most {} MiB", MAX_MISSION_BYTES >> 20);
        return Reading::refused(Problem::in_file(&source.name, cause));
    }
    if openings(&source.text) > MAX_OPENINGS {
        let cause =
            format!("a mission may have at most {MAX_OPENINGS} of the characters [ {{ and .");
        return Reading::refused(Problem::in_file(&source.name, cause));
    }
    let (rules, built_in) = match definitions.read_rules() {
        Ok(rules) => (rules, &definitions.units),
        Err(problem) => return Reading::refused(problem),
    };
    let (written, faults) = written::read(source, built_in);
    let in_mission = |fault| Flaw { piece: Piece::Mission, fault };
    let mut reading =
        Reading { flaws: faults.into_iter().map(in_mission).collect(), ..Reading::default() };
    if let Some(Err(fault)) = written.map(|it| reading.assemble(it, rules, &source.text)) {
        reading.flaws.push(in_mission(fault));
    }
    reading.flaws.sort_by_key(|flaw| flaw.fault.byte);
    let located = |flaw: &Flaw| locate(&flaw.fault, std::iter::once(source).chain(built_in));
    reading.problems = reading.flaws.iter().take(MOST_PROBLEMS).map(located).collect();
    reading
}

/// The files lie end to end, a byte apart, so a fault's byte tells which of them it is in.
fn locate<'a>(fault: &Fault, files: impl IntoIterator<Item = &'a Source>) -> Problem {
    let mut byte = fault.byte;
    for file in files {
        match byte.checked_sub(file.text.len() + 1) {
            Some(rest) => byte = rest,
            None => return file.problem_at(byte, &fault.cause),
        }
    }
    Problem::in_file("content", &fault.cause)
}

impl Reading {
    /// Of a file that was not even read.
    pub fn refused(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }

    pub fn problem_count(&self) -> usize {
        self.flaws.len().max(self.problems.len())
    }

    /// What is wrong with one piece.
    pub fn cause(&self, piece: Piece) -> Option<&str> {
        self.flaws.iter().find(|flaw| flaw.piece == piece).map(|flaw| flaw.fault.cause.as_str())
    }

    fn assemble(&mut self, written: Written, rules: Rules, text: &str) -> Result<(), Fault> {
        let Written { file, kinds, built_in_keys } = written;
        let roster = &rules.roster;
        self.blueprints = offered(&kinds, &roster.towers, &built_in_keys, |def| {
            (def.role, def.side) == (Role::Tower, Side::Player)
        });
        let enemies = [&roster.enemies[..], &roster.bosses].concat();
        self.enemies = offered(&kinds, &enemies, &built_in_keys, |def| {
            matches!(def.role, Role::Craft | Role::Boss)
        });

        let mut review = Review { kinds: &kinds, flaws: &mut self.flaws };
        if let Some(hull) = file.hull.as_ref().filter(|hull| hull.get_ref().0 == 0) {
            let fault = Fault::at(hull.span().start, "the hull must be at least 1");
            review.note(Piece::Mission, Err(fault))?;
        }
        let towers = file.towers.map(|listed| review.towers(listed)).transpose()?;
        let mut board = review.map(file.map, text)?;
        let ship = kinds.find("ship").map_err(|cause| Fault::at(0, cause))?;
        self.mission = Some(Mission {
            name: file.name,
            briefing: file.briefing,
            sector: file.sector,
            tutorial: file.tutorial,
            scrap: file.scrap.map_or(150, |scrap| scrap.0),
            hull: file.hull.map_or(20, |hull| hull.get_ref().0),
            ship: Ship {
                kind: ship,
                form: ship,
                start: file.ship.map_or(Vec2::new(3.5, 7.5), |at| at.0),
            },
            towers: towers.unwrap_or_else(|| self.blueprints.clone()),
            waves: review.waves(file.wave, &board)?,
            placed: review.places(file.place, &mut board)?,
            map: board.map,
            kinds,
            rules,
        });
        Ok(())
    }
}

/// The roster's kinds, and then the mission's own, leaving out those that are only upgrades.
fn offered(
    kinds: &Catalog,
    roster: &[String],
    built_in_keys: &[String],
    is_wanted: impl Fn(&UnitDef) -> bool,
) -> Vec<KindId> {
    let upgrades: HashSet<_> =
        kinds.iter().flat_map(|(_, def)| &def.upgrades).map(|form| form.id).collect();
    let own = kinds
        .iter()
        .filter(|(id, def)| !built_in_keys.contains(&def.key) && !upgrades.contains(id));
    (roster.iter().filter_map(|key| kinds.get(key)))
        .chain(own.map(|(id, _)| id))
        .filter(|&id| is_wanted(&kinds[id]))
        .collect()
}
