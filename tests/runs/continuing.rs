//! Stopping, seeking and going on change nothing.

use crate::specimens::{ace, bytes_of, menagerie, played, reloaded};
use glam::Vec2;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use starpicket::{
    content::{CAMPAIGN, difficulty::Difficulty, kind::KindId, quantity::TICKS_PER_SECOND},
    field::grid::Cell,
    run::{
        Run,
        driver::Driver,
        recording::CHECKPOINT_EVERY,
        setup::{Setup, Stage},
        stats::Stats,
    },
    sim::{
        Seat,
        input::{Controls, Order},
        soundness,
    },
};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn state(run: &Run) -> (u32, u64, Stats) {
    (run.sim.world.tick, run.sim.world.hash(), run.stats.clone())
}

/// What a restless person does at a tick: the same however often they are asked.
fn fidget(run: &mut Run, seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ u64::from(run.sim.world.tick / 7));
    let mut pair = |reach: f32| Vec2::from_array([0; 2].map(|_| rng.random_range(-reach..reach)));
    let (steer, aim) = (pair(1.0), Some(pair(30.0)));
    let controls = Controls { steer, aim, fire: rng.random(), charge: rng.random_bool(0.3) };
    run.tick(&[controls]).unwrap();
    // Orders come after the tick, so that every stop has some that no tick has followed yet.
    let cell = Cell(rng.random_range(12..30), rng.random_range(2..12));
    let towers = &run.sim.mission.towers;
    let kind: KindId = towers[rng.random_range(0..towers.len())];
    match rng.random_range(0..12) {
        0..3 => run.order(Seat::FIRST, &Order::Build { kind, cell }),
        3..5 => run.order(Seat::FIRST, &Order::Upgrade { cell, branch: None }),
        5 => run.order(Seat::FIRST, &Order::Sell { cell }),
        6 => run.order(Seat::FIRST, &Order::NextWave),
        _ => {}
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_person_who_stops_anywhere_ends_as_one_who_never_did(
        seed: u64,
        difficulty in 0..4_usize,
        stops in vec(0..1_200_u32, 1..5),
    ) {
        let setup = Setup { difficulty: Difficulty::ALL[difficulty], ..Setup::new(menagerie(), seed) };
        let [mut straight, mut broken] =
            [0; 2].map(|_| Run::start(setup.clone(), Driver::people()).unwrap());
        for tick in 0..1_200 {
            if stops.contains(&tick) {
                broken = Run::replay(reloaded(&broken));
                broken.seek(u32::MAX);
                broken.take_over(Driver::people());
            }
            fidget(&mut straight, seed);
            fidget(&mut broken, seed);
        }
        prop_assert_eq!(state(&broken), state(&straight));
        prop_assert_eq!(Run::verify(reloaded(&broken)).map(|run| state(&run)), Ok(state(&straight)));
    }

    #[test]
    fn a_bot_that_goes_on_from_any_tick_plays_the_same_game(
        mission in 0..CAMPAIGN.len(),
        from in 0..=MINUTE,
    ) {
        let straight = played(Stage::Campaign(mission), MINUTE);
        let mut again = Run::replay(reloaded(&straight));
        again.seek(from);
        again.take_over(ace());
        again.fast_forward(MINUTE - again.sim.world.tick);
        prop_assert_eq!(state(&again), state(&straight));
        prop_assert!(bytes_of(&again) == bytes_of(&straight));
    }
}

#[test]
fn a_seek_from_anywhere_to_anywhere_finds_the_state_that_was_played() {
    let mut run = played(menagerie(), 0);
    let mut states = vec![state(&run)];
    for _ in 0..1_000 {
        run.fast_forward(1);
        states.push(state(&run));
    }
    let mut replay = Run::replay(reloaded(&run));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let edges = [1_000, 999, 1_000, 0, 300, 299, 300, 301];
    for tick in edges.into_iter().chain((0..100).map(|_| rng.random_range(0..=1_000))) {
        replay.seek_within(tick, 0);
        assert!(tick - replay.sim.world.tick < CHECKPOINT_EVERY, "no checkpoint near {tick}");
        replay.seek(tick);
        assert_eq!(state(&replay), states[tick as usize]);
    }
    assert_eq!(replay.desync_at, None);
}

#[test]
fn every_campaign_mission_verifies_has_a_rewind_point_for_each_wave_and_is_small() {
    for (index, id) in CAMPAIGN.iter().enumerate() {
        let run = played(Stage::Campaign(index), 20 * MINUTE);
        let recording = reloaded(&run);
        let waves: Vec<_> = recording.rewind_points().map(|it| it.world.waves.begun).collect();
        assert_eq!(waves, Vec::from_iter(0..=run.sim.world.waves.begun), "{id}");
        assert_eq!(Run::verify(recording).map(|run| state(&run)), Ok(state(&run)), "{id}");
        let in_five_minutes = bytes_of(&run).len() as u64 * u64::from(5 * MINUTE)
            / u64::from(run.sim.world.tick.max(5 * MINUTE));
        assert!(in_five_minutes < 700_000, "{id} takes {in_five_minutes} bytes");
    }
}

#[test]
fn a_stick_that_never_rests_takes_little_room() {
    let sandbox = Setup::new(Stage::Text("name = 'Sandbox'".into()), 1);
    let mut run = Run::start(sandbox, Driver::people()).unwrap();
    let (mut rng, mut steer) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec2::ZERO);
    for _ in 0..5 * MINUTE {
        steer = steer.lerp(Vec2::from_angle(rng.random_range(0.0..6.3)), 0.2);
        run.tick(&[Controls { steer, ..Controls::default() }]).unwrap();
    }
    let size = bytes_of(&run).len();
    assert!(size < 160_000, "{size} bytes, which leaves too little for the checkpoints");
}

#[test]
fn every_state_that_play_reaches_can_be_saved() {
    let mut run = played(menagerie(), 0);
    for _ in 0..2 * MINUTE {
        run.fast_forward(1);
        assert_eq!(soundness::check(&run.sim.world, &run.sim.mission), Ok(()));
    }
}

#[test]
fn a_crowded_run_drops_checkpoints_until_it_fits_and_still_verifies() {
    let crowd = "[[place]]\nkind = 'post'\nat = [30, 1]\n".repeat(3_000);
    let text =
        format!("name = 'Crowd'\nunit.post = {{ like = 'fighter', movement.speed = 0 }}\n{crowd}");
    let mut run = Run::start(Setup::new(Stage::Text(text), 1), Driver::people()).unwrap();
    run.fast_forward(8 * CHECKPOINT_EVERY);
    let recording = reloaded(&run);
    assert!((3..9).contains(&recording.checkpoints.len()));
    assert_eq!(Run::verify(recording).map(|run| state(&run)), Ok(state(&run)));
}
