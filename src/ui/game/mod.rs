//! A mission on the screen: its clock, its picture, and the player's means of playing it.

mod build_bar;
mod ghost;
mod hand;
mod notices;
mod status_bar;
mod tower_panel;
mod tutorial;

use super::widgets::{Focus, Ui};
use crate::{
    audio::{Click, Mixer},
    bot::{Bot, Persona},
    content::{
        problem::Problem,
        quantity::{DT, Seconds},
    },
    controls::{
        bindings::Action,
        buttons::{Button, Pad},
        desk::{Desk, Gesture, Nav},
    },
    draw::{Canvas, Layer},
    run::{
        Run,
        clock::Clock,
        driver::Driver,
        setup::{Setup, Stage},
    },
    sim::{
        Sim,
        input::{Controls, Order},
        world::Outcome,
    },
    storage::{
        Profile,
        progress::{Best, Progress},
        settings::Settings,
    },
    view::{Scene, Taste},
};
use hand::Hand;
use notices::Notices;
use std::{io, time::Duration};
use tutorial::Tutorial;

const FAST_FORWARD: f32 = 2.0;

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
    pub setup: Setup,
    pub run: Run,
    /// It runs no tick past this one.
    pub last_tick: Option<u32>,
    /// Whether any of it was played below full speed.
    pub was_slowed: bool,
    /// Seconds since the outcome.
    pub over_for: f32,
    scene: Scene,
    clock: Clock,
    tempo: Tempo,
    /// Whether time has stood still since the last tick.
    was_stopped: bool,
    hand: Hand,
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
    pub fn new(setup: Setup, run: Run) -> Self {
        let teaches = run.sim.mission.tutorial && run.driver.is_person();
        Self {
            tutorial: teaches.then(Tutorial::default),
            hand: Hand::new(&run.sim),
            notices: Notices::default(),
            setup,
            run,
            last_tick: None,
            was_slowed: false,
            over_for: 0.0,
            scene: Scene::default(),
            clock: Clock::default(),
            tempo: Tempo::default(),
            was_stopped: false,
            panel_focus: Focus::default(),
        }
    }

    /// A bot's game for behind the title, joined once there is something to see.
    pub fn for_show(seed: u64) -> Result<Self, Problem> {
        const MISSIONS: [usize; 4] = [1, 2, 4, 5];
        const JOINED_AT: Seconds = Seconds(45.0);
        let setup = Setup::new(Stage::Campaign(MISSIONS[seed as usize % MISSIONS.len()]), seed);
        let (mut sim, mut bot) = (setup.start()?, Bot::new(Persona::Ace, seed));
        for _ in 0..JOINED_AT.ticks() {
            sim.play(&bot.input(&sim));
        }
        sim.events.clear();
        Ok(Self::new(setup, Run::new(sim, Driver::Bot(Box::new(bot)))))
    }

    /// Becomes another game. A trace, and the tick that it stops at, carry on into that one.
    pub fn start_over(&mut self, setup: Setup, mut run: Run) {
        run.continue_trace_of(&mut self.run);
        *self = Self { last_tick: self.last_tick, ..Self::new(setup, run) };
    }

    /// None unless it is won.
    pub fn stars(&self) -> u8 {
        let Sim { mission, world, .. } = &self.run.sim;
        if world.outcome == Outcome::Won { mission.stars(world.station.hull) } else { 0 }
    }

    /// Enters a person's result in their progress. Says whether it beat their best.
    pub fn record(&self, progress: &mut Progress) -> bool {
        let world = &self.run.sim.world;
        let counts = self.run.driver.is_person() && (world.station.score > 0 || self.stars() > 0);
        let Some(name) = self.setup.record_name().filter(|_| counts) else { return false };
        let (score, difficulty) = (world.station.score, self.setup.difficulty);
        let is_new_best = progress.best(&name, difficulty).is_some_and(|best| score > best.score);
        let result =
            Best { score, slowed: self.was_slowed, stars: self.stars(), wave: world.waves.begun };
        progress.record(&name, difficulty, result);
        is_new_best
    }

    pub fn is_planning(&self) -> bool {
        self.tempo.is_planning
    }

    /// Whether it has come as far as `last_tick` lets it.
    pub fn is_spent(&self) -> bool {
        self.last_tick.is_some_and(|last| self.run.sim.world.tick >= last || self.run.is_over())
    }

    /// Call for each frame in which a menu holds the game still.
    pub fn hold(&mut self) {
        self.was_stopped = true;
    }

    pub fn take_jolt(&mut self) -> f32 {
        self.scene.take_jolt()
    }

    /// Runs the ticks that are due.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        desk: &mut Desk,
        audience: &mut Audience,
    ) -> io::Result<()> {
        let seconds = elapsed.as_secs_f32().min(0.1);
        let settings = &audience.profile.settings;
        let speed = settings.speed() * if self.tempo.is_fast { FAST_FORWARD } else { 1.0 };
        self.hand.advance(seconds, desk, &self.run.sim, self.tempo.is_planning);
        self.notices.advance(seconds);
        if self.tempo.is_planning || self.run.is_over() {
            self.over_for += if self.run.is_over() { seconds } else { 0.0 };
            self.scene.advance(seconds);
            self.was_stopped = true;
            desk.forget_taps();
            return Ok(());
        }

        self.was_slowed |= settings.speed() < 1.0;
        self.scene.advance(seconds * speed);
        for _ in 0..self.clock.advance(elapsed, speed) {
            if self.is_spent() || self.run.is_over() {
                break;
            }
            let controls = self.controls(desk, &audience.profile.settings);
            // A lance that was let go while time stood still must not fire when it starts again.
            let is_charged = self.run.sim.world.pilot.charge > 0;
            if std::mem::take(&mut self.was_stopped) && is_charged && !controls.charge {
                self.order(&Order::LowerLance, audience);
            }
            self.tick(controls, audience)?;
            desk.forget_taps();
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
        let is_still = self.tempo.is_planning || self.run.is_over() || self.is_spent();
        self.scene.draw(canvas, &self.run.sim, if is_still { 1.0 } else { self.clock.blend() });
    }

    /// Draws the bars, the cursor and the rest, and answers a gesture. Says whether to open the menu.
    pub fn interface(
        &mut self,
        canvas: &mut Canvas,
        desk: &Desk,
        gesture: Gesture,
        audience: &mut Audience,
    ) -> bool {
        let (sim, time) = (&self.run.sim, self.scene.time());
        // A pad has no keys to spare, so it works the tower panel as a menu.
        let works_panel =
            desk.uses_pad && self.hand.inspected(sim).is_some() && !self.hand.is_routing();
        if !works_panel {
            self.panel_focus = Focus::default();
        }
        let is_flying = matches!(gesture.nav, Some(Nav::Move(_))) && gesture.action.is_none();
        let gesture = if is_flying { Gesture::default() } else { gesture };
        let mut ui = Ui::new(canvas, desk, gesture, works_panel.then_some(&mut self.panel_focus));
        let mut requests = Vec::new();

        self.notices.draw(&mut ui, sim, self.tempo, time);
        if let Some(tutorial) = &self.tutorial {
            tutorial.draw(&mut ui, sim);
        }
        requests.extend(status_bar::show(&mut ui, sim, self.tempo, &audience.profile.settings));
        build_bar::show(&mut ui, sim, &mut self.hand);
        if self.run.driver.is_person() && !self.run.is_over() {
            ghost::draw(ui.canvas, sim, &self.hand, time);
            requests.extend(tower_panel::show(&mut ui, sim, &mut self.hand).map(Request::Order));
            if !works_panel || ui.gesture.nav.is_none_or(|nav| nav == Nav::Back) {
                requests.extend(
                    self.hand
                        .answer(&mut ui, sim, self.tempo.is_planning)
                        .into_iter()
                        .map(Request::Order),
                );
            }
        }
        requests.extend(by_key(ui.gesture));
        ui.canvas.on(Layer::Interface);
        ui.finish(audience.mixer.as_deref_mut());
        requests.into_iter().filter(|request| self.grant(request, audience)).count() > 0
    }

    /// Says whether it was for the menu.
    fn grant(&mut self, request: &Request, audience: &mut Audience) -> bool {
        let switch = match request {
            Request::Menu => return true,
            Request::Order(order) => {
                self.order(order, audience);
                return false;
            }
            Request::Toggle(Action::Plan) => &mut self.tempo.is_planning,
            Request::Toggle(Action::FastForward) => &mut self.tempo.is_fast,
            Request::Toggle(_) => &mut audience.profile.settings.auto_fire,
        };
        *switch = !*switch;
        if let Some(mixer) = &mut audience.mixer {
            mixer.click(if *switch { Click::Accept } else { Click::Back });
        }
        false
    }

    fn controls(&self, desk: &Desk, settings: &Settings) -> Controls {
        let aim = self.hand.lance_aim(desk);
        Controls {
            steer: desk.steer(),
            fire: desk.is_doing(Action::Fire) || settings.auto_fire,
            charge: desk.is_doing(Action::Lance) || aim.is_some(),
            aim,
        }
    }

    /// A person can't meddle in a game that a bot or a script is playing.
    fn order(&mut self, order: &Order, audience: &mut Audience) {
        if self.run.driver.is_person() {
            self.run.order(order);
            self.spread_news(audience);
        }
    }

    fn tick(&mut self, controls: Controls, audience: &mut Audience) -> io::Result<()> {
        self.run.tick(controls)?;
        self.scene.after_tick(&self.run.sim);
        if let Some(tutorial) = &mut self.tutorial
            && tutorial.tick(&self.run.sim, controls, &self.hand)
            && let Some(mixer) = &mut audience.mixer
        {
            mixer.click(Click::Notice);
        }
        self.spread_news(audience);
        Ok(())
    }

    fn spread_news(&mut self, audience: &mut Audience) {
        let Run { sim, news, driver, .. } = &self.run;
        let Profile { settings, progress, .. } = audience.profile;
        let taste = Taste {
            shake: settings.shake.share(),
            flashes: settings.flashes.share(),
            density: settings.density(),
        };
        self.scene.note(news, sim, taste);
        self.notices.note(news, sim);
        if driver.is_person() {
            self.notices.introduce(news, sim, &mut progress.met);
        }
        if let Some(tutorial) = &mut self.tutorial {
            tutorial.note(news, sim);
        }
        if let Some(mixer) = &mut audience.mixer {
            mixer.hear(news, sim);
        }
    }
}

fn by_key(gesture: Gesture) -> Option<Request> {
    match gesture.action {
        Some(Action::NextWave) => Some(Request::Order(Order::NextWave)),
        Some(action @ (Action::Plan | Action::FastForward | Action::AutoFire)) => {
            Some(Request::Toggle(action))
        }
        _ if gesture.pressed == Some(Button::Pad(Pad::B)) => None,
        _ => (gesture.nav == Some(Nav::Back)).then_some(Request::Menu),
    }
}
