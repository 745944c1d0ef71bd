//! Teaches by doing, one prompt at a time. A lesson is learned whenever the player does the
//! thing, asked or not, and a prompt shows only while it can be followed. So no order of
//! doing things can break it.

use super::{
    hand::{Hand, Holding},
    notices::opacity_over_ship,
};
use crate::{
    content::quantity::{Seconds, TICKS_PER_SECOND},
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
    ui::{
        prompts::Phrase::{self, Cancel, Cursor, Do, Fly, Point, Words},
        widgets::Ui,
    },
    view::{animation::ease_out, theme},
};
use glam::{Vec2, vec2};

/// A prompt that is ignored for this long gives way to the next.
const PATIENCE: Seconds = Seconds(22.0);
/// The quiet between one prompt and the next, and the least time for which one shows.
const PAUSE: Seconds = Seconds(0.7);
const READING: Seconds = Seconds(2.0);
/// The wave from which the lessons after the uplink are taught.
const LATER_LESSONS: usize = 2;
/// Bounds the time that catching up with a run takes. See [`Sim::tick_cost`].
const MOST_WORK: usize = 200_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum Lesson {
    Fly,
    Fire,
    Blueprint,
    Build,
    Scrap,
    Uplink,
    Lance,
    Drop,
    Inspect,
    Upgrade,
    Call,
}

impl Lesson {
    const ALL: [Self; 11] = {
        use Lesson::*;
        [Fly, Fire, Blueprint, Build, Scrap, Uplink, Lance, Drop, Inspect, Upgrade, Call]
    };

    fn can_be_followed(self, sim: &Sim, hand: &Hand) -> bool {
        let Sim { world, mission, .. } = sim;
        let can_afford = |kind| mission.kinds[kind].cost.0 <= world.station.scrap;
        let can_upgrade = |unit| orders::upgrade_for(world, mission, unit, None).is_ok();
        let has_blueprint = matches!(hand.holding, Holding::Blueprint(_));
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
            Self::Drop => has_blueprint && is_later,
            Self::Inspect => {
                hand.holding == Holding::Nothing && is_later && world.units.iter().any(can_upgrade)
            }
            Self::Upgrade => hand.inspected(sim).is_some_and(can_upgrade),
            Self::Call => is_later && world.waves.countdown.is_some(),
        }
    }

    fn words(self, uses_pad: bool) -> &'static [Phrase<'static>] {
        match self {
            Self::Fly => &[Words("Fly with"), Fly],
            Self::Fire => {
                &[Words("Hold"), Do(Action::Fire), Words("to fire. Let nothing pass the left edge")]
            }
            Self::Blueprint if uses_pad => {
                &[Words("Press"), Do(Action::NextBlueprint), Words("to take the gun's blueprint")]
            }
            Self::Blueprint => {
                &[Words("Press"), Do(Action::Blueprint1), Words("to take the gun's blueprint")]
            }
            Self::Build if uses_pad => {
                &[Cursor, Words("finds a green tile, and"), Point, Words("builds there")]
            }
            Self::Build => &[
                Point,
                Words("a green tile to build, or use"),
                Cursor,
                Words("and"),
                Do(Action::Place),
            ],
            Self::Scrap => {
                &[Words("Fly close to the green scrap before it fades. It pays for towers")]
            }
            Self::Uplink => {
                &[Words("Fly up to a tower: inside your ring it fires faster and mends")]
            }
            Self::Lance => &[
                Words("Hold"),
                Do(Action::Lance),
                Words("until the ring fills, then let go: the lance pierces everything"),
            ],
            Self::Drop => &[Cancel, Words("puts the blueprint down")],
            Self::Inspect if uses_pad => {
                &[Cursor, Words("onto a tower, and"), Point, Words("to inspect it")]
            }
            Self::Inspect => &[Point, Words("a tower to inspect it")],
            Self::Upgrade if uses_pad => &[Point, Words("upgrades it")],
            Self::Upgrade => &[Words("Press"), Do(Action::Upgrade), Words("to upgrade it")],
            Self::Call => &[
                Words("Ready?"),
                Do(Action::NextWave),
                Words("calls the next wave early, for extra scrap"),
            ],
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
    /// As it stands after all that has been played of a run, which it watches again to find out.
    /// Whoever has played too much for that to be quick needs no more teaching.
    pub fn after(run: &Run) -> Self {
        let (mut tutorial, mut replay) = (Self::default(), Run::replay(run.snapshot()));
        // What the player held is not on record.
        let (empty_hand, mut work) = (Hand::new(&run.sim), 0);
        tutorial.note(&replay.events, &replay.sim);
        while !replay.has_ended() && tutorial.learned.len() < Lesson::ALL.len() {
            let controls =
                replay.recording.inputs.at(replay.sim.world.tick).controls[Seat::FIRST.index()];
            work += replay.sim.tick_cost();
            if work > MOST_WORK || replay.tick(&[controls]).is_err() {
                return Self { learned: Lesson::ALL.into(), ..Self::default() };
            }
            let Run { sim, events, .. } = &replay;
            tutorial.tick(sim, controls, &empty_hand);
            tutorial.note(events, sim);
            // To build was to hold a blueprint, and to upgrade was to have put it down.
            let has_built = events.iter().any(|event| matches!(event, Event::Building(_)));
            if has_built && sim.world.waves.begun >= LATER_LESSONS {
                tutorial.learn(Lesson::Drop);
            }
        }
        tutorial
    }

    pub fn note(&mut self, events: &[Event], sim: &Sim) {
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

    /// Says whether a new prompt has appeared.
    pub fn tick(&mut self, sim: &Sim, controls: Controls, hand: &Hand) -> bool {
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
            if self.age >= PATIENCE.ticks()
                || (lesson == Lesson::Drop && hand.holding == Holding::Nothing)
            {
                self.learn(lesson);
            }
            let is_read = self.learned.contains(&lesson)
                && (lesson != Lesson::Uplink || self.age >= 2 * READING.ticks());
            // Scrap won't wait while a later lesson is being ignored.
            let is_overtaken = self.age >= READING.ticks()
                && self.next(sim, hand).is_some_and(|next| next < lesson);
            if is_read || is_overtaken || !lesson.can_be_followed(sim, hand) {
                (self.showing, self.age) = (None, 0);
            }
        } else if self.age >= PAUSE.ticks()
            && let Some(lesson) = self.next(sim, hand)
        {
            (self.showing, self.age) = (Some(lesson), 0);
            return true;
        }
        false
    }

    pub fn draw(&self, ui: &mut Ui, sim: &Sim) {
        let Some(lesson) = self.showing.filter(|_| sim.world.outcome == Outcome::Running) else {
            return;
        };
        let arrived = ease_out(self.age as f32 / 15.0);
        let centre = vec2(640.0, 600.0 - 14.0 * arrived);
        ui.canvas.on(Layer::Overlay).opacity =
            arrived * opacity_over_ship(Rect::around(centre, vec2(260.0, 20.0)), sim);
        ui.banner_prompt(
            lesson.words(ui.input.uses_pad),
            centre,
            TextStyle::new(17.0, theme::TEXT),
        );
        ui.canvas.opacity = 1.0;
    }

    fn next(&self, sim: &Sim, hand: &Hand) -> Option<Lesson> {
        let is_due = |it: &Lesson| !self.learned.contains(it) && it.can_be_followed(sim, hand);
        Lesson::ALL.into_iter().find(is_due)
    }

    fn learn(&mut self, lesson: Lesson) {
        if !self.learned.contains(&lesson) {
            self.learned.push(lesson);
        }
    }
}
