//! Meeting the bosses' attacks, and practising them.

use crate::player::{Player, cross, key};
use starpicket::{
    bot::BotKind,
    content::{
        CAMPAIGN,
        difficulty::Difficulty,
        load::sandbox,
        practice::{self, boss_attacks},
    },
    controls::buttons::{Button, Direction, Pad},
    run::{
        Run,
        driver::Driver,
        setup::{Setup, Stage},
    },
    session::attacks,
    sim::timer::Timer,
    storage::{Folders, Profile, library::RunCategory, progress::Best},
};
use tempfile::TempDir;

fn id(index: usize) -> &'static str {
    practice::ids().nth(index).unwrap()
}

fn name(index: usize) -> String {
    Setup::new(Stage::Practice(index), 1).start().unwrap().mission.name.clone()
}

fn having_met(mut profile: Profile, attacks: &[usize]) -> Profile {
    attacks.iter().for_each(|&index| profile.progress.meet_attack(id(index)));
    profile
}

/// Flies the attack out in a ship that nothing can hit.
fn come_through(player: &mut Player) {
    let units = &mut player.app.session_mut().unwrap().run.sim.world.units;
    units.iter_mut().for_each(|unit| unit.status.invulnerable = Timer(10_000));
    player.wait_until(|player| player.sees("Back to Practice"));
    player.wait(0.5);
}

#[test]
fn the_title_offers_practice_once_a_person_has_met_an_attack() {
    for (driver, is_offered) in [(Driver::people(), true), (Driver::bot(BotKind::Ace, 1), false)] {
        let run = Run::start(Setup::new(Stage::Practice(1), 1), driver).unwrap();
        let mut player = Player::in_run(Profile::default(), run);
        player.wait_until(|player| player.sees(&name(1)));
        let mut player = Player::at_title(std::mem::take(&mut player.app.context.profile));
        assert_eq!(player.sees("Practice"), is_offered);
        if is_offered {
            player.click("Practice");
            assert!(player.sees(&name(1)) && !player.sees(&name(0)) && player.sees("???"));
        }
    }
}

#[test]
fn winning_a_bosss_mission_counts_as_meeting_its_attacks_and_no_others() {
    let (content, mut total) = (sandbox().unwrap(), 0);
    for (index, id) in CAMPAIGN.iter().enumerate() {
        let mission = Setup::new(Stage::Campaign(index), 1).start().unwrap().mission;
        let mut groups = mission.waves.iter().flat_map(|wave| &wave.groups);
        let bosses = &content.rules.roster.bosses;
        let boss = groups.find(|it| bosses.contains(&it.kind.name)).map(|it| it.kind.id);
        let boss = boss.and_then(|boss| content.kinds.get(&mission.kinds[boss].key));
        let expected = boss_attacks(&content).enumerate().filter(|(_, it)| Some(it.boss) == boss);
        let expected: Vec<_> = expected.map(|(index, _)| index).collect();

        let mut progress = Profile::default().progress;
        progress.record(id, Difficulty::Easy, Best { score: 1, ..Best::default() });
        assert_eq!(attacks::met(&content, &progress), [0; 0], "{id} was lost");
        progress.record(id, Difficulty::Easy, Best { stars: 1, ..Best::default() });
        assert_eq!(attacks::met(&content, &progress), expected, "{id}");
        total += expected.len();
    }
    assert_eq!(total, practice::ids().count());
}

#[test]
fn the_keys_alone_or_a_pad_alone_choose_a_ship_a_difficulty_and_an_attack() {
    let by_keys = ["Up", "Down", "Right", "Enter"].map(key);
    let [up, down, right] = [Direction::Up, Direction::Down, Direction::Right].map(cross);
    for [up, down, right, accept] in [by_keys, [up, down, right, Button::Pad(Pad::A)]] {
        let mut player = Player::at_title(having_met(Profile::default(), &[0, 2]));
        player.click("Practice");
        for button in [down, down, right, down, down, right, up, up, up, accept] {
            player.tap(button);
        }
        let Setup { stage, ship, difficulty, .. } = player.run().setup();
        assert_eq!((stage, *difficulty), (&Stage::Practice(2), Difficulty::Hard));
        assert_eq!(ship.as_deref(), Some("interceptor"));
    }
}

#[test]
fn practice_earns_its_medal_and_leaves_the_save_the_replays_and_the_scores_alone() {
    let home = TempDir::new().unwrap();
    let folders = Folders { config: home.path().into(), data: home.path().into() };
    let mut player = Player::at_title(having_met(Profile::open(Some(folders)), &[0, 2]));
    player.app.context.profile.settings.ship = "tender".into();
    player.click("Start");
    player.wait(1.0);
    player.tap(key("Esc"));
    player.click("Quit to the title");
    let before = player.app.context.profile.progress.clone();

    player.click("Practice");
    player.tap(key("Enter"));
    come_through(&mut player);
    assert!(player.texts().contains(&"Untouched") && player.sees("Tender"));
    player.click("Next attack");
    let setup = player.run().setup();
    assert_eq!((&setup.stage, setup.ship.as_deref()), (&Stage::Practice(2), Some("tender")));
    player.wait(6.0);
    player.tap(key("Esc"));
    player.click("Back to Practice");
    assert!(player.sees("You have yet to"), "the focus is not on the attack that was left");
    player.tap(key("Up"));
    assert!(player.sees("You have come through"));

    let profile = &mut player.app.context.profile;
    let runs = profile.runs(&RunCategory::ALL);
    assert_eq!((runs.len(), runs[0].label.stage.as_deref()), (1, Some(CAMPAIGN[0])));
    let mut expected = before;
    expected.record_untouched(id(0));
    assert_eq!(profile.progress, expected);
}

#[test]
fn a_practice_with_hits_counts_them_and_the_last_attack_offers_no_next() {
    let mut player = Player::in_stage(Stage::Practice(0));
    player.wait_until(|player| player.sees("Untouched"));
    player.app.session_mut().unwrap().run.sim.world.station.hits = 2;
    come_through(&mut player);
    assert!(player.sees("Hit 2 times") && !player.sees("Next attack"));
    assert!(!player.app.context.profile.progress.was_untouched_by(id(0)));
    player.click("Again");
    assert!(player.run().setup().stage == Stage::Practice(0) && player.world().tick < 10);
}
