//! Turns a mission file into a `Mission`, or says what is wrong with it and where.

use super::{
    definitions::Definitions,
    error::{FileError, SpanError},
    kind::KindId,
    kinds::Kinds,
    limits::{MAX_MISSION_BYTES, MAX_OPENINGS, openings},
    mission::{Mission, Ship},
    review::{Piece, PieceError, Review},
    rules::Rules,
    source::Source,
    unit::{Role, Side, UnitDef},
    written::{self, Written},
};
use glam::Vec2;
use std::collections::HashSet;

/// Finding a fault's line takes a pass over the text, and nobody reads more than these at once.
const MAX_ERRORS: usize = 20;

/// All that can be made of a file, whatever is wrong with it.
#[derive(Debug, Default)]
pub struct Inspection {
    /// With its flawed pieces left in, so it is fit to play only if there are no problems.
    pub mission: Option<Mission>,
    /// Every tower that could be put on offer.
    pub blueprints: Vec<KindId>,
    /// The roster's enemies and bosses, and then the mission's own craft.
    pub enemies: Vec<KindId>,
    /// In the order of the file.
    pub piece_errors: Vec<PieceError>,
    /// The first of the flaws, each with its line.
    pub errors: Vec<FileError>,
}

pub fn load(source: &Source) -> Result<Mission, FileError> {
    load_over(&Definitions::built_in(), source)
}

/// The same, on other definitions than the built-in ones.
pub fn load_over(definitions: &Definitions, source: &Source) -> Result<Mission, FileError> {
    let Inspection { mission, errors, .. } = inspect_over(definitions, source);
    match (errors.into_iter().next(), mission) {
        (None, Some(mission)) => Ok(mission),
        (error, _) => Err(error.unwrap_or(FileError::in_file(&source.name, "it can't be read"))),
    }
}

/// The built-in kinds and rules, as a mission that changes none of them.
pub fn sandbox() -> Result<Mission, FileError> {
    load(&Source::new("sandbox", "name = 'Sandbox'"))
}

pub fn inspect(source: &Source) -> Inspection {
    inspect_over(&Definitions::built_in(), source)
}

fn inspect_over(definitions: &Definitions, source: &Source) -> Inspection {
    if source.text.len() > MAX_MISSION_BYTES {
        let cause = format!("a mission may be at most {} MiB", MAX_MISSION_BYTES >> 20);
        return Inspection::refused(FileError::in_file(&source.name, cause));
    }
    if openings(&source.text) > MAX_OPENINGS {
        let cause =
            format!("a mission may have at most {MAX_OPENINGS} of the characters [ {{ and .");
        return Inspection::refused(FileError::in_file(&source.name, cause));
    }
    let (rules, built_in) = match definitions.read_rules() {
        Ok(rules) => (rules, &definitions.units),
        Err(error) => return Inspection::refused(error),
    };
    let (written, span_errors) = written::read(source, built_in);
    let in_mission = |error| PieceError { piece: Piece::Mission, error };
    let mut inspection = Inspection {
        piece_errors: span_errors.into_iter().map(in_mission).collect(),
        ..Inspection::default()
    };
    if let Some(Err(error)) = written.map(|it| inspection.assemble(it, rules, &source.text)) {
        inspection.piece_errors.push(in_mission(error));
    }
    inspection.piece_errors.sort_by_key(|piece_error| piece_error.error.byte);
    let located = |piece_error: &PieceError| {
        locate(&piece_error.error, std::iter::once(source).chain(built_in))
    };
    inspection.errors = inspection.piece_errors.iter().take(MAX_ERRORS).map(located).collect();
    inspection
}

/// The files lie end to end, a byte apart, so a fault's byte tells which of them it is in.
fn locate<'a>(error: &SpanError, files: impl IntoIterator<Item = &'a Source>) -> FileError {
    let mut byte = error.byte;
    for file in files {
        match byte.checked_sub(file.text.len() + 1) {
            Some(rest) => byte = rest,
            None => return file.error_at(byte, &error.cause),
        }
    }
    FileError::in_file("content", &error.cause)
}

impl Inspection {
    /// Of a file that was not even read.
    pub fn refused(error: FileError) -> Self {
        Self { errors: vec![error], ..Self::default() }
    }

    pub fn error_count(&self) -> usize {
        self.piece_errors.len().max(self.errors.len())
    }

    /// What is wrong with one piece.
    pub fn cause(&self, piece: Piece) -> Option<&str> {
        self.piece_errors
            .iter()
            .find(|piece_error| piece_error.piece == piece)
            .map(|piece_error| piece_error.error.cause.as_str())
    }

    fn assemble(&mut self, written: Written, rules: Rules, text: &str) -> Result<(), SpanError> {
        let Written { file, kinds, built_in_keys } = written;
        let roster = &rules.roster;
        self.blueprints = offered(&kinds, &roster.towers, &built_in_keys, |def| {
            (def.role, def.side) == (Role::Tower, Side::Player)
        });
        let enemies = [&roster.enemies[..], &roster.bosses].concat();
        self.enemies = offered(&kinds, &enemies, &built_in_keys, |def| {
            matches!(def.role, Role::Craft | Role::Boss)
        });

        let mut review = Review { kinds: &kinds, piece_errors: &mut self.piece_errors };
        if let Some(hull) = file.hull.as_ref().filter(|hull| hull.get_ref().0 == 0) {
            let error = SpanError::at(hull.span().start, "the hull must be at least 1");
            review.note(Piece::Mission, Err(error))?;
        }
        let towers = file.towers.map(|listed| review.towers(listed)).transpose()?;
        let mut board = review.map(file.map, text)?;
        let ship = kinds.find("ship").map_err(|cause| SpanError::at(0, cause))?;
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
    kinds: &Kinds,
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
