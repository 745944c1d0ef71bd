//! The sound, rendered offline and measured.

#[path = "studio/meters.rs"]
mod meters;
mod studio;

use glam::Vec2;
use meters::{band, channel, clicks, offset, peak, power_at, rms, strongest_note};
use starpicket::{
    audio::{Situation, UiSound, Volumes, cue::Cue, music::score::Score},
    content::{
        load::load,
        look::{Music, WeaponSound},
        sector::Sector,
        source::Source,
    },
    sim::{
        Seat, Sim,
        event::Event,
        input::{Controls, Order},
        world::{Loot, Outcome},
    },
};
use studio::{EFFECTS_ONLY, FULL, SECOND, Studio, TICK, busy_fight, mission, place};

/// As `meters::clicks` reads it.
const FAINTEST_CLICK: f32 = -75.0;
const SILENCE: f32 = -90.0;
/// Each has a piece of the same name.
const BOSSES: [&str; 3] = ["harrow", "matriarch", "eclipse"];

fn empty_field() -> Sim {
    mission("name = 'Empty'\nhull = 20")
}

fn weapon(name: &str) -> Cue {
    Cue::Weapon(WeaponSound::named(name).unwrap())
}

fn gun() -> Cue {
    weapon("gun")
}

/// A mission with these bosses, oldest first. A `hulk` is a boss that names no music.
fn lair(bosses: &[&str]) -> Sim {
    let placed: String = bosses.iter().map(|boss| place(boss, "at = [25, 7]")).collect();
    mission(&format!("name = 'Lair'\n{placed}[unit.hulk]\nrole = 'boss'\nhealth = 100"))
}

fn music_of(sim: &Sim, seconds: f32) -> Vec<f32> {
    Studio::new(Volumes::DEFAULT).record(Situation::Mission(sim), seconds)
}

#[test]
fn every_effect_is_audible_and_starts_softly_with_no_offset() {
    let mut studio = Studio::new(EFFECTS_ONLY);
    for cue in Cue::all() {
        let sound = studio.audition(cue);
        let (top, onset) = (peak(&sound), sound.iter().find(|sample| sample.abs() > 1e-4));
        assert!((-32.0..-2.0).contains(&top), "{cue:?} peaks at {top}");
        assert!(peak(&[*onset.unwrap()]) < top - 24.0, "{cue:?} starts with a jump");
        assert!(offset(&sound) < -66.0, "{cue:?} has an offset of {}", offset(&sound));
    }
}

#[test]
fn every_piece_loops_cleanly_in_tune_and_in_key() {
    for (name, piece) in Music::all().map(|piece| (piece.name(), piece)) {
        let score = Score::of(piece).unwrap();
        assert!((60.0..100.0).contains(&score.seconds()), "{name} lasts {}", score.seconds());
        let mut studio = Studio::new(Volumes::DEFAULT);
        let music = studio.record_piece(piece, score.seconds() as f32 + 1.0);
        assert!((-20.0..-3.0).contains(&peak(&music)), "{name} peaks at {}", peak(&music));
        assert!((-29.0..-24.5).contains(&rms(&music)), "{name} has an RMS of {}", rms(&music));
        assert!(offset(&music) < -80.0, "{name} has an offset");
        assert!(clicks(&music) < FAINTEST_CLICK, "{name} clicks at {}", clicks(&music));
        let quietest = music[SECOND..].chunks_exact(SECOND / 4).map(rms).fold(0.0, f32::min);
        assert!(quietest > -45.0, "{name} has a gap at {quietest}");

        let excerpt = &music[15 * SECOND..35 * SECOND];
        let notes = |off: f32| (60..84).map(move |note| power_at(excerpt, note as f32 + off));
        let in_tune: f32 = notes(0.0).sum();
        for off in [-0.25, 0.25] {
            assert!(in_tune > 3.0 * notes(off).sum::<f32>(), "{name} is out of tune");
        }
        let is_in_scale = |(note, _): &(i32, f32)| score.scale.contains(&(note % 12));
        let in_key: f32 = (0..).zip(notes(0.0)).filter(is_in_scale).map(|(_, power)| power).sum();
        assert!(in_key > 0.97 * in_tune, "{name} is only {} in key", in_key / in_tune);
    }
}

#[test]
fn the_click_meter_hears_a_cut() {
    let mut music = Studio::new(Volumes::DEFAULT).record(Situation::Menu, 2.0);
    music[SECOND..].fill(0.0);
    assert!(clicks(&music) > FAINTEST_CLICK + 10.0, "{}", clicks(&music));
}

