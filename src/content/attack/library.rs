//! Every attack that a mission can use, and the shots that each kind of unit needs for its own.

use super::{
    AttackDef, AttackId, AttackRef, ShotKindId,
    compile::{Compiler, FindCraft},
    step::AttackTable,
};
use crate::{
    content::{
        error::{SpanError, shorten_name},
        inherit::{Tables, Value, overlay},
        kind::{KindId, Names},
        limits::MAX_TEXT_BYTES,
        quantity::DT,
        unit::UnitDef,
        weapon::{SHOT_KEYS, Weapon},
    },
    msg,
};
use itertools::Itertools;
use serde::{Deserialize, de::IntoDeserializer};
use std::{collections::BTreeSet, ops::Index};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// A shot may burst into shots that burst again, but only this many times over.
const MAX_BURST_DEPTH: usize = 8;
/// Of [`SHOT_KEYS`], a shot doesn't take these from the weapon that fires it.
const OWN_KEYS: [&str; 4] = ["flight", "course", "burst", "proximity"];

/// The attacks are sorted by key.
#[derive(Clone, Debug, Default)]
pub struct Attacks {
    defs: Vec<AttackDef>,
    names: Names,
    shot_names: Names,
    /// The attack that each kind of shot bursts into.
    bursts: Vec<Option<AttackId>>,
}

impl Index<AttackId> for Attacks {
    type Output = AttackDef;

    fn index(&self, id: AttackId) -> &AttackDef {
        &self.defs[usize::from(id.0)]
    }
}

impl Attacks {
    pub(in crate::content) fn new(
        attacks: &Tables,
        shots: &Tables,
        find_craft: FindCraft,
    ) -> Result<Self, SpanError> {
        let read = |key| -> Result<_, SpanError> {
            let value = attacks.resolve(key)?;
            let byte = value.span().start;
            let table = AttackTable::deserialize(value.into_deserializer())?;
            if table.name.iter().chain([&table.about]).any(|text| text.len() > MAX_TEXT_BYTES) {
                let kind = shorten_name(key);
                return Err(SpanError::at(
                    byte,
                    msg!("error-text-too-long", kind, max = MAX_TEXT_BYTES),
                ));
            }
            if table.steps.is_empty() {
                return Err(SpanError::at(
                    byte,
                    msg!("error-no-steps", attack = shorten_name(key)),
                ));
            }
            Ok(table)
        };
        let tables: Vec<_> = attacks.keys().map(read).try_collect()?;
        let (names, shot_names) = (attacks.names(), shots.names());
        let mut compiler = Compiler {
            tables: &tables,
            attack_names: &names,
            shot_names: &shot_names,
            find_craft,
            unrolled: 0,
            lowest_byte: 0,
            calls: Vec::new(),
        };
        // The built-in attacks go first, so that a limit is passed in the mission's own file.
        let mut defs = Vec::new();
        for (_, key) in attacks.in_file_order().into_iter().rev() {
            let def = names.get(key).map(|at| compiler.compile(key, &tables[at])).transpose();
            defs.extend(def.map_err(|error| attacks.blame_mission(error, [compiler.lowest_byte]))?);
        }
        defs.sort_by(|a, b| a.key.cmp(&b.key));
        let mut library = Self { defs, names, shot_names, bursts: Vec::new() };
        library.read_bursts(shots)?;
        Ok(library)
    }

    pub fn iter(&self) -> impl Iterator<Item = (AttackId, &AttackDef)> {
        self.defs.iter().enumerate().map(|(index, def)| (AttackId(index as u16), def))
    }

    pub(in crate::content) fn iter_mut(&mut self) -> impl Iterator<Item = &mut AttackDef> {
        self.defs.iter_mut()
    }

    pub fn get(&self, name: &str) -> Option<AttackId> {
        self.names.get(name).map(|index| AttackId(index as u16))
    }

    pub fn shot(&self, name: &str) -> Option<ShotKindId> {
        self.shot_names.get(name).map(|index| ShotKindId(index as u8))
    }

    /// Checks an id that was read from a run file. Every other id is valid.
    pub fn has(&self, id: AttackId) -> bool {
        usize::from(id.0) < self.defs.len()
    }

