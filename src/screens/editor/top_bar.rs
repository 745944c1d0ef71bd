//! The editor's top bar, the keys that work on every page, and the notice of a problem.

use super::request::{Page, Request};
use crate::{
    art::Sprite,
    content::{error::counted, load::Inspection},
    controls::{
        buttons::{Button, Key, Pad},
        state::InputEvent,
    },
    draw::{Layer, SpriteDraw, TextStyle},
    editor::project::Project,
    geometry::collision::Rect,
    ui::{
        bars,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const NOTICE: TextStyle = SMALL.coloured(theme::TEXT).centred();

/// `wave` is where a play-test would start.
pub fn show(ui: &mut Ui, project: &Project, page: Page, wave: usize) -> Option<Request> {
    bars::top(ui.canvas);
    let (state, colour) = match (project.has_changes(), project.is_on_disk()) {
        (true, _) => ("UNSAVED CHANGES", theme::AMBER),
        (false, true) => ("SAVED", theme::MUTED),
        (false, false) => ("NOT SAVED YET", theme::MUTED),
    };
    ui.canvas.text(state, vec2(100.0, 10.0), LABEL.coloured(colour));
    ui.canvas.text_within(&project.title(), vec2(100.0, 27.0), 150.0, BODY.bold());

    let document = &project.document;
    let area = |x: f32, width: f32| Rect::new(x, 6.0, width, 28.0);
    let test = if wave == 0 { "Play-test".into() } else { format!("Test from wave {}", wave + 1) };
    let buttons = [
        (area(6.0, 84.0), "Esc", "Menu", true, Request::OpenMenu),
        (area(792.0, 50.0), "", "Undo", document.can_undo(), Request::Undo),
        (area(846.0, 50.0), "", "Redo", document.can_redo(), Request::Redo),
        (area(908.0, 162.0), "F5", &test, true, Request::PlayTest(wave)),
        (area(1074.0, 80.0), "F6", "Bots", true, Request::AskBots),
        (area(1158.0, 116.0), "Ctrl+S", "Save", true, Request::Save),
    ];
    let mut request = None;
    for (area, key, label, is_possible, asks) in buttons {
        ui.canvas.opacity = if is_possible { 1.0 } else { 0.4 };
        request = request.or(ui.key_button(area, key, label, false).then_some(asks));
    }
    for tab in Page::ALL {
        let is_possible = tab == Page::Text || document.inspection().mission.is_some();
        ui.canvas.opacity = if is_possible { 1.0 } else { 0.4 };
        let area = area(256.0 + 69.0 * tab as usize as f32, 66.0);
        let is_pressed = ui.key_button(area, "", &format!("{tab:?}"), tab == page);
        request = request.or(is_pressed.then_some(Request::Turn(tab)));
    }
    ui.canvas.opacity = 1.0;
    let request = request.or(verdict(ui, area(678.0, 108.0), document.inspection()));
    ui.click(bars::TOP);
    request
}

fn verdict(ui: &mut Ui, area: Rect, inspection: &Inspection) -> Option<Request> {
    let (response, count) = (ui.mouse_area(area), inspection.error_count());
    let (words, mark, colour) = match count {
        0 => ("No problems".into(), Sprite::Tick, theme::GREEN),
        _ => (counted(count, "problem"), Sprite::Warning, theme::RED),
    };
    if count > 0 {
        ui.canvas.panel(
            area,
            6.0,
            colour.faded(if response.is_highlighted { 0.3 } else { 0.12 }),
            colour,
        );
    }
    let start = area.centre().with_x(area.min.x + 14.0);
    ui.canvas.sprite(SpriteDraw::new(mark, start).sized(13.0).tinted(colour));
    ui.canvas.text_within(&words, start + Vec2::X * 11.0, 79.0, SMALL.coloured(colour));
    (response.is_pressed && count > 0).then_some(Request::ShowProblem)
}

pub fn shortcut(ui: &mut Ui, page: Page, wave: usize) -> Option<Request> {
    let InputEvent { pressed, key, .. } = ui.event;
    let is_shifted = ui.input.holds_any(&Key::SHIFTS);
    let command =
        key.filter(|_| ui.input.is_shortcut_held()).map(|key| ui.input.shortcut_name(key));
    // With Ctrl held, S must not also move the cursor down, nor repeat.
    ui.take_if(command.is_some());
    let request = match (pressed?, command.as_deref()) {
        (_, Some("S")) => Request::Save,
        (_, Some("Z")) if !is_shifted => Request::Undo,
        (_, Some("Z" | "Y")) => Request::Redo,
        (Button::Key(Key::F5), _) if is_shifted => Request::PlayTest(0),
        (Button::Key(Key::F5) | Button::Pad(Pad::Y), _) => Request::PlayTest(wave),
        (Button::Key(Key::F6), _) => Request::AskBots,
        (Button::Key(Key::TAB), _) if is_shifted => Request::Turn(page.turned(-1)),
        (Button::Pad(Pad::LeftBumper), _) => Request::Turn(page.turned(-1)),
        (Button::Key(Key::TAB) | Button::Pad(Pad::RightBumper), _) => Request::Turn(page.turned(1)),
        (Button::Pad(Pad::Back), _) => Request::Undo,
        _ => return None,
    };
    ui.take_if(true);
    Some(request)
}

/// A notice along the bottom of the field, low enough to leave the last row's centres in reach.
pub fn first_problem(ui: &mut Ui, inspection: &Inspection) {
    let Some((words, area)) = problem_notice(ui, inspection) else { return };
    ui.canvas.on(Layer::Interface).panel(
        area,
        6.0,
        theme::NIGHT.mixed(theme::RED, 0.15),
        theme::RED,
    );
    ui.canvas.text_within(&words, area.centre(), area.size().x - 28.0, NOTICE);
}

/// Call before the page, which is drawn beneath the notice and would take its click.
pub fn click_on_problem(ui: &mut Ui, inspection: &Inspection) -> Option<Request> {
    let (_, area) = problem_notice(ui, inspection)?;
    ui.click(area).then_some(Request::ShowProblem)
}

fn problem_notice(ui: &mut Ui, inspection: &Inspection) -> Option<(String, Rect)> {
    let error = inspection.errors.first()?;
    let mut words = match &error.line {
        Some((line, _)) => format!("Line {line}: {}", error.cause),
        None => error.cause.clone(),
    };
    if inspection.error_count() > 1 {
        words += &format!("   (and {} more)", inspection.error_count() - 1);
    }
    let width = ui.canvas.measure(&words, NOTICE).min(1220.0) + 2.0;
    Some((words, Rect::around(vec2(640.0, 633.0), vec2(width / 2.0 + 14.0, 11.0))))
}
