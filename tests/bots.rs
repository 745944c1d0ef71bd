//! A quick slice of the balance table, which `make balance` measures in full.

use itertools::Itertools;
use starpicket::{
    bot::{
        Bot,
        BotKind::{self, Ace, Builder, Idle, Novice, Pilot, Rookie},
    },
    content::{
        CAMPAIGN,
        difficulty::Difficulty::{self, Easy, Hard, Normal},
        load::sandbox,
        practice,
        quantity::Seconds,
    },
    run::setup::{Setup, Stage},
    sim::{
        Seat, SeatCount, Sim,
        event::Event,
        input::{Input, Order},
        world::Outcome,
    },
};
use std::{ops::RangeInclusive, sync::Arc};

const SEED: u64 = 7;

/// `number` counts from 1.
fn campaign(number: usize, difficulty: Difficulty) -> Sim {
    Setup { difficulty, ..Setup::new(Stage::Campaign(number - 1), SEED) }.start().unwrap()
}

/// Plays to the outcome, and shows `watch` every tick. No game may hang, and no order be refused.
fn play(mut sim: Sim, bot_kind: BotKind, mut watch: impl FnMut(&Input, &Sim)) -> Sim {
    let mut bot = Bot::new(bot_kind, Seat::FIRST, sim.world.seed);
    let game = format!("{bot_kind:?} in {}", sim.mission.name);
    while sim.world.outcome == Outcome::Running {
        assert!(sim.world.tick < Seconds::HOUR.ticks(), "{game} never ends");
        let input = bot.input(&sim);
        sim.play(&input.clone().into());
        let is_refused = sim.events.iter().any(|event| matches!(event, Event::Refused { .. }));
        assert!(!is_refused, "{game} was refused {:?}", input.orders);
        watch(&input, &sim);
    }
    sim
}

/// Asserts that the count of wins is within `expected`. A range leaves room for the bad luck
/// that the full table allows, so that a small change to the content doesn't fail here.
fn assert_wins(
    bot_kind: BotKind,
    difficulty: Difficulty,
    missions: RangeInclusive<usize>,
    expected: RangeInclusive<usize>,
) {
    let outcome = |number| play(campaign(number, difficulty), bot_kind, |_, _| {}).world.outcome;
    let won: Vec<_> = missions.filter(|&number| outcome(number) == Outcome::Won).collect();
    assert!(expected.contains(&won.len()), "{bot_kind:?} won missions {won:?} on {difficulty:?}");
}

#[test]
fn the_ace_wins_the_campaign() {
    assert_wins(Ace, Normal, 1..=12, 11..=12);
}

#[test]
fn the_ace_wins_most_of_the_last_sector_on_hard() {
    assert_wins(Ace, Hard, 9..=12, 3..=4);
}

#[test]
fn teams_of_bots_win_without_a_refused_order_and_each_does_a_share() {
    for (team, number) in [(&[Ace, Ace][..], 4), (&[Ace, Rookie], 6), (&[Rookie; 4], 2)] {
        let seats = SeatCount::try_from(team.len()).unwrap();
        let mut sim =
            Setup { seats, ..Setup::new(Stage::Campaign(number - 1), SEED) }.start().unwrap();
        let mut bots: Vec<_> =
            team.iter().zip(seats.iter()).map(|(&kind, seat)| Bot::new(kind, seat, SEED)).collect();
        let (mut kills, mut stacked_ticks) = (vec![0; team.len()], 0);
        while sim.world.outcome == Outcome::Running && sim.world.tick < Seconds::HOUR.ticks() {
            sim.play(&bots.iter_mut().map(|bot| bot.input(&sim)).collect());
            for event in &sim.events {
                assert!(!matches!(event, Event::Refused { .. }), "{team:?}: {event:?}");
                if let Event::Destroyed { by_seat: Some(seat), .. } = event {
                    kills[seat.index()] += 1;
                }
            }
            let mut pairs = sim.world.ships().tuple_combinations();
            stacked_ticks += u32::from(pairs.any(|((_, a), (_, b))| a.pos.distance(b.pos) < 0.3));
        }
        assert_eq!(sim.world.outcome, Outcome::Won, "{team:?}");
        let total: u32 = kills.iter().sum();
        assert!(kills.iter().all(|&share| share >= total / 10), "{team:?} made {kills:?} kills");
        assert!(
            stacked_ticks < sim.world.tick / 5,
            "{team:?} flew as one for {stacked_ticks} of {} ticks",
            sim.world.tick
        );
    }
}

#[test]
fn the_rookie_wins_the_first_missions() {
    assert_wins(Rookie, Normal, 1..=3, 3..=3);
}

#[test]
fn the_rookie_wins_the_campaign_on_easy() {
    assert_wins(Rookie, Easy, 1..=12, 11..=12);
}

#[test]
fn the_first_mission_shoots_at_the_player_within_half_a_minute() {
    let mut sim = campaign(1, Normal);
    let is_fired_on = |_| {
        sim.step(&[]);
        !sim.world.shots.list.is_empty()
    };
    assert!((0..Seconds(30.0).ticks()).any(is_fired_on));
}

#[test]
fn the_novice_wins_the_first_missions() {
    assert_wins(Novice, Normal, 1..=3, 3..=3);
}

