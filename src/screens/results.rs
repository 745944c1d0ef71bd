//! How a mission went: stars, figures, damage by tower, and a graph of the run.

use super::{
    briefing::Briefing,
    credits::Credits,
    rewind::Rewind,
    screen::{Backdrop, Context, Frame, Go, Screen, Timers},
};
use crate::{
    art::Sprite,
    audio::UiSound,
    content::CAMPAIGN,
    draw::{Canvas, Colour, SpriteDraw, TextStyle},
    geometry::collision::Rect,
    run::{
        recording::Recording,
        setup::Stage,
        stats::{Sample, Stats},
    },
    session::{self, Session, Start, is_endless},
    sim::world::{Outcome, World},
    tr,
    ui::{
        names,
        widgets::{BODY, HEADING, LABEL, SMALL, Ui, axis_labels},
    },
    view::{animation::ease_out, theme, units::portrait},
    words::numbers::grouped,
};
use glam::{Vec2, vec2};
use std::{io, sync::Arc};

const ROWS: TextStyle = TextStyle::new(14.0, theme::TEXT);
const SHEET: Rect = Rect::new(130.0, 60.0, 1020.0, 600.0);
/// Seconds from one star's landing to the next.
const STAR_INTERVAL: f32 = 0.4;
/// Space also fires, so a player who is still tapping it must not skip this screen.
pub(super) const IGNORES_INPUT_FOR: f32 = 0.3;

pub struct Results {
    recording: Arc<Recording>,
    world: World,
    stats: Stats,
    is_new_best: bool,
    is_play_test: bool,
    /// Seconds since it opened.
    age: f32,
}

impl Results {
    pub fn go_to(session: &Session) -> Go {
        let results = Self {
            recording: Arc::new(session.run.snapshot()),
            world: session.run.sim.world.clone(),
            stats: session.run.stats.clone(),
            is_new_best: session.is_new_best(),
            is_play_test: session.is_play_test(),
            age: 0.0,
        };
        Go::open(|_| Ok(results))
    }

    /// An endless mission can't be won, so it has no stars.
    fn stars(&self) -> Option<u8> {
        let Recording { setup, mission, .. } = &*self.recording;
        (!is_endless(&setup.stage)).then(|| session::stars(mission, &self.world))
    }

    fn stars_landed(&self) -> u8 {
        ((self.age / STAR_INTERVAL) as u8).min(self.stars().unwrap_or(0))
    }

    fn draw_stars(&self, ui: &mut Ui, centre: Vec2) {
        const SIZE: f32 = 48.0;
        let (Some(earned), landed) = (self.stars(), self.stars_landed()) else { return };
        ui.stars(centre, SIZE, landed);
        if landed < earned {
            let fall = (self.age / STAR_INTERVAL).fract();
            let pos = centre + Vec2::X * (f32::from(landed) - 1.0) * SIZE * 1.1;
            let star = SpriteDraw::new(Sprite::Medal, pos).sized(SIZE * (3.0 - 2.0 * fall * fall));
            ui.canvas.sprite(star.tinted(theme::GOLD.faded(fall)));
        }
    }

    fn choices(&self) -> Vec<(String, Go)> {
        let (recording, is_won) = (&self.recording, self.world.outcome == Outcome::Won);
        let stage = &recording.setup.stage;
        let mut choices = Vec::new();
        if let (&Stage::Campaign(index), true) = (stage, is_won) {
            choices.push(if index + 1 < CAMPAIGN.len() {
                (tr!("results-next"), Briefing::go_to(Stage::Campaign(index + 1)))
            } else {
                (tr!("results-war-won"), Go::open(|_| Ok(Credits::default())))
            });
        }
        let again = if is_won { tr!("results-play-again") } else { tr!("results-try-again") };
        choices.push((again, Go::Play(Start::Restart(recording.clone()))));
        if !is_won {
            choices.push((tr!("rewind"), Rewind::go_to(recording.clone())));
        }
        if matches!(stage, Stage::Campaign(_)) || is_endless(stage) {
            choices.push((tr!("results-briefing"), Briefing::go_to(stage.clone())));
        }
        choices.push((tr!("results-watch"), Go::Watch(recording.clone())));
        choices.push(self.leave());
        choices
    }

