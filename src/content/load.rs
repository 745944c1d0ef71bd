//! Turns a mission file into a `Mission`, or says what is wrong with it and where.

use super::{
    catalog::Catalog,
    definitions::Definitions,
    inherit::{UnitTables, shifted},
    kind::{KindId, KindRef},
    mission::{Mission, Placed, Sector, Ship},
    problem::{Fault, Problem, Source},
    quantity::{Amount, Position, Whole},
    rules::Rules,
    unit::{Role, Side},
    wave::{Group, Route, Wave},
};
use crate::field::{
    board::Board,
    grid::{Area, Cell, CellSet, ROWS},
    map::Map,
};
use glam::Vec2;
use serde::{Deserialize, de::IntoDeserializer};
use toml::{Spanned, de::DeTable};

pub const MAX_MISSION_BYTES: usize = 4 << 20;
pub const MAX_WAVES: usize = 1_000;
pub const MAX_GROUPS: usize = 1_000;
/// On the field at once. Further units wait their turn.
pub const MAX_UNITS: usize = 20_000;

/// A mission as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MissionFile {
    name: String,
    #[serde(default)]
    briefing: String,
    #[serde(default)]
    sector: Sector,
    #[serde(default)]
    tutorial: bool,
    scrap: Option<Amount>,
    hull: Option<Spanned<Amount>>,
    ship: Option<Position>,
    map: Option<Spanned<String>>,
    towers: Option<Vec<KindRef>>,
    #[serde(default)]
    wave: Vec<Spanned<Wave>>,
    #[serde(default)]
    place: Vec<Place>,
    /// Taken out and read apart; named here so that a misspelling of it is recognised.
    #[serde(default, rename = "unit")]
    _unit: (),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    kind: KindRef,
    cell: Option<Whole>,
    at: Option<Position>,
    #[serde(default)]
    route: Route,
}

pub fn load(source: &Source) -> Result<Mission, Problem> {
    load_over(&Definitions::built_in(), source)
}

/// The same, on other definitions than the built-in ones.
pub fn load_over(definitions: &Definitions, source: &Source) -> Result<Mission, Problem> {
    if source.text.len() > MAX_MISSION_BYTES {
        let cause = format!("a mission may be at most {} MiB", MAX_MISSION_BYTES >> 20);
        return Err(Problem::in_file(&source.name, cause));
    }
    read(source, &definitions.units, definitions.read_rules()?)
        .map_err(|fault| locate(fault, std::iter::once(source).chain(&definitions.units)))
}

/// The built-in kinds and rules, as a mission that changes none of them.
pub fn sandbox() -> Result<Mission, Problem> {
    load(&Source::new("sandbox", "name = 'Sandbox'"))
}

/// The files lie end to end, a byte apart, so a fault's byte tells which of them it is in.
fn locate<'a>(mut fault: Fault, files: impl IntoIterator<Item = &'a Source>) -> Problem {
    for file in files {
        match fault.byte.checked_sub(file.text.len() + 1) {
            Some(rest) => fault.byte = rest,
            None => return file.problem_at(fault.byte, fault.cause),
        }
    }
    Problem::in_file("content", fault.cause)
}

fn read(source: &Source, built_in: &[Source], rules: Rules) -> Result<Mission, Fault> {
    let mut tables = UnitTables::default();
    let mut start = source.text.len() + 1;
    for file in built_in {
        let parsed = DeTable::parse(&file.text).map_err(Fault::from);
        let parsed = parsed.map_err(|fault| Fault::at(start + fault.byte, fault.cause))?;
        for (_, units) in parsed.into_inner() {
            tables.add(shifted(units, start))?;
        }
        start += file.text.len() + 1;
    }
    let built_in_keys: Vec<String> = tables.keys().map(str::to_owned).collect();

    let mut document = DeTable::parse(&source.text)?;
    if let Some(units) = document.get_mut().remove("unit") {
        tables.add(units)?;
    }
    let file = MissionFile::deserialize(document.into_deserializer())?;
    let kinds = Catalog::new(&tables)?;

    let mut board = read_map(file.map, &source.text)?;
    let ship = kinds.find("ship").map_err(|cause| Fault::at(0, cause))?;
    if let Some(hull) = file.hull.as_ref().filter(|hull| hull.get_ref().0 == 0) {
        return Err(Fault::at(hull.span().start, "the hull must be at least 1"));
    }
    Ok(Mission {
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
        towers: match file.towers {
            Some(listed) => read_towers(listed, &kinds)?,
            None => all_towers(&kinds, &rules, &built_in_keys),
        },
        waves: read_waves(file.wave, &kinds, &board)?,
        placed: read_places(file.place, &kinds, &mut board)?,
        map: board.map,
        kinds,
        rules,
    })
}

