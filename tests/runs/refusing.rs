//! A file that is cut, garbled, oversized or inconsistent is refused, and the message says why.

use crate::specimens::*;
use ciborium::{Value, cbor};
use starpicket::run::file;

fn specimen() -> Vec<u8> {
    bytes_of(&played(menagerie(), 420))
}

#[track_caller]
fn refusal(bytes: &[u8]) -> String {
    file::decode(bytes).err().expect("it was accepted").to_string()
}

#[test]
fn every_cut_and_every_changed_byte_is_noticed() {
    let bytes = specimen();
    file::decode(&bytes).unwrap();
    for place in (0..64).chain((64..bytes.len()).step_by(37)) {
        let mut garbled = bytes.clone();
        garbled[place] ^= 1;
        for why in [refusal(&bytes[..place]), refusal(&garbled)] {
            let reasons = ["not a run file", "cut short", "format"];
            assert!(reasons.iter().any(|reason| why.contains(reason)), "{why}");
        }
    }
}

#[test]
fn a_bomb_in_any_section_is_stopped() {
    let (whole, bomb) = (Dissected::of(&specimen()), packed(&vec![0; 150 << 20]));
    for section in 0..whole.0.len() {
        let mut file = whole.clone();
        file.0[section].clone_from(&bomb);
        assert!(refusal(&file.sealed()).contains("more than a run file may hold"));
    }
}

#[test]
fn many_sections_are_no_way_round_the_limit() {
    let mut file = Dissected::of(&specimen());
    let last = file.0.len() - 1;
    file.edit(last, "", |checkpoint| {
        checkpoint.as_map_mut().unwrap().push(("padding".into(), Value::Bytes(vec![0; 11 << 20])));
    });
    file.0.extend(vec![file.0[last].clone(); 30]);
    assert!(refusal(&file.sealed()).contains("more than a run file may hold"));
    assert!(refusal(&Dissected(vec![vec![0; 145 << 20]]).sealed()).contains("larger than"));
}

#[test]
fn millions_of_tiny_values_are_refused_unread() {
    let mut file = Dissected::of(&specimen());
    file.0[END] = packed(&vec![0; 101_000_000]);
    assert!(refusal(&file.sealed()).contains("more than a run file may hold"));
}

#[test]
fn content_that_would_swell_in_the_loader_is_refused() {
    let parts = "{ kind = 'mite', at = [0, 0] },".repeat(64);
    let ancestors =
        (1..90).map(|it| format!("unit.k{it} = {{ like = 'k{}', parts = [{parts}] }}\n", it - 1));
    let heirs = (0..1_000).map(|it| format!("unit.heir{it}.like = 'k89'\n"));
    let dynasty = "name = 'x'\nunit.k0.like = 'fighter'\n".to_owned()
        + &ancestors.chain(heirs).collect::<String>();
    let tables = format!("x = [{}]", "{a=1},".repeat(300_000));
    let mut file = Dissected::of(&specimen());
    for (text, expected) in [(dynasty, "inherit more than"), (tables, "may have at most")] {
        file.write(MISSION, &text.into());
        let why = refusal(&file.sealed());
        assert!(why.contains(expected), "{why}");
    }
}