    fn leave(&self) -> (String, Go) {
        if self.is_play_test {
            (tr!("results-editor"), Go::BackToEditor)
        } else {
            (tr!("results-title"), Go::Title(None))
        }
    }

    fn draw_score(&self, ui: &mut Ui, area: Rect) {
        let station = &self.world.station;
        ui.canvas.text(&tr!("score"), area.min, LABEL);
        let counted = (station.score as f64 * f64::from(ease_out(self.age))) as u64;
        ui.canvas.text_within(&grouped(counted), area.min + Vec2::Y * 32.0, area.size().x, HEADING);
        if self.is_new_best && self.age >= 1.0 {
            let style = SMALL.coloured(theme::GOLD).bold().capitals();
            ui.canvas.text(&tr!("results-new-best"), area.min.with_x(area.max.x), style.right());
        }
        let rows = [
            (tr!("results-from-kills"), station.score_from_kills()),
            (
                tr!("results-from-grazing", grazes = grouped(station.grazes)),
                station.bonuses.grazing,
            ),
            (tr!("results-from-attacks"), station.bonuses.attacks),
            (tr!("results-from-hull"), station.bonuses.hull),
        ];
        let rows = rows.map(|(name, points)| (name, grouped(points)));
        ui.table(area.moved(Vec2::Y * 62.0), &rows, ROWS);
    }

    fn draw_figures(&self, ui: &mut Ui, area: Rect) {
        let (Self { world, stats, .. }, station) = (self, &self.world.station);
        ui.canvas.text(&tr!("results-figures"), area.min, LABEL);
        let hull =
            tr!("results-hull-left", left = station.hull, full = self.recording.mission.hull);
        let rows = [
            (tr!("status-hull"), hull),
            (tr!("results-waves"), world.waves.begun.to_string()),
            (tr!("results-time"), names::duration(world.tick)),
            (tr!("results-kills"), grouped(stats.kills)),
            (tr!("results-leaks"), grouped(stats.leaks)),
            (tr!("results-hits"), grouped(station.hits)),
            (tr!("results-ships-lost"), grouped(stats.ships_lost)),
        ];
        ui.table(area.moved(Vec2::Y * 16.0), &rows, ROWS);
    }

    fn draw_damage(&self, canvas: &mut Canvas, area: Rect) {
        const MAX_ROWS: usize = 8;
        canvas.text(&tr!("results-damage"), area.min, LABEL);
        let (mission, style) = (&self.recording.mission, SMALL.coloured(theme::TEXT));
        let totals = self.stats.damage_by_source(mission);
        if totals.is_empty() {
            canvas.text(
                &tr!("results-no-damage"),
                area.min + Vec2::Y * 28.0,
                BODY.coloured(theme::FAINT),
            );
        }
        for (row, &(kind, total)) in totals.iter().take(MAX_ROWS).enumerate() {
            let (def, pos) =
                (&mission.kinds[kind], area.min + Vec2::Y * (28.0 + 25.0 * row as f32));
            let name =
                if kind == mission.ship.form { tr!("results-ship") } else { names::kind(def) };
            portrait(
                canvas,
                def,
                Rect::around(pos + Vec2::X * 12.0, Vec2::splat(11.5)),
                Colour::WHITE,
            );
            canvas.text_within(&name, pos + Vec2::X * 34.0, 80.0, style);
            let fraction = (total / totals[0].1) as f32 * ease_out(self.age);
            let bar = Rect::new(pos.x + 120.0, pos.y - 5.0, area.size().x - 190.0, 10.0);
            canvas.meter(bar, fraction, theme::CYAN, theme::RAISED);
            canvas.number_within(total.round() as u64, pos.with_x(area.max.x), 64.0, style.right());
        }
    }

