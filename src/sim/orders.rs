//! Carries out a player's orders, or says why not. A refused order changes nothing.

use super::{
    event::{Event, Events},
    id::UnitId,
    input::Order,
    motion::{Motion, Patrol},
    placement,
    refusal::Refusal,
    seat::Seat,
    spawn::{SpawnRequest, Spawner},
    systems,
    timer::{Cooldown, Timer},
    tower::{Tower, TowerState},
    unit::{Fate, Unit},
    world::{Outcome, World},
};
use crate::{
    content::{kind::KindId, mission::Mission, unit::Side, wave::Route},
    field::{
        board::Board,
        grid::{Area, Cell, FIELD},
    },
};
use glam::Vec2;

pub(super) fn execute(
    seat: Seat,
    order: &Order,
    world: &mut World,
    board: &Board,
    mission: &Mission,
    events: &mut Events,
) -> Result<(), Refusal> {
    if world.outcome != Outcome::Running {
        return Err(Refusal::MissionOver);
    } else if !world.seats().contains(seat) {
        return Err(Refusal::NoSuchSeat);
    }
    match *order {
        Order::Build { kind, cell } => build(seat, world, board, mission, events, kind, cell)?,
        Order::Upgrade { cell, branch } => upgrade(seat, world, mission, events, cell, branch)?,
        Order::Sell { cell } => sell(seat, world, mission, events, cell)?,
        Order::Patrol { cell, ref route } => patrol(world, mission, cell, route)?,
        Order::Prioritise { cell, priority } => {
            let (index, _) = own_tower(world, cell)?;
            let unit = &mut world.units[index];
            mission.kinds[unit.form].weapon.as_ref().ok_or(Refusal::NoWeapon)?;
            (unit.gun.priority, unit.gun.retarget_timer) = (priority, Timer::default());
        }
        Order::NextWave => {
            let bonus = early_bonus(world, mission).ok_or(Refusal::NoWaveToCall)?;
            world.station.earn(bonus);
            systems::waves::begin(&mut world.waves, mission, events, Some(seat), bonus);
        }
        Order::LowerLance => world.pilots[seat].charge = 0,
        Order::Special => systems::specials::trigger(seat, world, board, mission, events)?,
    }
    Ok(())
}

/// The bonus for calling the next wave now. It is None until the current wave has fully spawned.
pub fn early_bonus(world: &World, mission: &Mission) -> Option<u32> {
    let (waves, rules) = (&world.waves, &mission.rules.waves);
    let next = mission.waves.get(waves.begun)?;
    let is_fully_spawned = waves.active.last().is_none_or(|wave| wave.fully_spawned_for > 0);
    let countdown = waves.countdown.or(is_fully_spawned.then(|| Timer::new(next.delay)))?;
    Some((countdown.seconds().min(rules.max_early_time.0) * rules.early_pay.0).ceil() as u32)
}

/// The refund for selling a tower, and the wait for it. With enemies about, the refund is smaller
/// and takes time.
pub fn sale(world: &World, mission: &Mission, tower: &Tower) -> (u32, Option<Timer>) {
    let rules = &mission.rules.selling;
    match world.enemies().next() {
        Some(_) => (tower.refund(rules), Some(Timer::new(rules.time))),
        None => (tower.value, None),
    }
}

/// The form that an upgrade would give, if it can be bought now.
pub fn upgrade_for(
    world: &World,
    mission: &Mission,
    unit: &Unit,
    branch: Option<KindId>,
) -> Result<KindId, Refusal> {
    let mut forms = mission.kinds[unit.form].upgrades.iter().map(|form| form.id);
    let form = forms.find(|&form| branch.is_none_or(|branch| branch == form));
    let form = form.ok_or(Refusal::NoSuchUpgrade)?;
    match unit.tower.as_ref().ok_or(Refusal::NoTower)?.state {
        TowerState::Building(_) => Err(Refusal::StillBuilding),
        TowerState::Selling(_) => Err(Refusal::BeingSold),
        TowerState::Ready => placement::afford(world, mission.kinds[form].cost.0).map(|()| form),
    }
}

