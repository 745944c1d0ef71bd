//! What the next wave holds, in the status bar.

use crate::{
    content::{kind::KindId, kinds::Kinds, unit::Role, wave::Wave},
    draw::{Canvas, Colour, TextStyle},
    geometry::collision::Rect,
    sim::Sim,
    tr,
    ui::widgets::{LABEL, SMALL},
    view::{theme, units::portrait},
    words::numbers::decimal,
};
use glam::vec2;

const LEFT: f32 = 572.0;
const LABEL_WIDTH: f32 = 58.0;
const PITCH: f32 = 33.0;
const MAX_KINDS: usize = 5;

pub fn draw(canvas: &mut Canvas, Sim { mission, world, .. }: &Sim) {
    let Some(wave) = mission.waves.get(world.waves.begun) else {
        let note = if mission.waves.is_empty() { tr!("sandbox") } else { tr!("last-wave") };
        canvas.text(&note, vec2(LEFT, 20.0), LABEL.coloured(theme::AMBER));
        return;
    };
    let is_tough = wave.toughness.0 != 1.0;
    let label_pos = vec2(LEFT, if is_tough { 10.0 } else { 20.0 });
    canvas.text_within(&tr!("status-next"), label_pos, LABEL_WIDTH, LABEL);
    if is_tough {
        let toughness = tr!("status-toughness", factor = decimal(wave.toughness.0));
        canvas.text_within(&toughness, vec2(LEFT, 27.0), LABEL_WIDTH, SMALL.coloured(theme::AMBER));
    }
    let counts = counts(wave, &mission.kinds);
    let x = |index: usize| LEFT + LABEL_WIDTH + 3.0 + PITCH * index as f32;
    for (index, &(kind, count)) in counts.iter().take(MAX_KINDS).enumerate() {
        portrait(canvas, &mission.kinds[kind], Rect::new(x(index), 1.0, 30.0, 25.0), Colour::WHITE);
        let style = TextStyle::new(11.5, theme::TEXT).centred();
        canvas.number_within(count.into(), vec2(x(index) + 15.0, 31.5), PITCH - 4.0, style);
    }
    if counts.len() > MAX_KINDS {
        canvas.text("…", vec2(x(MAX_KINDS), 16.0), SMALL);
    }
}

/// How many of each kind there are. If they won't all fit, the most dangerous come first.
fn counts(wave: &Wave, kinds: &Kinds) -> Vec<(KindId, u32)> {
    let mut counts: Vec<(KindId, u32)> = Vec::new();
    for group in &wave.groups {
        match counts.iter_mut().find(|(kind, _)| *kind == group.kind.id) {
            Some((_, count)) => *count += group.count.0,
            None => counts.push((group.kind.id, group.count.0)),
        }
    }
    if counts.len() > MAX_KINDS {
        let danger = |&(kind, count): &(KindId, u32)| match &kinds[kind] {
            def if def.role == Role::Boss => f32::INFINITY,
            def => (def.health.0 + def.shield.0) * count as f32,
        };
        counts.sort_by(|a, b| danger(b).total_cmp(&danger(a)));
    }
    counts
}
