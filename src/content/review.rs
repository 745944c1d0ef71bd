//! The second stage of loading: whether the map, the waves and the placed units agree.

use super::{
    error::SpanError,
    kind::{KindId, KindRef},
    kinds::Kinds,
    limits::{MAX_GROUPS, MAX_UNITS, MAX_WAVES},
    mission::Placed,
    quantity::{Position, Whole},
    unit::{Role, Side},
    wave::{Group, Wave},
    written::Place,
};
use crate::field::{
    board::{Board, Obstacle},
    grid::{Area, Cell, CellSet, ROWS},
    map::Map,
};
use itertools::Itertools;
use toml::Spanned;

/// Past this many, a file is not worth reading on in.
const MAX_PIECE_ERRORS: usize = 500;

/// A piece of a mission that can be at fault by itself. Everything is counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Its own keys, at the top of the file.
    Mission,
    Gate(Cell),
    Wave(usize),
    Group(usize, usize),
    Placed(usize),
}

#[derive(Debug)]
pub struct PieceError {
    pub piece: Piece,
    pub error: SpanError,
}

/// Notes each flaw and goes on, keeping what is flawed. Its errors are those that end the reading.
pub(super) struct Review<'a> {
    pub kinds: &'a Kinds,
    pub piece_errors: &'a mut Vec<PieceError>,
}