    fn draw_graph(&self, canvas: &mut Canvas, area: Rect) {
        const MAX_POINTS: usize = 440;
        let chunks = self.stats.samples.rchunks(self.stats.samples.len().div_ceil(MAX_POINTS));
        let samples: Vec<Sample> = chunks.rev().filter_map(|it| it.last().copied()).collect();
        let x = |index: usize| {
            area.min.x + area.size().x * index as f32 / (samples.len() - 1).max(1) as f32
        };
        canvas.panel(area.grown(4.0), 6.0, theme::NIGHT.faded(0.7), theme::BORDER);

        let mut label = axis_labels();
        for index in (1..samples.len()).filter(|&it| samples[it].wave > samples[it - 1].wave) {
            canvas.fill(Rect::new(x(index), area.min.y, 1.0, area.size().y), theme::BORDER);
            label(canvas, samples[index].wave, vec2(x(index), area.max.y + 14.0), theme::MUTED);
        }
        type Series = (String, Colour, fn(&Sample) -> f32);
        let series: [Series; 3] = [
            (tr!("enemies"), theme::RED, |sample| sample.enemies as f32),
            (tr!("score"), theme::GOLD, |sample| sample.score as f32),
            (tr!("status-hull"), theme::CYAN, |sample| sample.hull as f32),
        ];
        canvas.text(&tr!("results-graph"), area.min - Vec2::Y * 18.0, LABEL);
        let drawn = (samples.len() as f32 * ease_out(self.age / 1.2)).ceil() as usize;
        let mut legend = vec2(area.max.x, area.min.y - 18.0);
        for (name, colour, read) in series {
            let top = samples.iter().map(read).fold(1.0, f32::max);
            let y = |index: usize| area.max.y - area.size().y * read(&samples[index]) / top;
            for index in 1..drawn {
                canvas.line(
                    vec2(x(index - 1), y(index - 1)),
                    vec2(x(index), y(index)),
                    1.5,
                    colour,
                );
            }
            legend.x -= canvas.text(&name, legend, SMALL.right()) + 4.0;
            canvas.line(legend - Vec2::X * 12.0, legend, 2.0, colour);
            legend.x -= 36.0;
        }
    }
}

impl Screen for Results {
    fn handle(&mut self, ui: &mut Ui, _: &mut Context) -> Option<Go> {
        let inner = SHEET.grown(-32.0);
        ui.sheet(SHEET);
        let (title, colour) = match self.world.outcome {
            Outcome::Won => (tr!("outcome-won"), theme::CYAN),
            _ => (tr!("outcome-lost"), theme::RED),
        };
        ui.canvas.text(&title, inner.min + Vec2::Y * 14.0, HEADING.coloured(colour));
        let marks = names::marks(self.recording.marks).into_iter().map(|mark| mark.name);
        let about = names::list(
            [names::mission_difficulty_and_ship(&self.recording)].into_iter().chain(marks),
        );
        ui.canvas.text_within(
            &about,
            inner.min + Vec2::Y * 48.0,
            780.0,
            BODY.coloured(theme::MUTED),
        );
        self.draw_stars(ui, vec2(inner.max.x - 78.0, inner.min.y + 26.0));

        let top = inner.min.y + 92.0;
        self.draw_score(ui, Rect::new(inner.min.x, top, 280.0, 0.0));
        self.draw_figures(ui, Rect::new(inner.min.x + 316.0, top, 270.0, 0.0));
        self.draw_damage(
            ui.canvas,
            Rect::new(inner.min.x + 622.0, top, inner.size().x - 622.0, 0.0),
        );
        self.draw_graph(ui.canvas, Rect::new(inner.min.x, top + 250.0, inner.size().x, 104.0));

        let go = ui.choices_along_bottom(inner, self.choices());
        let go = go.or(ui.back_key().map(|_| self.leave().1));
        go.filter(|_| self.age > IGNORES_INPUT_FOR)
    }

    fn update(&mut self, frame: &mut Frame, context: &mut Context) -> io::Result<Option<Go>> {
        let landed = self.stars_landed();
        self.age += frame.seconds();
        if self.stars_landed() > landed {
            context.play_sound(UiSound::Star);
        }
        Ok(None)
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }

    fn is_animating(&self, timers: Timers) -> bool {
        timers.age <= 4.0 * STAR_INTERVAL
    }
}
