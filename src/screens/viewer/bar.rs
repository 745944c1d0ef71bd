//! The viewer's bar, where the build bar is in play: a timeline, and a button for each command.

use super::{
    command::Command,
    transport::{SKIP_SECONDS, Transport},
};
use crate::{
    art::Sprite,
    content::quantity::TICKS_PER_SECOND,
    controls::buttons::Button,
    draw::{Canvas, SpriteDraw},
    geometry::collision::Rect,
    run::Run,
    sim::world::Outcome,
    tr,
    ui::{
        bars, names,
        prompts::key_cap,
        widgets::{BODY, LABEL, SMALL, Ui, axis_labels},
    },
    view::theme::{self, BORDER, CYAN, FAINT, MUTED, TEXT},
    words::numbers::decimal,
};
use glam::{Vec2, vec2};
use itertools::Itertools;
use std::f32::consts::PI;

const TRACK: Rect = Rect::new(72.0, 662.0, 1136.0, 6.0);
const BUTTONS_TOP: f32 = 681.0;
const BUTTON_HEIGHT: f32 = 31.0;

pub fn show(ui: &mut Ui, transport: &mut Transport, run: &Run) -> Option<Command> {
    bars::bottom(ui.canvas);
    badge(ui.canvas, run);
    timeline(ui, transport, run);

    let play = match (run.has_ended(), transport.is_paused) {
        (true, _) => tr!("viewer-again"),
        (false, true) => tr!("viewer-play"),
        (false, false) => tr!("viewer-pause"),
    };
    let skip = || tr!("viewer-skip", seconds = SKIP_SECONDS);
    let buttons = [
        (Command::PlayOrPause, play, 14.0, 124.0),
        (Command::PreviousWave, tr!("viewer-wave"), 156.0, 96.0),
        (Command::SkipBack, skip(), 256.0, 78.0),
        (Command::StepBack, tr!("viewer-step"), 338.0, 90.0),
        (Command::Step, tr!("viewer-step"), 432.0, 90.0),
        (Command::Skip, skip(), 526.0, 78.0),
        (Command::NextWave, tr!("viewer-wave"), 608.0, 96.0),
        (Command::Slower, tr!("viewer-slower"), 722.0, 86.0),
        (Command::Faster, tr!("viewer-faster"), 868.0, 86.0),
        (Command::TakeOver, tr!("viewer-take-over"), 972.0, 186.0),
        (Command::Leave, tr!("viewer-leave"), 1164.0, 102.0),
    ];
    let speed = format!("{}×", decimal(transport.speed()));
    let middle = vec2(838.0, BUTTONS_TOP + BUTTON_HEIGHT / 2.0);
    ui.canvas.text(&speed, middle, BODY.coloured(CYAN).bold().centred());
    let is_offered = |command: &Command| *command != Command::TakeOver || !run.is_over();
    let mut chosen = Command::from_event(ui.event);
    for (command, label, x, width) in buttons {
        let area = Rect::new(x, BUTTONS_TOP, width, BUTTON_HEIGHT);
        ui.canvas.opacity = if is_offered(&command) { 1.0 } else { 0.4 };
        chosen = button(ui, area, command, &label).then_some(command).or(chosen);
    }
    ui.canvas.opacity = 1.0;
    chosen.filter(is_offered)
}

/// Shows the command's key and its label, with an arrow on the side that it seeks toward.
fn button(ui: &mut Ui, area: Rect, command: Command, label: &str) -> bool {
    const ARROW_WIDTH: f32 = 13.0;
    let response = ui.mouse_area(area);
    ui.frame(area, response.is_highlighted);
    let side = match command {
        Command::PreviousWave | Command::SkipBack | Command::StepBack => -1.0,
        Command::NextWave | Command::Skip | Command::Step => 1.0,
        _ => 0.0_f32,
    };
    let prompt = key_cap(&command.key_label(ui.input).unwrap_or_default()) + label;
    let style = SMALL.coloured(if command == Command::TakeOver { CYAN } else { TEXT });
    let style = ui.fit_prompt(&prompt, area.size().x - 8.0 - ARROW_WIDTH * side.abs(), style);
    let width = ui.prompt_width(&prompt, style);
    ui.prompt(&prompt, area.centre() - Vec2::X * (width + side * ARROW_WIDTH) / 2.0, style);
    if side != 0.0 {
        let pos = area.centre() + Vec2::X * side * (width / 2.0 + 3.0);
        let arrow = SpriteDraw::new(Sprite::Chevron, pos).scaled(0.65).tinted(MUTED);
        ui.canvas.sprite(arrow.turned(if side < 0.0 { PI } else { 0.0 }));
    }
    response.is_pressed
}

