//! Edits change what they name in a mission's text, and nothing else.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use starpicket::{
    content::{CAMPAIGN, campaign_mission, mission::Mission, review::Piece, source::Source},
    editor::{
        document::Document,
        edit::{Edit, number},
        paint,
    },
    field::{grid::Cell, map::Terrain},
};

const HEADED: &str = r#"# By hand.
name = 'Headed'   # its name

# The first wave.
[[wave]]
delay = 1         # a short wait
[[wave.group]]
kind = "Fighter"
count = 1

[unit.guard]      # ours
like = "sentry"
movement.speed = 2

[[wave]]
delay = 2
[[wave.group]]
kind = "guard"
count = 2
[[wave.group]]
kind = "weaver"
count = 3
"#;

const INLINE: &str = r#"name = "Inline"
unit.guard = { like = "sentry" }   # ours

[[wave]]
delay = 1
group = [
  # The scouts.
  { kind = "fighter", count = 1 },  # first
  { kind = "weaver", count = 2 }    # second
]
"#;

const ONE_LINE: &str = "name = 'Terse'\nunit.guard.like = 'sentry' # ours\n\
    wave = [{ delay = 1, group = [{ kind = 'fighter', count = 1 }] }, { delay = 2 }]\n";

fn open(text: &str) -> Document {
    Document::new(Source::new("test.toml", text))
}

fn edited(text: &str, edit: Edit) -> String {
    edit.applied_to(text).unwrap()
}

/// Each wave's delay, and its groups' counts.
fn outline(mission: &Mission) -> Vec<(u32, Vec<u32>)> {
    let waves = mission.waves.iter();
    waves.map(|it| (it.delay.0 as u32, it.groups.iter().map(|it| it.count.0).collect())).collect()
}

#[test]
fn setting_a_value_changes_nothing_but_that_value() {
    let edit = Edit::Set(Piece::Wave(0), "delay", number(0.8_f32));
    assert_eq!(edited(HEADED, edit), HEADED.replace("delay = 1 ", "delay = 0.8 "));
    let edit = Edit::Set(Piece::Group(0, 1), "row", number(4));
    assert_eq!(edited(INLINE, edit), INLINE.replace("count = 2 }", "count = 2, row = 4 }"));
    for id in CAMPAIGN.iter() {
        let text = campaign_mission(id).unwrap().text;
        let map = open(&text).playable().unwrap().map.clone();
        assert_eq!(edited(&text, Edit::Paint(map.into())), text, "{id}");
    }
}

#[test]
fn a_new_group_is_written_as_its_neighbours_are() {
    let add = |index| Edit::add_group(Piece::Group(0, index), "mite", 9, 0.0);
    assert!(edited(HEADED, add(1)).contains("count = 1\n\n[[wave.group]]\nkind = \"mite\"\n"));
    let new = "\n  { kind = \"mite\", count = 9, every = 1, after = 0 }";
    assert!(edited(INLINE, add(1)).contains(&format!("# first{new},\n")));
    assert!(edited(INLINE, add(2)).contains(&format!("# second{new}\n]")));
}

#[test]
fn a_removed_group_takes_only_its_own_comments() {
    let without = |index| edited(INLINE, Edit::Remove(Piece::Group(0, index)));
    let comments = |text: String| ["scouts", "first", "second"].map(|it| text.contains(it));
    assert_eq!(comments(without(0)), [false, false, true]);
    assert_eq!(comments(without(1)), [true, true, false]);
}

#[test]
fn a_group_keeps_its_gate_when_another_gate_takes_the_number() {
    let mut document = open("name = 'Gates'\nwave = [{ group = [{ kind = 'mite', gate = 1 }] }]");
    let mut paint = |cell, terrain| {
        let mut map = document.playable().unwrap().map.clone();
        map.0.set(cell, terrain);
        document.edit(Edit::paint(document.playable().unwrap(), map));
        document.playable().unwrap().waves[0].groups[0].gate.map(|gate| gate.0)
    };
    assert_eq!(paint(Cell(20, 0), Terrain::Gate), Some(2));
    assert_eq!(paint(Cell(31, 7), Terrain::Deck), None);
}

#[test]
fn a_value_that_the_loader_refuses_is_not_taken() {
    let mut document = open(HEADED);
    for value in [-1.0, f64::NAN, 1e300, 2.5] {
        let edit = Edit::Set(Piece::Group(0, 0), "count", number(value));
        assert!(document.edit_if_valid(edit).unwrap_err().to_string().contains("from 0 to 100000"));
    }
    assert_eq!((document.text(), document.can_undo()), (HEADED, false));
}

#[test]
fn a_play_test_starts_at_its_wave_with_what_the_earlier_ones_pay() {
    let document = open(&format!("scrap = 5\n{HEADED}[unit.fighter]\nscrap = 7"));
    let later = open(&document.play_test(1).unwrap());
    let mission = later.playable().unwrap();
    assert_eq!((outline(mission), mission.scrap), (vec![(2, vec![2, 3])], 5 + 30 + 7));
}

#[test]
fn a_quick_stroke_leaves_no_gaps_for_a_crawler() {
    let cells: Vec<_> = paint::line(Cell(2, 2), Cell(4, 4)).iter().collect();
    let touches =
        |pair: &[Cell]| (pair[0].0 - pair[1].0).abs() + (pair[0].1 - pair[1].1).abs() == 1;
    assert!(cells.len() == 5 && cells.windows(2).all(touches), "{cells:?}");
}

/// Makes one edit to `model`, and gives the same for the text.
fn step(model: &mut Vec<(u32, Vec<u32>)>, (what, wave, group): (u8, usize, usize)) -> Edit {
    if model.is_empty() || what == 0 {
        let index = model.len().min(1 + wave);
        model.insert(index, (10, vec![6]));
        return Edit::add_wave(index);
    }
    let (wave, is_last) = (wave % model.len(), wave % model.len() + 1 == model.len());
    let groups = &mut model[wave].1;
    let group = group % groups.len().max(1);
    let (this, own) = (Piece::Wave(wave), Piece::Group(wave, group));
    match what {
        1 => {
            model.remove(wave);
            Edit::Remove(this)
        }
        2 => {
            model.insert(wave, model[wave].clone());
            Edit::Duplicate(this)
        }
        3 if !is_last => {
            model.swap(wave, wave + 1);
            Edit::SwapWithNext(this)
        }
        4 if !groups.is_empty() => {
            groups.remove(group);
            Edit::Remove(own)
        }
        5 if !groups.is_empty() => {
            groups.insert(group, groups[group]);
            Edit::Duplicate(own)
        }
        _ => {
            groups.push(20 + u32::from(what));
            Edit::add_group(
                Piece::Group(wave, groups.len() - 1),
                "guard",
                groups[groups.len() - 1],
                1.0,
            )
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn edits_mean_the_same_in_every_layout_and_all_undo(
        text in prop::sample::select(&[HEADED, INLINE, ONE_LINE]),
        steps in prop::collection::vec((0..7_u8, 0..4_usize, 0..4_usize), 1..10),
    ) {
        let mut document = open(text);
        let mut model = outline(document.playable().unwrap());
        for &choice in &steps {
            document.edit(step(&mut model, choice));
            let found = document.playable().map(outline);
            prop_assert_eq!(found.as_ref(), Some(&model), "in\n{}", document.text());
            prop_assert!(document.text().contains("# ours"));
        }
        let last = document.text().to_owned();
        steps.iter().for_each(|_| document.undo());
        prop_assert_eq!(document.text(), text);
        steps.iter().for_each(|_| document.redo());
        prop_assert_eq!(document.text(), last);
    }
}
