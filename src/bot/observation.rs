//! One observation of the field: the moving things, as a player sees them. Speeds are in cells a
//! second.

use crate::{
    content::{
        kind::KindId,
        quantity::{DT, TICKS_PER_SECOND},
        unit::{Side, UnitDef},
        weapon::{Flight, Height, Weapon},
    },
    field::grid::FIELD,
    sim::{
        Sim,
        id::UnitId,
        motion::{Dive, Motion},
        shot::Shot,
        targeting::distance_left,
        unit::Unit,
        units::Units,
        world::Pickup,
    },
};
use glam::Vec2;

/// Each of the ships' shots is checked against every enemy, so only this many are tracked.
const MAX_SHOTS_FOLLOWED: usize = 64;
const PER_SECOND: f32 = TICKS_PER_SECOND as f32;

pub struct Observation {
    pub tick: u32,
    pub enemies: Vec<Enemy>,
    pub hazards: Vec<Hazard>,
    pub warnings: Vec<Warning>,
    pub pickups: Vec<Pickup>,
}

pub struct Enemy {
    pub id: UnitId,
    pub form: KindId,
    pub pos: Vec2,
    pub velocity: Vec2,
    pub half: Vec2,
    /// Its health and shield, less the damage of the ships' shots that are about to hit it.
    pub life: f32,
    /// The seconds until it leaks, if it doesn't stop on the way.
    pub time_left: f32,
}

/// Something that hurts the ship on touch.
#[derive(Clone, Copy)]
pub struct Hazard {
    pub pos: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub damage: f32,
    /// Whether it is the mark of a shot that has yet to land, which is safe to fly across.
    pub is_mark: bool,
}

/// The line along which a shot, a beam or a charging unit is about to come, or is coming.
pub struct Warning {
    pub from: Vec2,
    pub direction: Vec2,
    /// How fast it is turning, in radians a second.
    pub spin: f32,
    /// The seconds until it is too late to cross it.
    pub time_left: f32,
    pub radius: f32,
    pub damage: f32,
}

impl Observation {
    pub fn of(sim: &Sim) -> Self {
        let (world, kinds) = (&sim.world, &sim.mission.kinds);
        let in_view = world.enemies().filter(|unit| FIELD.contains(unit.pos));
        let hostile_shots = world.shots.list.iter().filter(|shot| shot.source.side != Side::Player);
        let threats =
            hostile_shots.filter_map(|shot| Some((shot, shot.source.weapon_ref.weapon(kinds)?)));
        let threats = threats.filter(|(_, weapon)| weapon.height != Height::Ground);
        let beams = threats.clone().filter_map(|(shot, weapon)| Warning::of_beam(shot, weapon));
        let can_ram = |unit: &&Unit| kinds[unit.form].flies() && kinds[unit.form].ram.0 > 0.0;
        let rammers = in_view.clone().filter(can_ram).map(|unit| Hazard {
            pos: unit.pos,
            velocity: unit.velocity() * PER_SECOND,
            radius: unit.half.length(),
            damage: kinds[unit.form].ram.0,
            is_mark: false,
        });
        let mut enemies: Vec<_> = in_view.clone().map(|unit| Enemy::of(unit, sim)).collect();
        let ship_shots =
            world.shots.list.iter().filter(|it| world.pilots.seat_of(it.source.shooter).is_some());
        for shot in ship_shots.take(MAX_SHOTS_FOLLOWED) {
            subtract_expected_hit(shot, &mut enemies, sim);
        }
        Self {
            tick: world.tick,
            enemies,
            hazards: threats
                .filter_map(|(shot, weapon)| Hazard::of(shot, weapon))
                .chain(rammers)
                .collect(),
            warnings: in_view
                .filter_map(|unit| Warning::of(unit, &kinds[unit.form], &world.units))
                .chain(beams)
                .collect(),
            pickups: world.pickups.clone(),
        }
    }

    /// Predicts the field at `tick`, assuming that everything keeps its velocity.
    pub fn projected_to(mut self, tick: u32) -> Self {
        let seconds = (tick - self.tick) as f32 * DT;
        self.enemies.iter_mut().for_each(|enemy| enemy.pos += enemy.velocity * seconds);
        self.hazards.iter_mut().for_each(|hazard| hazard.pos += hazard.velocity * seconds);
        for warning in &mut self.warnings {
            warning.direction = warning.direction_in(seconds);
            warning.time_left -= seconds;
        }
        self
    }
}

impl Enemy {
    fn of(unit: &Unit, sim: &Sim) -> Self {
        let def = &sim.mission.kinds[unit.form];
        let speed = def.movement.speed.0.max(0.1);
        Self {
            id: unit.id,
            form: unit.form,
            pos: unit.pos,
            velocity: unit.velocity() * PER_SECOND,
            half: unit.half,
            life: unit.health + unit.shield,
            time_left: distance_left(unit, def, &sim.board.routes) / speed,
        }
    }
}

