//! The viewer's bar, in the place of the build bar: a timeline, and a button for each command.

use super::viewer::{Command, Viewer};
use crate::{
    art::Sprite,
    content::quantity::TICKS_PER_SECOND,
    controls::buttons::Button,
    draw::{Canvas, Colour, SpriteDraw},
    geometry::collision::Rect,
    run::Run,
    sim::world::Outcome,
    ui::{
        bars,
        figures::clock,
        prompts::Phrase,
        widgets::{BODY, LABEL, SMALL, Ui, axis_labels},
    },
    view::theme::{self, BORDER, CYAN, FAINT, MUTED, TEXT},
};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

const TRACK: Rect = Rect::new(72.0, 662.0, 1136.0, 6.0);
const BUTTONS_TOP: f32 = 681.0;
const BUTTON_HEIGHT: f32 = 31.0;

pub fn show(ui: &mut Ui, viewer: &mut Viewer, run: &Run) -> Option<Command> {
    bars::bottom(ui.canvas);
    badge(ui, run);
    timeline(ui, viewer, run);

    let play = match (run.has_ended(), viewer.is_paused) {
        (true, _) => "Again",
        (_, true) => "Play",
        (_, false) => "Pause",
    };
    let buttons = [
        (Command::PlayOrPause, play, 14.0, 124.0),
        (Command::LastWave, "Wave", 156.0, 96.0),
        (Command::SkipBack, "5 s", 256.0, 78.0),
        (Command::StepBack, "Step", 338.0, 90.0),
        (Command::Step, "Step", 432.0, 90.0),
        (Command::Skip, "5 s", 526.0, 78.0),
        (Command::NextWave, "Wave", 608.0, 96.0),
        (Command::Slower, "Slower", 722.0, 86.0),
        (Command::Faster, "Faster", 868.0, 86.0),
        (Command::TakeOver, "Take over from here", 972.0, 186.0),
        (Command::Leave, "Leave", 1164.0, 102.0),
    ];
    let speed = format!("{}×", viewer.speed());
    let middle = vec2(838.0, BUTTONS_TOP + BUTTON_HEIGHT / 2.0);
    ui.canvas.text(&speed, middle, BODY.coloured(CYAN).bold().centred());
    let is_offered = |command: &Command| *command != Command::TakeOver || !run.is_over();
    let mut given = Command::of(ui.event);
    for (command, name, x, width) in buttons {
        let area = Rect::new(x, BUTTONS_TOP, width, BUTTON_HEIGHT);
        ui.canvas.opacity = if is_offered(&command) { 1.0 } else { 0.4 };
        given = button(ui, area, command, name).then_some(command).or(given);
    }
    ui.canvas.opacity = 1.0;
    given.filter(is_offered)
}

/// Its key, its name, and an arrow on the side that it goes to.
fn button(ui: &mut Ui, area: Rect, command: Command, name: &str) -> bool {
    const ARROW: f32 = 13.0;
    let spot = ui.hot_spot(area);
    ui.frame(area, spot.is_lit);
    let way = match command {
        Command::LastWave | Command::SkipBack | Command::StepBack => -1.0,
        Command::NextWave | Command::Skip | Command::Step => 1.0,
        _ => 0.0_f32,
    };
    let cap = command.cap(ui.input).unwrap_or_default();
    let phrases = [Phrase::Cap(&cap), Phrase::Words(name)];
    let style = SMALL.coloured(if command == Command::TakeOver { CYAN } else { TEXT });
    let width = ui.prompt_width(&phrases, style);
    ui.prompt(&phrases, area.centre() - Vec2::X * (width + way * ARROW) / 2.0, style);
    if way != 0.0 {
        let pos = area.centre() + Vec2::X * way * (width / 2.0 + 3.0);
        let arrow = SpriteDraw::new(Sprite::Chevron, pos).scaled(0.65).tinted(MUTED);
        ui.canvas.sprite(arrow.turned(if way < 0.0 { PI } else { 0.0 }));
    }
    spot.is_pressed
}

