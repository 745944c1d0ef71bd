//! Whatever loads can be saved.

use crate::specimens::reloaded;
use starpicket::{
    content::{
        limits::{MAX_MISSION_BYTES, MAX_UNITS},
        source::Source,
    },
    run::{
        Run,
        driver::Driver,
        script::Script,
        setup::{Setup, Stage},
    },
    sim::shot::MAX_SHOTS,
};

fn started(text: String) -> Run {
    Run::start(Setup::new(Stage::Text(text), 1), Driver::people()).unwrap()
}

fn assert_comes_back(run: &Run) {
    assert_eq!(reloaded(run).end.unwrap().world.hash(), run.sim.world.hash());
}

#[test]
fn the_longest_file_with_the_most_placed_units() {
    let places = "[[place]]\nkind = 'crawler'\nat = [20.5, 7.5]\n".repeat(MAX_UNITS);
    let mut text = format!("name = 'Crowd'\n{places}#");
    text += &"x".repeat(MAX_MISSION_BYTES - text.len());
    let mut run = started(text);
    run.fast_forward(1);
    assert_comes_back(&run);
}

#[test]
fn the_most_units_on_the_longest_routes_under_the_most_shots() {
    let route = "[20.1, 7.1],".repeat(256);
    let mut run = started(format!(
        "name = 'Vast'
        wave = [{{ delay = 0, group = [{{ kind = 'a', count = {MAX_UNITS}, every = 0, route = [{route}] }}] }}]
        [unit.a]\nmovement = {{ style = 'patrol', speed = 60, chase_range = 99, standoff = 99 }}
        weapon = {{ range = 99, aim = -1, shot_speed = 0.01, pattern.count = 1000 }}"
    ));
    run.fast_forward(3);
    assert_eq!((run.sim.world.units.len(), run.sim.world.shots.list.len()), (MAX_UNITS, MAX_SHOTS));
    assert_comes_back(&run);
}

#[test]
fn a_script_with_more_orders_at_once_than_a_run_may_hold() {
    let mut run = started("name = 'Sandbox'".into());
    let mut text = "{\"tick\": 0, \"sell\": [1, 1]}\n".repeat(10_000);
    text += "{\"tick\": 0, \"build\": \"gun\", \"cell\": [5, 5]}";
    let script = Script::parse(&Source::new("script", text), &run.sim.mission.kinds).unwrap();
    run.driver = Driver::Script(script);
    run.fast_forward(2);
    assert_eq!(run.sim.world.units.len(), 2);
    assert_comes_back(&run);
}
