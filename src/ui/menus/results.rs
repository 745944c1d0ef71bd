//! How a mission went: stars, figures, damage by tower, and a graph of the run.

use super::menu::{Behind, Go, Menu};
use crate::{
    art::Sprite,
    audio::UiSound,
    content::CAMPAIGN,
    draw::{Colour, SpriteDraw, text::grouped},
    geometry::collision::Rect,
    run::{
        Run,
        setup::{Setup, Stage},
        stats::Sample,
    },
    sim::world::Outcome,
    storage::Profile,
    ui::{
        figures::clock,
        game::Game,
        widgets::{BODY, HEADING, LABEL, SMALL, Ui, axis_labels},
    },
    view::{animation::ease_out, theme, units::portrait},
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(170.0, 60.0, 940.0, 600.0);
/// Seconds from one star's landing to the next.
const STAR_BEAT: f32 = 0.4;

pub struct Results {
    is_new_best: bool,
    stars_landed: u8,
}

impl Results {
    pub fn new(is_new_best: bool) -> Self {
        Self { is_new_best, stars_landed: 0 }
    }

    fn stars(&mut self, ui: &mut Ui, centre: Vec2, earned: u8) {
        let landed = ((ui.age / STAR_BEAT) as u8).min(earned);
        if landed > std::mem::replace(&mut self.stars_landed, landed) {
            ui.sound = Some(UiSound::Star);
        }
        ui.stars(centre, 48.0, landed);
        if landed < earned {
            let nearness = (ui.age / STAR_BEAT).fract();
            let falling = SpriteDraw::new(
                Sprite::Medal,
                centre + Vec2::X * (f32::from(landed) - 1.0) * 48.0 * 1.1,
            );
            ui.canvas.sprite(
                falling
                    .sized(48.0 * (3.0 - 2.0 * nearness * nearness))
                    .tinted(theme::GOLD.faded(nearness)),
            );
        }
    }
}

impl Menu for Results {
    fn show(&mut self, ui: &mut Ui, _: &mut Profile, game: &Game) -> Option<Go> {
        let (run, inner) = (&game.run, SHEET.grown(-32.0));
        let Setup { stage, difficulty, .. } = run.setup();
        let is_won = run.sim.world.outcome == Outcome::Won;
        ui.dim();
        ui.sheet(SHEET);
        let (title, colour) =
            if is_won { ("The picket holds", theme::CYAN) } else { ("Station lost", theme::RED) };
        ui.canvas.text(title, inner.min + Vec2::Y * 14.0, HEADING.coloured(colour));
        let mut about = format!("{} · {}", run.sim.mission.name, difficulty.name());
        about.extend(run.recording.marks.names().flat_map(|mark| [" · ", mark]));
        ui.canvas.text_within(
            &about,
            inner.min + Vec2::Y * 48.0,
            600.0,
            BODY.coloured(theme::MUTED),
        );
        if !matches!(stage, Stage::Endless | Stage::Daily) {
            self.stars(ui, vec2(inner.max.x - 78.0, inner.min.y + 26.0), game.stars());
        }

        let top = inner.min.y + 92.0;
        figures(ui, run, Rect::new(inner.min.x, top, 340.0, 0.0), self.is_new_best);
        damage(ui, run, Rect::new(inner.min.x + 400.0, top, inner.size().x - 400.0, 0.0));
        graph(ui, run, Rect::new(inner.min.x, top + 250.0, inner.size().x, 104.0));

        let onward = match *stage {
            Stage::Campaign(index) if is_won && index + 1 < CAMPAIGN.len() => {
                Some(("Next mission", Go::Briefing(Stage::Campaign(index + 1))))
            }
            Stage::Campaign(_) if is_won => Some(("The war is won", Go::Credits)),
            _ => None,
        };
        let again = (if is_won { "Play again" } else { "Try again" }, Go::Restart);
        let rewind = (!is_won).then_some(("Rewind", Go::Rewind));
        let change = matches!(stage, Stage::Campaign(_) | Stage::Endless | Stage::Daily)
            .then(|| ("Briefing", Go::Briefing(stage.clone())));
        let choices: Vec<_> = [
            onward,
            Some(again),
            rewind,
            change,
            Some(("Watch", Go::Review)),
            Some((if game.is_play_test { "Editor" } else { "Title" }, Go::Title)),
        ]
        .into_iter()
        .flatten()
        .collect();
        let pitch = (inner.size().x + 12.0) / choices.len() as f32;
        let mut places = (0..).map(|place| {
            Rect::new(inner.min.x + pitch * place as f32, inner.max.y - 46.0, pitch - 12.0, 46.0)
        });
        let go = ui.choices(|| places.next().unwrap_or_default(), choices);
        // Space fires too, and a player who is still tapping it must get to see this.
        go.or(ui.back_key().map(|_| Go::Title)).filter(|_| ui.age > 0.3)
    }

    fn behind(&self) -> Behind {
        Behind::Mission
    }

    fn settles_after(&self) -> f32 {
        4.0 * STAR_BEAT
    }
}

fn figures(ui: &mut Ui, Run { sim, stats, .. }: &Run, area: Rect, is_new_best: bool) {
    let station = &sim.world.station;
    ui.canvas.text("SCORE", area.min, LABEL);
    let counted = (station.score as f64 * f64::from(ease_out(ui.age))) as u64;
    let width = ui.canvas.text(&grouped(counted), area.min + Vec2::Y * 30.0, HEADING);
    if is_new_best && ui.age >= 1.0 {
        ui.canvas.text(
            "NEW BEST",
            area.min + vec2(width + 16.0, 32.0),
            SMALL.coloured(theme::GOLD).bold().spaced(),
        );
    }
    let rows = [
        ("Hull", format!("{} of {}", station.hull, sim.mission.hull)),
        ("Waves", sim.world.waves.begun.to_string()),
        ("Time", clock(sim.world.tick)),
        ("Enemies destroyed", grouped(stats.kills)),
        ("Enemies let through", grouped(stats.leaks)),
        ("Ships lost", grouped(stats.ships_lost)),
    ];
    ui.table(area.moved(Vec2::Y * 60.0), &rows, BODY);
}

fn damage(ui: &mut Ui, run: &Run, area: Rect) {
    const MOST_ROWS: usize = 8;
    ui.canvas.text("DAMAGE DEALT", area.min, LABEL);
    let (mission, totals) = (&run.sim.mission, run.stats.damage_by_source(&run.sim.mission));
    if totals.is_empty() {
        ui.canvas.text("None", area.min + Vec2::Y * 28.0, BODY.coloured(theme::FAINT));
    }
    for (row, &(kind, total)) in totals.iter().take(MOST_ROWS).enumerate() {
        let (def, pos) = (&mission.kinds[kind], area.min + Vec2::Y * (28.0 + 25.0 * row as f32));
        let name = if kind == mission.ship.form { "Your ship" } else { &def.name };
        portrait(
            ui.canvas,
            def,
            Rect::around(pos + Vec2::X * 12.0, Vec2::splat(11.5)),
            Colour::WHITE,
        );
        ui.canvas.text_within(name, pos + Vec2::X * 34.0, 80.0, SMALL.coloured(theme::TEXT));
        let share = (total / totals[0].1) as f32 * ease_out(ui.age);
        ui.canvas.meter(
            Rect::new(pos.x + 120.0, pos.y - 5.0, area.size().x - 190.0, 10.0),
            share,
            theme::CYAN,
            theme::RAISED,
        );
        ui.canvas.number_within(
            total.round() as u64,
            pos.with_x(area.max.x),
            64.0,
            SMALL.coloured(theme::TEXT).right(),
        );
    }
}

fn graph(ui: &mut Ui, run: &Run, area: Rect) {
    const MOST_POINTS: usize = 440;
    let samples = &run.stats.samples;
    let samples: Vec<Sample> = samples
        .rchunks(samples.len().div_ceil(MOST_POINTS))
        .rev()
        .filter_map(|it| it.last().copied())
        .collect();
    let x = |index: usize| {
        area.min.x + area.size().x * index as f32 / (samples.len() - 1).max(1) as f32
    };
    ui.canvas.panel(area.grown(4.0), 6.0, theme::NIGHT.faded(0.7), theme::BORDER);

    let mut label = axis_labels();
    for (index, pair) in
        samples.windows(2).enumerate().filter(|(_, pair)| pair[1].wave > pair[0].wave)
    {
        let at = vec2(x(index + 1), area.min.y);
        ui.canvas.fill(Rect::new(at.x, at.y, 1.0, area.size().y), theme::BORDER);
        label(ui.canvas, pair[1].wave, at.with_y(area.max.y + 14.0), theme::MUTED);
    }
    type Series = (&'static str, Colour, fn(&Sample) -> f32);
    let series: [Series; 3] = [
        ("Enemies", theme::RED, |sample| sample.enemies as f32),
        ("Score", theme::GOLD, |sample| sample.score as f32),
        ("Hull", theme::CYAN, |sample| sample.hull as f32),
    ];
    ui.canvas.text("THE RUN, WAVE BY WAVE", area.min - Vec2::Y * 18.0, LABEL);
    let drawn = (samples.len() as f32 * ease_out(ui.age / 1.2)).ceil() as usize;
    for (place, (name, colour, read)) in series.into_iter().enumerate() {
        let top = samples.iter().map(read).fold(1.0, f32::max);
        let point =
            |index: usize| vec2(x(index), area.max.y - area.size().y * read(&samples[index]) / top);
        (1..drawn).for_each(|index| ui.canvas.line(point(index - 1), point(index), 1.5, colour));
        let key = vec2(area.max.x - 62.0 - 82.0 * place as f32, area.min.y - 18.0);
        ui.canvas.line(key - Vec2::X * 16.0, key - Vec2::X * 4.0, 2.0, colour);
        ui.canvas.text(name, key, SMALL);
    }
}
