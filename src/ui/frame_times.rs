//! The overlay that shows how long frames take.

use super::widgets::SMALL;
use crate::{
    draw::{Canvas, Layer},
    geometry::collision::Rect,
    sim::world::World,
    view::theme,
};
use glam::vec2;
use std::{collections::VecDeque, time::Duration};

const KEPT: usize = 240;
const BUDGET_MS: f32 = 1000.0 / 60.0;

#[derive(Default)]
pub struct FrameTimes {
    pub is_shown: bool,
    pub renderer: String,
    pub draw_calls: usize,
    /// Milliseconds of work, and from one frame to the next.
    frames: VecDeque<(f32, f32)>,
}

impl FrameTimes {
    pub fn note(&mut self, work: Duration, interval: Duration) {
        if self.frames.len() == KEPT {
            self.frames.pop_front();
        }
        self.frames.push_back((work.as_secs_f32() * 1e3, interval.as_secs_f32() * 1e3));
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World) {
        if !self.is_shown || self.frames.is_empty() {
            return;
        }
        let mut work: Vec<f32> = self.frames.iter().map(|frame| frame.0).collect();
        work.sort_by(f32::total_cmp);
        let rate = 1e3 * work.len() as f32 / self.frames.iter().map(|frame| frame.1).sum::<f32>();
        let quads: usize = Layer::LIVE.iter().map(|&layer| canvas.quads(layer).len()).sum();
        let lines = [
            format!("{rate:.0} fps on {}", self.renderer),
            format!(
                "work {:.1} ms, 99% under {:.1} ms",
                work[work.len() / 2],
                work[work.len() * 99 / 100]
            ),
            format!("{} units, {} shots", world.units.len(), world.shots.list.len()),
            format!("{quads} quads in {} draw calls", self.draw_calls),
        ];

        let area = Rect::new(1010.0, 500.0, KEPT as f32 + 20.0, 130.0);
        canvas.on(Layer::Interface).panel(area, 6.0, theme::PANEL.faded(0.9), theme::BORDER);
        for (row, line) in lines.iter().enumerate() {
            canvas.text(
                line,
                area.min + vec2(10.0, 15.0 + 17.0 * row as f32),
                SMALL.coloured(theme::TEXT),
            );
        }
        for (column, &(work, _)) in self.frames.iter().enumerate() {
            let height = (work / BUDGET_MS * 30.0).clamp(1.0, 44.0);
            let bar = Rect::new(
                area.min.x + 10.0 + column as f32,
                area.max.y - 8.0 - height,
                1.0,
                height,
            );
            canvas.fill(bar, if work > BUDGET_MS { theme::RED } else { theme::CYAN });
        }
    }
}
