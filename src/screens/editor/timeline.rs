//! A wave's groups as bars along its time, which can be dragged and stretched.

use super::{bench::Bench, request::Request};
use crate::{
    content::{
        quantity::Seconds,
        review::Piece,
        wave::{Group, Wave},
    },
    controls::buttons::Button,
    draw::{Canvas, Colour},
    editor::edit::{Edit, number},
    geometry::collision::Rect,
    ui::widgets::{BODY, LABEL, SMALL, Ui},
    view::{theme, units::portrait},
    words::numbers::decimal,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(12.0, 152.0, 880.0, 450.0);
/// Where the bars go.
const TRACKS: Rect = Rect::new(216.0, 186.0, 646.0, 360.0);
const PITCH: f32 = 40.0;
const ROWS_IN_VIEW: usize = 9;
const MOST_PIPS: u32 = 120;

#[derive(Default)]
pub struct Timeline {
    pub group: usize,
    drag: Option<Drag>,
    /// The first row in view, and the group that it was last brought to.
    scroll: (usize, usize),
}

/// It becomes an edit only when it ends.
struct Drag {
    is_stretch: bool,
    /// Where the pointer took hold.
    from: f32,
    moved: Group,
}

fn last_rank(group: &Group) -> u32 {
    group.rank(group.count.0.saturating_sub(1))
}

/// Seconds from the start of the wave until its last rank sets out.
fn end(group: &Group) -> f32 {
    group.after.0 + group.every.0 * last_rank(group) as f32
}

impl Timeline {
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench, index: usize, wave: &Wave) {
        ui.sheet(SHEET);
        let latest = wave.groups.iter().map(end).fold(0.0, f32::max);
        let pixels_a_second = axis(ui.canvas, (latest * 1.25).max(30.0));
        self.group = self.group.min(wave.groups.len().saturating_sub(1));
        self.follow_drag(ui, bench, (index, wave), pixels_a_second);

        let first = self.first_in_view(ui, wave.groups.len());
        for (number, group) in wave.groups.iter().enumerate().skip(first).take(ROWS_IN_VIEW) {
            let y = TRACKS.min.y + PITCH * (number - first) as f32;
            let row = Rect::new(SHEET.min.x + 10.0, y, SHEET.size().x - 20.0, PITCH - 4.0);
            let dragged = self.drag.as_ref().filter(|_| number == self.group);
            let group = dragged.map_or(group, |drag| &drag.moved).clone();
            let x = |seconds: f32| (TRACKS.min.x + seconds * pixels_a_second).min(TRACKS.max.x);
            let bar = Rect {
                min: vec2(x(group.after.0) - 8.0, y + 8.0),
                max: vec2(x(end(&group)) + 14.0, y + 28.0),
            };
            let by_mouse = ui.event.pressed == Some(Button::LeftMouse);
            let response = ui.focusable(row);
            let is_flawed = bench.inspection.cause(Piece::Group(index, number)).is_some();
            let border = match (is_flawed, number == self.group) {
                (true, _) => theme::RED,
                (_, true) => theme::CYAN,
                _ => theme::BORDER.faded(f32::from(response.is_highlighted)),
            };
            let fill = theme::CYAN.faded(if number == self.group { 0.1 } else { 0.02 });
            ui.canvas.panel(row, 6.0, fill, border);

            let def = &bench.mission.kinds[group.kind.id];
            let middle = row.centre().with_x(row.min.x + 22.0);
            let name = if is_flawed { &group.kind.name } else { &def.name };
            if !is_flawed {
                portrait(ui.canvas, def, Rect::around(middle, Vec2::splat(15.0)), Colour::WHITE);
            }
            let label = format!("{} × {name}", group.count.0);
            ui.canvas.text_within(&label, middle + Vec2::X * 24.0, 134.0, BODY);
            let colour = if def.crawls() { theme::AMBER } else { theme::RED };
            draw_bar(ui.canvas, bar, &group, colour, x);

            if response.is_pressed {
                self.group = number;
            }
            let grabbed = ui.input.pointer.filter(|&pointer| bar.grown(6.0).contains(pointer));
            if let Some(pointer) = grabbed.filter(|_| response.is_pressed && by_mouse) {
                let is_stretch = pointer.x > bar.max.x - 12.0 && last_rank(&group) > 0;
                self.drag = Some(Drag { is_stretch, from: pointer.x, moved: group });
            }
        }
        self.footer(ui, bench, (index, wave), first);
    }

    fn follow_drag(
        &mut self,
        ui: &mut Ui,
        bench: &mut Bench,
        (index, wave): (usize, &Wave),
        pixels_a_second: f32,
    ) {
        let (Some(drag), Some(old)) = (&mut self.drag, wave.groups.get(self.group)) else { return };
        let snapped = |seconds: f32, step: f32| Seconds((seconds / step).round().max(0.0) * step);
        let by = ui.input.pointer.map_or(0.0, |pointer| pointer.x - drag.from);
        if ui.input.is_held(Button::LeftMouse) && ui.event.pressed.is_none() {
            let seconds = by / pixels_a_second;
            drag.moved = old.clone();
            match drag.is_stretch {
                _ if by.abs() < 3.0 => {}
                true => {
                    let every = old.every.0 + seconds / last_rank(old).max(1) as f32;
                    drag.moved.every = snapped(every, if every < 0.5 { 0.01 } else { 0.05 });
                }
                false => drag.moved.after = snapped(old.after.0 + seconds, 0.5),
            }
            return;
        }
        let Group { after, every, .. } = drag.moved;
        for (key, was, is) in [("after", old.after, after), ("every", old.every, every)] {
            let edit = Edit::Set(Piece::Group(index, self.group), key, number(is.0));
            bench.requests.extend((is != was).then_some(Request::Tune(edit)));
        }
        self.drag = None;
    }

    fn first_in_view(&mut self, ui: &mut Ui, count: usize) -> usize {
        let (mut first, brought_to) = self.scroll;
        if brought_to != self.group {
            first = first.clamp((self.group + 1).saturating_sub(ROWS_IN_VIEW), self.group);
        }
        first = first.saturating_add_signed(-ui.wheel(SHEET) as isize);
        self.scroll = (first.min(count.saturating_sub(ROWS_IN_VIEW)), self.group);
        self.scroll.0
    }

    fn footer(
        &mut self,
        ui: &mut Ui,
        bench: &mut Bench,
        (index, wave): (usize, &Wave),
        first: usize,
    ) {
        let (count, y) = (wave.groups.len(), SHEET.max.y - 46.0);
        if ui.button(Rect::new(SHEET.min.x + 10.0, y, 180.0, 36.0), "Add a group") {
            bench.requests.push(Request::ChooseKind(index, count));
        }
        if count > ROWS_IN_VIEW {
            let words = format!("Groups {} to {} of {count}", first + 1, first + ROWS_IN_VIEW);
            ui.canvas.text(&words, vec2(SHEET.max.x - 200.0, y + 18.0), SMALL.right());
            let pages = [("Up", -1), ("Down", 1)].into_iter().zip([186.0, 96.0]);
            for ((label, way), back) in pages {
                if ui.button(Rect::new(SHEET.max.x - back, y, 84.0, 36.0), label) {
                    self.scroll.0 = first.saturating_add_signed(way * ROWS_IN_VIEW as isize);
                }
            }
        }
    }
}

