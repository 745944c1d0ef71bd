//! The pages that place towers and enemies: one page, with either set of cards.

use super::{
    bench::Bench,
    cursor::{Press, Touch},
    ground::Ground,
    palette::{CARDS_TO_A_PAGE, INFO, picture, share, slot},
    preview::site_of,
    request::Request,
    routing::{draw_route, takes_route},
};
use crate::{
    audio::UiSound,
    content::{
        kind::KindId,
        mission::{Mission, Placed},
        review::Piece,
    },
    controls::{buttons::Key, state::Nav},
    draw::{Canvas, Colour, Layer},
    editor::{edit::Edit, paint},
    field::{
        board::Board,
        grid::{Area, Cell},
    },
    geometry::collision::Rect,
    ui::{prompts::key_cap, widgets::Ui},
    view::{guides, projection::area_to_screen, theme, units::portrait},
};
use glam::Vec2;

enum Drag {
    /// `grip` leads from the cursor to the unit's centre.
    Moving { index: usize, grip: Vec2, site: Area },
    /// A row of barriers, which is one step to undo.
    Laying { last: Cell },
}

#[derive(Default)]
pub struct UnitsPage {
    card: usize,
    /// Its place among the placed units.
    selected: Option<usize>,
    drag: Option<Drag>,
}

impl UnitsPage {
    /// `board` is the mission's, with its towers on it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        bench: &mut Bench,
        (kinds, board): (&[KindId], &Board),
        touch: Touch,
    ) {
        let mission = bench.mission;
        self.selected = self.selected.filter(|&index| index < mission.placed.len());
        self.palette(ui, bench, kinds);
        let under = touch.pos.and_then(|pos| unit_at(mission, pos));
        if !touch.is_dragging
            && let Some(Drag::Moving { index, site, .. }) = self.drag.take()
        {
            return self.put_down(ui, bench, board, index, site);
        }
        ui.canvas.on(Layer::Danger);
        for (index, colour) in [(under, theme::TEXT.faded(0.6)), (self.selected, theme::CYAN)] {
            index.into_iter().for_each(|index| outline(ui.canvas, mission, index, colour));
        }
        let Some(pos) = touch.pos else { return };

        match (touch.press, under, &mut self.drag) {
            (Some(Press::Erase), Some(index), _) => self.remove(bench, index),
            (Some(Press::Erase), None, _) => self.selected = None,
            (Some(Press::Use), Some(index), drag) => {
                let placed = &mission.placed[index];
                let site = site_of(placed, &mission.kinds[placed.kind]);
                *drag = Some(Drag::Moving { index, grip: site.rect().centre() - pos, site });
                self.selected = Some(index);
            }
            (_, _, Some(Drag::Moving { index, grip, site })) => {
                let Some(placed) = mission.placed.get(*index) else { return };
                let (moved, def) = (Area::snapped(pos + *grip, site.size), &placed.kind);
                *site = moved;
                if moved != site_of(placed, &mission.kinds[*def]) {
                    Ground::of(bench, board, Some(*index)).ghost(ui, mission, *def, moved);
                }
            }
            (_, _, Some(Drag::Laying { last })) => {
                let from = std::mem::replace(last, Cell::at(pos));
                if let Some(&kind) =
                    kinds.get(self.card).filter(|&&it| paint::is_wall(&mission.kinds[it]))
                {
                    lay(bench, board, kind, paint::wall(from, *last));
                }
            }
            (press, None, _) => {
                if let Some(&kind) = kinds.get(self.card) {
                    self.offer(ui, bench, board, (kind, pos), press.is_some());
                }
            }
            _ => {}
        }
    }

    /// Shows the card's ghost, and places it on a press.
    fn offer(
        &mut self,
        ui: &mut Ui,
        bench: &mut Bench,
        board: &Board,
        (kind, pos): (KindId, Vec2),
        is_pressed: bool,
    ) {
        let (def, index) = (&bench.mission.kinds[kind], bench.mission.placed.len());
        let site = Area::snapped(pos, def.footprint.0);
        let fits = Ground::of(bench, board, None).ghost(ui, bench.mission, kind, site);
        if is_pressed && !fits {
            ui.sound = Some(UiSound::Refuse);
        } else if is_pressed {
            bench.edit(Edit::place(index, def, site));
            (self.selected, ui.sound) = (None, Some(UiSound::Accept));
            if takes_route(def) {
                bench.requests.push(Request::DrawRoute(Piece::Placed(index)));
            } else if paint::is_wall(def) {
                self.drag = Some(Drag::Laying { last: site.corner });
            }
        }
    }

    fn put_down(&self, ui: &mut Ui, bench: &mut Bench, board: &Board, index: usize, site: Area) {
        let Some(placed) = bench.mission.placed.get(index) else { return };
        let def = &bench.mission.kinds[placed.kind];
        match Ground::of(bench, board, Some(index)).verdict(def, site) {
            _ if site == site_of(placed, def) => {}
            Ok(_) => bench.edit(Edit::move_placed(index, def, site)),
            Err(_) => ui.sound = Some(UiSound::Refuse),
        }
    }

    fn remove(&mut self, bench: &mut Bench, index: usize) {
        bench.edit(Edit::Remove(Piece::Placed(index)));
        (self.selected, self.drag) = (None, None);
    }

    /// Call before the cursor, which would take Delete for whatever is under it.
    pub fn answer_keys(&mut self, ui: &mut Ui, bench: &mut Bench) {
        match self.selected {
            Some(index) if ui.take_key(Key::DELETE) => self.remove(bench, index),
            Some(_) if ui.take_nav(Nav::Back) => self.selected = None,
            _ => {}
        }
    }

    fn palette(&mut self, ui: &mut Ui, bench: &mut Bench, kinds: &[KindId]) {
        let mission = bench.mission;
        ui.pager(kinds.len(), &mut self.card);
        let first = self.card / CARDS_TO_A_PAGE * CARDS_TO_A_PAGE;
        let mut explained = kinds.get(self.card);
        for (place, kind) in kinds[first..].iter().take(CARDS_TO_A_PAGE).enumerate() {
            let def = &mission.kinds[*kind];
            let response = ui.card(place, &def.name, first + place == self.card);
            portrait(ui.canvas, def, picture(slot(place)), Colour::WHITE);
            explained = response.is_highlighted.then_some(kind).or(explained);
            if response.is_pressed {
                (self.card, self.selected) = (first + place, None);
            }
        }
        let Some(index) = self.selected else {
            ui.explain(0, explained.map_or("", |&kind| &mission.kinds[kind].about));
            ui.hint(
                1,
                &[
                    key_cap("Click"),
                    "Place, or select ".to_string(),
                    key_cap("Drag"),
                    "Move".to_string(),
                ]
                .concat(),
            );
            return ui.hint(2, &[key_cap("Right click"), "Remove".to_string()].concat());
        };
        let (piece, def) = (Piece::Placed(index), &mission.kinds[mission.placed[index].kind]);
        let about = format!("{}: there from the start. Drag it to move it.", def.name);
        ui.explain(0, bench.inspection.cause(piece).unwrap_or(&about));
        let buttons = Rect::new(INFO.min.x, INFO.min.y + 28.0, INFO.size().x, 36.0);
        if takes_route(def)
            && (ui.key_button(share(buttons, 1, 2), "R", "Draw route", false)
                || ui.take_letter("R"))
        {
            bench.requests.push(Request::DrawRoute(piece));
        }
        if ui.key_button(share(buttons, 0, 2), "Delete", "Remove", false) {
            self.remove(bench, index);
        }
    }
}

