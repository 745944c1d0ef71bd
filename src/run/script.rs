//! A script: one JSON object a line, each saying what to do once so many ticks have run.

use super::inputs::MAX_ORDERS_AT_ONCE;
use crate::{
    content::{
        error::{FileError, parser_message, shorten_text},
        kinds::Kinds,
        quantity::{Amount, CellPair, Pair},
        source::Source,
    },
    field::grid::Cell,
    msg,
    sim::{
        Seat, SeatCount,
        input::{Controls, Order, TickInput},
        seat::MAX_SEATS,
        tower::Priority,
    },
    words::Message,
};
use glam::Vec2;
use serde::{Deserialize, Deserializer};
use std::collections::VecDeque;

pub struct Script {
    /// These are sorted by tick, and within a tick are in the file's order.
    entries: VecDeque<Entry>,
    held: [Controls; MAX_SEATS],
    seats: SeatCount,
}

struct Entry {
    tick: u32,
    seat: Seat,
    steer: Option<Vec2>,
    fire: Option<bool>,
    charge: Option<bool>,
    aim: Option<Option<Vec2>>,
    orders: Vec<Order>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a JSON object such as {\"tick\": 0, \"fire\": true}")]
struct Line {
    tick: Amount,
    seat: Option<serde_json::Value>,
    r#move: Option<Pair>,
    fire: Option<bool>,
    charge: Option<bool>,
    /// `null` points the lance straight ahead again.
    #[serde(default, deserialize_with = "present")]
    aim: Option<Option<Pair>>,
    build: Option<String>,
    upgrade: Option<CellPair>,
    branch: Option<String>,
    sell: Option<CellPair>,
    priority: Option<Priority>,
    patrol: Option<Vec<Pair>>,
    cell: Option<CellPair>,
    #[serde(default)]
    next_wave: bool,
    #[serde(default)]
    lower_lance: bool,
    #[serde(default)]
    special: bool,
}

fn present<'a, D: Deserializer<'a>>(json: D) -> Result<Option<Option<Pair>>, D::Error> {
    Option::deserialize(json).map(Some)
}

impl Script {
    pub fn parse(source: &Source, kinds: &Kinds) -> Result<Self, FileError> {
        let lines = source.text.lines().enumerate().filter(|(_, text)| !text.trim().is_empty());
        let mut entries = lines
            .map(|(line, text)| {
                read(text, kinds).map_err(|cause| source.error_on_line(line, cause))
            })
            .collect::<Result<Vec<_>, _>>()?;
        entries.sort_by_key(|entry| entry.tick);
        let last_seat = entries.iter().map(|entry| entry.seat).max().unwrap_or(Seat::FIRST);
        Ok(Self {
            entries: entries.into(),
            held: Default::default(),
            seats: SeatCount::including(last_seat),
        })
    }

    /// The number of seats that it takes to include the highest one that a line names.
    pub fn seats(&self) -> SeatCount {
        self.seats
    }

    /// Skips to `tick`, for a run that goes on from there. Earlier lines only set the held
    /// controls.
    pub fn skip_to(&mut self, tick: u32) {
        while self.entries.front().is_some_and(|entry| entry.tick < tick) {
            self.input(tick - 1);
        }
    }

    /// The input once `tick` ticks have run. Orders beyond a run file's limit for one tick wait for
    /// the next.
    pub fn input(&mut self, tick: u32) -> TickInput {
        let mut orders = Vec::new();
        while let Some(entry) = self.entries.pop_front_if(|entry| {
            entry.tick <= tick && orders.len() + entry.orders.len() <= MAX_ORDERS_AT_ONCE
        }) {
            let held = &mut self.held[entry.seat.index()];
            *held = Controls {
                steer: entry.steer.unwrap_or(held.steer),
                fire: entry.fire.unwrap_or(held.fire),
                charge: entry.charge.unwrap_or(held.charge),
                aim: entry.aim.unwrap_or(held.aim),
            };
            orders.extend(entry.orders.into_iter().map(|order| (entry.seat, order)));
        }
        TickInput { orders, controls: self.held }
    }
}

fn read_seat(value: &serde_json::Value) -> Result<Seat, Message> {
    let seat = SeatCount::MAX.iter().find(|seat| value.as_f64() == Some(seat.index() as f64));
    seat.ok_or_else(|| {
        msg!("error-script-seat", max = MAX_SEATS - 1, found = shorten_text(&value.to_string()))
    })
}

fn read(text: &str, kinds: &Kinds) -> Result<Entry, Message> {
    let line: Line = serde_json::from_str(text).map_err(|error| {
        // serde_json sees one line at a time, so the line number that it adds would mislead.
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        if error.is_data() {
            parser_message(cause)
        } else {
            msg!("error-script-not-json", cause = shorten_text(cause))
        }
    })?;
    let to_cell = |CellPair(cell)| Cell(cell.x, cell.y);
    let cell = |key: &str| line.cell.map(to_cell).ok_or_else(|| msg!("error-script-no-cell", key));

    let mut orders = Vec::new();
    if let Some(name) = &line.build {
        orders.push(Order::Build { kind: kinds.find(name)?, cell: cell("build")? });
    }
    if let Some(priority) = line.priority {
        orders.push(Order::Prioritise { cell: cell("priority")?, priority });
    }
    if let Some(route) = &line.patrol {
        let route = route.iter().map(|point| point.0).collect();
        orders.push(Order::Patrol { cell: cell("patrol")?, route });
    }
    if orders.is_empty() && line.cell.is_some() {
        return Err(msg!("error-script-stray-cell"));
    }
    match (line.upgrade.map(to_cell), &line.branch) {
        (Some(cell), branch) => {
            let branch = branch.as_deref().map(|name| kinds.find(name)).transpose()?;
            orders.push(Order::Upgrade { cell, branch });
        }
        (None, Some(_)) => return Err(msg!("error-script-stray-branch")),
        (None, None) => {}
    }
    orders.extend(line.sell.map(|cell| Order::Sell { cell: to_cell(cell) }));
    orders.extend(line.next_wave.then_some(Order::NextWave));
    orders.extend(line.lower_lance.then_some(Order::LowerLance));
    orders.extend(line.special.then_some(Order::Special));
    Ok(Entry {
        tick: line.tick.0,
        seat: line.seat.as_ref().map_or(Ok(Seat::FIRST), read_seat)?,
        steer: line.r#move.map(|steer| steer.0),
        fire: line.fire,
        charge: line.charge,
        aim: line.aim.map(|aim| aim.map(|point| point.0)),
        orders,
    })
}