fn timeline(ui: &mut Ui, transport: &mut Transport, run: &Run) {
    let (now, end) = (run.sim.world.tick, run.recording.inputs.ticks());
    let at = |tick: u32| {
        TRACK.centre().with_x(TRACK.min.x + TRACK.size().x * tick as f32 / end.max(1) as f32)
    };
    let reach = Rect { min: TRACK.min - vec2(12.0, 20.0), max: TRACK.max + vec2(12.0, 10.0) };
    let response = ui.mouse_area(reach);
    transport.is_dragging =
        (transport.is_dragging || response.is_pressed) && ui.input.is_held(Button::LeftMouse);
    let pointer = ui.input.pointer.filter(|_| response.is_highlighted || transport.is_dragging);
    let pointed_at = pointer.map(|pointer| {
        (((pointer.x - TRACK.min.x) / TRACK.size().x).clamp(0.0, 1.0) * end as f32).round() as u32
    });
    if transport.is_dragging && (response.is_pressed || ui.event.pointer_moved) {
        transport.seek_target = pointed_at;
    }

    let canvas = &mut *ui.canvas;
    let (left, right) = (at(0) - Vec2::X * 16.0, TRACK.centre().with_x(TRACK.max.x + 16.0));
    canvas.text(&names::duration(now), left, SMALL.coloured(TEXT).right());
    canvas.text(&names::duration(end), right, SMALL);
    canvas.meter(TRACK, now as f32 / end.max(1) as f32, CYAN, BORDER);
    hull_losses(canvas, run, at);
    let mut label = axis_labels();
    for point in run.recording.rewind_points().filter(|it| it.world.waves.begun > 0) {
        let (pos, wave) = (at(point.tick()), point.world.waves.begun);
        let colour = if wave == run.sim.world.waves.begun { TEXT } else { MUTED };
        canvas.fill(Rect::around(pos, vec2(1.0, 6.0)), colour);
        label(canvas, wave, pos - Vec2::Y * 15.0, colour);
    }
    canvas.rounded(Rect::around(at(now), Vec2::splat(7.0)), 7.0, TEXT);
    if let Some(tick) = pointed_at {
        let tip = Rect::around(at(tick) - Vec2::Y * 40.0, vec2(32.0, 12.0));
        canvas.panel(tip, 6.0, theme::PANEL, CYAN.faded(0.6));
        canvas.text(&names::duration(tick), tip.centre(), SMALL.coloured(TEXT).centred());
    }
}

/// A red notch marks each loss of hull, since a player will want to take over just before one.
fn hull_losses(canvas: &mut Canvas, run: &Run, at: impl Fn(u32) -> Vec2) {
    let (samples, end) = (&run.recording.samples, run.recording.inputs.ticks());
    for (second, pair) in (1..).zip(samples.windows(2)) {
        if pair[1].hull < pair[0].hull {
            let tick = (second * TICKS_PER_SECOND).min(end);
            canvas.fill(Rect::around(at(tick), vec2(1.5, 3.0)), theme::RED);
        }
    }
}

/// Tells which run this is and whether it can be trusted, where the status bar's buttons would be.
fn badge(canvas: &mut Canvas, run: &Run) {
    const WIDTH: f32 = 190.0;
    let recording = &run.recording;
    let (title, colour) = match recording.end.as_ref().map(|end| end.world.outcome) {
        _ if run.desync_at.is_some() => (tr!("viewer-unverified"), theme::AMBER),
        None => (tr!("viewer-crash"), theme::AMBER),
        Some(Outcome::Won) => (tr!("viewer-win"), CYAN),
        Some(Outcome::Lost) => (tr!("viewer-loss"), CYAN),
        Some(Outcome::Running) => (tr!("viewer-replay"), CYAN),
    };
    canvas.text_within(&title, vec2(1266.0, 10.0), WIDTH, LABEL.coloured(colour).right());
    let name = names::mission_and_difficulty(recording);
    canvas.text_within(&name, vec2(1266.0, 27.0), WIDTH, SMALL.coloured(TEXT).right());
    // In English this puts the longest mark beside the shortest.
    let mut marks = names::marks(recording.marks);
    let count = marks.len();
    marks.rotate_right(usize::from(count > 2));
    let lines = marks
        .chunks(count.div_ceil(2).max(1))
        .map(|pair| pair.iter().map(|mark| &mark.name).join(", "));
    for (line, y) in lines.zip(if count > 1 { [11.0, 27.0] } else { [20.0; 2] }) {
        canvas.text_within(&line, vec2(812.0, y), 170.0, SMALL.coloured(FAINT));
    }
}
