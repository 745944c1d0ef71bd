//! The Towers page and the Enemies page, which place units. They differ only in their cards.

use super::{
    bottom_bar::{self, CARDS_PER_PAGE, HELP_AREA, card_picture_area},
    cursor::{Cursor, Press},
    page_context::PageContext,
    placement::Placement,
    preview::site_of,
    request::Request,
    route_tool::{draw_flags, draw_path, swoop_start, takes_route},
    widgets::split,
};
use crate::{
    audio::UiSound,
    content::{
        kind::KindId,
        load::Inspection,
        mission::{Mission, Placed},
        review::Piece,
        unit::UnitDef,
    },
    controls::{buttons::Key, state::Nav},
    draw::{Canvas, Colour, Layer},
    editor::{edit::Edit, paint},
    field::{
        board::{Board, Obstacle},
        grid::{Area, Cell},
    },
    geometry::collision::Rect,
    tr,
    ui::prompts::hint_row,
    ui::{
        names,
        prompts::key_cap,
        widgets::{SMALL, Ui},
    },
    view::{guides, projection::area_to_screen, theme, units::portrait},
    words::Message,
};
use glam::Vec2;

enum Drag {
    /// Moves the placed unit at `index` to `site`. `offset` is from the cursor to its centre.
    Move { index: usize, offset: Vec2, site: Area },
    /// Builds a line of walls, as one undo step.
    Wall { last: Cell },
}

#[derive(Default)]
pub struct UnitsPage {
    /// An index into the page's kinds.
    card: usize,
    /// An index into the mission's placed units.
    selected: Option<usize>,
    drag: Option<Drag>,
}

impl UnitsPage {
    /// `board` has the mission's placed towers on it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        page: &mut PageContext,
        cursor: &mut Cursor,
        kinds: &[KindId],
        board: &Board,
    ) {
        let mission = page.mission;
        self.selected = self.selected.filter(|&index| index < mission.placed.len());
        // This comes before the cursor, which would use Delete to erase whatever is under it.
        self.handle_selection_keys(ui, page);
        let cursor = cursor.handle(ui);
        let described = self.cards(ui, mission, kinds);
        match self.selected {
            Some(index) => self.selection_panel(ui, page, index),
            None => draw_help(ui, described),
        }

        let hovered = cursor.pos.and_then(|pos| unit_at(mission, pos));
        ui.canvas.on(Layer::Danger);
        for (index, colour) in [(hovered, theme::TEXT.faded(0.6)), (self.selected, theme::CYAN)] {
            if let Some(index) = index {
                draw_outline(ui.canvas, mission, index, colour);
            }
        }
        let Some(pos) = cursor.pos else { return };
        match (cursor.press, hovered, &mut self.drag) {
            (Some(Press::Erase), Some(index), _) => self.remove(page, index),
            (Some(Press::Erase), None, _) => self.selected = None,
            (Some(Press::Use), Some(index), drag) => {
                let placed = &mission.placed[index];
                let site = site_of(placed, &mission.kinds[placed.kind]);
                *drag = Some(Drag::Move { index, offset: site.rect().centre() - pos, site });
                self.selected = Some(index);
            }
            (_, _, Some(Drag::Move { index, offset, site })) => {
                let Some(placed) = mission.placed.get(*index) else { return };
                *site = Area::snapped(pos + *offset, site.size);
                if *site != site_of(placed, &mission.kinds[placed.kind]) {
                    let placement = Placement::new(page.inspection, mission, board, Some(*index));
                    placement.draw_ghost(ui, mission, placed.kind, *site);
                }
            }
            (_, _, Some(Drag::Wall { last })) => {
                if let Some(&kind) = kinds.get(self.card)
                    && paint::is_wall(&mission.kinds[kind])
                {
                    extend_wall(page, board, kind, paint::wall(*last, Cell::at(pos)));
                }
                *last = Cell::at(pos);
            }
            (press, None, None) => {
                let Some(&kind) = kinds.get(self.card) else { return };
                let site = Area::snapped(pos, mission.kinds[kind].footprint.0);
                let placement = Placement::new(page.inspection, mission, board, None);
                placement.draw_ghost(ui, mission, kind, site);
                if press.is_some() {
                    self.place(ui, page, &placement, kind, site);
                }
            }
            (None, Some(_), None) => {}
        }
    }

    /// Returns the edit that moves the dragged unit, unless it is back where it started.
    pub fn finish_drag(
        &mut self,
        inspection: &Inspection,
        mission: &Mission,
        board: &Board,
    ) -> Result<Option<Edit>, Obstacle> {
        let Some(Drag::Move { index, site, .. }) = self.drag.take() else { return Ok(None) };
        let Some(placed) = mission.placed.get(index) else { return Ok(None) };
        let def = &mission.kinds[placed.kind];
        if site == site_of(placed, def) {
            return Ok(None);
        }
        Placement::new(inspection, mission, board, Some(index)).check(def, site)?;
        Ok(Some(Edit::move_placed(index, def, site)))
    }

    fn place(
        &mut self,
        ui: &mut Ui,
        page: &mut PageContext,
        placement: &Placement,
        kind: KindId,
        site: Area,
    ) {
        let (def, index) = (&page.mission.kinds[kind], page.mission.placed.len());
        if placement.check(def, site).is_err() {
            ui.sound = Some(UiSound::Refuse);
            return;
        }
        page.edit(Edit::place(index, def, site));
        self.selected = None;
        ui.sound = Some(UiSound::Accept);
        if takes_route(def) {
            page.requests.push(Request::DrawRoute(Piece::Placed(index)));
        } else if paint::is_wall(def) {
            self.drag = Some(Drag::Wall { last: site.corner });
        }
    }

    fn remove(&mut self, page: &mut PageContext, index: usize) {
        page.edit(Edit::Remove(Piece::Placed(index)));
        self.selected = None;
        self.drag = None;
    }

    fn handle_selection_keys(&mut self, ui: &mut Ui, page: &mut PageContext) {
        let Some(index) = self.selected else { return };
        if ui.take_key(Key::DELETE) {
            self.remove(page, index);
        } else if ui.take_nav(Nav::Back) {
            self.selected = None;
        }
    }

    /// Returns the kind to describe: the one under the mouse, or else the one that is chosen.
    fn cards<'a>(
        &mut self,
        ui: &mut Ui,
        mission: &'a Mission,
        kinds: &[KindId],
    ) -> Option<&'a UnitDef> {
        bottom_bar::browse_cards(ui, kinds.len(), &mut self.card);
        let first = self.card / CARDS_PER_PAGE * CARDS_PER_PAGE;
        let mut described = kinds.get(self.card).map(|&kind| &mission.kinds[kind]);
        for (index, &kind) in kinds[first..].iter().take(CARDS_PER_PAGE).enumerate() {
            let def = &mission.kinds[kind];
            let response =
                bottom_bar::card(ui, index, &names::kind(def), first + index == self.card);
            portrait(ui.canvas, def, card_picture_area(index), Colour::WHITE);
            if response.is_highlighted {
                described = Some(def);
            }
            if response.is_pressed {
                self.card = first + index;
                self.selected = None;
            }
        }
        described
    }

    fn selection_panel(&mut self, ui: &mut Ui, page: &mut PageContext, index: usize) {
        let (mission, piece) = (page.mission, Piece::Placed(index));
        let def = &mission.kinds[mission.placed[index].kind];
        let error = page.inspection.cause(piece).map(Message::translated);
        let text = error.unwrap_or_else(|| tr!("editor-unit-selected", kind = names::kind(def)));
        let text_area = Rect { max: HELP_AREA.max.with_y(HELP_AREA.min.y + 30.0), ..HELP_AREA };
        ui.fitted_paragraph(&text, text_area, SMALL.coloured(theme::TEXT));

        let buttons = Rect::new(HELP_AREA.min.x, text_area.max.y + 1.0, HELP_AREA.size().x, 35.0);
        if takes_route(def) {
            let label = tr!("editor-unit-draw-route", key = key_cap("R"));
            if ui.small_button(split(buttons, 1, 2), &label, false) || ui.take_letter("R") {
                page.requests.push(Request::DrawRoute(piece));
            }
        }
        let label = tr!("editor-hint-remove", key = ui.cap(Key::DELETE));
        if ui.small_button(split(buttons, 0, 2), &label, false) {
            self.remove(page, index);
        }
    }
}