impl Hazard {
    fn of(shot: &Shot, weapon: &Weapon) -> Option<Self> {
        let (radius, damage) =
            (Vec2::splat(shot.half).length(), weapon.damage_at(shot.source.power));
        let flying = Self {
            pos: shot.pos,
            velocity: shot.velocity * PER_SECOND,
            radius,
            damage,
            is_mark: false,
        };
        match shot.flight {
            Flight::Beam => None,
            Flight::Lobbed => Some(Self {
                pos: shot.landing(),
                velocity: Vec2::ZERO,
                radius: weapon.splash.0,
                damage,
                is_mark: true,
            }),
            // It is better not to set a mine off.
            _ => Some(Self { radius: radius + weapon.proximity.0 / 2.0, ..flying }),
        }
    }
}

impl Warning {
    fn of(unit: &Unit, def: &UnitDef, units: &Units) -> Option<Self> {
        let line = |direction, time_left, radius, damage| {
            Some(Self { from: unit.pos, direction, spin: 0.0, time_left, radius, damage })
        };
        if let Motion::Dive(Dive::Warning { direction, .. }) = unit.motion {
            return line(direction, f32::MAX, unit.half.length(), def.ram.0);
        }
        if let Some(glide) = unit.glide().filter(|glide| glide.is_warned) {
            let direction = (glide.to - unit.pos).normalize_or(Vec2::NEG_X);
            let radius = direction.perp().abs().dot(units.reach_of(unit));
            return line(direction, f32::MAX, radius, def.ram.0);
        }
        let is_warning = unit.gun.windup.is_some();
        let weapon = def.weapon.as_ref().filter(|weapon| is_warning && weapon.warning.0 > 0.0)?;
        line(Vec2::from_angle(unit.gun.angle), f32::MAX, weapon.shot_size.0, weapon.damage.0)
    }

    fn of_beam(beam: &Shot, weapon: &Weapon) -> Option<Self> {
        (beam.flight == Flight::Beam).then(|| {
            let curve = beam.progress(weapon).map_or(0.0, |progress| progress.leg.curve.radians());
            Self {
                from: beam.pos,
                direction: beam.heading(),
                spin: if beam.is_mirrored { -curve } else { curve },
                time_left: beam.warning_left(weapon).seconds(),
                radius: beam.half,
                damage: weapon.damage.0,
            }
        })
    }

    pub fn direction_in(&self, seconds: f32) -> Vec2 {
        Vec2::from_angle(self.spin * seconds).rotate(self.direction)
    }
}

/// Takes a shot's damage off the enemy that it will hit, because a player moves on without waiting
/// to see that.
fn subtract_expected_hit(shot: &Shot, enemies: &mut [Enemy], sim: &Sim) {
    let kinds = &sim.mission.kinds;
    let is_in_its_way = |enemy: &&mut Enemy| {
        let ticks = (enemy.pos.x - shot.pos.x) / (shot.velocity.x - enemy.velocity.x * DT);
        let miss = enemy.pos.y - shot.pos.y + (enemy.velocity.y * DT - shot.velocity.y) * ticks;
        enemy.life > 0.0 && (0.0..shot.life.0 as f32).contains(&ticks) && miss.abs() < enemy.half.y
    };
    let first = enemies.iter_mut().filter(is_in_its_way).min_by(|a, b| a.pos.x.total_cmp(&b.pos.x));
    if let (Some(enemy), Some(weapon)) = (first, shot.source.weapon_ref.weapon(kinds)) {
        let (armour, rules) = (kinds[enemy.form].armour, &sim.mission.rules.combat);
        enemy.life -= weapon.damage_against(armour, shot.source.power, rules);
    }
}

#[test]
fn a_shot_in_flight_is_expected_to_do_the_damage_that_it_does() {
    use crate::{
        content::{load::load, source::Source},
        sim::input::Controls,
    };
    for gun in ["damage = 4", "damage = 40", "damage = 4, ignores_armour = true"] {
        let text = format!(
            "name = 'Test'\nship = [2, 7]\nplace = [{{ kind = 'post', at = [9, 7] }}]
            unit.ship.weapon = {{ {gun} }}\nunit.post = {{ health = 100, armour = 10 }}"
        );
        let mut sim = Sim::new(load(&Source::new("test", text)).unwrap(), 1);
        sim.step(&[Controls { fire: true, ..Controls::default() }]);
        let expected = Observation::of(&sim).enemies[0].life;
        (0..60).for_each(|_| sim.step(&[]));
        let health = sim.world.enemies().next().unwrap().health;
        assert!(health < 100.0 && health == expected, "{gun}: {health}, not {expected}");
    }
}
