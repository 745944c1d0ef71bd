//! A mission on the screen: its clock, its picture, and the player's means of playing it.

mod build_bar;
mod countdown;
pub(super) mod ghost;
mod hand;
mod interface;
mod notices;
mod status_bar;
mod tower_panel;
mod tutorial;
mod viewer;
mod viewer_bar;

use super::widgets::Focus;
use crate::{
    audio::{Mixer, UiSound},
    bot::BotKind,
    content::{
        error::FileError,
        quantity::{DT, Seconds},
    },
    controls::{bindings::Action, state::InputState},
    draw::Canvas,
    run::{
        Run,
        clock::Clock,
        driver::Driver,
        file::Label,
        setup::{Setup, Stage},
    },
    sim::{
        Seat, Sim,
        input::{Controls, Order},
        world::Outcome,
    },
    storage::{
        Profile,
        progress::{Best, Progress},
        settings::Settings,
    },
    view::{EffectSettings, Scene},
};
use countdown::Countdown;
use hand::Hand;
use notices::Notices;
use std::{io, time::Duration};
use tower_panel::TowerPanel;
use tutorial::Tutorial;
use viewer::Viewer;

const FAST_FORWARD: f32 = 2.0;
/// Any faster, and a replay's sounds would be only noise.
const FASTEST_HEARD: f32 = 2.0;
/// After this much [`Sim::tick_cost`], a frame starts no further tick, so the window always answers.
const MOST_WORK_IN_A_FRAME: usize = 20_000_000;
/// Seconds in which a replay's last explosions play out.
const AFTERMATH: f32 = 3.5;

/// How the player leaves the game's own interface.
pub enum Exit {
    Menu,
    TakeOver,
}

/// What a player can ask of the game in play, by key or by button.
#[derive(Clone, Debug)]
enum Request {
    Order(Order),
    Toggle(Action),
    Menu,
}

/// How time passes.
#[derive(Clone, Copy, Default)]
struct Tempo {
    is_planning: bool,
    is_fast: bool,
}

pub struct Game {
    pub run: Run,
    /// It runs no tick past this one.
    pub last_tick: Option<u32>,
    /// Seconds since the outcome, or the end of a replay.
    pub over_for: f32,
    /// Whether the editor is waiting for it to be left.
    pub is_play_test: bool,
    /// The tick that it was opened at.
    first_tick: u32,
    countdown: Countdown,
    /// For a replay.
    viewer: Option<Viewer>,
    steps_owed: u32,
    scene: Scene,
    clock: Clock,
    tempo: Tempo,
    /// Whether time has stood still since the last tick.
    was_stopped: bool,
    hand: Hand,
    panel: Option<TowerPanel>,
    panel_focus: Focus,
    notices: Notices,
    tutorial: Option<Tutorial>,
}

/// Who is told what happens in a game, besides its picture.
pub struct Audience<'a> {
    pub profile: &'a mut Profile,
    pub mixer: Option<&'a mut Mixer>,
}

impl Game {
    pub fn new(run: Run) -> Self {
        let teaches = run.sim.mission.tutorial && run.has_person();
        Self {
            tutorial: teaches.then(|| Tutorial::after(&run)),
            hand: Hand::new(&run.sim),
            notices: Notices::default(),
            first_tick: run.sim.world.tick,
            countdown: Countdown::default(),
            viewer: run.is_replay().then(Viewer::default),
            steps_owed: 0,
            run,
            last_tick: None,
            over_for: 0.0,
            is_play_test: false,
            scene: Scene::default(),
            clock: Clock::default(),
            tempo: Tempo::default(),
            was_stopped: true,
            panel: None,
            panel_focus: Focus::default(),
        }
    }

    /// A bot's game for behind the title. Playing up to a good fight would hold up the first
    /// frame, so it is given the scrap of the early waves and starts after them.
    pub fn for_show(seed: u64) -> Result<Self, FileError> {
        const MISSIONS: [usize; 4] = [1, 2, 3, 6];
        const SKIPPED_WAVES: usize = 3;
        const SCRAP: u32 = 900;
        const JOINED_AT: Seconds = Seconds(22.0);
        let setup = Setup::new(Stage::Campaign(MISSIONS[seed as usize % MISSIONS.len()]), seed);
        let mut run = Run::start(setup, Driver::bot(BotKind::Ace, seed))?;
        (run.sim.world.waves.begun, run.sim.world.station.scrap) = (SKIPPED_WAVES, SCRAP);
        run.fast_forward(JOINED_AT.ticks());
        Ok(Self::new(run))
    }

