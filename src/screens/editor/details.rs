//! The page of the mission's own keys: its name, briefing, sector, means and towers.

use super::{
    bench::{Bench, Dial, Target},
    palette::share,
};
use crate::{
    art::Sprite,
    content::{kind::KindId, review::Piece, sector::Sector},
    draw::{Colour, SpriteDraw},
    editor::edit::Edit,
    geometry::collision::Rect,
    ui::widgets::{LABEL, SMALL, Ui},
    view::{theme, units::portrait},
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(150.0, 64.0, 980.0, 524.0);
/// As many as the briefing screen shows above its map.
const BRIEFING_LINES: usize = 3;
const TOWERS_TO_A_PAGE: usize = 8;

const SCRAP: Dial = Dial::new("scrap", "Scrap", "What the player has to build with at the start.")
    .stepping(10.0, 0.0);
const HULL: Dial =
    Dial::new("hull", "Hull", "Enemies that get through cost hull. At 0 the mission is lost.")
        .stepping(1.0, 1.0);

#[derive(Default)]
pub struct DetailsPage {
    towers_page: usize,
}

impl DetailsPage {
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (mission, inner) = (bench.mission, SHEET.grown(-24.0));
        let row = |y: f32, height| Rect::new(inner.min.x, inner.min.y + y, inner.size().x, height);
        let label = |ui: &mut Ui, y: f32, words| ui.canvas.text(words, row(y, 0.0).min, LABEL);
        ui.sheet(SHEET);

        label(ui, 4.0, "NAME");
        ui.text_field(row(18.0, 38.0), (&mission.name, ""), Target::Name, bench.entry);
        label(ui, 82.0, "BRIEFING");
        let mut lines = mission.briefing.trim().lines();
        for index in 0..BRIEFING_LINES {
            let hint = if index == 0 { "What the player should know" } else { "Another line" };
            let (area, line) = (row(96.0 + 40.0 * index as f32, 36.0), lines.next().unwrap_or(""));
            ui.text_field(area, (line, hint), Target::Briefing(index), bench.entry);
        }

        if lines.next().is_some() {
            let more = "… The rest is on the Text page.";
            ui.canvas.text(more, row(224.0, 0.0).max, SMALL.right());
        }

        label(ui, 238.0, "AT THE START");
        let means = row(252.0, 40.0);
        let mut sector = mission.sector.index();
        ui.stepper(
            share(means, 0, 3),
            "Sector",
            &mut sector,
            &Sector::all().map(crate::ui::names::sector).collect::<Vec<_>>(),
        );
        if ui.is_over(share(means, 0, 3)) {
            bench.help = Some("The sector picks the backdrop and the music.");
        }
        if let Some(sector) = Sector::all().nth(sector).filter(|&it| it != mission.sector) {
            bench.edit(Edit::Set(Piece::Mission, "sector", sector.key().into()));
        }
        bench.dial(ui, share(means, 1, 3), (Piece::Mission, &SCRAP), Some(mission.scrap));
        bench.dial(ui, share(means, 2, 3), (Piece::Mission, &HULL), Some(mission.hull));
        label(ui, 320.0, "TOWERS ON OFFER");
        self.towers(ui, bench, row(334.0, 104.0));

        if !bench.explain(ui) {
            ui.typing_hints("a field to type in it");
        }
    }

    fn towers(&mut self, ui: &mut Ui, bench: &mut Bench, area: Rect) {
        let (mission, mut all) = (bench.mission, bench.inspection.blueprints.clone());
        // A file may also offer what is otherwise only an upgrade.
        all.extend(mission.towers.iter().filter(|it| !bench.inspection.blueprints.contains(it)));
        let pages = all.len().div_ceil(TOWERS_TO_A_PAGE).max(1);
        let first = self.towers_page % pages * TOWERS_TO_A_PAGE;
        for (place, &kind) in all.iter().skip(first).take(TOWERS_TO_A_PAGE).enumerate() {
            let (card, def) = (share(area, place, TOWERS_TO_A_PAGE), &mission.kinds[kind]);
            let (response, is_on) = (ui.focusable(card), mission.towers.contains(&kind));
            ui.frame(card, response.is_highlighted);
            let tint = if is_on { Colour::WHITE } else { theme::FAINT.faded(0.6) };
            portrait(
                ui.canvas,
                def,
                Rect::around(card.centre() - Vec2::Y * 10.0, Vec2::splat(26.0)),
                tint,
            );
            let style = SMALL.coloured(if is_on { theme::TEXT } else { theme::FAINT }).centred();
            ui.canvas.text_within(&def.name, card.centre().with_y(card.max.y - 16.0), 100.0, style);
            let (mark, tint) =
                if is_on { (Sprite::Tick, theme::GREEN) } else { (Sprite::Lock, theme::FAINT) };
            ui.canvas.sprite(SpriteDraw::new(mark, card.min + 15.0).sized(15.0).tinted(tint));
            if response.is_pressed {
                let is_kept = |it: &&KindId| mission.towers.contains(it) != (**it == kind);
                let keys = all.iter().filter(is_kept).map(|&it| mission.kinds[it].key.as_str());
                bench.edit(Edit::Set(Piece::Mission, "towers", keys.collect()));
            }
        }
        let more = Rect { min: area.max + vec2(-160.0, 8.0), max: area.max + Vec2::Y * 42.0 };
        if pages > 1 && ui.button(more, "More towers") {
            self.towers_page += 1;
        }
    }
}
