//! Credits, and the licences in full.

use super::menu::{Go, Menu, PAGE};
use crate::{
    art::Sprite,
    draw::Stamp,
    geometry::collision::Rect,
    storage::Profile,
    ui::{
        game::Game,
        widgets::{BODY, SMALL, Ui, column},
    },
    view::theme,
};
use std::ops::Range;

const SHEET: Rect = Rect::new(320.0, PAGE.min.y, 880.0, 520.0);
const FONT_LICENCE: &str = include_str!("../../../licences/inter.txt");
const ALL: Range<usize> = 0..usize::MAX;
/// Each page's name, its text, and which of the text's paragraphs it holds.
const PAGES: [(&str, &str, Range<usize>); 5] = [
    ("Credits", include_str!("../../../licences/credits.txt"), ALL),
    ("Game licence", include_str!("../../../LICENSE"), ALL),
    ("Font licence", FONT_LICENCE, 0..10),
    ("Font licence, continued", FONT_LICENCE, 10..usize::MAX),
    ("Libraries", include_str!("../../../licences/libraries.txt"), ALL),
];

#[derive(Default)]
pub struct Credits {
    page: usize,
}

impl Menu for Credits {
    fn show(&mut self, ui: &mut Ui, _: &mut Profile, _: &Game) -> Option<Go> {
        ui.heading("Credits", "");
        let mut next = column(Rect::new(PAGE.min.x, PAGE.min.y, 220.0, 42.0), 8.0);
        for (page, (name, ..)) in PAGES.into_iter().enumerate() {
            let area = next();
            let spot = ui.spot(area);
            self.page = if spot.is_lit { page } else { self.page };
            ui.frame(area, spot.is_lit);
            ui.canvas.text(name, area.centre(), BODY.centred());
        }
        ui.sheet(SHEET);
        let ((_, text, range), mut area) = (&PAGES[self.page], SHEET.grown(-22.0));
        let mut style = SMALL.coloured(theme::TEXT);
        if self.page == 0 {
            ui.canvas.stamp(
                Stamp::new(Sprite::Logo, area.centre().with_y(area.min.y + 110.0)).scaled(0.8),
            );
            (area.min.y, style) = (area.min.y + 240.0, BODY.centred());
        }
        // The files are wrapped and ruled for a terminal; here each paragraph flows to fit.
        for paragraph in text.replace('\r', "").split("\n\n").take(range.end).skip(range.start) {
            let lines: Vec<_> = paragraph.lines().filter(|line| !line.starts_with("---")).collect();
            area.min.y += ui.canvas.paragraph(&lines.join(" "), area, style) + style.size * 0.7;
        }
        ui.back_button()
    }
}
