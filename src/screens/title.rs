//! The title, over a demo game that a bot is playing.

use super::{
    briefing::Briefing,
    campaign::Campaign,
    codex::Codex,
    credits::Credits,
    custom::Custom,
    demo::Demo,
    options::Options,
    practice::Practice,
    replays::Replays,
    scores::Scores,
    screen::{Backdrop, Context, Frame, Go, Screen, Timers},
};
use crate::{
    art::Sprite,
    content::{error::FileError, load::sandbox},
    draw::{SpriteDraw, viewport::SCREEN},
    geometry::collision::Rect,
    run::setup::{Stage, fresh_seed},
    session::{Start, attacks},
    storage::{
        Profile,
        library::{Entry, RunCategory},
    },
    tr,
    ui::{
        names,
        widgets::{SMALL, Ui},
    },
    view::{animation::ease_out, theme},
};
use glam::vec2;
use std::io;

pub struct Title {
    demo: Demo,
    /// The run that Continue offers.
    saved: Option<Entry>,
    has_met_an_attack: bool,
}

impl Title {
    pub fn new() -> Result<Self, FileError> {
        Ok(Self { demo: Demo::new(fresh_seed())?, saved: None, has_met_an_attack: false })
    }

    /// What Enter does. A new player goes straight in, since the first mission explains itself.
    fn first_choice(&self, profile: &Profile) -> (String, Go) {
        if let Some(Entry { path, label, .. }) = &self.saved {
            let mission = names::mission(label.stage.as_deref(), &label.mission);
            let text = tr!("title-continue-run", mission, time = names::duration(label.ticks));
            return (text, Go::Play(Start::Resume(path.clone())));
        }
        match profile.progress.next_mission() {
            Some(0) => {
                let setup = profile.settings.setup(Stage::Campaign(0), fresh_seed());
                (tr!("title-start"), Go::Play(Start::New(setup)))
            }
            Some(next) => (
                tr!("title-continue-campaign", number = next + 1),
                Briefing::go_to(Stage::Campaign(next)),
            ),
            None => (tr!("title-hold-the-line"), Briefing::go_to(Stage::Endless)),
        }
    }
}

impl Screen for Title {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let shade = theme::NIGHT.faded(0.86);
        ui.canvas.fill(Rect { max: SCREEN.max.with_x(380.0), ..SCREEN }, shade);
        ui.canvas.horizontal_gradient(Rect::new(380.0, 0.0, 300.0, 720.0), shade, shade.faded(0.0));
        let slide = 30.0 * (1.0 - ease_out(ui.age / 0.6));
        ui.canvas.sprite(SpriteDraw::new(Sprite::Logo, vec2(318.0 - slide, 132.0)).scaled(0.92));
        let version = tr!("title-version", version = env!("CARGO_PKG_VERSION"));
        ui.canvas.text(&version, vec2(1264.0, 702.0), SMALL.coloured(theme::FAINT).right());

        let (label, go) = self.first_choice(&context.profile);
        let start = ui.button(Rect::new(72.0, 244.0, 328.0, 54.0), &label).then_some(go);
        let mut choices = vec![
            (tr!("campaign"), Go::open(Campaign::new)),
            (tr!("mission-endless"), Briefing::go_to(Stage::Endless)),
            (tr!("mission-daily"), Briefing::go_to(Stage::Daily)),
            (tr!("replays"), Go::open(Replays::new)),
            (tr!("custom"), Go::open(Custom::new)),
            (tr!("title-editor"), Go::Edit(None)),
            (tr!("codex"), Go::open(Codex::new)),
            (tr!("scores"), Go::open(Scores::new)),
            (tr!("options"), Go::open(|_| Ok(Options))),
            (tr!("credits"), Go::open(|_| Ok(Credits::default()))),
            (tr!("title-quit"), Go::Quit),
        ];
        if self.has_met_an_attack {
            choices.insert(3, (tr!("practice"), Go::open(Practice::new)));
        }
        let area = |index: usize| {
            let (column, row) = ((index % 2) as f32, (index / 2) as f32);
            Rect::new(72.0 + 168.0 * column, 312.0 + 50.0 * row, 160.0, 42.0)
        };
        start.or(ui.choices(area, choices))
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        self.demo.draw(ui.canvas);
        self.handle(ui, context);
    }

    fn update(&mut self, frame: &mut Frame, context: &mut Context) -> io::Result<Option<Go>> {
        self.demo.update(frame, &context.profile.settings)?;
        if self.demo.is_finished() {
            self.demo = Demo::new(fresh_seed()).map_err(io::Error::other)?;
        }
        Ok(None)
    }

    fn on_show(&mut self, context: &mut Context) {
        self.saved = context.profile.runs(&[RunCategory::Saved]).into_iter().next();
        let met = sandbox().map(|content| attacks::met(&content, &context.profile.progress));
        self.has_met_an_attack = met.is_ok_and(|met| !met.is_empty());
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn is_animating(&self, _: Timers) -> bool {
        true
    }
}
