//! Credits, and the licences in full.

use super::menu::{Go, Menu, PAGE};
use crate::{
    art::Sprite,
    draw::{Stamp, Style},
    geometry::collision::Rect,
    storage::Profile,
    ui::{
        game::Game,
        widgets::{BODY, SMALL, Ui, column},
    },
    view::theme,
};
use glam::vec2;

const SHEET: Rect = Rect::new(320.0, PAGE.min.y, 880.0, 520.0);
const PAGES: [(&str, &str); 4] = [
    ("Credits", include_str!("../../../licences/credits.txt")),
    ("Game licence", include_str!("../../../LICENSE")),
    ("Font licence", include_str!("../../../licences/inter.txt")),
    ("Libraries", include_str!("../../../licences/libraries.txt")),
];

#[derive(Default)]
pub struct Credits {
    page: usize,
}

impl Menu for Credits {
    fn show(&mut self, ui: &mut Ui, _: &mut Profile, _: &Game) -> Option<Go> {
        ui.heading("Credits", "");
        let mut next = column(Rect::new(PAGE.min.x, PAGE.min.y, 220.0, 42.0), 8.0);
        for (page, (name, _)) in PAGES.into_iter().enumerate() {
            let area = next();
            let spot = ui.spot(area);
            self.page = if spot.is_lit { page } else { self.page };
            ui.frame(area, spot.is_lit);
            ui.canvas.text(name, area.centre(), BODY.centred());
        }
        ui.sheet(SHEET);
        let (inner, text) = (SHEET.grown(-22.0), PAGES[self.page].1);
        // The files are wrapped for a terminal; here each paragraph flows to fit.
        let paragraphs = text
            .replace('\r', "")
            .split("\n\n")
            .map(|it| it.replace('\n', " "))
            .collect::<Vec<_>>();
        let (mut area, style) = match self.page {
            0 => (inner.moved(vec2(0.0, 170.0)), BODY.centred()),
            _ if text.len() > 3_000 => (inner, Style::new(11.0, theme::MUTED)),
            _ => (inner, SMALL.coloured(theme::TEXT)),
        };
        if self.page == 0 {
            ui.canvas.stamp(
                Stamp::new(Sprite::Logo, inner.centre().with_y(inner.min.y + 76.0)).scaled(0.8),
            );
        }
        for paragraph in paragraphs {
            area.min.y += ui.canvas.paragraph(&paragraph, area, style) + style.size * 0.45;
        }
        ui.back_button()
    }
}
