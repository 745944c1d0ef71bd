//! The second stage of loading, which checks that the map, the waves and the placed units agree.

use super::{
    error::{SpanError, shorten_name},
    kind::{KindId, KindRef},
    kinds::Kinds,
    limits::{MAX_GROUPS, MAX_UNITS, MAX_WAVES},
    mission::Placed,
    parse::PlaceTable,
    quantity::{CellPair, Position},
    unit::{Role, Side},
    wave::{Group, Wave},
};
use crate::{
    field::{
        board::{Blocker, Board, Obstacle},
        grid::{Area, Cell, CellSet, ROWS},
        map::Map,
    },
    msg,
    words::Message,
};
use itertools::Itertools;
use toml::Spanned;

/// Loading stops after this many errors.
const MAX_PIECE_ERRORS: usize = 500;

/// A part of a mission that an error or an edit can refer to. Indices start at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// The mission's own keys, at the top of the file.
    Mission,
    Gate(Cell),
    Wave(usize),
    /// The wave's index, and then the group's.
    Group(usize, usize),
    Placed(usize),
}

#[derive(Debug)]
pub struct PieceError {
    pub piece: Piece,
    pub error: SpanError,
}

/// Records each error and carries on, keeping the invalid piece so that the editor can show it.
/// Its methods return `Err` only for an error that stops the loading.
pub(super) struct Review<'a> {
    pub kinds: &'a Kinds,
    pub piece_errors: &'a mut Vec<PieceError>,
}

impl Review<'_> {
    pub fn record(&mut self, piece: Piece, result: Result<(), SpanError>) -> Result<(), SpanError> {
        match result {
            Err(error) if self.piece_errors.len() >= MAX_PIECE_ERRORS => return Err(error),
            Err(error) => self.piece_errors.push(PieceError { piece, error }),
            Ok(()) => {}
        }
        Ok(())
    }

    pub fn map(
        &mut self,
        drawing: Option<Spanned<String>>,
        text: &str,
    ) -> Result<Board, SpanError> {
        let Some(drawing) = drawing else { return Ok(Board::new(Map::default())) };
        // Finds a map line's offset. TOML skips a line break that follows the opening quotes.
        let line_offset = |line: usize| {
            let quoted = &text[drawing.span()];
            let skips_line = quoted.get(3..).is_some_and(|rest| rest.starts_with(['\r', '\n']));
            let before = quoted.split_inclusive('\n').take(line + usize::from(skips_line));
            drawing.span().start + before.map(str::len).sum::<usize>()
        };
        let board = Board::new(Map::parse(drawing.get_ref()).map_err(|error| {
            SpanError::at(error.line.map_or(drawing.span().start, line_offset), error.cause)
        })?);
        let rows = drawing.get_ref().lines().enumerate().filter(|(_, row)| !row.trim().is_empty());
        let starts: Vec<_> = rows.map(|(line, _)| line_offset(line)).collect();
        for gate @ Cell(column, row) in board.stranded_gates() {
            let cause = msg!("error-gate-without-route", column, row);
            self.record(Piece::Gate(gate), Err(SpanError::at(starts[row as usize], cause)))?;
        }
        Ok(board)
    }

    pub fn towers(&mut self, listed: Vec<KindRef>) -> Result<Vec<KindId>, SpanError> {
        let (mut towers, kinds) = (Vec::new(), self.kinds);
        for mut tower in listed {
            let result = kinds.link(&mut tower).and_then(|()| {
                if (kinds[tower.id].role, kinds[tower.id].side) != (Role::Tower, Side::Player) {
                    let cause = msg!("error-not-a-tower", kind = shorten_name(&tower.name));
                    return Err(SpanError::at(tower.byte, cause));
                }
                towers.push(tower.id);
                Ok(())
            });
            self.record(Piece::Mission, result)?;
        }
        Ok(towers.into_iter().unique().collect())
    }

    pub fn waves(
        &mut self,
        waves: Vec<Spanned<Wave>>,
        board: &Board,
    ) -> Result<Vec<Wave>, SpanError> {
        let gates = board.gates.iter().count() as u32;
        let check = |(index, wave): (usize, Spanned<Wave>)| {
            let (byte, mut wave) = (wave.span().start, wave.into_inner());
            let error = |cause| SpanError::at(byte, cause);
            if index >= MAX_WAVES {
                return Err(error(msg!("error-too-many-waves", max = MAX_WAVES)));
            } else if wave.groups.len() > MAX_GROUPS {
                return Err(error(msg!("error-too-many-groups", max = MAX_GROUPS)));
            } else if wave.toughness.0 == 0.0 {
                let error = error(msg!("error-no-toughness"));
                self.record(Piece::Wave(index), Err(error))?;
            }
            for (number, group) in wave.groups.iter_mut().enumerate() {
                self.record(Piece::Group(index, number), check_group(group, self.kinds, gates))?;
            }
            Ok(wave)
        };
        waves.into_iter().enumerate().map(check).collect()
    }

    pub fn placed_units(
        &mut self,
        places: Vec<PlaceTable>,
        board: &mut Board,
    ) -> Result<Vec<Placed>, SpanError> {
        if let Some(PlaceTable { kind, .. }) = places.get(MAX_UNITS) {
            return Err(SpanError::at(kind.byte, msg!("error-too-many-placed", max = MAX_UNITS)));
        }
        let (mut placed, mut crawlers) = (Vec::new(), CellSet::default());
        for (index, PlaceTable { mut kind, cell, at, route }) in places.into_iter().enumerate() {
            let linked = link_or_use_placeholder(&mut kind, self.kinds);
            let def = &self.kinds[kind.id];
            let area = match (cell, at) {
                (Some(CellPair(cell)), _) => {
                    Area { corner: Cell(cell.x, cell.y), size: def.footprint.0 }
                }
                (None, at) => Area::snapped(at.map(|at| at.0).unwrap_or_default(), def.footprint.0),
            };
            let pos = match at {
                Some(Position(at)) if def.role != Role::Tower => at,
                _ => area.rect().centre(),
            };
            let result = linked.and_then(|()| {
                let name = || shorten_name(&kind.name);
                let blocked = |obstacle: Obstacle| {
                    let cause = obstacle_message(obstacle);
                    SpanError::at(kind.byte, msg!("error-cannot-place", kind = name(), cause))
                };
                if cell.is_some() == at.is_some() {
                    return Err(SpanError::at(kind.byte, msg!("error-cell-or-at", kind = name())));
                } else if def.role == Role::Tower {
                    board.check_site(area, &def.blocked_by, &crawlers).map_err(blocked)?;
                    board.set_towers(board.towers.iter().chain(area.cells()).collect());
                    return Ok(());
                }
                self.kinds.expect_craft(&kind)?;
                if at.is_none() && !area.corner.on_field() {
                    return Err(blocked(Obstacle::OffField));
                } else if def.crawls() {
                    board.check_crawler_start(Cell::at(pos)).map_err(blocked)?;
                    crawlers.insert(Cell::at(pos));
                }
                Ok(())
            });
            self.record(Piece::Placed(index), result)?;
            placed.push(Placed { kind: kind.id, pos, route: route.0 });
        }
        Ok(placed)
    }
}

