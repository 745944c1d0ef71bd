//! The one small set of widgets. Each works by mouse, by keys and by pad.

use crate::{
    art::Sprite,
    audio::UiSound,
    content::quantity::Number,
    controls::{
        buttons::{Button, Direction, Key},
        state::{InputEvent, InputState, Nav},
    },
    draw::{Canvas, Colour, SpriteDraw, TextStyle},
    geometry::collision::Rect,
    storage::settings::Percent,
    tr,
    view::theme::{self, BORDER, CYAN, FAINT, MUTED, RAISED, TEXT},
    words::numbers,
};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

pub const HEADING: TextStyle = TextStyle::new(30.0, TEXT).bold();
pub const SUBHEADING: TextStyle = TextStyle::new(18.0, TEXT).bold();
pub const BODY: TextStyle = TextStyle::new(15.0, TEXT);
pub const SMALL: TextStyle = TextStyle::new(12.5, MUTED);
pub const LABEL: TextStyle = TextStyle::new(10.5, MUTED).capitals();

/// The room at the right of a stepper or a slider, for its value.
const VALUE_WIDTH: f32 = 216.0;

/// Which of a screen's widgets the keys and the pad are on, counted in the order that they are drawn.
#[derive(Default)]
pub struct Focus {
    index: usize,
    /// The slider that the mouse is dragging.
    dragging: Option<usize>,
}

impl Focus {
    pub fn on(index: usize) -> Self {
        Self { index, dragging: None }
    }
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub input: &'a InputState,
    /// The widget that responds to it clears it, so that nothing beneath responds too.
    pub event: InputEvent,
    /// Seconds that the screen has spent on top.
    pub age: f32,
    pub sound: Option<UiSound>,
    /// Makes up and down follow the order of drawing, for columns of widgets that use left and right.
    pub is_list: bool,
    /// Whether the pointer is on something that lies over the field, and not on the field.
    pub is_pointer_blocked: bool,
    /// Whether this pass has changed what is under the pointer.
    pub has_layout_changed: bool,
    /// None in play, where the keys fly the ship and only the mouse presses buttons.
    focus: Option<&'a mut Focus>,
    focusable_areas: Vec<Rect>,
}