fn read_map(written: Option<Spanned<String>>, text: &str) -> Result<Board, Fault> {
    let Some(written) = written else { return Ok(Board::new(Map::default())) };
    // The byte of a line of the map. TOML drops a line break right after the opening quotes.
    let byte_of = |line: usize| {
        let quoted = &text[written.span()];
        let dropped = quoted.get(3..).is_some_and(|rest| rest.starts_with(['\r', '\n']));
        let before = quoted.split_inclusive('\n').take(line + usize::from(dropped));
        written.span().start + before.map(str::len).sum::<usize>()
    };
    let board = Board::new(Map::parse(written.get_ref()).map_err(|error| {
        Fault::at(error.line.map_or(written.span().start, byte_of), error.cause)
    })?);
    let Some(Cell(column, row)) = board.stranded_gate() else { return Ok(board) };
    let mut rows = written.get_ref().lines().enumerate().filter(|(_, row)| !row.trim().is_empty());
    let line = rows.nth(row as usize).map_or(0, |(line, _)| line);
    Err(Fault::at(byte_of(line), format!("the gate at [{column}, {row}] has no route to a core")))
}

fn read_towers(listed: Vec<KindRef>, kinds: &Catalog) -> Result<Vec<KindId>, Fault> {
    let mut towers = Vec::new();
    for mut tower in listed {
        kinds.link(&mut tower)?;
        if (kinds[tower.id].role, kinds[tower.id].side) != (Role::Tower, Side::Player) {
            return Err(Fault::at(tower.byte, format!("`{}` is not a player's tower", tower.name)));
        } else if !towers.contains(&tower.id) {
            towers.push(tower.id);
        }
    }
    Ok(towers)
}

/// The roster's towers, and then the mission's own, leaving out those that are only upgrades.
fn all_towers(kinds: &Catalog, rules: &Rules, built_in_keys: &[String]) -> Vec<KindId> {
    let upgrades: Vec<_> =
        kinds.iter().flat_map(|(_, def)| &def.upgrades).map(|form| form.id).collect();
    let own = kinds
        .iter()
        .filter(|(id, def)| !built_in_keys.contains(&def.key) && !upgrades.contains(id));
    (rules.roster.towers.iter().filter_map(|key| kinds.find(key).ok()))
        .chain(own.map(|(id, _)| id))
        .filter(|&id| (kinds[id].role, kinds[id].side) == (Role::Tower, Side::Player))
        .collect()
}

fn read_waves(
    written: Vec<Spanned<Wave>>,
    kinds: &Catalog,
    board: &Board,
) -> Result<Vec<Wave>, Fault> {
    let gates = board.gates.iter().count() as u32;
    let read = |(index, wave): (usize, Spanned<Wave>)| {
        let (byte, mut wave) = (wave.span().start, wave.into_inner());
        if index >= MAX_WAVES {
            return Err(Fault::at(byte, format!("there are more than {MAX_WAVES} waves")));
        } else if wave.groups.len() > MAX_GROUPS {
            return Err(Fault::at(byte, format!("this wave has more than {MAX_GROUPS} groups")));
        } else if wave.toughness.0 == 0.0 {
            return Err(Fault::at(byte, "this wave's toughness must be more than 0"));
        }
        wave.groups.iter_mut().try_for_each(|group| check_group(group, kinds, gates))?;
        Ok(wave)
    };
    written.into_iter().enumerate().map(read).collect()
}

fn check_group(group: &mut Group, kinds: &Catalog, gates: u32) -> Result<(), Fault> {
    kinds.link(&mut group.kind)?;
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
    Err(Fault::at(group.kind.byte, cause))
}

fn read_places(
    places: Vec<Place>,
    kinds: &Catalog,
    board: &mut Board,
) -> Result<Vec<Placed>, Fault> {
    let mut placed = Vec::new();
    let mut crawlers = CellSet::default();
    for Place { mut kind, cell, at, route } in places {
        kinds.link(&mut kind)?;
        let def = &kinds[kind.id];
        let fault = |cause: &dyn std::fmt::Display| {
            Fault::at(kind.byte, format!("`{}` can't be placed: {cause}", kind.name))
        };
        let area = match (cell, at) {
            (Some(Whole(cell)), None) => {
                Area { corner: Cell(cell.x, cell.y), size: def.footprint.0 }
            }
            (None, Some(Position(at))) => Area::snapped(at, def.footprint.0),
            _ => return Err(fault(&"give either `cell` or `at`")),
        };
        let mut pos = area.rect().centre();
        if placed.len() >= MAX_UNITS {
            return Err(fault(&format!("there are more than {MAX_UNITS} units")));
        } else if def.role == Role::Tower {
            board.survey(area, &def.blocked_by, &crawlers).map_err(|obstacle| fault(&obstacle))?;
            board.set_towers(board.towers.iter().chain(area.cells()).collect());
        } else {
            kinds.expect_craft(&kind)?;
            pos = at.map_or(pos, |at| at.0);
            if at.is_none() && !area.corner.on_field() {
                return Err(fault(&"off the field"));
            } else if def.crawls() && board.routes.distance(Cell::at(pos)).is_none() {
                return Err(fault(&"it has no route to a core from there"));
            }
            crawlers.extend(def.crawls().then(|| Cell::at(pos)));
        }
        placed.push(Placed { kind: kind.id, pos, route: route.0 });
    }
    Ok(placed)
}