fn own_tower(world: &World, cell: Cell) -> Result<(usize, &Tower), Refusal> {
    let unit = world.units.tower_at(cell).filter(|unit| unit.side == Side::Player);
    let found = unit.and_then(|unit| world.units.index_of(unit.id).zip(unit.tower.as_deref()));
    found.ok_or(Refusal::NoTower)
}

fn build(
    seat: Seat,
    world: &mut World,
    board: &Board,
    mission: &Mission,
    events: &mut Events,
    kind: KindId,
    corner: Cell,
) -> Result<(), Refusal> {
    placement::check(mission, world, board, kind, corner)?;
    let def = &mission.kinds[kind];
    let pos = Area { corner, size: def.footprint.0 }.rect().centre();
    let World { units, rng, station, .. } = world;
    let mut spawner = Spawner { units, rng, events, kinds: &mission.kinds };
    if let Some(index) =
        spawner.spawn(SpawnRequest { seat: Some(seat), ..SpawnRequest::new(kind, pos) })
    {
        station.scrap -= def.cost.0;
        set_state(&mut units[index], TowerState::Building(Timer::new(def.build_time)));
        events.push(Event::Building((&units[index]).into()));
    }
    Ok(())
}

fn upgrade(
    seat: Seat,
    world: &mut World,
    mission: &Mission,
    events: &mut Events,
    cell: Cell,
    branch: Option<KindId>,
) -> Result<(), Refusal> {
    let (index, _) = own_tower(world, cell)?;
    let form = upgrade_for(world, mission, &world.units[index], branch)?;
    let (unit, def) = (&mut world.units[index], &mission.kinds[form]);
    world.station.scrap -= def.cost.0;
    unit.seat = Some(seat);
    unit.change_form(form, &mission.kinds[unit.form], def);
    if let Some(tower) = &mut unit.tower {
        tower.value = tower.value.saturating_add(def.cost.0);
    }
    set_state(unit, TowerState::Building(Timer::new(def.build_time)));
    events.push(Event::Building((&*unit).into()));
    // A hangar's old sentries are removed, and it starts launching the new kind at once.
    unit.next_hatch = Cooldown::default();
    let id = unit.id;
    launched_by(world, id).for_each(|sentry| sentry.fate = Some(Fate::Gone));
    Ok(())
}

fn sell(
    seat: Seat,
    world: &mut World,
    mission: &Mission,
    events: &mut Events,
    cell: Cell,
) -> Result<(), Refusal> {
    let (index, tower) = own_tower(world, cell)?;
    if matches!(tower.state, TowerState::Selling(_)) {
        return Err(Refusal::BeingSold);
    }
    let (refund, wait) = sale(world, mission, tower);
    let unit = &mut world.units[index];
    unit.seat = Some(seat);
    match wait {
        Some(wait) => set_state(unit, TowerState::Selling(wait)),
        None => systems::construction::complete_sale(unit, refund, &mut world.station, events),
    }
    Ok(())
}

fn patrol(world: &mut World, mission: &Mission, cell: Cell, route: &[Vec2]) -> Result<(), Refusal> {
    let (index, _) = own_tower(world, cell)?;
    let hangar = &mut world.units[index];
    mission.kinds[hangar.form].hatch.as_ref().ok_or(Refusal::NoSentries)?;
    if !(Route::LENGTHS.contains(&route.len()) && route.iter().all(|&point| FIELD.contains(point)))
    {
        return Err(Refusal::BadRoute);
    }
    if let Some(tower) = &mut hangar.tower {
        tower.waypoints = route.to_vec();
    }
    let id = hangar.id;
    for (index, sentry) in launched_by(world, id).enumerate() {
        if let Motion::Patrol(patrol) = &mut sentry.motion {
            *patrol = Patrol { route: route.to_vec(), next: index % route.len() };
        }
    }
    Ok(())
}

fn set_state(unit: &mut Unit, state: TowerState) {
    if let Some(tower) = &mut unit.tower {
        tower.state = state;
    }
}

fn launched_by(world: &mut World, owner: UnitId) -> impl Iterator<Item = &mut Unit> {
    world.units.iter_mut().filter(move |unit| unit.launcher() == Some(owner))
}
