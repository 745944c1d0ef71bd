//! Teaches by doing, one prompt at a time. A lesson is learned whenever the player does the
//! thing, asked or not, and a prompt shows only while it can be followed. So no order of
//! doing things can break it.

use super::{
    cursor::{BuildCursor, Tool},
    notices::opacity_over_ship,
};
use crate::{
    content::{
        quantity::{Seconds, TICKS_PER_SECOND},
        unit::Side,
    },
    controls::bindings::Action,
    draw::{Layer, TextStyle},
    geometry::collision::Rect,
    run::Run,
    sim::{
        Seat, Sim,
        event::Event,
        input::Controls,
        orders,
        shot::WeaponRef,
        world::{Loot, Outcome},
    },
    tr,
    ui::{names, prompts::PromptKey, widgets::Ui},
    view::{animation::ease_out, theme},
};
use glam::{Vec2, vec2};

/// A prompt that is ignored for this long gives way to the next.
const GIVE_UP_AFTER: Seconds = Seconds(22.0);
/// The time between one prompt and the next.
const GAP: Seconds = Seconds(0.7);
/// A prompt is not interrupted before this.
const MIN_SHOWN: Seconds = Seconds(2.0);
/// The wave from which the lessons after the uplink are taught.
const LATER_LESSONS: usize = 2;
/// Bounds the time that catching up with a run takes. See [`Sim::tick_cost`].
const MAX_CATCH_UP_COST: usize = 200_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Lesson {
    Fly,
    Fire,
    Blueprint,
    Build,
    Scrap,
    Special,
    Graze,
    Uplink,
    Lance,
    Drop,
    Inspect,
    Upgrade,
    Call,
}

impl Lesson {
    const ALL: [Self; 13] = {
        use Lesson::*;
        [
            Fly, Fire, Blueprint, Build, Scrap, Special, Graze, Uplink, Lance, Drop, Inspect,
            Upgrade, Call,
        ]
    };

    fn can_be_followed(self, sim: &Sim, cursor: &BuildCursor) -> bool {
        let Sim { world, mission, .. } = sim;
        let can_afford = |kind| mission.kinds[kind].cost.0 <= world.station.scrap;
        let can_upgrade = |unit| orders::upgrade_for(world, mission, unit, None).is_ok();
        let has_blueprint = matches!(cursor.tool, Tool::Blueprint(_));
        let is_under_fire = || world.shots.list.iter().any(|shot| shot.source.side != Side::Player);
        let is_later = world.waves.begun >= LATER_LESSONS;
        match self {
            Self::Fly | Self::Fire => true,
            Self::Blueprint => {
                !has_blueprint && mission.towers.first().is_some_and(|&kind| can_afford(kind))
            }
            Self::Build => has_blueprint,
            Self::Scrap => !world.pickups.is_empty(),
            Self::Uplink => !sim.board.towers.is_empty(),
            Self::Lance => is_later,
            Self::Special => {
                let is_charged = world.pilots[Seat::FIRST].special.charge >= 1.0;
                is_under_fire() && is_charged && mission.ship.special.is_some()
            }
            Self::Graze => is_under_fire() && is_later,
            Self::Drop => has_blueprint && is_later,
            Self::Inspect => {
                cursor.tool == Tool::None && is_later && world.units.iter().any(can_upgrade)
            }
            Self::Upgrade => cursor.selected_tower(sim).is_some_and(can_upgrade),
            Self::Call => is_later && world.waves.countdown.is_some(),
        }
    }

    fn prompt(self, ui: &Ui, sim: &Sim) -> String {
        let uses_pad = ui.input.uses_pad;
        let (select, cursor) = (ui.cap(PromptKey::Select), ui.cap(PromptKey::MoveCursor));
        match self {
            Self::Fly => tr!("tutorial-fly", keys = ui.cap(PromptKey::Fly)),
            Self::Fire => tr!("tutorial-fire", key = ui.cap(Action::Fire)),
            Self::Blueprint => {
                let action = if uses_pad { Action::NextBlueprint } else { Action::Blueprint1 };
                tr!("tutorial-blueprint", key = ui.cap(action))
            }
            Self::Build if uses_pad => tr!("tutorial-build-pad", cursor, select),
            Self::Build => tr!("tutorial-build", select, cursor, key = ui.cap(Action::Place)),
            Self::Scrap => tr!("tutorial-scrap"),
            Self::Uplink => tr!("tutorial-uplink"),
            Self::Lance => tr!("tutorial-lance", key = ui.cap(Action::Lance)),
            Self::Special => {
                let effect = sim.mission.ship.special.as_ref().map(names::special_description);
                tr!(
                    "tutorial-special",
                    key = ui.cap(Action::Special),
                    effect = effect.unwrap_or_default()
                )
            }
            Self::Graze => tr!("tutorial-graze"),
            Self::Drop => tr!("tutorial-drop", key = ui.cap(PromptKey::Cancel)),
            Self::Inspect if uses_pad => tr!("tutorial-inspect-pad", cursor, select),
            Self::Inspect => tr!("tutorial-inspect", select),
            Self::Upgrade if uses_pad => tr!("tutorial-upgrade-pad", select),
            Self::Upgrade => tr!("tutorial-upgrade", key = ui.cap(Action::Upgrade)),
            Self::Call => tr!("tutorial-call", key = ui.cap(Action::NextWave)),
        }
    }
}