impl Review<'_> {
    pub fn note(&mut self, piece: Piece, verdict: Result<(), SpanError>) -> Result<(), SpanError> {
        match verdict {
            Err(error) if self.piece_errors.len() >= MAX_PIECE_ERRORS => return Err(error),
            Err(error) => self.piece_errors.push(PieceError { piece, error }),
            Ok(()) => {}
        }
        Ok(())
    }

    pub fn map(
        &mut self,
        written: Option<Spanned<String>>,
        text: &str,
    ) -> Result<Board, SpanError> {
        let Some(written) = written else { return Ok(Board::new(Map::default())) };
        // The byte of a line of the map. TOML drops a line break right after the opening quotes.
        let byte_of = |line: usize| {
            let quoted = &text[written.span()];
            let dropped = quoted.get(3..).is_some_and(|rest| rest.starts_with(['\r', '\n']));
            let before = quoted.split_inclusive('\n').take(line + usize::from(dropped));
            written.span().start + before.map(str::len).sum::<usize>()
        };
        let board = Board::new(Map::parse(written.get_ref()).map_err(|error| {
            SpanError::at(error.line.map_or(written.span().start, byte_of), error.cause)
        })?);
        let rows = written.get_ref().lines().enumerate().filter(|(_, row)| !row.trim().is_empty());
        let starts: Vec<_> = rows.map(|(line, _)| byte_of(line)).collect();
        for gate @ Cell(column, row) in board.stranded_gates() {
            let cause = format!("the gate at [{column}, {row}] has no route to a core");
            self.note(Piece::Gate(gate), Err(SpanError::at(starts[row as usize], cause)))?;
        }
        Ok(board)
    }

    pub fn towers(&mut self, listed: Vec<KindRef>) -> Result<Vec<KindId>, SpanError> {
        let (mut towers, kinds) = (Vec::new(), self.kinds);
        for mut tower in listed {
            let verdict = kinds.link(&mut tower).and_then(|()| {
                if (kinds[tower.id].role, kinds[tower.id].side) != (Role::Tower, Side::Player) {
                    let cause = format!("`{}` is not a player's tower", tower.name);
                    return Err(SpanError::at(tower.byte, cause));
                }
                towers.push(tower.id);
                Ok(())
            });
            self.note(Piece::Mission, verdict)?;
        }
        Ok(towers.into_iter().unique().collect())
    }

    pub fn waves(
        &mut self,
        written: Vec<Spanned<Wave>>,
        board: &Board,
    ) -> Result<Vec<Wave>, SpanError> {
        let gates = board.gates.iter().count() as u32;
        let read = |(index, wave): (usize, Spanned<Wave>)| {
            let (byte, mut wave) = (wave.span().start, wave.into_inner());
            let error = |cause: &str| SpanError::at(byte, cause);
            if index >= MAX_WAVES {
                return Err(error(&format!("there are more than {MAX_WAVES} waves")));
            } else if wave.groups.len() > MAX_GROUPS {
                return Err(error(&format!("this wave has more than {MAX_GROUPS} groups")));
            } else if wave.toughness.0 == 0.0 {
                let error = error("this wave's toughness must be more than 0");
                self.note(Piece::Wave(index), Err(error))?;
            }
            for (number, group) in wave.groups.iter_mut().enumerate() {
                self.note(Piece::Group(index, number), check_group(group, self.kinds, gates))?;
            }
            Ok(wave)
        };
        written.into_iter().enumerate().map(read).collect()
    }

    pub fn places(
        &mut self,
        places: Vec<Place>,
        board: &mut Board,
    ) -> Result<Vec<Placed>, SpanError> {
        if let Some(Place { kind, .. }) = places.get(MAX_UNITS) {
            return Err(SpanError::at(
                kind.byte,
                format!("more than {MAX_UNITS} units are placed"),
            ));
        }
        let (mut all, mut crawlers) = (Vec::new(), CellSet::default());
        for (index, Place { mut kind, cell, at, route }) in places.into_iter().enumerate() {
            let is_known = link_or_stand_in(&mut kind, self.kinds);
            let def = &self.kinds[kind.id];
            let area = match (cell, at) {
                (Some(Whole(cell)), _) => {
                    Area { corner: Cell(cell.x, cell.y), size: def.footprint.0 }
                }
                (None, at) => Area::snapped(at.map(|at| at.0).unwrap_or_default(), def.footprint.0),
            };
            let pos = match at {
                Some(Position(at)) if def.role != Role::Tower => at,
                _ => area.rect().centre(),
            };
            let verdict = is_known.and_then(|()| {
                let error = |cause: &dyn std::fmt::Display| {
                    SpanError::at(kind.byte, format!("`{}` can't be placed: {cause}", kind.name))
                };
                if cell.is_some() == at.is_some() {
                    return Err(error(&"give either `cell` or `at`"));
                } else if def.role == Role::Tower {
                    board
                        .check_site(area, &def.blocked_by, &crawlers)
                        .map_err(|why| error(&why))?;
                    board.set_towers(board.towers.iter().chain(area.cells()).collect());
                    return Ok(());
                }
                self.kinds.expect_craft(&kind)?;
                if at.is_none() && !area.corner.on_field() {
                    return Err(error(&Obstacle::OffField));
                } else if def.crawls() {
                    board.check_crawler_start(Cell::at(pos)).map_err(|why| error(&why))?;
                    crawlers.insert(Cell::at(pos));
                }
                Ok(())
            });
            self.note(Piece::Placed(index), verdict)?;
            all.push(Placed { kind: kind.id, pos, route: route.0 });
        }
        Ok(all)
    }
}

/// A flawed piece is kept, so it needs some kind to be shown as.
fn link_or_stand_in(kind: &mut KindRef, kinds: &Kinds) -> Result<(), SpanError> {
    kinds.link(kind).inspect_err(|_| kind.id = kinds.get("fighter").unwrap_or_default())
}

fn check_group(group: &mut Group, kinds: &Kinds, gates: u32) -> Result<(), SpanError> {
    link_or_stand_in(&mut group.kind, kinds)?;
    kinds.expect_craft(&group.kind)?;
    let name = &group.kind.name;
    let cause = if kinds[group.kind.id].crawls() && gates == 0 {
        format!("`{name}` crawls, and the map has no gate for it")
    } else if let Some(gate) = group.gate.filter(|gate| !(1..=gates).contains(&gate.0)) {
        format!("`{name}` is sent to gate {}, but the map has {gates}, counted from 1", gate.0)
    } else if let Some(row) = group.row.filter(|row| row.0 > ROWS as f32) {
        format!("`{name}` is sent along row {}, but the field is {ROWS} cells high", row.0)
    } else {
        return Ok(());
    };
    Err(SpanError::at(group.kind.byte, cause))
}
