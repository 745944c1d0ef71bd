//! The page that paints the terrain, and sets where the ship starts.

use super::{
    bench::Bench,
    cursor::{Press, Touch},
    palette::{picture, share, slot},
};
use crate::{
    art::Sprite,
    content::review::Piece,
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

struct Brush {
    name: &'static str,
    /// None for the ship.
    terrain: Option<Terrain>,
    sprite: Sprite,
    about: &'static str,
}

const BRUSHES: [Brush; 6] = {
    use Terrain::*;
    const fn brush(name: &'static str, is: Terrain, sprite: Sprite, about: &'static str) -> Brush {
        Brush { name, terrain: Some(is), sprite, about }
    }
    [
        brush("Deck", Deck, Sprite::DeckB, "Crawlers walk on deck, and towers stand on it."),
        brush("Void", Void, Sprite::Star, "Open space. Only fliers cross it."),
        brush("Wreck", Wreck, Sprite::WreckA, "A wreck blocks crawlers and towers."),
        brush("Gate", Gate, Sprite::Gate, "Crawlers come in here. It needs a route to a core."),
        brush("Core", Core, Sprite::Core, "Crawlers walk to it, and cost hull if they arrive."),
        Brush {
            name: "Ship",
            terrain: None,
            sprite: Sprite::Ship,
            about: "Where the ship starts.",
        },
    ]
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Shape {
    #[default]
    Pen,
    Box,
    Fill,
}

const SHAPES: [(Shape, &str, &str); 3] =
    [(Shape::Pen, "P", "Pen"), (Shape::Box, "B", "Box"), (Shape::Fill, "F", "Fill")];

/// It becomes an edit only when it ends, so it is one step to undo, and quick in any mission.
struct Stroke {
    terrain: Terrain,
    first: Cell,
    last: Cell,
    cells: CellSet,
}

#[derive(Default)]
pub struct MapPage {
    brush: usize,
    shape: Shape,
    stroke: Option<Stroke>,
}

impl MapPage {
    /// The map with the stroke so far on it.
    pub fn painted(&self, map: &Map) -> Map {
        let mut map = map.clone();
        if let Some(Stroke { terrain, cells, .. }) = &self.stroke {
            cells.iter().for_each(|cell| map.0.set(cell, *terrain));
        }
        map
    }

    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench, touch: Touch) {
        self.palette(ui);
        let map = &bench.mission.map;
        if !touch.is_dragging && self.stroke.is_some() {
            let painted = self.painted(map);
            self.stroke = None;
            if painted != *map {
                bench.edit(Edit::paint(bench.mission, painted));
            }
        }
        let Some(cell) = touch.pos.map(Cell::at) else { return };
        let stroke = |terrain| Stroke { terrain, first: cell, last: cell, cells: <_>::default() };
        match (touch.press, BRUSHES[self.brush].terrain) {
            (Some(Press::Erase), _) => self.stroke = Some(stroke(Terrain::Deck)),
            (Some(Press::Use), Some(terrain)) => self.stroke = Some(stroke(terrain)),
            (Some(Press::Use), None) => {
                bench.edit(Edit::Set(Piece::Mission, "ship", position(cell.centre())));
            }
            (None, _) => {}
        }
        if let Some(stroke) = &mut self.stroke {
            match self.shape {
                Shape::Pen => stroke.cells.extend(paint::line(stroke.last, cell).iter()),
                Shape::Box => stroke.cells = paint::block(stroke.first, cell),
                Shape::Fill => stroke.cells = paint::patch(map, stroke.first),
            }
            stroke.last = cell;
        }
        let (brush, area) =
            (&BRUSHES[self.brush], Rect::around(to_screen(cell.centre()), Vec2::splat(CELL / 2.0)));
        ui.canvas.on(Layer::Danger);
        // What has just been painted must show, above all if it is marked as a problem.
        if self.stroke.is_some() || brush.terrain == Some(map.at(cell)) {
            ui.canvas.panel(area, 4.0, theme::TEXT.faded(0.0), theme::TEXT.faded(0.7));
        } else {
            brush.draw(ui.canvas, area, 0.8);
            ghost::tile(ui.canvas, cell, true);
        }
        let place = format!("CELL [{}, {}]", cell.0, cell.1);
        ui.canvas.on(Layer::Interface).text(&place, vec2(880.0, 659.0), LABEL.right());
    }

    fn palette(&mut self, ui: &mut Ui) {
        let mut explained = None;
        for (place, brush) in BRUSHES.iter().enumerate() {
            let response = ui.card(place, brush.name, place == self.brush);
            brush.draw(ui.canvas, picture(slot(place)), 1.0);
            explained = explained.or(response.is_highlighted.then_some(place));
            if response.is_pressed {
                self.brush = place;
            }
        }
        self.brush = self.brush.saturating_add_signed(ui.card_step()).min(BRUSHES.len() - 1);
        ui.canvas.text("SHAPE", vec2(560.0, 659.0), LABEL);
        for (place, (shape, key, name)) in SHAPES.into_iter().enumerate() {
            let area = share(Rect::new(560.0, 672.0, 320.0, 36.0), place, SHAPES.len());
            if ui.key_button(area, key, name, self.shape == shape) || ui.take_letter(key) {
                self.shape = shape;
            }
        }
        ui.explain(0, BRUSHES[explained.unwrap_or(self.brush)].about);
        ui.hint(
            1,
            &[
                key_cap("Drag"),
                "Paint ".to_string(),
                key_cap("Right drag"),
                "Back to deck".to_string(),
            ]
            .concat(),
        );
        ui.hint(
            2,
            &[key_cap("Ctrl+Z"), "Undo ".to_string(), key_cap("Tab"), "Next page".to_string()]
                .concat(),
        );
    }
}

impl Brush {
    fn draw(&self, canvas: &mut Canvas, area: Rect, opacity: f32) {
        let (mut size, tint) = (area.size().x, Colour::WHITE.faded(opacity));
        if self.terrain == Some(Terrain::Void) {
            canvas.rounded(area, 3.0, theme::NIGHT.faded(opacity));
            size /= 4.0;
        }
        canvas.sprite(SpriteDraw::new(self.sprite, area.centre()).sized(size).tinted(tint));
        if matches!(self.terrain, Some(Terrain::Deck | Terrain::Void)) {
            canvas.panel(area, 3.0, theme::NIGHT.faded(0.0), theme::FAINT.faded(opacity));
        }
    }
}
