//! The Mission page, which edits the name, briefing, sector, scrap, hull and towers.

use super::{
    bottom_bar,
    field::{Field, NumberField},
    page_context::PageContext,
    widgets::split,
};
use crate::{
    art::Sprite,
    content::{kind::KindId, review::Piece, sector::Sector},
    draw::{Colour, SpriteDraw},
    editor::edit::Edit,
    geometry::collision::Rect,
    tr,
    ui::{
        names,
        prompts::key_cap,
        widgets::{LABEL, SMALL, Ui},
    },
    view::{theme, units::portrait},
};
use glam::{Vec2, vec2};
use std::path::Path;

const SHEET: Rect = Rect::new(150.0, 64.0, 980.0, 524.0);
/// The briefing screen has room for this many lines above its map.
const BRIEFING_LINES: usize = 3;
const TOWERS_PER_PAGE: usize = 8;

#[derive(Default)]
pub struct DetailsPage {
    towers_page: usize,
}

/// A box as wide as the sheet's contents. `y` is measured from the top of those.
fn row(y: f32, height: f32) -> Rect {
    let inner = SHEET.grown(-24.0);
    Rect::new(inner.min.x, inner.min.y + y, inner.size().x, height)
}

fn heading(ui: &mut Ui, y: f32, text: &str) {
    ui.canvas.text(text, row(y, 0.0).min, LABEL);
}

impl DetailsPage {
    pub fn show(&mut self, ui: &mut Ui, page: &mut PageContext, file: Option<&Path>) {
        ui.sheet(SHEET);
        heading(ui, 4.0, &tr!("editor-name"));
        ui.text_field(row(18.0, 38.0), &page.mission.name, "", Field::Name, page.text_input);
        heading(ui, 82.0, &tr!("editor-briefing"));
        briefing(ui, page);
        heading(ui, 238.0, &tr!("editor-at-the-start"));
        starting_conditions(ui, page, row(252.0, 40.0));
        heading(ui, 320.0, &tr!("editor-towers-on-offer"));
        self.towers(ui, page, row(334.0, 104.0));

        let click = tr!("editor-hint-field", key = key_cap(&tr!("mouse-click")));
        page.show_help_or(ui, &[click, bottom_bar::typing_hint(ui)]);
        draw_file_path(ui, file);
    }

    /// A card for each tower, which toggles whether the mission offers it.
    fn towers(&mut self, ui: &mut Ui, page: &mut PageContext, area: Rect) {
        let (mission, blueprints) = (page.mission, &page.inspection.blueprints);
        // A file may also offer a tower that is otherwise only an upgrade.
        let extras = mission.towers.iter().filter(|kind| !blueprints.contains(kind));
        let all: Vec<_> = blueprints.iter().chain(extras).copied().collect();
        let pages = all.len().div_ceil(TOWERS_PER_PAGE).max(1);
        let first = self.towers_page % pages * TOWERS_PER_PAGE;
        for (index, &kind) in all.iter().skip(first).take(TOWERS_PER_PAGE).enumerate() {
            let (card, def) = (split(area, index, TOWERS_PER_PAGE), &mission.kinds[kind]);
            let (response, is_offered) = (ui.focusable(card), mission.towers.contains(&kind));
            ui.frame(card, response.is_highlighted);
            let (tint, text_colour, mark, mark_colour) = if is_offered {
                (Colour::WHITE, theme::TEXT, Sprite::Tick, theme::GREEN)
            } else {
                (theme::FAINT.faded(0.6), theme::FAINT, Sprite::Lock, theme::FAINT)
            };
            let picture = Rect::around(card.centre() - Vec2::Y * 10.0, Vec2::splat(26.0));
            portrait(ui.canvas, def, picture, tint);
            let (pos, style) = (card.centre().with_y(card.max.y - 16.0), SMALL.centred());
            ui.canvas.text_within(&names::kind(def), pos, 100.0, style.coloured(text_colour));
            ui.canvas
                .sprite(SpriteDraw::new(mark, card.min + 15.0).sized(15.0).tinted(mark_colour));
            if response.is_pressed {
                let will_be_offered = |&&other: &&KindId| {
                    if other == kind { !is_offered } else { mission.towers.contains(&other) }
                };
                let offered = all.iter().filter(will_be_offered);
                let keys = offered.map(|&kind| mission.kinds[kind].key.as_str());
                page.edit(Edit::Set(Piece::Mission, "towers", keys.collect()));
            }
        }
        let more = Rect { min: area.max + vec2(-160.0, 8.0), max: area.max + Vec2::Y * 42.0 };
        if pages > 1 && ui.button(more, &tr!("editor-more-towers")) {
            self.towers_page += 1;
        }
    }
}

fn briefing(ui: &mut Ui, page: &mut PageContext) {
    let mut lines = page.mission.briefing.trim().lines();
    for index in 0..BRIEFING_LINES {
        let placeholder = match index {
            0 => tr!("editor-briefing-placeholder"),
            _ => tr!("editor-briefing-another-line"),
        };
        let (area, line) = (row(96.0 + 40.0 * index as f32, 36.0), lines.next().unwrap_or(""));
        ui.text_field(area, line, &placeholder, Field::Briefing(index), page.text_input);
    }
    if lines.next().is_some() {
        ui.canvas.text(&tr!("editor-briefing-rest"), row(224.0, 0.0).max, SMALL.right());
    }
}

fn starting_conditions(ui: &mut Ui, page: &mut PageContext, area: Rect) {
    let (mission, sector_area) = (page.mission, split(area, 0, 3));
    let mut index = mission.sector.index();
    let sectors: Vec<_> = Sector::all().map(names::sector).collect();
    ui.stepper(sector_area, &tr!("editor-sector"), &mut index, &sectors);
    if ui.is_over(sector_area) {
        page.hover_help = Some(tr!("editor-sector-help"));
    }
    if let Some(sector) = Sector::all().nth(index).filter(|&sector| sector != mission.sector) {
        page.edit(Edit::Set(Piece::Mission, "sector", sector.key().into()));
    }
    let scrap = NumberField::new("scrap", tr!("editor-scrap"), tr!("editor-scrap-help")).step(10.0);
    page.number_field(ui, split(area, 1, 3), Piece::Mission, scrap, Some(mission.scrap));
    let hull = NumberField::new("hull", tr!("editor-hull"), tr!("editor-hull-help")).min(1.0);
    page.number_field(ui, split(area, 2, 3), Piece::Mission, hull, Some(mission.hull));
}

fn draw_file_path(ui: &mut Ui, file: Option<&Path>) {
    let text = match file {
        Some(path) => tr!("editor-file-path", path = path.display()),
        None => tr!("editor-file-none"),
    };
    ui.canvas.text(&tr!("editor-file"), vec2(20.0, 656.0), LABEL);
    ui.canvas.paragraph(&text, Rect::new(20.0, 668.0, 880.0, 40.0), SMALL.coloured(theme::TEXT));
}