/// Adds a wall to the drag's step, on each of these cells that can take one.
fn lay(bench: &mut Bench, board: &Board, kind: KindId, cells: impl Iterator<Item = Cell>) {
    let (def, mut ground) = (&bench.mission.kinds[kind], Ground::of(bench, board, None));
    let sites = cells.map(|corner| Area { corner, size: def.footprint.0 });
    let laid = sites.filter(|&site| ground.add_tower(def, site)).zip(bench.mission.placed.len()..);
    let edits: Vec<_> = laid.map(|(site, index)| Edit::place(index, def, site)).collect();
    if !edits.is_empty() {
        bench.requests.push(Request::Amend(Edit::Together(edits)));
    }
}

/// The last that was placed, since that is drawn on top.
fn unit_at(mission: &Mission, pos: Vec2) -> Option<usize> {
    let is_here =
        |placed: &Placed| site_of(placed, &mission.kinds[placed.kind]).contains(Cell::at(pos));
    mission.placed.iter().rposition(is_here)
}

fn outline(canvas: &mut Canvas, mission: &Mission, index: usize, colour: Colour) {
    let placed = &mission.placed[index];
    let area = area_to_screen(site_of(placed, &mission.kinds[placed.kind]).rect());
    canvas.panel(area, 6.0, colour.faded(0.0), colour);
    guides::range(canvas, &mission.kinds, placed.kind, placed.pos, colour.faded(0.5));
    draw_route(canvas, &placed.route, 0.0, colour);
}
