//! The overlay that shows how long frames take.

use super::widgets::SMALL;
use crate::{
    draw::{Canvas, Layer},
    geometry::collision::Rect,
    sim::world::World,
    view::theme,
};
use glam::vec2;
use itertools::Itertools;
use std::{collections::VecDeque, time::Duration};

const KEPT: usize = 240;
/// A frame that comes this long after the last has missed its turn at 60 a second.
const LATE: Duration = Duration::from_millis(25);
const PIXELS_TO_A_SECOND: f32 = 1_800.0;

#[derive(Default)]
pub struct FrameTimes {
    pub is_shown: bool,
    pub renderer: String,
    pub draw_calls: usize,
    frames: VecDeque<FrameTime>,
}

#[derive(Clone, Copy)]
pub struct FrameTime {
    /// The game's own: events, ticks and the draw list.
    pub work: Duration,
    /// The driver's. It includes any wait for vsync and, without a GPU, filling every pixel.
    pub present: Duration,
    /// Since the frame before.
    pub interval: Duration,
}

impl FrameTimes {
    pub fn note(&mut self, frame: FrameTime) {
        if self.frames.len() == KEPT {
            self.frames.pop_front();
        }
        self.frames.push_back(frame);
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World) {
        if !self.is_shown || self.frames.is_empty() {
            return;
        }
        let spread = |part: fn(&FrameTime) -> Duration| {
            let sorted: Vec<_> = self.frames.iter().map(part).sorted().collect();
            let [median, slow] =
                [50, 99].map(|it| sorted[sorted.len() * it / 100].as_secs_f32() * 1e3);
            format!("{median:.1} ms, 99% under {slow:.1} ms")
        };
        let span: Duration = self.frames.iter().map(|frame| frame.interval).sum();
        let rate = self.frames.len() as f32 / span.as_secs_f32();
        let quads: usize = Layer::LIVE.iter().map(|&layer| canvas.quads(layer).len()).sum();
        let lines = [
            format!("{rate:.0} fps on {}", self.renderer),
            format!("work {}", spread(|frame| frame.work)),
            format!("present {}", spread(|frame| frame.present)),
            format!("{} units, {} shots", world.units.len(), world.shots.list.len()),
            format!("{quads} quads in {} draw calls", self.draw_calls),
        ];

        let area = Rect::new(1010.0, 483.0, KEPT as f32 + 20.0, 147.0);
        canvas.on(Layer::Interface).panel(area, 6.0, theme::PANEL.faded(0.9), theme::BORDER);
        for (row, line) in lines.iter().enumerate() {
            canvas.text(
                line,
                area.min + vec2(10.0, 15.0 + 17.0 * row as f32),
                SMALL.coloured(theme::TEXT),
            );
        }
        for (column, frame) in self.frames.iter().enumerate() {
            let colour = if frame.interval > LATE { theme::RED } else { theme::CYAN };
            for (time, tint) in
                [(frame.work + frame.present, colour.faded(0.35)), (frame.work, colour)]
            {
                let height = (time.as_secs_f32() * PIXELS_TO_A_SECOND).clamp(1.0, 44.0);
                let corner = vec2(area.min.x + 10.0 + column as f32, area.max.y - 8.0 - height);
                canvas.fill(Rect::new(corner.x, corner.y, 1.0, height), tint);
            }
        }
    }
}
