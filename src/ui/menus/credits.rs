//! Credits, and the licences in full.

use super::{
    menu::{Go, Menu, PAGE},
    pages::Pages,
};
use crate::{
    art::Sprite,
    draw::SpriteDraw,
    geometry::collision::Rect,
    storage::Profile,
    ui::{
        game::Game,
        widgets::{BODY, SMALL, Ui, column},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(320.0, PAGE.min.y, 880.0, 520.0);
const MARGIN: f32 = 22.0;
const LINES_TO_A_PAGE: usize = 26;
const TEXTS: [(&str, &str); 4] = [
    ("Credits", include_str!("../../../licences/credits.txt")),
    ("Game licence", include_str!("../../../LICENSE")),
    ("Font licence", include_str!("../../../licences/inter.txt")),
    ("Libraries", include_str!("../../../licences/libraries.txt")),
];

pub struct Credits {
    chosen: usize,
    pages: Pages,
}

impl Default for Credits {
    fn default() -> Self {
        Self { chosen: 0, pages: Pages { to_a_page: LINES_TO_A_PAGE, open: 0 } }
    }
}

impl Menu for Credits {
    fn show(&mut self, ui: &mut Ui, _: &mut Profile, _: &Game) -> Option<Go> {
        ui.heading("Credits", "");
        let mut next = column(Rect::new(PAGE.min.x, PAGE.min.y, 220.0, 42.0), 8.0);
        for (place, (name, _)) in TEXTS.into_iter().enumerate() {
            let area = next();
            let spot = ui.spot(area);
            if spot.is_lit && self.chosen != place {
                (self.chosen, self.pages.open) = (place, 0);
            }
            ui.frame(area, spot.is_lit);
            ui.canvas.text(name, area.centre(), BODY.centred());
        }
        ui.sheet(SHEET);
        match (self.chosen, TEXTS[self.chosen].1) {
            (0, text) => thanks(ui, text),
            (_, text) => self.licence(ui, text),
        }
        ui.back_button()
    }
}

impl Credits {
    /// Line for line, as in its file.
    fn licence(&mut self, ui: &mut Ui, text: &str) {
        let lines: Vec<_> = text.lines().collect();
        self.pages.buttons(ui, lines.len(), vec2(SHEET.max.x, 650.0), ["Previous", "Next"]);
        let (area, style) = (SHEET.grown(-MARGIN), SMALL.coloured(theme::TEXT));
        for (row, line) in self.pages.of(&lines).iter().enumerate() {
            let pos = area.min + Vec2::Y * style.line_height() * (row as f32 + 0.5);
            ui.canvas.text_within(line, pos, area.size().x, style);
        }
    }
}

fn thanks(ui: &mut Ui, text: &str) {
    let mut area = SHEET.grown(-MARGIN);
    ui.canvas.sprite(
        SpriteDraw::new(Sprite::Logo, area.centre().with_y(area.min.y + 110.0)).scaled(0.8),
    );
    area.min.y += 240.0;
    for paragraph in text.lines().filter(|line| !line.is_empty()) {
        area.min.y += ui.canvas.paragraph(paragraph, area, BODY.centred()) + BODY.size * 0.7;
    }
}