    /// Becomes another game. A trace, and the tick that it stops at, carry on into that one.
    pub fn start_over(&mut self, mut run: Run) {
        run.continue_trace_of(&mut self.run);
        *self = Self { last_tick: self.last_tick, ..Self::new(run) };
    }

    /// None unless it is won.
    pub fn stars(&self) -> u8 {
        let Sim { mission, world, .. } = &self.run.sim;
        if world.outcome == Outcome::Won { mission.stars(world.station.hull) } else { 0 }
    }

    pub fn has_earned_a_score(&self) -> bool {
        let world = &self.run.sim.world;
        let was_played =
            self.earns_progress() && !self.is_play_test && world.tick > self.first_tick;
        was_played && (world.station.score > 0 || self.stars() > 0)
    }

    /// Enters a person's result in their progress. Says whether it beat their best.
    pub fn record(&self, progress: &mut Progress) -> bool {
        let world = &self.run.sim.world;
        let label = Label::of(&self.run.recording);
        let Label { difficulty, marks, .. } = label;
        let Some(name) = label.record_name().filter(|_| self.has_earned_a_score()) else {
            return false;
        };
        let score = world.station.score;
        let is_new_best = progress.best(&name, difficulty).is_some_and(|best| score > best.score);
        let result = Best { score, marks, stars: self.stars(), wave: world.waves.begun };
        progress.record(&name, difficulty, result);
        is_new_best
    }

    /// Holds the game for a few seconds before it goes on.
    pub fn count_down(&mut self) {
        self.countdown = Countdown::start();
    }

    /// As the Plan key does.
    pub fn stop_time(&mut self) {
        self.tempo.is_planning = true;
    }

    pub fn is_paused_replay(&self) -> bool {
        self.viewer.as_ref().is_some_and(|viewer| viewer.is_paused)
    }

    /// Whether time is stopped until the player does something.
    pub fn is_at_rest(&self) -> bool {
        match &self.viewer {
            Some(viewer) if self.run.has_ended() => {
                viewer.target.is_none() && self.over_for > AFTERMATH
            }
            Some(viewer) => viewer.target.is_none() && viewer.is_paused,
            None => self.tempo.is_planning && !self.run.is_over(),
        }
    }

    /// Whether it has come as far as `last_tick` lets it.
    pub fn is_spent(&self) -> bool {
        self.last_tick.is_some_and(|last| self.run.sim.world.tick >= last || self.run.is_over())
    }

    /// Call for each frame in which a menu holds the game still.
    pub fn hold(&mut self) {
        self.was_stopped = true;
    }

    pub fn take_rumble(&mut self) -> f32 {
        self.scene.take_rumble()
    }