#[test]
fn a_fight_brings_in_more_layers() {
    let fight = Studio::new(FULL).record_piece(Sector::default().music(), 8.0);
    let calm = Studio::new(FULL).record_calm(Sector::default(), 8.0);
    let kick = |music: Vec<f32>| band(&music, 30.0, 55.0);
    assert!(kick(fight) > kick(calm) + 3.0);
}

#[test]
fn a_boss_takes_over_the_music_without_a_click() {
    let mut studio = Studio::new(Volumes::DEFAULT);
    let mut music = studio.record(Situation::Mission(&empty_field()), 2.0);
    music.extend(studio.record(Situation::Mission(&lair(&["hulk"])), 3.0));
    assert!(clicks(&music) < FAINTEST_CLICK, "{}", clicks(&music));
    // The Rim has no E flat, and the first chord of boss.toml has.
    let e_flat = |second: usize| power_at(&music[second * SECOND..][..SECOND], 63.0);
    assert!(e_flat(3) > 10.0 * e_flat(1));
}

#[test]
fn the_oldest_boss_chooses_the_piece() {
    for (oldest, piece) in
        [("harrow", "harrow"), ("matriarch", "matriarch"), ("eclipse", "eclipse"), ("hulk", "boss")]
    {
        // As many as there are in `record_piece`, so that the same layers play.
        let younger = if oldest == "harrow" { "eclipse" } else { "harrow" };
        let heard = music_of(&lair(&[&[oldest][..], &[younger; 19]].concat()), 1.0);
        let expected =
            Studio::new(Volumes::DEFAULT).record_piece(Music::named(piece).unwrap(), 1.0);
        assert!(heard == expected, "{oldest} does not play {piece}");
    }
}

#[test]
fn a_boss_keeps_its_piece_and_gains_layers_in_its_later_phases() {
    for name in BOSSES {
        let mut sim = lair(&[name]);
        let first = music_of(&sim, 6.0);
        let (kinds, id) = (&sim.mission.kinds, sim.world.enemies().next().unwrap().id);
        let boss = sim.world.units.iter_mut().find(|unit| unit.id == id).unwrap();
        while let Some(phase) = &kinds[boss.form].phase {
            boss.form = phase.becomes.id;
            assert_eq!(kinds[boss.form].look.music.name(), name);
        }
        let added: Vec<_> =
            music_of(&sim, 6.0).iter().zip(&first).map(|(last, first)| last - first).collect();
        let share = rms(&added) - rms(&first);
        assert!((-15.0..-2.0).contains(&share), "{name} adds layers at {share} dB");
    }
}

#[test]
fn a_piece_is_named_in_any_case_and_a_slip_gets_a_suggestion() {
    let error = |name: &str| {
        let text = format!("name = 'Lair'\n[unit.hulk]\nlike = 'harrow'\nlook.music = '{name}'");
        load(&Source::new("lair", &text)).err().map(|error| error.to_string())
    };
    assert_eq!(error("Eclipse"), None);
    assert!(error("instruments").is_some());
    let slip = error("eclips").unwrap();
    assert!(slip.contains("`eclipse`"), "{slip}");
}

#[test]
fn the_alarm_stands_out_of_a_storm_of_bullets() {
    let patterns =
        ["chime", "patter", "dart", "wall", "seed", "mine", "beam_charge", "launch", "spit"];
    let cues = [&patterns.map(weapon)[..], &[Cue::Graze, Cue::BeamFire]].concat();
    for name in BOSSES {
        let (mut studio, sim) = (Studio::new(Volumes::DEFAULT), lair(&[name; 10]));
        let storm = |studio: &mut Studio, ticks| {
            let tick = |_| {
                cues.iter().for_each(|&cue| studio.mixer.play(cue.into()));
                studio.record(Situation::Mission(&sim), TICK as f32 / SECOND as f32)
            };
            (0..ticks).flat_map(tick).collect::<Vec<_>>()
        };
        let din = storm(&mut studio, 900);
        studio.mixer.play(Cue::Alarm.into());
        let alarm = storm(&mut studio, 42);
        let margin = band(&alarm, 800.0, 1300.0) - band(&din, 800.0, 1300.0);
        assert!(margin > 10.0, "the alarm is only {margin} dB above {name}");
        assert!(peak(&din) < -3.0, "the storm peaks at {}", peak(&din));
    }
}

#[test]
fn a_hundred_guns_do_not_clip_even_with_every_effect_on_top() {
    let (mut studio, (mut sim, controls)) = (Studio::new(FULL), busy_fight());
    let mut din = studio.play(&mut sim, controls, 3.0);
    Cue::all().for_each(|cue| studio.mixer.play(cue.into()));
    din.extend(studio.play(&mut sim, controls, 3.0));
    assert!((-3.0..-0.5).contains(&peak(&din)), "{}", peak(&din));
    assert!(offset(&din) < -60.0);
}