fn draw_help(ui: &mut Ui, described: Option<&UnitDef>) {
    let hints = [
        hint_row([
            tr!("editor-hint-place", key = key_cap(&tr!("mouse-click"))),
            tr!("editor-hint-move", key = key_cap(&tr!("editor-drag"))),
        ]),
        tr!("editor-hint-remove", key = key_cap(&tr!("editor-right-click"))),
    ];
    bottom_bar::help(ui, &described.map(names::description).unwrap_or_default(), &hints);
}

/// Places a wall on each of these cells where one fits, as part of the drag's undo step.
fn extend_wall(
    page: &mut PageContext,
    board: &Board,
    kind: KindId,
    cells: impl Iterator<Item = Cell>,
) {
    let def = &page.mission.kinds[kind];
    let mut placement = Placement::new(page.inspection, page.mission, board, None);
    let sites = cells.map(|corner| Area { corner, size: def.footprint.0 });
    let fitting = sites.filter(|&site| placement.add_tower(def, site).is_ok());
    let indices = page.mission.placed.len()..;
    let edits: Vec<_> =
        fitting.zip(indices).map(|(site, index)| Edit::place(index, def, site)).collect();
    if !edits.is_empty() {
        page.requests.push(Request::Amend(Edit::Together(edits)));
    }
}

/// If several units are there, this finds the last to be placed, because that is drawn on top.
fn unit_at(mission: &Mission, pos: Vec2) -> Option<usize> {
    let is_here =
        |placed: &Placed| site_of(placed, &mission.kinds[placed.kind]).contains(Cell::at(pos));
    mission.placed.iter().rposition(is_here)
}

fn draw_outline(canvas: &mut Canvas, mission: &Mission, index: usize, colour: Colour) {
    let placed = &mission.placed[index];
    let area = area_to_screen(site_of(placed, &mission.kinds[placed.kind]).rect());
    canvas.panel(area, 6.0, colour.faded(0.0), colour);
    guides::range(canvas, &mission.kinds, placed.kind, placed.pos, colour.faded(0.5));
    draw_path(canvas, &placed.route, swoop_start(mission, Piece::Placed(index)), 0.0, colour);
    draw_flags(canvas, &placed.route, colour);
}