fn timeline(ui: &mut Ui, viewer: &mut Viewer, run: &Run) {
    let (now, end) = (run.sim.world.tick, run.recording.inputs.ticks());
    let at = |tick: u32| {
        TRACK.centre().with_x(TRACK.min.x + TRACK.size().x * tick as f32 / end.max(1) as f32)
    };
    let reach = Rect { min: TRACK.min - vec2(12.0, 20.0), max: TRACK.max + vec2(12.0, 10.0) };
    let spot = ui.hot_spot(reach);
    let has_moved = spot.is_pressed || ui.event.pointer_moved;
    viewer.is_dragging =
        (viewer.is_dragging || spot.is_pressed) && ui.input.is_held(Button::LeftMouse);
    let pointed_at =
        ui.input.pointer.filter(|_| spot.is_lit || viewer.is_dragging).map(|pointer| {
            (((pointer.x - TRACK.min.x) / TRACK.size().x).clamp(0.0, 1.0) * end as f32).round()
                as u32
        });
    if viewer.is_dragging && has_moved {
        viewer.target = pointed_at;
    }

    let canvas = &mut *ui.canvas;
    canvas.text(
        &clock(now),
        TRACK.centre().with_x(TRACK.min.x - 16.0),
        SMALL.coloured(TEXT).right(),
    );
    canvas.text(&clock(end), TRACK.centre().with_x(TRACK.max.x + 16.0), SMALL);
    canvas.meter(TRACK, now as f32 / end.max(1) as f32, CYAN, BORDER);
    losses(canvas, run, at);
    let mut label = axis_labels();
    for landmark in run.recording.rewind_points().filter(|it| it.world.waves.begun > 0) {
        let (pos, wave) = (at(landmark.tick()), landmark.world.waves.begun);
        let colour = if wave == run.sim.world.waves.begun { TEXT } else { MUTED };
        canvas.fill(Rect::around(pos, vec2(1.0, 6.0)), colour);
        label(canvas, wave, pos - Vec2::Y * 15.0, colour);
    }
    canvas.rounded(Rect::around(at(now), Vec2::splat(7.0)), 7.0, TEXT);
    if let Some(tick) = pointed_at {
        let tip = Rect::around(at(tick) - Vec2::Y * 40.0, vec2(32.0, 12.0));
        canvas.panel(tip, 6.0, theme::PANEL, CYAN.faded(0.6));
        canvas.text(&clock(tick), tip.centre(), SMALL.coloured(TEXT).centred());
    }
}

/// A red notch wherever hull was lost, since those are the moments to take over before.
fn losses(canvas: &mut Canvas, run: &Run, at: impl Fn(u32) -> Vec2) {
    let (samples, end) = (&run.recording.samples, run.recording.inputs.ticks());
    for (second, pair) in (1..).zip(samples.windows(2)) {
        if pair[1].hull < pair[0].hull {
            let tick = (second * TICKS_PER_SECOND).min(end);
            canvas.fill(Rect::around(at(tick), vec2(1.5, 3.0)), theme::RED);
        }
    }
}

/// Where the status bar has its switches in play: whose run this is, and whether it can be trusted.
fn badge(ui: &mut Ui, run: &Run) {
    let recording = &run.recording;
    let outcome = recording.end.as_ref().map(|end| end.world.outcome);
    let (kind, colour): (_, Colour) = match outcome {
        _ if run.desync_at.is_some() => ("REPLAY · CAN'T BE VERIFIED", theme::AMBER),
        None => ("REPLAY OF A CRASH", theme::AMBER),
        Some(Outcome::Won) => ("REPLAY OF A WIN", CYAN),
        Some(Outcome::Lost) => ("REPLAY OF A LOSS", CYAN),
        Some(Outcome::Running) => ("REPLAY", CYAN),
    };
    ui.canvas.text(kind, vec2(1266.0, 10.0), LABEL.coloured(colour).right());
    let name = format!("{} · {}", recording.mission.name, recording.setup.difficulty.name());
    ui.canvas.text_within(&name, vec2(1266.0, 27.0), 180.0, SMALL.coloured(TEXT).right());
    let marks: Vec<_> = recording.marks.names().collect();
    let lines = marks.chunks(2).map(|pair| pair.join(", "));
    for (line, y) in lines.zip(if marks.len() > 2 { [11.0, 27.0] } else { [20.0; 2] }) {
        ui.canvas.text_within(&line, vec2(812.0, y), 146.0, SMALL.coloured(FAINT));
    }
}