#[test]
fn the_alarm_stands_out_of_a_busy_fight_and_the_music_sits_under_it() {
    let (mut studio, (mut sim, controls)) = (Studio::new(Volumes::DEFAULT), busy_fight());
    let fight = studio.play(&mut sim, controls, 4.0);
    studio.mixer.play_events(&[Event::Leaked((&sim.world.units[0]).into())], &sim);
    let alarm = studio.play(&mut sim, controls, 0.7);
    let margin = band(&alarm, 800.0, 1300.0) - band(&fight, 800.0, 1300.0);
    assert!(margin > 10.0, "the alarm is only {margin} dB up");

    let mut band_alone = Studio::new(Volumes { effects: 0.0, ..Volumes::DEFAULT });
    let music = band_alone.play(&mut sim, controls, 12.0);
    assert!(peak(&fight) > -20.0);
    assert!(rms(&music) < rms(&fight) - 5.0, "{} against {}", rms(&music), rms(&fight));
}

#[test]
fn a_thousand_shots_in_one_tick_sound_like_one() {
    let volley = |shots| {
        let mut studio = Studio::new(EFFECTS_ONLY);
        (0..shots).for_each(|_| studio.mixer.play(gun().into()));
        studio.ring_out(0.5)
    };
    assert!(peak(&volley(1)) > -40.0);
    assert_eq!(volley(1000), volley(1));
}

#[test]
fn stealing_a_voice_does_not_click() {
    let (mut studio, mut sound) = (Studio::new(FULL), Vec::new());
    for _ in 0..12 {
        studio.mixer.click(UiSound::Back);
        sound.extend(studio.record(Situation::Paused, 0.05));
    }
    assert!(peak(&sound) > -20.0);
    assert!(clicks(&sound) < FAINTEST_CLICK, "{}", clicks(&sound));
}

#[test]
fn the_ships_gun_falls_back_when_it_is_held() {
    let trigger = Controls { fire: true, ..Controls::default() };
    let sound = Studio::new(EFFECTS_ONLY).play(&mut empty_field(), trigger, 5.0);
    assert!(rms(&sound[4 * SECOND..]) < rms(&sound[..SECOND]) - 2.0);
}

#[test]
fn scrap_is_panned_and_climbs_until_its_run_is_broken() {
    let (mut studio, mut sim) = (Studio::new(EFFECTS_ONLY), empty_field());
    let mut collect = |ticks_later, x| {
        sim.world.tick += ticks_later;
        let pos = Vec2::new(x, 7.0);
        studio.mixer.play_events(
            &[Event::Collected { loot: Loot::Scrap(1), pos, seat: Seat::FIRST }],
            &sim,
        );
        let sound = studio.ring_out(1.0);
        (strongest_note(&sound), rms(&channel(&sound, 0)) > rms(&channel(&sound, 1)))
    };
    let notes = [collect(0, 1.0), collect(10, 31.0), collect(10, 31.0), collect(600, 1.0)];
    assert_eq!(notes, [(81, true), (84, false), (86, false), (81, true)]);
}

#[test]
fn the_lance_rises_as_it_charges_and_stops_when_lowered() {
    let (mut studio, mut sim) = (Studio::new(EFFECTS_ONLY), empty_field());
    let charge = Controls { charge: true, ..Controls::default() };
    let early = studio.play(&mut sim, charge, 0.25);
    studio.play(&mut sim, charge, 3.0);
    let mut late = studio.play(&mut sim, charge, 1.0);
    assert!(strongest_note(&late) > strongest_note(&early) + 4);
    sim.order(Seat::FIRST, &Order::LowerLance);
    late.extend(studio.play(&mut sim, Controls::default(), 2.0));
    assert!(peak(&late[late.len() - SECOND / 4..]) < SILENCE);
    assert!(clicks(&late) < FAINTEST_CLICK, "{}", clicks(&late));
}

#[test]
fn a_low_hull_sounds_until_the_mission_is_left() {
    let (mut studio, mut sim) = (Studio::new(EFFECTS_ONLY), empty_field());
    assert!(peak(&studio.record(Situation::Mission(&sim), 2.0)) < SILENCE);
    sim.world.station.hull = 2;
    assert!(peak(&studio.record(Situation::Mission(&sim), 6.0)[4 * SECOND..]) > -25.0);
    assert!(peak(&studio.record(Situation::Menu, 3.0)[2 * SECOND..]) < SILENCE);
}

