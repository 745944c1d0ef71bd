//! The overlay that shows how long frames take.

use crate::{
    draw::{Canvas, Layer},
    geometry::collision::Rect,
    sim::world::World,
    tr,
    ui::widgets::SMALL,
    view::theme,
    words::numbers::decimal,
};
use glam::vec2;
use itertools::Itertools;
use std::{collections::VecDeque, time::Duration};

const HISTORY: usize = 270;
/// A frame that comes this long after the last has missed its turn at 60 a second.
const LATE: Duration = Duration::from_millis(25);
const PIXELS_PER_SECOND: f32 = 1_800.0;

#[derive(Default)]
pub struct FrameTimes {
    pub is_shown: bool,
    pub renderer: String,
    pub draw_calls: usize,
    frames: VecDeque<FrameTime>,
}

#[derive(Clone, Copy)]
pub struct FrameTime {
    /// The game's own time: events, ticks and the draw list.
    pub work: Duration,
    /// The driver's time. It includes any wait for vsync and, without a GPU, filling every pixel.
    pub present: Duration,
    /// The time since the frame before.
    pub interval: Duration,
}

impl FrameTimes {
    pub fn record(&mut self, frame: FrameTime) {
        if self.frames.len() == HISTORY {
            self.frames.pop_front();
        }
        self.frames.push_back(frame);
    }

    pub fn draw(&self, canvas: &mut Canvas, world: Option<&World>) {
        if !self.is_shown || self.frames.is_empty() {
            return;
        }
        let spread = |part: fn(&FrameTime) -> Duration| {
            let sorted: Vec<_> = self.frames.iter().map(part).sorted().collect();
            let milliseconds = |time: Duration| decimal((time.as_secs_f32() * 1e4).round() / 10.0);
            [50, 99].map(|percentile| milliseconds(sorted[sorted.len() * percentile / 100]))
        };
        let (work, present) = (spread(|frame| frame.work), spread(|frame| frame.present));
        let span: Duration = self.frames.iter().map(|frame| frame.interval).sum();
        let rate = (self.frames.len() as f32 / span.as_secs_f32()).round() as u32;
        let quads: usize = Layer::LIVE.iter().map(|&layer| canvas.quads(layer).len()).sum();
        let count = |world: &World| {
            tr!("frames-entities", units = world.units.len(), shots = world.shots.list.len())
        };
        let lines = [
            tr!("frames-rate", rate, renderer = &self.renderer),
            tr!("frames-work", median = &work[0], slow = &work[1]),
            tr!("frames-present", median = &present[0], slow = &present[1]),
            tr!("frames-quads", quads, calls = self.draw_calls),
            world.map(count).unwrap_or_default(),
        ];

        let area = Rect::new(980.0, 483.0, HISTORY as f32 + 20.0, 147.0);
        canvas.on(Layer::Interface).panel(area, 6.0, theme::PANEL.faded(0.9), theme::BORDER);
        for (row, line) in lines.iter().enumerate() {
            let pos = area.min + vec2(10.0, 15.0 + 17.0 * row as f32);
            canvas.text_within(line, pos, HISTORY as f32, SMALL.coloured(theme::TEXT));
        }
        for (column, frame) in self.frames.iter().enumerate() {
            let colour = if frame.interval > LATE { theme::RED } else { theme::CYAN };
            for (time, tint) in
                [(frame.work + frame.present, colour.faded(0.35)), (frame.work, colour)]
            {
                let height = (time.as_secs_f32() * PIXELS_PER_SECOND).clamp(1.0, 44.0);
                let corner = vec2(area.min.x + 10.0 + column as f32, area.max.y - 8.0 - height);
                canvas.fill(Rect::new(corner.x, corner.y, 1.0, height), tint);
            }
        }
    }
}
