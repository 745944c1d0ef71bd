//! The Map page, which paints the terrain and sets where the ship starts.

use super::{
    bottom_bar::{self, card_picture_area},
    cursor::{Cursor, Press},
    page_context::PageContext,
    widgets::{ctrl_cap, split},
};
use crate::{
    art::Sprite,
    content::{mission::Mission, review::Piece},
    controls::buttons::Key,
    draw::{Canvas, Colour, Layer, SpriteDraw},
    editor::{
        edit::{Edit, position},
        paint,
    },
    field::{
        grid::{Cell, CellSet},
        map::{Map, Terrain},
    },
    geometry::collision::Rect,
    screens::play::ghost,
    tr,
    ui::prompts::hint_row,
    ui::{
        prompts::key_cap,
        widgets::{LABEL, Ui},
    },
    view::{
        projection::{CELL, to_screen},
        theme,
    },
};
use glam::{Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    Terrain(Terrain),
    ShipStart,
}

const BRUSHES: [Brush; 6] = [
    Brush::Terrain(Terrain::Deck),
    Brush::Terrain(Terrain::Void),
    Brush::Terrain(Terrain::Wreck),
    Brush::Terrain(Terrain::Gate),
    Brush::Terrain(Terrain::Core),
    Brush::ShipStart,
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Shape {
    #[default]
    Pen,
    Box,
    Fill,
}

/// A stroke becomes an edit only when it ends. That makes it one undo step, and avoids reloading a
/// large mission on every move of the mouse.
struct Stroke {
    terrain: Terrain,
    first: Cell,
    last: Cell,
    cells: CellSet,
}

#[derive(Default)]
pub struct MapPage {
    /// An index into `BRUSHES`.
    brush: usize,
    shape: Shape,
    stroke: Option<Stroke>,
}

impl MapPage {
    /// The map with the unfinished stroke painted on it.
    pub fn with_stroke(&self, map: &Map) -> Map {
        let mut map = map.clone();
        if let Some(Stroke { terrain, cells, .. }) = &self.stroke {
            cells.iter().for_each(|cell| map.0.set(cell, *terrain));
        }
        map
    }

    pub fn finish_stroke(&mut self, mission: &Mission) -> Option<Edit> {
        let painted = self.with_stroke(&mission.map);
        self.stroke = None;
        (painted != mission.map).then(|| Edit::paint(mission, painted))
    }

    pub fn show(&mut self, ui: &mut Ui, page: &mut PageContext, cursor: &mut Cursor) {
        let cursor = cursor.handle(ui);
        self.brush_cards(ui);
        self.shape_buttons(ui);
        let Some(cell) = cursor.pos.map(Cell::at) else { return };
        let stroke =
            |terrain| Stroke { terrain, first: cell, last: cell, cells: CellSet::default() };
        match (cursor.press, BRUSHES[self.brush]) {
            (Some(Press::Erase), _) => self.stroke = Some(stroke(Terrain::Deck)),
            (Some(Press::Use), Brush::Terrain(terrain)) => self.stroke = Some(stroke(terrain)),
            (Some(Press::Use), Brush::ShipStart) => {
                page.edit(Edit::Set(Piece::Mission, "ship", position(cell.centre())));
            }
            (None, _) => {}
        }
        let map = &page.mission.map;
        if let Some(stroke) = &mut self.stroke {
            match self.shape {
                Shape::Pen => stroke.cells.extend(paint::line(stroke.last, cell).iter()),
                Shape::Box => stroke.cells = paint::rectangle(stroke.first, cell),
                Shape::Fill => stroke.cells = paint::flood_fill(map, stroke.first),
            }
            stroke.last = cell;
        }
        self.draw_cursor(ui.canvas, map, cell);
    }

    fn draw_cursor(&self, canvas: &mut Canvas, map: &Map, cell: Cell) {
        let brush = BRUSHES[self.brush];
        let area = Rect::around(to_screen(cell.centre()), Vec2::splat(CELL / 2.0));
        canvas.on(Layer::Danger);
        // Over a painted cell the cursor is only an outline, so that it hides no error marker.
        if self.stroke.is_some() || brush == Brush::Terrain(map.at(cell)) {
            canvas.panel(area, 4.0, theme::TEXT.faded(0.0), theme::TEXT.faded(0.7));
        } else {
            brush.draw(canvas, area, 0.8);
            ghost::tile(canvas, cell, true);
        }
        let label = tr!("editor-cell", column = cell.0, row = cell.1);
        canvas.on(Layer::Interface).text(&label, vec2(880.0, 659.0), LABEL.right());
    }

    fn brush_cards(&mut self, ui: &mut Ui) {
        bottom_bar::browse_cards(ui, BRUSHES.len(), &mut self.brush);
        let mut hovered = None;
        for (index, brush) in BRUSHES.into_iter().enumerate() {
            let (name, _) = brush.name_and_help();
            let response = bottom_bar::card(ui, index, &name, index == self.brush);
            brush.draw(ui.canvas, card_picture_area(index), 1.0);
            if response.is_highlighted {
                hovered = Some(brush);
            }
            if response.is_pressed {
                self.brush = index;
            }
        }
        let hints = [
            hint_row([
                tr!("editor-hint-paint", key = key_cap(&tr!("editor-drag"))),
                tr!("editor-hint-erase", key = key_cap(&tr!("editor-right-drag"))),
            ]),
            hint_row([
                tr!("editor-hint-undo", key = ctrl_cap("Z")),
                tr!("editor-hint-next-page", key = ui.cap(Key::TAB)),
            ]),
        ];
        let (_, help) = hovered.unwrap_or(BRUSHES[self.brush]).name_and_help();
        bottom_bar::help(ui, &help, &hints);
    }

    fn shape_buttons(&mut self, ui: &mut Ui) {
        ui.canvas.text(&tr!("editor-shape"), vec2(560.0, 659.0), LABEL);
        let shapes = [(Shape::Pen, "P"), (Shape::Box, "B"), (Shape::Fill, "F")];
        for (index, (shape, letter)) in shapes.into_iter().enumerate() {
            let area = split(Rect::new(560.0, 672.0, 320.0, 36.0), index, shapes.len());
            let key = key_cap(letter);
            let label = match shape {
                Shape::Pen => tr!("editor-shape-pen", key),
                Shape::Box => tr!("editor-shape-box", key),
                Shape::Fill => tr!("editor-shape-fill", key),
            };
            if ui.small_button(area, &label, self.shape == shape) || ui.take_letter(letter) {
                self.shape = shape;
            }
        }
    }
}

impl Brush {
    fn name_and_help(self) -> (String, String) {
        match self {
            Self::Terrain(Terrain::Deck) => (tr!("editor-deck"), tr!("editor-deck-help")),
            Self::Terrain(Terrain::Void) => (tr!("editor-void"), tr!("editor-void-help")),
            Self::Terrain(Terrain::Wreck) => (tr!("editor-wreck"), tr!("editor-wreck-help")),
            Self::Terrain(Terrain::Gate) => (tr!("editor-gate"), tr!("editor-gate-help")),
            Self::Terrain(Terrain::Core) => (tr!("editor-core"), tr!("editor-core-help")),
            Self::ShipStart => (tr!("editor-ship"), tr!("editor-ship-help")),
        }
    }

    fn sprite(self) -> Sprite {
        match self {
            Self::Terrain(Terrain::Deck) => Sprite::DeckB,
            Self::Terrain(Terrain::Void) => Sprite::Star,
            Self::Terrain(Terrain::Wreck) => Sprite::WreckA,
            Self::Terrain(Terrain::Gate) => Sprite::Gate,
            Self::Terrain(Terrain::Core) => Sprite::Core,
            Self::ShipStart => Sprite::Ship,
        }
    }

    fn draw(self, canvas: &mut Canvas, area: Rect, opacity: f32) {
        let (mut size, tint) = (area.size().x, Colour::WHITE.faded(opacity));
        if self == Self::Terrain(Terrain::Void) {
            canvas.rounded(area, 3.0, theme::NIGHT.faded(opacity));
            size /= 4.0;
        }
        canvas.sprite(SpriteDraw::new(self.sprite(), area.centre()).sized(size).tinted(tint));
        if matches!(self, Self::Terrain(Terrain::Deck | Terrain::Void)) {
            canvas.panel(area, 3.0, theme::NIGHT.faded(0.0), theme::FAINT.faded(opacity));
        }
    }
}
