//! The editor's top bar, and the shortcuts that work on every page.

use super::{
    request::{Page, Request},
    widgets::{DISABLED_OPACITY, ctrl_cap},
};
use crate::{
    art::Sprite,
    content::load::Inspection,
    controls::{
        buttons::{Button, Key, Pad},
        state::InputEvent,
    },
    draw::SpriteDraw,
    editor::project::Project,
    geometry::collision::Rect,
    tr,
    ui::{
        bars,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};

fn button_area(x: f32, width: f32) -> Rect {
    Rect::new(x, 6.0, width, 28.0)
}

/// `wave` is the index of the wave that a play-test would start from.
pub fn show(ui: &mut Ui, project: &Project, open: Page, wave: usize) -> Option<Request> {
    bars::top(ui.canvas);
    draw_title(ui, project);
    let document = &project.document;
    let play_test = match wave {
        0 => tr!("editor-bar-play-test", key = ui.cap(Key::F5)),
        _ => tr!("editor-bar-test-from", key = ui.cap(Key::F5), wave = wave + 1),
    };
    let menu = tr!("editor-bar-menu", key = ui.cap(Key::ESCAPE));
    let bots = tr!("editor-bar-bots", key = ui.cap(Key::F6));
    let save = tr!("editor-bar-save", key = ctrl_cap("S"));
    let buttons = [
        (button_area(6.0, 86.0), menu, true, Request::OpenMenu),
        (button_area(792.0, 52.0), tr!("editor-undo"), document.can_undo(), Request::Undo),
        (button_area(848.0, 52.0), tr!("editor-redo"), document.can_redo(), Request::Redo),
        (button_area(908.0, 162.0), play_test, true, Request::PlayTest(wave)),
        (button_area(1074.0, 80.0), bots, true, Request::RunBots),
        (button_area(1158.0, 116.0), save, true, Request::Save),
    ];
    let mut pressed = None;
    for (area, label, is_enabled, request) in buttons {
        ui.canvas.opacity = if is_enabled { 1.0 } else { DISABLED_OPACITY };
        if ui.small_button(area, &label, false) {
            pressed = Some(request);
        }
    }
    ui.canvas.opacity = 1.0;
    let tab = tabs(ui, button_area(256.0, 411.0), open, document.inspection());
    let problem = problem_count(ui, button_area(671.0, 117.0), document.inspection());
    // A click between the buttons must not reach the page.
    ui.click(bars::TOP);
    pressed.or(tab).or(problem)
}

fn draw_title(ui: &mut Ui, project: &Project) {
    let (status, colour) = match (project.has_changes(), project.is_on_disk()) {
        (true, _) => (tr!("editor-status-unsaved"), theme::AMBER),
        (false, true) => (tr!("editor-status-saved"), theme::MUTED),
        (false, false) => (tr!("editor-status-new"), theme::MUTED),
    };
    ui.canvas.text_within(&status, vec2(100.0, 10.0), 150.0, LABEL.coloured(colour));
    ui.canvas.text_within(&project.title(), vec2(100.0, 27.0), 150.0, BODY.bold());
}

/// Each tab is as wide as its name, plus an equal share of the space that is left over.
fn tabs(ui: &mut Ui, area: Rect, open: Page, inspection: &Inspection) -> Option<Request> {
    const GAP: f32 = 3.0;
    let names = Page::ALL.map(Page::name);
    let widths = names.each_ref().map(|name| ui.canvas.measure(name, SMALL));
    let padding = (area.size().x + GAP - widths.iter().sum::<f32>()) / names.len() as f32;
    let (mut x, mut pressed) = (area.min.x, None);
    for ((page, name), width) in Page::ALL.into_iter().zip(&names).zip(widths) {
        let is_enabled = page == Page::Text || inspection.mission.is_some();
        ui.canvas.opacity = if is_enabled { 1.0 } else { DISABLED_OPACITY };
        let tab = button_area(x.round(), (width + padding - GAP).round());
        if ui.small_button(tab, name, page == open) {
            pressed = Some(Request::OpenPage(page));
        }
        x += width + padding;
    }
    ui.canvas.opacity = 1.0;
    pressed
}

fn problem_count(ui: &mut Ui, area: Rect, inspection: &Inspection) -> Option<Request> {
    let (response, count) = (ui.mouse_area(area), inspection.error_count());
    let (text, icon, colour) = match count {
        0 => (tr!("editor-no-problems"), Sprite::Tick, theme::GREEN),
        _ => (tr!("editor-problems", count), Sprite::Warning, theme::RED),
    };
    if count > 0 {
        let fill = colour.faded(if response.is_highlighted { 0.3 } else { 0.12 });
        ui.canvas.panel(area, 6.0, fill, colour);
    }
    let pos = area.centre().with_x(area.min.x + 14.0);
    ui.canvas.sprite(SpriteDraw::new(icon, pos).sized(13.0).tinted(colour));
    let width = area.size().x - 28.0;
    ui.canvas.text_within(&text, pos + Vec2::X * 11.0, width, SMALL.coloured(colour));
    (response.is_pressed && count > 0).then_some(Request::ShowProblem)
}

pub fn shortcut(ui: &mut Ui, open: Page, wave: usize) -> Option<Request> {
    let InputEvent { pressed, key, .. } = ui.event;
    let is_shifted = ui.input.holds_any(&Key::SHIFTS);
    let with_ctrl =
        key.filter(|_| ui.input.is_shortcut_held()).map(|key| ui.input.shortcut_name(key));
    // Any key with Ctrl is taken, even when it repeats. Otherwise Ctrl+S would move the cursor
    // down.
    ui.take_if(with_ctrl.is_some());
    let request = match (pressed?, with_ctrl.as_deref()) {
        (_, Some("S")) => Request::Save,
        (_, Some("Z")) if !is_shifted => Request::Undo,
        (_, Some("Z" | "Y")) => Request::Redo,
        (Button::Key(Key::F5), _) if is_shifted => Request::PlayTest(0),
        (Button::Key(Key::F5) | Button::Pad(Pad::Y), _) => Request::PlayTest(wave),
        (Button::Key(Key::F6), _) => Request::RunBots,
        (Button::Key(Key::TAB), _) if is_shifted => Request::OpenPage(open.previous()),
        (Button::Pad(Pad::LeftBumper), _) => Request::OpenPage(open.previous()),
        (Button::Key(Key::TAB) | Button::Pad(Pad::RightBumper), _) => {
            Request::OpenPage(open.next())
        }
        (Button::Pad(Pad::Back), _) => Request::Undo,
        _ => return None,
    };
    ui.event = InputEvent::default();
    Some(request)
}