#[derive(Default)]
pub struct Tutorial {
    learned: Vec<Lesson>,
    showing: Option<Lesson>,
    /// Ticks since `showing` last changed.
    age: u32,
    ticks_flown: u32,
}

impl Tutorial {
    /// Replays the run so far, to find which lessons have been learned already. If that would
    /// take too long, the player has played enough to need none of them.
    pub fn caught_up_with(run: &Run) -> Self {
        let (mut tutorial, mut replay) = (Self::default(), Run::replay(run.snapshot()));
        // A recording doesn't hold the player's tool.
        let (idle_cursor, mut work) = (BuildCursor::new(&run.sim), 0);
        tutorial.learn_from(&replay.events, &replay.sim);
        while !replay.has_ended() && tutorial.learned.len() < Lesson::ALL.len() {
            let controls =
                replay.recording.inputs.at(replay.sim.world.tick).controls[Seat::FIRST.index()];
            work += replay.sim.tick_cost();
            if work > MAX_CATCH_UP_COST || replay.tick(&[controls]).is_err() {
                return Self { learned: Lesson::ALL.into(), ..Self::default() };
            }
            let Run { sim, events, .. } = &replay;
            tutorial.tick(sim, controls, &idle_cursor);
            tutorial.learn_from(events, sim);
            // A player who still builds this late has already found how to drop a blueprint.
            let has_built = events.iter().any(|event| matches!(event, Event::Building(_)));
            if has_built && sim.world.waves.begun >= LATER_LESSONS {
                tutorial.learn(Lesson::Drop);
            }
        }
        tutorial
    }

    pub fn learn_from(&mut self, events: &[Event], sim: &Sim) {
        for event in events {
            match *event {
                Event::Fired { by, weapon_ref: WeaponRef::Weapon(_), .. }
                    if by.id == sim.world.pilots[Seat::FIRST].ship =>
                {
                    self.learn(Lesson::Fire)
                }
                Event::Fired { weapon_ref: WeaponRef::Lance(_), power: 1.0, .. } => {
                    self.learn(Lesson::Lance)
                }
                Event::Grazed { .. } if self.showing == Some(Lesson::Graze) => {
                    self.learn(Lesson::Graze)
                }
                Event::Special(_) => self.learn(Lesson::Special),
                Event::Collected { loot: Loot::Scrap(_), .. } => self.learn(Lesson::Scrap),
                Event::Building(tower) if sim.mission.towers.contains(&tower.form) => {
                    [Lesson::Blueprint, Lesson::Build].into_iter().for_each(|it| self.learn(it));
                }
                Event::Building(_) => {
                    [Lesson::Inspect, Lesson::Upgrade].into_iter().for_each(|it| self.learn(it))
                }
                Event::WaveBegan { bonus: 1.., .. } => self.learn(Lesson::Call),
                _ => {}
            }
        }
    }

    /// Gives the lesson whose prompt has just appeared, if any.
    pub fn tick(&mut self, sim: &Sim, controls: Controls, cursor: &BuildCursor) -> Option<Lesson> {
        self.age += 1;
        self.ticks_flown += u32::from(controls.steer != Vec2::ZERO);
        if self.ticks_flown > TICKS_PER_SECOND / 3 {
            self.learn(Lesson::Fly);
        }
        // This one happens by accident, so it counts only once it has been explained.
        if self.showing == Some(Lesson::Uplink)
            && sim.world.units.iter().any(|unit| unit.status.haste > 0.0)
        {
            self.learn(Lesson::Uplink);
        }

        if let Some(lesson) = self.showing {
            if self.age >= GIVE_UP_AFTER.ticks()
                || (lesson == Lesson::Drop && cursor.tool == Tool::None)
            {
                self.learn(lesson);
            }
            let is_read = self.learned.contains(&lesson)
                && (!matches!(lesson, Lesson::Uplink | Lesson::Graze)
                    || self.age >= 2 * MIN_SHOWN.ticks());
            // An earlier lesson, such as scrap that is about to fade, interrupts a later one.
            let is_overtaken = self.age >= MIN_SHOWN.ticks()
                && self.next(sim, cursor).is_some_and(|next| next < lesson);
            if is_read || is_overtaken || !lesson.can_be_followed(sim, cursor) {
                (self.showing, self.age) = (None, 0);
            }
        } else if self.age >= GAP.ticks()
            && let Some(lesson) = self.next(sim, cursor)
        {
            (self.showing, self.age) = (Some(lesson), 0);
            return Some(lesson);
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui, sim: &Sim) {
        let Some(lesson) = self.showing.filter(|_| sim.world.outcome == Outcome::Running) else {
            return;
        };
        let arrived = ease_out(self.age as f32 / 15.0);
        let centre = vec2(640.0, 600.0 - 14.0 * arrived);
        ui.canvas.on(Layer::Overlay).opacity =
            arrived * opacity_over_ship(Rect::around(centre, vec2(260.0, 20.0)), sim);
        ui.banner_prompt(&lesson.prompt(ui, sim), centre, TextStyle::new(17.0, theme::TEXT));
        ui.canvas.opacity = 1.0;
    }

    fn next(&self, sim: &Sim, cursor: &BuildCursor) -> Option<Lesson> {
        let is_due = |it: &Lesson| !self.learned.contains(it) && it.can_be_followed(sim, cursor);
        Lesson::ALL.into_iter().find(is_due)
    }

    fn learn(&mut self, lesson: Lesson) {
        if !self.learned.contains(&lesson) {
            self.learned.push(lesson);
        }
    }
}