    /// Links a kind's weapons to their attacks, and gives it its own copy of each shot that those
    /// fire. `weapon` is the table of its weapon, from which the shots take what they don't say.
    pub(in crate::content) fn arm(
        &self,
        def: &mut UnitDef,
        weapon: Option<&Value>,
        shots: &Tables,
    ) -> Result<(), SpanError> {
        let mut roots = Vec::new();
        for link in def.weapon.iter_mut().chain(&mut def.lance).flat_map(Weapon::links_mut) {
            roots.push(self.link(link)?);
        }
        if let Some(weapon) = &mut def.weapon {
            let cycle = weapon.attacks.iter().map(|link| &self[link.id]);
            let ticks: f32 =
                cycle.clone().map(|it| it.ticks as f32 + weapon.fire_rate.period()).sum();
            let shots: f32 = cycle.map(|attack| attack.shot_count as f32).sum();
            weapon.attack_rate = shots / (ticks.max(1.0) * DT);
        }
        let (fired, spawned) = self.reach(roots);
        def.summons = spawned.into_iter().collect();
        for id in fired {
            let index = usize::from(id.0);
            let mut table = inherited_by_shots(weapon);
            overlay(&mut table, shots.merged(self.shot_names.at(index))?);
            def.shots.resize(index + 1, None);
            def.shots[index] = Some(Box::new(self.read_shot(table)?));
        }
        Ok(())
    }

    fn link(&self, link: &mut AttackRef) -> Result<AttackId, SpanError> {
        link.id = AttackId(self.names.find(link)? as u16);
        Ok(link.id)
    }

    /// Every shot and kind that these attacks bring onto the field, bursts included.
    fn reach(&self, mut attacks: Vec<AttackId>) -> (BTreeSet<ShotKindId>, BTreeSet<KindId>) {
        let (mut seen, mut shots, mut kinds) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        while let Some(id) = attacks.pop() {
            if seen.insert(id) {
                kinds.extend(&self[id].spawns);
                let new = self[id].shots.iter().filter(|&&shot| shots.insert(shot));
                attacks.extend(new.filter_map(|shot| self.bursts[usize::from(shot.0)]));
            }
        }
        (shots, kinds)
    }

    fn read_shot(&self, table: Value) -> Result<Weapon, SpanError> {
        let byte = table.span().start;
        let mut shot = Weapon::deserialize(Tables::without_disabled(table).into_deserializer())?;
        shot.check(byte)?;
        shot.links_mut().try_for_each(|link| self.link(link).map(drop))?;
        Ok(shot)
    }

    /// Also checks each shot by itself, so that one that nothing fires yet is still checked.
    fn read_bursts(&mut self, shots: &Tables) -> Result<(), SpanError> {
        let mut bytes = Vec::new();
        for key in shots.keys() {
            let table = shots.merged(key)?;
            Tables::expect_keys(&table, &SHOT_KEYS)?;
            let rivals = OWN_KEYS.map(|key| table.get_ref().get(key).map(|it| it.span().start));
            let shot = self.read_shot(table);
            let burst = shot
                .map_err(|error| shots.blame_mission(error, rivals.into_iter().flatten()))?
                .burst;
            bytes.push(burst.as_ref().map_or(0, |link| link.byte));
            self.bursts.push(burst.map(|link| link.id));
        }
        // After n rounds, this marks the shots that lead to more than n bursts.
        let mut goes_on: Vec<_> = self.bursts.iter().map(Option::is_some).collect();
        for _ in 0..MAX_BURST_DEPTH {
            let fires_marked =
                |id: AttackId| self[id].shots.iter().any(|shot| goes_on[usize::from(shot.0)]);
            goes_on = self.bursts.iter().map(|burst| burst.is_some_and(fires_marked)).collect();
        }
        match (0..bytes.len()).filter(|&index| goes_on[index]).min_by_key(|&index| bytes[index]) {
            Some(index) => {
                let shot = shorten_name(self.shot_names.at(index));
                let cause = msg!("error-burst-cycle", shot, max = MAX_BURST_DEPTH);
                let endless = self.bursts.iter().zip(goes_on).filter(|(_, goes_on)| *goes_on);
                let suspects = endless.filter_map(|(&burst, _)| Some(self[burst?].byte));
                Err(shots.blame_mission(SpanError::at(bytes[index], cause), suspects))
            }
            None => Ok(()),
        }
    }
}

fn inherited_by_shots<'a>(weapon: Option<&Value<'a>>) -> Value<'a> {
    let keys = weapon.and_then(|weapon| weapon.get_ref().as_table()).into_iter().flatten();
    let is_inherited = |key: &str| SHOT_KEYS.contains(&key) && !OWN_KEYS.contains(&key);
    let kept = keys.filter(|(key, _)| is_inherited(key.get_ref()));
    let table: DeTable = kept.map(|(key, value)| (key.clone(), value.clone())).collect();
    Spanned::new(0..0, DeValue::Table(table))
}