    /// Runs the ticks that are due.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        input: &mut InputState,
        audience: &mut Audience,
    ) -> io::Result<()> {
        let seconds = elapsed.as_secs_f32().min(0.1);
        let settings = &audience.profile.settings;
        let (is_slowed, is_fast) = (settings.game_speed.share() < 1.0, self.tempo.is_fast);
        let in_play = settings.game_speed.share() * if is_fast { FAST_FORWARD } else { 1.0 };
        let speed = self.viewer.as_ref().map_or(in_play, Viewer::speed);
        self.hand.advance(seconds, input, &self.run.sim, self.tempo.is_planning);
        self.notices.advance(seconds);
        self.seek();
        for _ in 0..std::mem::take(&mut self.steps_owed) {
            self.skip(audience)?;
        }
        if self.is_stopped() {
            self.wait(seconds, audience);
            input.forget_taps();
            return Ok(());
        }

        self.scene.advance(seconds * speed);
        let mut work = 0;
        for _ in 0..self.clock.advance(elapsed, speed) {
            if self.is_spent() || self.run.has_ended() || work > MOST_WORK_IN_A_FRAME {
                break;
            }
            self.run.recording.marks.slowed |= is_slowed && self.run.has_person();
            let controls = self.controls(input, &audience.profile.settings);
            // A lance that was let go while time stood still must not fire when it starts again.
            let is_charged = self.run.sim.world.pilots[Seat::FIRST].charge > 0;
            if std::mem::take(&mut self.was_stopped) && is_charged && !controls.charge {
                self.order(&Order::LowerLance, audience);
            }
            self.tick(controls, audience)?;
            work += self.run.sim.tick_cost();
            input.forget_taps();
        }
        Ok(())
    }

    /// One tick with nobody at the controls, and no regard for the clock.
    pub fn skip(&mut self, audience: &mut Audience) -> io::Result<()> {
        self.scene.advance(DT);
        self.notices.advance(DT);
        self.tick(Controls::default(), audience)
    }

    /// Draws the field. While time is stopped that is exactly the latest tick.
    pub fn draw(&self, canvas: &mut Canvas) {
        let is_still =
            self.is_stopped() || self.is_spent() || self.run.sim.world.tick == self.first_tick;
        self.scene.draw(
            canvas,
            &self.run.sim,
            if is_still { 1.0 } else { self.clock.blend() },
            &crate::ui::prompts::field_text,
        );
    }

    fn earns_progress(&self) -> bool {
        self.run.has_person() && !self.run.recording.marks.bot
    }

    fn is_stopped(&self) -> bool {
        self.tempo.is_planning
            || self.run.has_ended()
            || self.countdown.is_running()
            || self.viewer.as_ref().is_some_and(Viewer::is_stopped)
    }

    /// Lets a frame pass with time stopped. Explosions play out, unless a replay is paused on them.
    fn wait(&mut self, seconds: f32, audience: &mut Audience) {
        self.was_stopped = true;
        self.over_for += if self.run.has_ended() { seconds } else { 0.0 };
        if self.viewer.is_none() || self.run.has_ended() {
            self.scene.advance(seconds);
        }
        if !self.tempo.is_planning
            && self.countdown.advance(seconds)
            && let Some(mixer) = &mut audience.mixer
        {
            mixer.click(UiSound::Move);
        }
    }

    /// Takes a replay toward where the viewer was sent. The picture forgets where it has been.
    fn seek(&mut self) {
        let Some(viewer) = &mut self.viewer else { return };
        if let Some(tick) = viewer.target {
            viewer.target.take_if(|_| {
                self.run.seek_within(tick, MOST_WORK_IN_A_FRAME) == crate::run::Seek::Arrived
            });
            (self.scene, self.notices, self.over_for) = Default::default();
        }
    }

    fn controls(&self, input: &InputState, settings: &Settings) -> Controls {
        let aim = self.hand.lance_aim(input);
        Controls {
            steer: input.steer(),
            fire: input.is_action_down(Action::Fire) || settings.auto_fire,
            charge: input.is_action_down(Action::Lance) || aim.is_some(),
            aim,
        }
    }

    fn order(&mut self, order: &Order, audience: &mut Audience) {
        self.run.order(Seat::FIRST, order);
        self.spread_news(audience);
    }

    fn tick(&mut self, controls: Controls, audience: &mut Audience) -> io::Result<()> {
        self.run.tick(&[controls])?;
        self.scene.after_tick(&self.run.sim);
        if let Some(tutorial) = &mut self.tutorial
            && tutorial.tick(&self.run.sim, controls, &self.hand)
            && let Some(mixer) = &mut audience.mixer
        {
            mixer.click(UiSound::Notice);
        }
        self.spread_news(audience);
        Ok(())
    }

    fn spread_news(&mut self, audience: &mut Audience) {
        let Run { sim, events, .. } = &self.run;
        let Profile { settings, progress, .. } = audience.profile;
        let effect_settings = EffectSettings {
            shake: settings.shake.share(),
            flashes: settings.flashes.share(),
            density: settings.effect_density.share(),
        };
        self.scene.add_events(events, sim, effect_settings);
        self.notices.note(events, sim);
        if self.earns_progress() {
            self.notices.introduce(events, sim, &mut progress.met);
        }
        if let Some(tutorial) = &mut self.tutorial {
            tutorial.note(events, sim);
        }
        let is_heard = self.viewer.as_ref().is_none_or(|viewer| viewer.speed() <= FASTEST_HEARD);
        if let Some(mixer) = audience.mixer.as_mut().filter(|_| is_heard) {
            mixer.play_events(events, sim);
        }
    }
}