#[test]
fn every_bot_that_flies_uses_every_ships_special() {
    for ship in sandbox().unwrap().rules.ships {
        for bot_kind in [Ace, Rookie, Novice, Builder, Pilot] {
            // A practice has towers from the start, which the pilot needs for two of the specials.
            let text = Stage::Practice(0).source(SEED).unwrap().text.replace(
                "group = [",
                "group = [{ kind = 'crawler', count = 30, every = 0.5 }, { kind = 'spinner', count = 6, scatter = 6 }, ",
            );
            let text = text.replace(
                "place = [",
                "place = [{ kind = 'gun', cell = [15, 10] }, { kind = 'gun', cell = [17, 10] }, ",
            );
            let setup =
                Setup { ship: Some(ship.id.clone()), ..Setup::new(Stage::Text(text), SEED) };
            let mut uses = 0;
            play(setup.start().unwrap(), bot_kind, |input, _| {
                uses += usize::from(input.orders.contains(&Order::Special))
            });
            assert!(uses > 0, "{bot_kind:?} in the {}", ship.id);
        }
    }
}

#[test]
fn each_boss_has_six_attacks_and_each_can_be_practised_alone() {
    let mission = sandbox().unwrap();
    let counts = practice::boss_attacks(&mission).counts_by(|it| it.boss);
    assert!(
        counts.len() == mission.rules.roster.bosses.len() && counts.values().all(|&it| it >= 6)
    );
    for (index, id) in practice::ids().enumerate() {
        let (mut begun, mut ended) = (Vec::new(), 0);
        let sim = play(Setup::new(Stage::Practice(index), SEED).start().unwrap(), Ace, |_, sim| {
            for event in &sim.events {
                match *event {
                    Event::AttackBegan { unit, attack }
                        if sim.mission.kinds.is_announced(unit.form, attack) =>
                    {
                        begun.push(sim.mission.kinds.attacks[attack].key.clone());
                    }
                    Event::AttackEnded { .. } => ended = sim.world.tick,
                    _ => {}
                }
            }
        });
        assert_eq!(
            (begun, sim.world.outcome, sim.world.tick),
            (vec![id.to_owned()], Outcome::Won, ended)
        );
    }
}

#[test]
fn flying_alone_is_not_enough() {
    assert_wins(Pilot, Normal, 4..=12, 0..=1);
}

#[test]
fn building_alone_is_not_enough() {
    assert_wins(Builder, Normal, 4..=12, 0..=3);
}

#[test]
fn doing_nothing_loses_every_mission() {
    assert_wins(Idle, Easy, 1..=CAMPAIGN.len(), 0..=0);
}

#[test]
fn every_bot_loses_endless_in_the_end() {
    for bot_kind in BotKind::ALL {
        let sim = Setup::new(Stage::Endless, SEED).start().unwrap();
        assert_eq!(play(sim, bot_kind, |_, _| {}).world.outcome, Outcome::Lost, "{bot_kind:?}");
    }
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let hash = |bot_kind| play(campaign(3, Normal), bot_kind, |_, _| {}).world.hash();
    assert_eq!(hash(Ace), hash(Ace));
    assert_eq!(hash(Rookie), hash(Rookie));
    assert_ne!(hash(Ace), hash(Rookie));
}

#[test]
fn the_pilot_never_builds_and_the_builder_never_fires() {
    play(campaign(2, Normal), Pilot, |input, _| {
        assert!(input.orders.iter().all(|order| *order == Order::Special))
    });
    play(campaign(2, Normal), Builder, |input, _| {
        assert!(!input.controls.fire && !input.controls.charge);
    });
}

#[test]
fn the_ace_lances_mazes_and_specialises() {
    let sim = campaign(4, Normal);
    let route = |sim: &Sim| sim.board.routes.distance(sim.board.gates.iter().next().unwrap());
    let (shortest, mut lances, mut specialises) = (route(&sim).unwrap(), false, false);
    let sim = play(sim, Ace, |input, sim| {
        let is_final = |form| sim.mission.kinds[form].upgrades.is_empty();
        lances |= input.controls.charge;
        specialises |=
            matches!(input.orders[..], [Order::Upgrade { branch: Some(it), .. }] if is_final(it));
    });
    assert!(lances && specialises);
    assert!(route(&sim).unwrap() > shortest + 3.0);
}

#[test]
fn the_ace_sends_a_hangars_sentries_out() {
    let mut sim = campaign(7, Easy);
    let mission = Arc::make_mut(&mut sim.mission);
    mission.towers = vec![mission.kinds.find("hangar").unwrap()];
    let mut patrols = false;
    play(sim, Ace, |input, _| patrols |= matches!(input.orders[..], [Order::Patrol { .. }]));
    assert!(patrols);
}

#[test]
fn a_bot_knows_nothing_of_waves_beyond_the_preview() {
    let inputs_before_wave_3 = |sim| {
        let mut inputs = Vec::new();
        play(sim, Ace, |input, sim| {
            inputs.extend((sim.world.waves.begun < 3).then(|| input.clone()))
        });
        inputs
    };
    let mut shuffled = campaign(6, Normal);
    Arc::make_mut(&mut shuffled.mission).waves[3..].reverse();
    assert!(inputs_before_wave_3(campaign(6, Normal)) == inputs_before_wave_3(shuffled));
}
