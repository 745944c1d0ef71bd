//! Every kind of unit that a mission can use, and the checks that span more than one key.

use super::{
    error::{SpanError, unknown},
    inherit::UnitTables,
    kind::{KindId, KindRef, normalise},
    unit::{Role, Side, UnitDef},
};
use serde::{Deserialize, de::IntoDeserializer};
use std::ops::Index;

const MAX_VOLLEY: u32 = 1_000;
const MAX_GENERATIONS: usize = 32;
/// Every kind that is `like` another holds a copy of its lists and texts.
const MAX_LIST: usize = 64;
const MAX_TEXT: usize = 1_000;

/// Sorted by key.
#[derive(Clone, Debug)]
pub struct Kinds(pub(super) Vec<UnitDef>);

impl Index<KindId> for Kinds {
    type Output = UnitDef;

    fn index(&self, id: KindId) -> &UnitDef {
        &self.0[usize::from(id.0)]
    }
}

impl Kinds {
    pub(super) fn new(tables: &UnitTables) -> Result<Self, SpanError> {
        // In this order, a fault that other kinds inherit is reported where it was written.
        let mut defs = Vec::new();
        for (byte, key) in tables.in_written_order() {
            let mut def = UnitDef::deserialize(tables.resolve(key)?.into_deserializer())?;
            def.key = key.to_owned();
            if def.name.is_empty() {
                def.name = key.replace('_', " ");
            }
            check(&def).map_err(|cause| SpanError::at(byte, format!("`{key}` {cause}")))?;
            defs.push((def, byte));
        }
        defs.sort_by(|(a, _), (b, _)| a.key.cmp(&b.key));
        let (defs, bytes): (_, Vec<_>) = defs.into_iter().unzip();
        let mut kinds = Self(defs);
        for index in 0..kinds.0.len() {
            let mut def = kinds.0[index].clone();
            def.links_mut().try_for_each(|link| kinds.link(link))?;
            kinds.check_links(&def)?;
            kinds.0[index] = def;
        }
        // The mission's own text comes first, so the earliest culprit is one that it defines.
        match kinds.endless_breeders().min_by_key(|id| bytes[usize::from(id.0)]) {
            Some(id) => Err(SpanError::at(
                bytes[usize::from(id.0)],
                format!("`{}` never ends: its offspring or phases go in a cycle", kinds[id].key),
            )),
            None => Ok(kinds),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (KindId, &UnitDef)> {
        self.0.iter().enumerate().map(|(index, def)| (KindId(index as u16), def))
    }

    /// Only an id that came from a file can be one that it lacks.
    pub fn has(&self, id: KindId) -> bool {
        usize::from(id.0) < self.0.len()
    }

    /// The kind of this name, if there is one.
    pub fn get(&self, name: &str) -> Option<KindId> {
        let key = normalise(name);
        self.0.binary_search_by(|def| def.key.cmp(&key)).ok().map(|index| KindId(index as u16))
    }

    /// The same, or a message that suggests one, which takes much longer.
    pub fn find(&self, name: &str) -> Result<KindId, String> {
        self.get(name)
            .ok_or_else(|| unknown("kind", name, self.0.iter().map(|def| def.key.as_str())))
    }

    /// `first`, and then each first upgrade in turn: the levels of a ship's weapon.
    pub fn levels(&self, first: KindId) -> impl Iterator<Item = KindId> {
        let next = |&form: &KindId| self[form].upgrades.first().map(|next| next.id);
        std::iter::successors(Some(first), next).take(self.0.len())
    }

    /// `root`, and every form that it can become or bring onto the field.
    pub fn family(&self, root: KindId) -> Vec<KindId> {
        let mut family = vec![root];
        let mut is_member = vec![false; self.0.len()];
        is_member[usize::from(root.0)] = true;
        let mut next = 0;
        while let Some(&member) = family.get(next) {
            for link in self[member].later_forms().chain(self[member].offspring()) {
                if !std::mem::replace(&mut is_member[usize::from(link.id.0)], true) {
                    family.push(link.id);
                }
            }
            next += 1;
        }
        family
    }

    pub(super) fn link(&self, link: &mut KindRef) -> Result<(), SpanError> {
        link.id = self.find(&link.name).map_err(|cause| SpanError::at(link.byte, cause))?;
        Ok(())
    }

    /// Refuses a ship or a tower where something that can simply appear is wanted.
    pub(super) fn expect_craft(&self, link: &KindRef) -> Result<(), SpanError> {
        let what = match self[link.id].role {
            Role::Craft | Role::Boss => return Ok(()),
            Role::Ship => "the player's ship",
            Role::Tower => "a tower",
        };
        Err(SpanError::at(
            link.byte,
            format!("`{}` is {what}, which can't be used here", link.name),
        ))
    }

    fn check_links(&self, def: &UnitDef) -> Result<(), SpanError> {
        def.offspring().try_for_each(|link| self.expect_craft(link))?;
        for form in def.later_forms() {
            let next = &self[form.id];
            let what = if next.role != def.role {
                "roles"
            } else if next.side != def.side {
                "sides"
            } else if def.role == Role::Tower && next.footprint != def.footprint {
                "footprints"
            } else {
                continue;
            };
            let cause = format!("`{}` can't become `{}`: their {what} differ", def.key, form.name);
            return Err(SpanError::at(form.byte, cause));
        }
        Ok(())
    }

    /// Kinds whose family tree has no last generation.
    fn endless_breeders(&self) -> impl Iterator<Item = KindId> {
        let mut breeds = vec![true; self.0.len()];
        for _ in 0..MAX_GENERATIONS {
            let has_breeder = |def: &UnitDef| {
                let later_form = def.phase.iter().map(|phase| &phase.becomes);
                def.offspring().chain(later_form).any(|link| breeds[usize::from(link.id.0)])
            };
            breeds = self.0.iter().map(has_breeder).collect();
        }
        self.iter().map(|(id, _)| id).filter(move |id| breeds[usize::from(id.0)])
    }
}

fn check(def: &UnitDef) -> Result<(), String> {
    if def.health.0 <= 0.0 {
        return Err("needs more than 0 health".into());
    }
    if def.key == "ship" && (def.role, def.side) != (Role::Ship, Side::Player) {
        return Err("is the player's ship, so its `role` and `side` can't be changed".into());
    }
    if def.parts.len().max(def.upgrades.len()).max(def.blocked_by.len()) > MAX_LIST {
        return Err(format!("lists more than {MAX_LIST} parts, upgrades or layers"));
    }
    if def.name.len().max(def.about.len()) > MAX_TEXT {
        return Err(format!("has a `name` or an `about` of more than {MAX_TEXT} bytes"));
    }
    if def.lance.as_ref().is_some_and(|lance| lance.charge.is_none()) {
        return Err("has a lance, which needs `lance.charge`".into());
    }
    if def.weapon.iter().chain(&def.lance).any(|weapon| weapon.pattern.count.0 > MAX_VOLLEY) {
        return Err(format!("fires more than {MAX_VOLLEY} shots in a volley"));
    }
    Ok(())
}