/// Marks round numbers of seconds, up to `span`. Gives the pixels to a second.
fn axis(canvas: &mut Canvas, span: f32) -> f32 {
    let scale = TRACKS.size().x / span;
    let decades = std::iter::successors(Some(1.0), |decade: &f32| Some(decade * 10.0));
    let mut steps = decades.flat_map(|decade| [decade, 2.0 * decade, 5.0 * decade]);
    let step = steps.find(|step| step * scale >= 60.0).unwrap_or(span);
    canvas.text("GROUPS", SHEET.min + vec2(18.0, 19.0), LABEL);
    for seconds in (0..).map(|mark| mark as f32 * step).take_while(|&seconds| seconds <= span) {
        let x = TRACKS.min.x + seconds * scale;
        canvas.fill(Rect::new(x, TRACKS.min.y, 1.0, TRACKS.size().y), theme::BORDER.faded(0.6));
        let label = format!("{} s", decimal(seconds));
        canvas.text_within(&label, vec2(x, TRACKS.min.y - 15.0), 56.0, SMALL.centred());
    }
    scale
}

/// A pip for each rank as it sets out, and a grip at the end if there is more than one.
fn draw_bar(canvas: &mut Canvas, bar: Rect, group: &Group, colour: Colour, x: impl Fn(f32) -> f32) {
    canvas.panel(bar, 5.0, colour.faded(0.25), colour.faded(0.8));
    let (ranks, y) = (last_rank(group), bar.centre().y);
    for rank in (0..=ranks).step_by(1 + (ranks / MOST_PIPS) as usize) {
        let pos = vec2(x(group.after.0 + group.every.0 * rank as f32), y);
        canvas.rounded(Rect::around(pos, Vec2::splat(2.5)), 2.5, colour.mixed(theme::TEXT, 0.5));
    }
    for back in [8.0, 5.0].into_iter().filter(|_| ranks > 0) {
        canvas.fill(Rect::new(bar.max.x - back, y - 5.0, 1.0, 10.0), theme::TEXT);
    }
}
