//! Makes the mission in which an attack is previewed: the author's kinds, in `arena.toml`.

use super::subject::Subject;
use crate::content::{
    attack::AttackId,
    definitions::Definitions,
    error::FileError,
    kinds::Kinds,
    load::load_with,
    mission::Mission,
    quantity::DT,
    source::Source,
    unit::{Role, UnitDef},
    weapon::{Flight, Height, Weapon},
};
use itertools::Itertools;
use toml_edit::Value;

/// The key of the unit that attacks. The tilde keeps it apart from the author's names.
pub const ATTACKER: &str = "~attacker";

/// The attacker keeps to its place and always has a target, whatever kind it is like.
const STAND_INS: &str = r#"
[unit."~tower"]
like = "gun"
weapon.fire_rate = 0

[unit."~attacker"]
side = "alien"
phase = false
hatch = false
upgrades = []
movement = { style = "fly", speed = 2, station = 32, linger = 1e6 }
weapon.aim = -1
weapon.calm = 0.4
weapon.leaves = false
"#;

/// It is None if the subject has nothing to show. `mission` is what `source` loads as.
pub fn build(
    source: &Source,
    mission: &Mission,
    subject: &Subject,
) -> Result<Option<Mission>, FileError> {
    let Some(keys) = attacker_keys(mission, subject) else { return Ok(None) };
    let with_stand_ins = |keys: &str| {
        let mut definitions = Definitions::built_in();
        definitions.units.push(Source::new(&source.name, format!("{STAND_INS}{keys}")));
        definitions
    };
    let authored = load_with(&with_stand_ins(&keys), source)?;
    let arena = load_with(&with_stand_ins(""), &Source::new("arena", include_str!("arena.toml")))?;
    let mut placed = arena.placed;
    for unit in &mut placed {
        unit.kind = authored.kinds.get(&arena.kinds[unit.kind].key).unwrap_or(unit.kind);
    }
    let mut mission = Mission { map: arena.map, hull: arena.hull, placed, ..authored };
    (mission.ship.start, mission.waves) = (arena.ship.start, Vec::new());
    Ok(Some(mission))
}

pub fn seconds_of_attacks(kinds: &Kinds) -> Option<f32> {
    let attacks = &kinds[kinds.get(ATTACKER)?].weapon.as_ref()?.attacks;
    attacks.iter().map(|link| kinds.attacks[link.id].ticks as f32 * DT).reduce(|a, b| a + b)
}

/// The rest of the attacker's table.
fn attacker_keys(mission: &Mission, subject: &Subject) -> Option<String> {
    let kinds = &mission.kinds;
    match subject {
        Subject::Unit(name) => {
            let def = &kinds[kinds.get(name)?];
            let weapon = def.weapon.as_ref()?;
            let has_pattern = weapon.pattern.count.0 > 1 || weapon.pattern.burst.0 > 1;
            (has_pattern || !weapon.attacks.is_empty()).then(|| like(def, weapon))
        }
        Subject::Attack(name) => {
            let attack = kinds.attacks.get(name)?;
            let keys = first_use(mission, |id| id == attack);
            Some(keys.unwrap_or_else(|| stand_in(name)))
        }
        Subject::Shot(name) => {
            let shot = kinds.attacks.shot(name)?;
            let keys = first_use(mission, |id| kinds.attacks[id].shots.contains(&shot));
            Some(keys.unwrap_or_else(|| {
                let (keys, shot) = (stand_in(ATTACKER), Value::from(name));
                let fire_at = |spot| format!("{{ aim = '{spot}', fire = {shot}, wait = 1 }}");
                let steps = ["ship", "tower"].map(fire_at).join(", ");
                format!("{keys}[attack.'{ATTACKER}']\nsteps = [{steps}]")
            }))
        }
    }
}

/// The keys of an attacker that is like a kind with such an attack, and makes only that one. Kinds
/// that the mission puts on the field are tried first.
fn first_use(mission: &Mission, is_wanted: impl Fn(AttackId) -> bool) -> Option<String> {
    let kinds = &mission.kinds;
    let in_waves = mission.waves.iter().flat_map(|wave| &wave.groups).map(|group| group.kind.id);
    let on_field = in_waves.chain(mission.placed.iter().map(|placed| placed.kind));
    on_field.chain(kinds.iter().map(|(id, _)| id)).unique().find_map(|id| {
        let weapon = kinds[id].weapon.as_ref()?;
        let link = weapon.attacks.iter().find(|link| is_wanted(link.id))?;
        Some(like(&kinds[id], weapon) + &making(&link.name))
    })
}

fn like(def: &UnitDef, weapon: &Weapon) -> String {
    let role = if def.role == Role::Boss { "boss" } else { "craft" };
    // A table that changes a weapon doesn't inherit its height.
    let height = match weapon.height {
        Height::Any => "any",
        Height::Sky => "sky",
        Height::Ground => "ground",
    };
    // A pulse's range is also the size of its blast.
    let range = if weapon.flight == Flight::Pulse { weapon.range.0 } else { 40.0 };
    let (kind, rate) = (Value::from(&def.key), weapon.fire_rate.0.max(0.1));
    format!(
        "like = {kind}\nrole = '{role}'\nweapon.height = '{height}'\n\
         weapon.range = {range}\nweapon.fire_rate = {rate}\n"
    )
}

fn stand_in(attack: &str) -> String {
    format!("hunts = 'ship'\nweapon.range = 40\nlook.sprite = 'frigate'\n{}", making(attack))
}

fn making(attack: &str) -> String {
    format!("weapon.attacks = [{}]\n", Value::from(attack))
}
