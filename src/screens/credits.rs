//! Credits, and the licences in full.

use super::{
    menu::PAGE,
    screen::{Context, Go, Screen},
};
use crate::{
    art::Sprite,
    draw::{Canvas, SpriteDraw},
    geometry::collision::Rect,
    tr,
    ui::{
        pages::Pages,
        widgets::{BODY, SMALL, Ui, column},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(320.0, PAGE.min.y, 880.0, 520.0);
const MARGIN: f32 = 22.0;
const LINES_PER_PAGE: usize = 26;

pub struct Credits {
    selected: usize,
    pages: Pages,
}

impl Default for Credits {
    fn default() -> Self {
        Self { selected: 0, pages: Pages::new(LINES_PER_PAGE) }
    }
}

impl Screen for Credits {
    fn handle(&mut self, ui: &mut Ui, _: &mut Context) -> Option<Go> {
        // The licences are legal texts, so they are not translated.
        let tabs = [
            (tr!("credits"), None),
            (tr!("credits-game-licence"), Some(include_str!("../../LICENSE"))),
            (tr!("credits-font-licence"), Some(include_str!("../../licences/inter.txt"))),
            (tr!("credits-libraries"), Some(include_str!("../../licences/libraries.txt"))),
        ];
        ui.heading(&tr!("credits"), "");
        let mut next = column(Rect::new(PAGE.min.x, PAGE.min.y, 220.0, 42.0), 8.0);
        for (index, (label, _)) in tabs.iter().enumerate() {
            let area = next();
            let response = ui.focusable(area);
            if response.is_highlighted && self.selected != index {
                (self.selected, self.pages.current) = (index, 0);
            }
            ui.frame(area, response.is_highlighted);
            ui.canvas.text(label, area.centre(), BODY.centred());
        }
        ui.sheet(SHEET);
        match tabs[self.selected].1 {
            None => thanks(ui.canvas),
            Some(text) => self.licence(ui, text),
        }
        ui.back_button()
    }
}

impl Credits {
    /// Shows it line for line, as it is in its file.
    fn licence(&mut self, ui: &mut Ui, text: &str) {
        let lines: Vec<_> = text.lines().collect();
        let labels = [tr!("page-previous"), tr!("page-next")];
        self.pages.buttons(ui, lines.len(), vec2(SHEET.max.x, 650.0), labels);
        let (area, style) = (SHEET.grown(-MARGIN), SMALL.coloured(theme::TEXT));
        for (row, line) in self.pages.visible(&lines).iter().enumerate() {
            let pos = area.min + Vec2::Y * style.line_height() * (row as f32 + 0.5);
            ui.canvas.text_within(line, pos, area.size().x, style);
        }
    }
}

fn thanks(canvas: &mut Canvas) {
    let mut area = SHEET.grown(-MARGIN);
    canvas.sprite(
        SpriteDraw::new(Sprite::Logo, area.centre().with_y(area.min.y + 110.0)).scaled(0.8),
    );
    area.min.y += 240.0;
    let text = tr!("credits-text");
    for paragraph in text.lines() {
        area.min.y += canvas.paragraph(paragraph, area, BODY.centred()) + BODY.size * 0.7;
    }
}
