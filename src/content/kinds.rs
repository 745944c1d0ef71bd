//! Every kind of unit that a mission can use, and the checks that span more than one key.

use super::{
    attack::{AttackId, Attacks, volley::MAX_VOLLEY},
    error::{SpanError, shorten_name},
    inherit::Tables,
    kind::{KindId, KindRef, Names},
    limits::{MAX_LIST_LENGTH, MAX_TEXT_BYTES},
    unit::{Role, Side, UnitDef},
};
use crate::{msg, words::Message};
use serde::{Deserialize, de::IntoDeserializer};
use std::{collections::BTreeSet, ops::Index};

/// A longer chain of units that spawn or turn into one another is treated as a cycle.
const MAX_GENERATIONS: usize = 32;

#[derive(Clone, Debug)]
pub struct Kinds {
    /// These are in the order of `names`.
    pub(super) defs: Vec<UnitDef>,
    names: Names,
    pub attacks: Attacks,
}

impl Index<KindId> for Kinds {
    type Output = UnitDef;

    fn index(&self, id: KindId) -> &UnitDef {
        &self.defs[usize::from(id.0)]
    }
}

impl Kinds {
    pub(super) fn new([units, shots, attacks]: &[Tables; 3]) -> Result<Self, SpanError> {
        // Going in file order reports an inherited error at the kind that introduced it.
        let mut defs = Vec::new();
        for (byte, key) in units.in_file_order() {
            let table = units.resolve(key)?;
            let weapon = table.get_ref().get("weapon").cloned();
            let mut def = UnitDef::deserialize(table.into_deserializer())?;
            def.key = key.to_owned();
            if def.name.is_empty() {
                def.name = key.replace('_', " ");
            }
            check(&def).map_err(|cause| SpanError::at(byte, cause))?;
            if def.phase.as_ref().is_some_and(|phase| !phase.has_trigger()) {
                let cause = msg!("error-phase-without-trigger", kind = shorten_name(key));
                return Err(SpanError::for_missing_key(byte, cause));
            }
            def.weapon.iter().chain(&def.lance).try_for_each(|weapon| weapon.check(byte))?;
            defs.push((def, byte, weapon));
        }
        defs.sort_by(|(a, ..), (b, ..)| a.key.cmp(&b.key));
        let (defs, bytes, weapons): (_, Vec<_>, Vec<_>) = defs.into_iter().collect();
        let mut kinds = Self { defs, names: units.names(), attacks: Attacks::default() };
        kinds.attacks = Attacks::new(attacks, shots, &|link| kinds.find_craft(link))?;
        for (index, weapon) in weapons.iter().enumerate() {
            let mut def = kinds.defs[index].clone();
            def.links_mut().try_for_each(|link| kinds.link(link))?;
            kinds.check_links(&def)?;
            kinds.attacks.arm(&mut def, weapon.as_ref(), shots)?;
            kinds.defs[index] = def;
        }
        // The mission's file comes first, so the lowest offset blames a kind that the mission
        // wrote.
        let endless: BTreeSet<_> = kinds.kinds_in_spawn_cycles().collect();
        let Some(&id) = endless.iter().min_by_key(|id| bytes[usize::from(id.0)]) else {
            return Ok(kinds);
        };
        let cause = msg!("error-spawn-cycle", kind = shorten_name(&kinds[id].key));
        let spawners = (kinds.attacks.iter().map(|(_, attack)| attack))
            .filter(|attack| attack.spawns.iter().any(|kind| endless.contains(kind)));
        let error = SpanError::at(bytes[usize::from(id.0)], cause);
        Err(units.blame_mission(error, spawners.map(|attack| attack.byte)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (KindId, &UnitDef)> {
        self.defs.iter().enumerate().map(|(index, def)| (KindId(index as u16), def))
    }

    /// Checks an id that was read from a run file. Every other id is valid.
    pub fn has(&self, id: KindId) -> bool {
        usize::from(id.0) < self.defs.len()
    }

    /// The kind of this name, if there is one.
    pub fn get(&self, name: &str) -> Option<KindId> {
        self.names.get(name).map(|index| KindId(index as u16))
    }

    /// Like [`Self::get`], but a failure is much slower, because its error suggests a name.
    pub fn find(&self, name: &str) -> Result<KindId, Message> {
        self.names.find_name(name).map(|index| KindId(index as u16))
    }

    /// Whether this is a boss's named attack.
    pub fn is_announced(&self, form: KindId, attack: AttackId) -> bool {
        self[form].role == Role::Boss && self.attacks[attack].name.is_some()
    }

    /// `first`, and then each first upgrade in turn: the levels of a ship's weapon.
    pub fn levels(&self, first: KindId) -> impl Iterator<Item = KindId> {
        let next = |&form: &KindId| self[form].upgrades.first().map(|next| next.id);
        std::iter::successors(Some(first), next).take(self.defs.len())
    }

    /// `root`, and every form that it can become or bring onto the field.
    pub fn family(&self, root: KindId) -> Vec<KindId> {
        let mut family = vec![root];
        let mut is_member = vec![false; self.defs.len()];
        is_member[usize::from(root.0)] = true;
        let mut next = 0;
        while let Some(&member) = family.get(next) {
            let forms = self[member].later_forms().map(|link| link.id);
            for id in forms.chain(self[member].offspring_ids()) {
                if !std::mem::replace(&mut is_member[usize::from(id.0)], true) {
                    family.push(id);
                }
            }
            next += 1;
        }
        family
    }

    /// Fills in the id that a name stands for.
    pub(super) fn link(&self, link: &mut KindRef) -> Result<(), SpanError> {
        link.id = KindId(self.names.find(link)? as u16);
        Ok(())
    }

    fn find_craft(&self, link: &KindRef) -> Result<KindId, SpanError> {
        let mut link = link.clone();
        self.link(&mut link)?;
        self.expect_craft(&link).map(|()| link.id)
    }

    /// Refuses the ship and towers, which can't be spawned as other units can.
    pub(super) fn expect_craft(&self, link: &KindRef) -> Result<(), SpanError> {
        let kind = || shorten_name(&link.name);
        let cause = match self[link.id].role {
            Role::Craft | Role::Boss => return Ok(()),
            Role::Ship => msg!("error-ship-not-allowed", kind = kind()),
            Role::Tower => msg!("error-tower-not-allowed", kind = kind()),
        };
        Err(SpanError::at(link.byte, cause))
    }

    fn check_links(&self, def: &UnitDef) -> Result<(), SpanError> {
        def.offspring().try_for_each(|link| self.expect_craft(link))?;
        for link in def.later_forms() {
            let next = &self[link.id];
            let (kind, form) = (shorten_name(&def.key), shorten_name(&link.name));
            let cause = if next.role != def.role {
                msg!("error-roles-differ", kind, form)
            } else if next.side != def.side {
                msg!("error-sides-differ", kind, form)
            } else if def.role == Role::Tower && next.footprint != def.footprint {
                msg!("error-footprints-differ", kind, form)
            } else {
                continue;
            };
            return Err(SpanError::at(link.byte, cause));
        }
        Ok(())
    }

    /// The kinds that would go on spawning units or changing phase for ever.
    fn kinds_in_spawn_cycles(&self) -> impl Iterator<Item = KindId> {
        // After n rounds, this marks the kinds that have an nth generation of descendants.
        let mut has_descendants = vec![true; self.defs.len()];
        for _ in 0..MAX_GENERATIONS {
            let has_marked_child = |def: &UnitDef| {
                let later_form = def.phase.iter().map(|phase| phase.becomes.id);
                def.offspring_ids().chain(later_form).any(|id| has_descendants[usize::from(id.0)])
            };
            has_descendants = self.defs.iter().map(has_marked_child).collect();
        }
        self.iter().map(|(id, _)| id).filter(move |id| has_descendants[usize::from(id.0)])
    }
}

fn check(def: &UnitDef) -> Result<(), Message> {
    let kind = shorten_name(&def.key);
    if def.health.0 <= 0.0 {
        return Err(msg!("error-no-health", kind));
    }
    if def.key == "ship" && (def.role, def.side) != (Role::Ship, Side::Player) {
        return Err(msg!("error-ship-changed", kind));
    }
    if def.parts.len().max(def.upgrades.len()).max(def.blocked_by.len()) > MAX_LIST_LENGTH {
        return Err(msg!("error-list-too-long", kind, max = MAX_LIST_LENGTH));
    }
    if def.name.len().max(def.about.len()) > MAX_TEXT_BYTES {
        return Err(msg!("error-text-too-long", kind, max = MAX_TEXT_BYTES));
    }
    if def.lance.as_ref().is_some_and(|lance| lance.charge.is_none()) {
        return Err(msg!("error-lance-without-charge", kind));
    }
    if def.weapon.iter().chain(&def.lance).any(|weapon| weapon.pattern.count.0 > MAX_VOLLEY) {
        return Err(msg!("error-volley-too-large", kind, max = MAX_VOLLEY));
    }
    if def.lance.as_ref().is_some_and(|lance| !lance.attacks.is_empty()) {
        return Err(msg!("error-lance-with-attacks", kind));
    }
    Ok(())
}