#[test]
fn the_music_gives_way_to_the_sting() {
    let (mut studio, mut sim) = (Studio::new(Volumes::DEFAULT), empty_field());
    studio.record(Situation::Mission(&sim), 1.0);
    sim.world.outcome = Outcome::Won;
    studio.mixer.play_events(&[Event::Ended { outcome: Outcome::Won }], &sim);
    let sound = studio.record(Situation::Mission(&sim), 7.0);
    assert!(peak(&sound[SECOND..]) > -15.0);
    assert!(peak(&sound[6 * SECOND..]) < SILENCE);
}

#[test]
fn a_pause_fades_then_sleeps_and_keeps_the_place() {
    let pause_for = |seconds| {
        let mut studio = Studio::new(Volumes::DEFAULT);
        let mut sound = studio.record(Situation::Menu, 2.0);
        sound.extend(studio.record(Situation::Paused, seconds));
        assert!(studio.output.is_asleep());
        sound.extend(studio.record(Situation::Menu, 2.0));
        assert!(clicks(&sound) < FAINTEST_CLICK, "{}", clicks(&sound));
        sound.split_off(sound.len() - SECOND / 2)
    };
    // The fade out plays 0.7 s of the piece.
    let unbroken = Studio::new(Volumes::DEFAULT).record(Situation::Menu, 4.7);
    let (resumed, expected) = (pause_for(5.0), &unbroken[unbroken.len() - SECOND / 2..]);
    assert_eq!(strongest_note(&resumed), strongest_note(expected));
    assert_eq!(resumed, pause_for(9.0));
}

#[test]
fn a_click_wakes_a_paused_game() {
    let mut studio = Studio::new(Volumes::DEFAULT);
    studio.record(Situation::Paused, 2.0);
    assert!(studio.output.is_asleep());
    studio.mixer.click(UiSound::Accept);
    assert!(peak(&studio.record(Situation::Paused, 0.2)) > -20.0);
}

#[test]
fn a_volume_of_zero_is_silence() {
    for muted in [Volumes { master: 0.0, ..FULL }, Volumes { music: 0.0, effects: 0.0, ..FULL }] {
        let (mut studio, (mut sim, controls)) = (Studio::new(FULL), busy_fight());
        studio.play(&mut sim, controls, 0.5);
        studio.mixer.set_volumes(muted);
        let sound = studio.play(&mut sim, controls, 4.5);
        assert!(sound[4 * SECOND..].iter().all(|&sample| sample == 0.0));
    }
}

#[test]
fn buffers_of_any_length_give_the_same_stream() {
    let stream = |length| {
        let (mut studio, mut samples) = (Studio::new(EFFECTS_ONLY), vec![1.0; SECOND / 4]);
        studio.mixer.play(gun().at(Vec2::ZERO));
        samples.chunks_mut(length).for_each(|buffer| studio.output.fill(buffer));
        samples
    };
    let (even, odd) = (stream(4096), stream(333));
    assert!((-40.0..-1.0).contains(&peak(&even)));
    assert!(even.iter().zip(odd).all(|(even, odd)| (even - odd).abs() < 1e-4));
}

#[test]
fn a_score_is_read_into_notes_and_its_slips_are_named() {
    let read = |line: &str| {
        let head =
            "tempo = 120\nscale = 'A C E'\nform = 'a'\nparts.p = { instrument = '', level = 0 }";
        Score::read(&format!("{head}\nphrases.up = '3 8'\n[section.a]\nchords = 'Am Am'\n{line}"))
    };
    let score = read("p = 'E4 - . c | up'").unwrap();
    let notes = score.parts[0].notes.iter().map(|it| (it.start, it.length, it.pitch.unwrap().0));
    let chord = [69, 60, 64].map(|pitch| (0.75, 0.25, pitch));
    let expected = [&[(0.0, 0.5, 64)], &chord[..], &[(1.0, 0.5, 72), (1.5, 0.5, 81)]].concat();
    assert_eq!(notes.collect::<Vec<_>>(), expected);

    for (line, complaint) in [
        ("p = '. | F4'", "leaves the scale in bar 2"),
        ("p = 'H4'", "`H4` is not a note"),
        ("p = 'x x x x x'", "has 5 signs"),
        ("p = 'x | x | x'", "3 bars don't fit into 2"),
        ("q = 'x'", "no part `q`"),
    ] {
        let error = read(line).err().unwrap();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn a_bar_can_have_seven_beats() {
    let read = |beats: u8, line: &str| {
        let head = "tempo = 60\nscale = 'A'\nform = 'a'\nparts.p = { instrument = '', level = 0 }";
        Score::read(&format!("{head}\nbeats = {beats}\n[section.a]\nchords = 'Am'\np = '{line}'"))
    };
    assert_eq!(read(7, "x . x . x . .").unwrap().seconds(), 7.0);
    assert!(read(7, "x . x . x . . .").err().unwrap().contains("has 8 signs"));
    assert!(read(0, "x").is_err());
}
