//! The editor's menu, with its list of keys.

use super::{
    request::{Exit, Request},
    widgets::ctrl_cap,
};
use crate::{
    controls::buttons::Key,
    geometry::collision::Rect,
    tr,
    ui::{
        prompts::key_cap,
        widgets::{BODY, HEADING, LABEL, Ui, column},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(190.0, 90.0, 900.0, 520.0);
const KEY_NAME_WIDTH: f32 = 270.0;

pub fn show(ui: &mut Ui) -> Option<Request> {
    let inner = SHEET.grown(-34.0);
    ui.sheet(SHEET);
    ui.canvas.text(&tr!("editor-menu-title"), inner.min + Vec2::Y * 14.0, HEADING);
    draw_keys(ui, Rect { min: inner.min + vec2(360.0, 14.0), ..inner });
    let choices = [
        (tr!("editor-menu-resume"), Request::CloseDialog),
        (tr!("editor-save"), Request::Save),
        (tr!("editor-save-copy-in-custom"), Request::SaveCopy),
        (tr!("editor-menu-add-attack"), Request::AddAttack),
        (tr!("editor-menu-new"), Request::Leave(Exit::NewMission)),
        (tr!("editor-menu-copy-built-in"), Request::PickMission),
        (tr!("editor-menu-leave"), Request::Leave(Exit::Back)),
    ];
    let mut next = column(Rect::new(inner.min.x, inner.min.y + 56.0, 300.0, 46.0), 10.0);
    let mut chosen = None;
    for (label, request) in choices {
        if ui.button(next(), &label) {
            chosen = Some(request);
        }
    }
    chosen
}

fn draw_keys(ui: &mut Ui, area: Rect) {
    let caps = |labels: &[String]| labels.iter().map(|label| key_cap(label)).collect::<String>();
    let rows = [
        (tr!("editor-keys-page"), ui.cap(Key::TAB) + &ui.shift_cap(Key::TAB)),
        (
            tr!("editor-keys-card"),
            caps(&["1–0".into(), tr!("editor-key-page-up"), tr!("editor-key-page-down")]),
        ),
        (tr!("editor-keys-cursor"), caps(&[tr!("editor-mouse"), tr!("key-arrows")])),
        (tr!("editor-keys-use"), caps(&[tr!("mouse-click")]) + &ui.cap(Key::SPACE)),
        (tr!("editor-keys-erase"), caps(&[tr!("editor-right-click")]) + &ui.cap(Key::DELETE)),
        (tr!("editor-undo"), ctrl_cap("Z")),
        (tr!("editor-redo"), ctrl_cap("Y")),
        (tr!("editor-save"), ctrl_cap("S")),
        (tr!("editor-keys-test-wave"), ui.cap(Key::F5)),
        (tr!("editor-keys-test-start"), ui.shift_cap(Key::F5)),
        (tr!("editor-keys-bots"), ui.cap(Key::F6)),
    ];
    ui.canvas.text(&tr!("editor-keys"), area.min, LABEL);
    for (row, (name, keys)) in rows.iter().enumerate() {
        let pos = area.min + Vec2::Y * (44.0 + 37.5 * row as f32);
        ui.canvas.text_within(name, pos, KEY_NAME_WIDTH - 10.0, BODY.coloured(theme::MUTED));
        let width = area.size().x - KEY_NAME_WIDTH;
        ui.prompt_within(keys, pos + Vec2::X * KEY_NAME_WIDTH, width, BODY);
    }
}