fn obstacle_message(obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::OffField => msg!("error-place-off-field"),
        Obstacle::Blocked(Blocker::Void) => msg!("error-place-void"),
        Obstacle::Blocked(Blocker::Wreck) => msg!("error-place-wreck"),
        Obstacle::Blocked(Blocker::Core) => msg!("error-place-core"),
        Obstacle::Blocked(Blocker::Gate) => msg!("error-place-gate"),
        Obstacle::Blocked(Blocker::Tower) => msg!("error-place-tower"),
        Obstacle::Blocked(Blocker::Crawler) => msg!("error-place-crawler"),
        Obstacle::SealsGate => msg!("error-place-seals-gate"),
        Obstacle::TrapsCrawler => msg!("error-place-traps-crawler"),
        Obstacle::NoRoute => msg!("error-place-no-route"),
    }
}

/// An invalid piece is kept for the editor to draw, so an unknown kind is replaced by a fighter.
fn link_or_use_placeholder(kind: &mut KindRef, kinds: &Kinds) -> Result<(), SpanError> {
    kinds.link(kind).inspect_err(|_| kind.id = kinds.get("fighter").unwrap_or_default())
}

fn check_group(group: &mut Group, kinds: &Kinds, gates: u32) -> Result<(), SpanError> {
    link_or_use_placeholder(&mut group.kind, kinds)?;
    kinds.expect_craft(&group.kind)?;
    let kind = shorten_name(&group.kind.name);
    let cause = if kinds[group.kind.id].crawls() && gates == 0 {
        msg!("error-no-gate", kind)
    } else if let Some(gate) = group.gate.filter(|gate| !(1..=gates).contains(&gate.0)) {
        msg!("error-no-such-gate", kind, gate = gate.0, gates)
    } else if let Some(row) = group.row.filter(|row| row.0 > ROWS as f32) {
        msg!("error-no-such-row", kind, row = row.0.to_string(), rows = ROWS)
    } else {
        return Ok(());
    };
    Err(SpanError::at(group.kind.byte, cause))
}