/// What the player is doing to a widget.
#[derive(Clone, Copy, Default)]
pub struct Response {
    pub is_highlighted: bool,
    pub is_pressed: bool,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        input: &'a InputState,
        event: InputEvent,
        focus: Option<&'a mut Focus>,
    ) -> Self {
        Self {
            canvas,
            input,
            event,
            age: 0.0,
            sound: None,
            is_list: false,
            is_pointer_blocked: false,
            has_layout_changed: false,
            focus,
            focusable_areas: Vec::new(),
        }
    }

    /// Moves the focus, if the event was a direction that no widget took. Gives the sound to play.
    pub fn finish(mut self) -> Option<UiSound> {
        if let Some(focus) = self.focus.filter(|_| !self.focusable_areas.is_empty()) {
            let count = self.focusable_areas.len();
            focus.index = focus.index.min(count - 1);
            if let Some(Nav::Move(direction)) = self.event.nav
                && let Some(next) = match direction {
                    Direction::Down if self.is_list => Some((focus.index + 1) % count),
                    Direction::Up if self.is_list => Some((focus.index + count - 1) % count),
                    _ => neighbour(&self.focusable_areas, focus.index, direction.vector()),
                }
            {
                (focus.index, self.sound) = (next, Some(UiSound::Move));
            }
        }
        self.sound
    }

    /// Call after replacing the screen's widgets with others, to put the focus on the first.
    pub fn refocus(&mut self) {
        self.focus.iter_mut().for_each(|focus| **focus = Focus::default());
        self.has_layout_changed = true;
    }

    /// Marks `area` as lying over the field, so that the mouse does not work through it.
    pub fn block_pointer(&mut self, area: Rect) {
        self.is_pointer_blocked |= self.is_over(area);
    }

    /// Takes the wheel over `area`, or Page Up or Page Down if the player has not bound those.
    /// Gives the pages to turn forward.
    pub fn page_turn(&mut self, area: Rect) -> isize {
        let key = self.event.key.filter(|_| self.event.action.is_none());
        let mut took = |wanted| isize::from(self.take_if(key == Some(wanted)));
        took(Key::PAGE_DOWN) - took(Key::PAGE_UP) - self.wheel(area) as isize
    }

    /// Takes the wheel's turn over `area`.
    pub fn wheel(&mut self, area: Rect) -> i32 {
        let notches = self.event.wheel;
        notches * i32::from(self.take_if(notches != 0 && self.is_over(area)))
    }

    pub fn take_nav(&mut self, nav: Nav) -> bool {
        self.take_if(self.event.nav == Some(nav))
    }

    pub fn take_if(&mut self, is_wanted: bool) -> bool {
        if is_wanted {
            self.event = InputEvent::default();
        }
        is_wanted
    }

    pub fn is_over(&self, area: Rect) -> bool {
        self.input.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// Takes a click on `area`.
    pub fn click(&mut self, area: Rect) -> bool {
        self.take_if(self.event.pressed == Some(Button::LeftMouse) && self.is_over(area))
    }

    /// An area that only the mouse can press.
    pub fn mouse_area(&mut self, area: Rect) -> Response {
        Response {
            is_highlighted: self.is_over(area) && !self.input.uses_pad,
            is_pressed: self.click(area),
        }
    }

    /// An area that can take the focus, so keys and a pad can press it too.
    pub fn focusable(&mut self, area: Rect) -> Response {
        let (index, is_over) = (self.focusable_areas.len(), self.is_over(area));
        let is_pointed_at =
            self.event.pointer_moved || self.event.pressed == Some(Button::LeftMouse);
        let Some(focus) = &mut self.focus else { return self.mouse_area(area) };
        self.focusable_areas.push(area);
        if !self.input.is_held(Button::LeftMouse) {
            focus.dragging = None;
        }
        if is_over && is_pointed_at && focus.index != index && focus.dragging.is_none() {
            (focus.index, self.sound) = (index, Some(UiSound::Move));
        }
        let is_highlighted = focus.index == index;
        let is_pressed = self.click(area) || (is_highlighted && self.take_nav(Nav::Accept));
        if is_pressed {
            self.sound = Some(UiSound::Accept);
        }
        Response { is_highlighted, is_pressed }
    }

    /// The box that every widget is drawn in.
    pub fn frame(&mut self, area: Rect, is_highlighted: bool) {
        let (fill, border) = if is_highlighted {
            (RAISED.mixed(CYAN, 0.16), CYAN)
        } else {
            (RAISED.faded(0.92), BORDER)
        };
        self.canvas.panel(area, 6.0, fill, border);
    }

    /// A large box that holds others.
    pub fn sheet(&mut self, area: Rect) {
        self.canvas.panel(area, 10.0, theme::PANEL.faded(0.97), BORDER);
    }

    pub fn button(&mut self, area: Rect, label: &str) -> bool {
        let response = self.focusable(area);
        self.frame(area, response.is_highlighted);
        let style = TextStyle::new((area.size().y * 0.39).round().min(18.0), TEXT).centred();
        self.canvas.text_within(
            label,
            area.centre(),
            area.size().x - 16.0,
            if response.is_highlighted { style.bold() } else { style },
        );
        response.is_pressed
    }

    /// A row with its label at the left. Gives the area for its value, and a step of -1, 0 or 1.
    pub(super) fn row(
        &mut self,
        area: Rect,
        label: &str,
        value_width: f32,
    ) -> (Response, Rect, i32) {
        let response = self.focusable(area);
        self.frame(area, response.is_highlighted);
        let label_pos = vec2(area.min.x + 16.0, area.centre().y);
        self.canvas.text_within(label, label_pos, area.size().x - 16.0 - value_width, BODY);
        let mut pushed =
            |direction| i32::from(response.is_highlighted && self.take_nav(Nav::Move(direction)));
        let step = pushed(Direction::Right) - pushed(Direction::Left);
        if step != 0 {
            self.sound = Some(UiSound::Move);
        }
        (
            response,
            Rect { min: area.min.with_x(area.max.x - value_width), max: area.max - Vec2::X * 16.0 },
            step,
        )
    }

    /// Steps through a list of choices, and wraps round at its ends.
    pub fn stepper(
        &mut self,
        area: Rect,
        label: &str,
        chosen: &mut usize,
        names: &[impl AsRef<str>],
    ) {
        let by_mouse = self.event.pressed == Some(Button::LeftMouse);
        let (response, room, mut step) = self.row(area, label, VALUE_WIDTH);
        if response.is_pressed {
            let left_half = Rect {
                min: room.min - Vec2::X * 12.0,
                max: room.max.with_x(room.centre().x - 40.0),
            };
            step = if by_mouse && self.is_over(left_half) { -1 } else { 1 };
        }
        *chosen = (*chosen as i32 + step).rem_euclid(names.len() as i32) as usize;
        let (width, style) = (room.size().x - 30.0, BODY.coloured(CYAN).centred());
        self.canvas.text_within(names[*chosen].as_ref(), room.centre(), width, style);
        for (x, angle) in [(room.min.x + 6.0, PI), (room.max.x - 6.0, 0.0)] {
            let chevron = SpriteDraw::new(Sprite::Chevron, room.centre().with_x(x)).turned(angle);
            self.canvas.sprite(chevron.tinted(if response.is_highlighted { TEXT } else { FAINT }));
        }
    }

    pub fn toggle(&mut self, area: Rect, label: &str, is_on: &mut bool) {
        let mut chosen = usize::from(*is_on);
        self.stepper(area, label, &mut chosen, &[tr!("toggle-off"), tr!("toggle-on")]);
        *is_on = chosen == 1;
    }

    pub fn slider(&mut self, area: Rect, label: &str, value: &mut Percent, min: Percent) {
        const STEP: f32 = 10.0;
        let (index, by_mouse) =
            (self.focusable_areas.len(), self.event.pressed == Some(Button::LeftMouse));
        let (response, room, step) = self.row(area, label, VALUE_WIDTH);
        let track = Rect::new(room.min.x, room.centre().y - 3.0, room.size().x - 52.0, 6.0);
        let (min, is_grabbed) = (f32::from(min.0), by_mouse && self.is_over(track.grown(18.0)));
        let mut percent = f32::from(value.0) + step as f32 * STEP;
        if let (Some(focus), Some(pointer)) = (&mut self.focus, self.input.pointer) {
            if is_grabbed {
                focus.dragging = Some(index);
            }
            if focus.dragging == Some(index) {
                let along = (pointer.x - track.min.x) / track.size().x;
                percent = ((min + along * (100.0 - min)) / 5.0).round() * 5.0;
            }
        }
        *value = Number(percent.max(min).into()).into();
        let fraction = (f32::from(value.0) - min) / (100.0 - min);
        self.canvas.meter(track, fraction, CYAN, theme::NIGHT);
        let knob = Rect::around(
            track.centre().with_x(track.min.x + track.size().x * fraction),
            Vec2::splat(7.0),
        );
        self.canvas.rounded(knob, 7.0, if response.is_highlighted { TEXT } else { MUTED });
        self.canvas.text(
            &numbers::percent(value.fraction()),
            room.centre().with_x(room.max.x),
            BODY.coloured(CYAN).right(),
        );
    }

    /// Three stars in a row, some of them earned.
    pub fn stars(&mut self, centre: Vec2, size: f32, earned: u8) {
        for star in 0..3 {
            let pos = centre + Vec2::X * (f32::from(star) - 1.0) * size * 1.1;
            let tint = if star < earned { theme::GOLD } else { BORDER };
            self.canvas.sprite(SpriteDraw::new(Sprite::Medal, pos).sized(size).tinted(tint));
        }
    }

    /// Rows of a name at the left and a value at the right. Gives their height.
    pub fn table(&mut self, area: Rect, rows: &[(String, String)], style: TextStyle) -> f32 {
        let pitch = style.line_height() + 3.0;
        for (row, (name, value)) in rows.iter().enumerate() {
            let y = area.min.y + pitch * (row as f32 + 0.5);
            self.canvas.text(name, vec2(area.min.x, y), style.coloured(MUTED));
            self.canvas.text(value, vec2(area.max.x, y), style.right());
            self.canvas.fill(
                Rect::new(area.min.x, y + pitch / 2.0, area.size().x, 1.0),
                Colour::WHITE.faded(0.05),
            );
        }
        pitch * rows.len() as f32
    }
}

