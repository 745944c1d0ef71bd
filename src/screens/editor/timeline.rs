//! The timeline of the Waves page. Each group is a bar, which can be moved and stretched.

use super::{page_context::PageContext, request::Request};
use crate::{
    content::{quantity::Seconds, review::Piece, wave::Group},
    controls::buttons::Button,
    draw::{Canvas, Colour},
    editor::edit::{Edit, number},
    geometry::collision::Rect,
    tr,
    ui::{
        names,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::{theme, units::portrait},
    words::numbers::abbreviated,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(12.0, 152.0, 880.0, 450.0);
const BARS_AREA: Rect = Rect::new(216.0, 186.0, 646.0, 360.0);
const ROW_HEIGHT: f32 = 40.0;
const VISIBLE_ROWS: usize = 9;
const MAX_DOTS_PER_BAR: u32 = 120;
/// A shorter drag is taken to be a click, and changes nothing.
const MIN_DRAG_PIXELS: f32 = 3.0;

#[derive(Default)]
pub struct Timeline {
    /// The index of the selected group.
    pub selected: usize,
    first_visible: usize,
    /// The last selected group that was scrolled into view. The wheel may scroll it out again.
    scrolled_to: usize,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
enum DragKind {
    /// Changes the group's `after`.
    Move,
    /// Changes the group's `every`.
    Stretch,
}

/// A drag becomes an edit only when it ends.
struct Drag {
    kind: DragKind,
    piece: Piece,
    start_x: f32,
    original: Group,
    moved: Group,
}

impl Drag {
    fn move_to(&mut self, x: f32, pixels_per_second: f32) {
        let snapped = |seconds: f32, step: f32| Seconds((seconds / step).round().max(0.0) * step);
        let (pixels, original) = (x - self.start_x, &self.original);
        self.moved = original.clone();
        if pixels.abs() < MIN_DRAG_PIXELS {
            return;
        }
        let seconds = pixels / pixels_per_second;
        match self.kind {
            DragKind::Move => self.moved.after = snapped(original.after.0 + seconds, 0.5),
            DragKind::Stretch => {
                let every = original.every.0 + seconds / last_rank(original).max(1) as f32;
                self.moved.every = snapped(every, if every < 0.5 { 0.01 } else { 0.05 });
            }
        }
    }
}

fn last_rank(group: &Group) -> u32 {
    group.rank(group.count.0.saturating_sub(1))
}

/// The seconds from the start of the wave until this rank of the group spawns.
fn spawn_time(group: &Group, rank: u32) -> f32 {
    group.after.0 + group.every.0 * rank as f32
}

fn to_x(seconds: f32, pixels_per_second: f32) -> f32 {
    (BARS_AREA.min.x + seconds * pixels_per_second).min(BARS_AREA.max.x)
}

impl Timeline {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Returns the drag's edit, unless the bar is back where it started.
    pub fn finish_drag(&mut self) -> Option<Edit> {
        let Drag { kind, piece, original, moved, .. } = self.drag.take()?;
        let (key, old, new) = match kind {
            DragKind::Move => ("after", original.after, moved.after),
            DragKind::Stretch => ("every", original.every, moved.every),
        };
        (new != old).then(|| Edit::Set(piece, key, number(new.0)))
    }

    pub fn show(&mut self, ui: &mut Ui, page: &mut PageContext, wave: usize) {
        let groups = &page.mission.waves[wave].groups;
        let ends = groups.iter().map(|group| spawn_time(group, last_rank(group)));
        let seconds_shown = (ends.fold(0.0, f32::max) * 1.25).max(30.0);
        let pixels_per_second = BARS_AREA.size().x / seconds_shown;
        ui.sheet(SHEET);
        draw_axis(ui.canvas, seconds_shown, pixels_per_second);
        if let (Some(drag), Some(pointer)) = (&mut self.drag, ui.input.pointer) {
            drag.move_to(pointer.x, pixels_per_second);
        }
        self.selected = self.selected.min(groups.len().saturating_sub(1));
        self.scroll(ui, groups.len());
        for index in (self.first_visible..groups.len()).take(VISIBLE_ROWS) {
            self.row(ui, page, wave, index, pixels_per_second);
        }
        self.footer(ui, page, wave, groups.len());
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        page: &PageContext,
        wave: usize,
        index: usize,
        pixels_per_second: f32,
    ) {
        let piece = Piece::Group(wave, index);
        let dragged = self.drag.as_ref().filter(|drag| drag.piece == piece);
        let group = dragged.map_or(&page.mission.waves[wave].groups[index], |drag| &drag.moved);
        let y = BARS_AREA.min.y + ROW_HEIGHT * (index - self.first_visible) as f32;
        let row = Rect::new(SHEET.min.x + 10.0, y, SHEET.size().x - 20.0, ROW_HEIGHT - 4.0);
        let is_click = ui.event.pressed == Some(Button::LeftMouse);
        let response = ui.focusable(row);
        let (has_error, is_selected) =
            (page.inspection.cause(piece).is_some(), index == self.selected);
        let border = match (has_error, is_selected) {
            (true, _) => theme::RED,
            (false, true) => theme::CYAN,
            (false, false) => theme::BORDER.faded(f32::from(response.is_highlighted)),
        };
        ui.canvas.panel(row, 6.0, theme::CYAN.faded(if is_selected { 0.1 } else { 0.02 }), border);

        let def = &page.mission.kinds[group.kind.id];
        let icon = row.centre().with_x(row.min.x + 22.0);
        let kind = if has_error { group.kind.name.clone() } else { names::kind(def) };
        if !has_error {
            portrait(ui.canvas, def, Rect::around(icon, Vec2::splat(15.0)), Colour::WHITE);
        }
        let label = tr!("editor-group-label", count = group.count.0, kind);
        ui.canvas.text_within(&label, icon + Vec2::X * 24.0, 136.0, BODY);
        let colour = if def.crawls() { theme::AMBER } else { theme::RED };
        let bar = draw_bar(ui.canvas, group, row.centre().y, colour, pixels_per_second);

        if !response.is_pressed {
            return;
        }
        self.selected = index;
        let on_bar = ui.input.pointer.filter(|&pointer| bar.grown(6.0).contains(pointer));
        if let Some(pointer) = on_bar.filter(|_| is_click) {
            let is_on_handle = pointer.x > bar.max.x - 12.0 && last_rank(group) > 0;
            let kind = if is_on_handle { DragKind::Stretch } else { DragKind::Move };
            let (original, moved) = (group.clone(), group.clone());
            self.drag = Some(Drag { kind, piece, start_x: pointer.x, original, moved });
        }
    }

    fn scroll(&mut self, ui: &mut Ui, count: usize) {
        let mut first = self.first_visible;
        if self.scrolled_to != self.selected {
            first = first.clamp((self.selected + 1).saturating_sub(VISIBLE_ROWS), self.selected);
            self.scrolled_to = self.selected;
        }
        first = first.saturating_add_signed(-ui.wheel(SHEET) as isize);
        self.first_visible = first.min(count.saturating_sub(VISIBLE_ROWS));
    }

    fn footer(&mut self, ui: &mut Ui, page: &mut PageContext, wave: usize, count: usize) {
        let (first, y) = (self.first_visible, SHEET.max.y - 46.0);
        if ui.button(Rect::new(SHEET.min.x + 10.0, y, 180.0, 36.0), &tr!("editor-group-add")) {
            page.requests.push(Request::PickKind { wave, group: count });
        }
        if count <= VISIBLE_ROWS {
            return;
        }
        let text =
            tr!("editor-groups-shown", first = first + 1, last = first + VISIBLE_ROWS, count);
        ui.canvas.text(&text, vec2(SHEET.max.x - 200.0, y + 18.0), SMALL.right());
        let button = |from_right: f32| Rect::new(SHEET.max.x - from_right, y, 84.0, 36.0);
        if ui.button(button(186.0), &tr!("editor-scroll-up")) {
            self.first_visible = first.saturating_sub(VISIBLE_ROWS);
        }
        if ui.button(button(96.0), &tr!("editor-scroll-down")) {
            self.first_visible = first + VISIBLE_ROWS;
        }
    }
}

/// Marks the time at round numbers of seconds that are far enough apart to be labelled.
fn draw_axis(canvas: &mut Canvas, seconds_shown: f32, pixels_per_second: f32) {
    let powers_of_ten = std::iter::successors(Some(1.0), |power: &f32| Some(power * 10.0));
    let mut steps = powers_of_ten.flat_map(|power| [power, 2.0 * power, 5.0 * power]);
    let step = steps.find(|step| step * pixels_per_second >= 60.0).unwrap_or(seconds_shown);
    canvas.text(&tr!("editor-groups"), SHEET.min + vec2(18.0, 19.0), LABEL);
    let marks = (0..).map(|mark| mark as f32 * step);
    for seconds in marks.take_while(|&seconds| seconds <= seconds_shown) {
        let x = to_x(seconds, pixels_per_second);
        let line = Rect::new(x, BARS_AREA.min.y, 1.0, BARS_AREA.size().y);
        canvas.fill(line, theme::BORDER.faded(0.6));
        let label = tr!("editor-seconds", seconds = abbreviated(seconds as u64));
        canvas.text_within(&label, vec2(x, BARS_AREA.min.y - 15.0), 56.0, SMALL.centred());
    }
}

/// Draws a dot where each rank spawns, and a handle for stretching if there are several ranks.
/// Returns the bar's area.
fn draw_bar(
    canvas: &mut Canvas,
    group: &Group,
    y: f32,
    colour: Colour,
    pixels_per_second: f32,
) -> Rect {
    let dot = |rank| vec2(to_x(spawn_time(group, rank), pixels_per_second), y);
    let last = last_rank(group);
    let bar = Rect { min: dot(0) - vec2(8.0, 10.0), max: dot(last) + vec2(14.0, 10.0) };
    canvas.panel(bar, 5.0, colour.faded(0.25), colour.faded(0.8));
    for rank in (0..=last).step_by(1 + (last / MAX_DOTS_PER_BAR) as usize) {
        let area = Rect::around(dot(rank), Vec2::splat(2.5));
        canvas.rounded(area, 2.5, colour.mixed(theme::TEXT, 0.5));
    }
    if last > 0 {
        for x in [bar.max.x - 8.0, bar.max.x - 5.0] {
            canvas.fill(Rect::new(x, y - 5.0, 1.0, 10.0), theme::TEXT);
        }
    }
    bar
}