#[test]
fn each_inconsistency_behind_a_right_checksum_is_named() {
    let whole = Dissected::of(&specimen());
    let (huge, unit) = (Value::from(u32::MAX), "world.units.list.1");
    let patrol = |next: u8| cbor!({"Patrol" => {"route" => [[1.0, 1.0]], "next" => next}}).unwrap();
    let flier = whole.read(END).deserialized::<starpicket::run::checkpoint::Checkpoint>().unwrap();
    let flier = flier.world.units.iter().position(|unit| unit.origin.is_some()).unwrap();
    let flier = format!("world.units.list.{flier}");
    let cases = [
        (END, format!("{unit}.pos.0"), f32::NAN.into(), "impossible position"),
        (END, format!("{unit}.last_pos.1"), 1e30_f32.into(), "impossible position"),
        (END, format!("{unit}.health"), f32::INFINITY.into(), "impossible health"),
        (
            END,
            format!("{unit}.status.slow"),
            cbor!([{"strength" => 2.0, "left" => 1}]).unwrap(),
            "impossible health",
        ),
        (END, format!("{unit}.form"), 9_999.into(), "unknown kind"),
        (END, format!("{unit}.id"), 0.into(), "out of order"),
        (END, format!("{unit}.gun.target"), 9_999.into(), "never was"),
        (END, format!("{unit}.owner"), 9_999.into(), "never was"),
        (END, format!("{unit}.tower"), Value::Null, "not what its kind says"),
        (END, format!("{unit}.tower.area.size.0"), i32::MAX.into(), "off the field"),
        (END, format!("{flier}.motion"), patrol(1), "impossible course"),
        (END, format!("{flier}.origin.group"), 999.into(), "never was"),
        (END, format!("{flier}.owner"), 1.into(), "lost count"),
        (END, "world.rng.s".into(), cbor!([0, 0, 0, 0]).unwrap(), "generator is stuck"),
        (END, "world.units.last_id".into(), huge.clone(), "absurdly high"),
        (END, "world.waves.begun".into(), 99.into(), "more waves"),
        (END, "world.waves.active.0.groups".into(), Value::Array(vec![]), "not the mission's"),
        (END, "world.pilots.0.level".into(), u64::MAX.into(), "no such level"),
        (END, "world.tick".into(), 7.into(), "don't fit its inputs"),
        (END, "stats.damage".into(), Value::Array(vec![]), "statistics are impossible"),
        (INPUTS, "ticks".into(), huge, "longer than the limit"),
        (INPUTS, "controls.0.0.1.0".into(), f32::NAN.into(), "impossible number"),
        (
            INPUTS,
            "orders".into(),
            cbor!([[9, 0, "NextWave"], [8, 0, "NextWave"]]).unwrap(),
            "out of order",
        ),
        (
            INPUTS,
            "orders".into(),
            cbor!([[0, 0, {"Build" => {"kind" => 9_999, "cell" => [1, 1]}}]]).unwrap(),
            "unknown kind",
        ),
        (LABEL, "score".into(), 1.into(), "label doesn't describe"),
        (MISSION, String::new(), "name = 'x'\nhull = nan".into(), "mission:2"),
    ];
    for (section, path, value, expected) in cases {
        let mut file = whole.clone();
        file.edit(section, &path, |old| *old = value);
        let why = refusal(&file.sealed());
        assert!(why.contains(expected), "{path}: {why}");
    }
}

#[test]
fn seats_that_do_not_add_up_are_refused() {
    let whole = Dissected::of(&bytes_of(&played_by_three(420)));
    let set =
        |value: u8| Box::new(move |old: &mut Value| *old = value.into()) as Box<dyn Fn(&mut Value)>;
    let resize = |length: usize| {
        Box::new(move |list: &mut Value| {
            let items = list.as_array_mut().unwrap();
            items.resize(length, items[0].clone());
        }) as Box<dyn Fn(&mut Value)>
    };
    let cases = [
        (LABEL, "seats", set(0), "1 to 4 seats"),
        (LABEL, "seats", set(2), "don't fit its seats"),
        (INPUTS, "controls", resize(2), "don't fit its seats"),
        (INPUTS, "orders.0.1", set(3), "don't fit its seats"),
        (INPUTS, "orders.0.1", set(4), "a seat from 0 to 3"),
        (END, "world.pilots", resize(0), "1 to 4 seats"),
        (END, "world.pilots", resize(5), "1 to 4 seats"),
        (END, "world.pilots", resize(2), "seats are not the run's"),
        (END, "world.pilots.2.ship", set(1), "the same ship"),
        (END, "world.units.list.0.seat", set(2), "wrong seat"),
        (END, "world.units.list.4.seat", set(3), "wrong seat"),
        (END, "world.shots.list.0.source.seat", set(3), "a seat that the run lacks"),
        (END, "stats.seats", resize(1), "statistics are impossible"),
    ];
    for (section, path, change, expected) in cases {
        let mut file = whole.clone();
        file.edit(section, path, change);
        let why = refusal(&file.sealed());
        assert!(why.contains(expected), "{path}: {why}");
    }
}

#[test]
fn rules_that_a_tick_would_divide_by_are_refused() {
    let mut file = Dissected::of(&specimen());
    file.edit(DEFINITIONS, "rules", |rules| {
        *rules =
            rules.as_text().unwrap().replace("kills_per_step =", "kills_per_step = 0 #").into();
    });
    assert!(refusal(&file.sealed()).contains("at least 1"));
}

#[test]
fn a_strangers_control_codes_stay_out_of_the_message() {
    let mut file = Dissected::of(&specimen());
    file.edit(LABEL, "difficulty", |it| *it = "\u{1b}[2Jhard".into());
    let why = refusal(&file.sealed());
    assert!(why.contains("[2Jhard") && !why.contains('\u{1b}'), "{why}");
}
