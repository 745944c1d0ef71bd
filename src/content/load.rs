//! Turns a mission file into a `Mission`, or says what is wrong with it and where.

use super::{
    definitions::Definitions,
    error::{FileError, SpanError},
    kind::KindId,
    kinds::Kinds,
    limits::{MAX_MISSION_BYTES, MAX_POSSIBLE_TABLES, count_possible_tables},
    mission::{Mission, Ship},
    parse::{self, Parsed},
    review::{Piece, PieceError, Review},
    rules::Rules,
    source::Source,
    unit::{Role, Side, UnitDef},
};
use crate::{msg, words::Message};
use glam::Vec2;
use std::collections::HashSet;

/// Finding an error's line takes a pass over the text, so only this many errors get one.
const MAX_ERRORS: usize = 20;
const DEFAULT_SCRAP: u32 = 150;
const DEFAULT_HULL: u32 = 20;
const DEFAULT_SHIP_START: Vec2 = Vec2::new(3.5, 7.5);

/// As much of a mission as could be loaded, and all its errors. The editor shows both.
#[derive(Debug, Default)]
pub struct Inspection {
    /// Invalid pieces are left in, so it can be played only if there are no errors.
    pub mission: Option<Mission>,
    /// Every tower that could be put on offer.
    pub blueprints: Vec<KindId>,
    /// The roster's enemies and bosses, and then the mission's own craft.
    pub enemies: Vec<KindId>,
    /// Every error, in the order of the file.
    pub piece_errors: Vec<PieceError>,
    /// The first few errors, each with its line.
    pub errors: Vec<FileError>,
}

pub fn load(source: &Source) -> Result<Mission, FileError> {
    load_with(&Definitions::built_in(), source)
}

/// Like [`load`], with the given definitions in place of the built-in ones.
pub fn load_with(definitions: &Definitions, source: &Source) -> Result<Mission, FileError> {
    let Inspection { mission, errors, .. } = inspect_over(definitions, source);
    match (errors.into_iter().next(), mission) {
        (None, Some(mission)) => Ok(mission),
        (Some(error), _) => Err(error),
        (None, None) => Err(FileError::in_file(&source.name, msg!("error-no-mission"))),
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
        let cause = msg!("error-mission-too-large", max = MAX_MISSION_BYTES >> 20);
        return Inspection::refused(FileError::in_file(&source.name, cause));
    }
    if count_possible_tables(&source.text) > MAX_POSSIBLE_TABLES {
        let cause = msg!("error-too-many-tables", max = MAX_POSSIBLE_TABLES);
        return Inspection::refused(FileError::in_file(&source.name, cause));
    }
    let (rules, built_in) = match definitions.read_rules() {
        Ok(rules) => (rules, &definitions.units),
        Err(error) => return Inspection::refused(error),
    };
    let (parsed, span_errors) = parse::parse(source, built_in);
    let in_mission = |error| PieceError { piece: Piece::Mission, error };
    let mut inspection = Inspection {
        piece_errors: span_errors.into_iter().map(in_mission).collect(),
        ..Inspection::default()
    };
    if let Some(parsed) = parsed
        && let Err(error) = inspection.assemble(parsed, rules, &source.text)
    {
        inspection.piece_errors.push(in_mission(error));
    }
    inspection.piece_errors.sort_by_key(|piece_error| piece_error.error.byte);
    let located = |piece_error: &PieceError| {
        locate(&piece_error.error, std::iter::once(source).chain(built_in))
    };
    inspection.errors = inspection.piece_errors.iter().take(MAX_ERRORS).map(located).collect();
    inspection
}

/// Offsets count through all the files as if they were joined with one byte between them, so an
/// error's offset tells which file it is in.
fn locate<'a>(error: &SpanError, files: impl IntoIterator<Item = &'a Source>) -> FileError {
    let mut byte = error.byte;
    for file in files {
        match byte.checked_sub(file.text.len() + 1) {
            Some(rest) => byte = rest,
            None => return file.error_at(byte, error.cause.clone()),
        }
    }
    FileError::in_file("content", error.cause.clone())
}

impl Inspection {
    /// The result for a file that was rejected before it was parsed.
    pub fn refused(error: FileError) -> Self {
        Self { errors: vec![error], ..Self::default() }
    }

    pub fn error_count(&self) -> usize {
        self.piece_errors.len().max(self.errors.len())
    }

    /// What is wrong with one piece.
    pub fn cause(&self, piece: Piece) -> Option<&Message> {
        self.piece_errors
            .iter()
            .find(|piece_error| piece_error.piece == piece)
            .map(|piece_error| &piece_error.error.cause)
    }

    fn assemble(&mut self, parsed: Parsed, rules: Rules, text: &str) -> Result<(), SpanError> {
        let Parsed { file, kinds, built_in_keys } = parsed;
        let roster = &rules.roster;
        self.blueprints = selectable_kinds(&kinds, &roster.towers, &built_in_keys, |def| {
            (def.role, def.side) == (Role::Tower, Side::Player)
        });
        let enemies = [&roster.enemies[..], &roster.bosses].concat();
        self.enemies = selectable_kinds(&kinds, &enemies, &built_in_keys, |def| {
            matches!(def.role, Role::Craft | Role::Boss)
        });

        let mut review = Review { kinds: &kinds, piece_errors: &mut self.piece_errors };
        if let Some(hull) = file.hull.as_ref().filter(|hull| hull.get_ref().0 == 0) {
            let error = SpanError::at(hull.span().start, msg!("error-no-hull"));
            review.record(Piece::Mission, Err(error))?;
        }
        let towers = file.towers.map(|listed| review.towers(listed)).transpose()?;
        let mut board = review.map(file.map, text)?;
        let ship = kinds.find("ship").map_err(|cause| SpanError::at(0, cause))?;
        self.mission = Some(Mission {
            name: file.name,
            briefing: file.briefing,
            sector: file.sector,
            tutorial: file.tutorial,
            scrap: file.scrap.map_or(DEFAULT_SCRAP, |scrap| scrap.0),
            hull: file.hull.map_or(DEFAULT_HULL, |hull| hull.get_ref().0),
            ship: Ship {
                kind: ship,
                form: ship,
                start: file.ship.map_or(DEFAULT_SHIP_START, |at| at.0),
                special: rules.ships.first().map(|ship| ship.special.clone()),
            },
            towers: towers.unwrap_or_else(|| self.blueprints.clone()),
            waves: review.waves(file.wave, &board)?,
            placed: review.placed_units(file.place, &mut board)?,
            map: board.map,
            kinds,
            rules,
        });
        Ok(())
    }
}

/// The roster's kinds, and then the mission's own, leaving out those that are only upgrades.
fn selectable_kinds(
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