/// The nearest widget in a direction, preferring those in line. Past the end it wraps round.
fn neighbour(focusable_areas: &[Rect], from: usize, direction: Vec2) -> Option<usize> {
    const WRAP: f32 = 1e5;
    let here = focusable_areas[from].centre();
    let cost = |other: Rect| {
        let offset = other.nearest_point(here) - here;
        let (ahead, aside) = (offset.dot(direction), offset.perp_dot(direction).abs());
        (ahead != 0.0).then_some(ahead + 3.0 * aside + if ahead < 0.0 { WRAP } else { 0.0 })
    };
    let costs = focusable_areas
        .iter()
        .enumerate()
        .filter_map(|(index, &other)| Some((index, cost(other)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// Gives a function that returns `first`, and then a box below the last one on each call.
pub fn column(first: Rect, gap: f32) -> impl FnMut() -> Rect {
    let mut next = first;
    move || {
        let area = next;
        next = area.moved(Vec2::Y * (area.size().y + gap));
        area
    }
}

/// Writes numbers along an axis from left to right, leaving out any that would crowd the last.
pub fn axis_labels() -> impl FnMut(&mut Canvas, usize, Vec2, Colour) {
    const GAP: f32 = 10.0;
    let mut last = f32::MIN;
    move |canvas, number, pos, colour| {
        let (label, style) = (number.to_string(), LABEL.coloured(colour).centred());
        if pos.x - last > canvas.measure(&label, style) + GAP {
            canvas.text(&label, pos, style);
            last = pos.x;
        }
    }
}
