//! The state of every page, and the layout of the open one between the editor's two bars.

use super::{
    cursor::Cursor,
    details::DetailsPage,
    field::Field,
    map::MapPage,
    page_context::PageContext,
    preview::Preview,
    problem_notice,
    request::{Page, Request},
    route_tool::RouteTool,
    text::TextPage,
    top_bar,
    units::UnitsPage,
    waves::WavesPage,
};
use crate::{
    controls::{
        buttons::Button,
        state::{InputEvent, InputState, Nav},
    },
    draw::Layer,
    editor::{document::Document, project::Project},
    field::board::Obstacle,
    screens::screen::Frame,
    storage::settings::Settings,
    ui::{bars, fields::TextInput, widgets::Ui},
    view::{projection::FIELD_AREA, theme},
};
use glam::Vec2;

pub struct Pages {
    pub open: Page,
    pub text_input: Option<TextInput<Field>>,
    /// While a route is being drawn, this takes the place of the open page.
    pub route_tool: Option<RouteTool>,
    pub waves: WavesPage,
    pub text: TextPage,
    map: MapPage,
    towers: UnitsPage,
    enemies: UnitsPage,
    details: DetailsPage,
    cursor: Cursor,
    preview: Preview,
}

impl Pages {
    pub fn new(document: &Document) -> Self {
        let mut text = TextPage::default();
        text.go_to_next_problem(document);
        Self {
            open: Page::Map,
            text_input: None,
            route_tool: None,
            waves: WavesPage::default(),
            text,
            map: MapPage::default(),
            towers: UnitsPage::default(),
            enemies: UnitsPage::default(),
            details: DetailsPage::default(),
            cursor: Cursor::default(),
            preview: Preview::default(),
        }
    }

    /// True while the author is typing, dragging or drawing a route.
    pub fn is_mid_edit(&self) -> bool {
        self.text_input.is_some()
            || self.route_tool.is_some()
            || self.cursor.is_dragging()
            || self.waves.timeline.is_dragging()
    }

    /// Ends any drag whose button is no longer held, and returns the edit that it makes. It fails
    /// if a unit was dropped where it doesn't fit.
    pub fn finish_drags(
        &mut self,
        input: &InputState,
        event: InputEvent,
        document: &Document,
    ) -> Result<Option<Request>, Obstacle> {
        self.cursor.end_drag_if_released(input);
        // Any other press ends a bar's drag too, because it might change the wave under it.
        if (!input.is_held(Button::LeftMouse) || event.pressed.is_some())
            && let Some(edit) = self.waves.timeline.finish_drag()
        {
            return Ok(Some(Request::EditIfValid(edit)));
        }
        let inspection = document.inspection();
        self.preview.update(inspection);
        let (Some(mission), Some(board), false) =
            (&inspection.mission, self.preview.board(), self.cursor.is_dragging())
        else {
            return Ok(None);
        };
        let edits = [
            self.map.finish_stroke(mission),
            self.towers.finish_drag(inspection, mission, board)?,
            self.enemies.finish_drag(inspection, mission, board)?,
        ];
        Ok(edits.into_iter().flatten().next().map(Request::Edit))
    }

    /// Lets the Text page's preview of an attack follow the caret, and play on.
    pub fn play_attack(
        &mut self,
        document: &Document,
        frame: &Frame,
        pointer: Option<Vec2>,
        settings: &Settings,
    ) {
        let caret = self.text.caret(document, self.text_input.as_ref());
        let ship_pos = pointer.and_then(TextPage::place_on_field);
        self.text.preview.follow(caret.filter(|_| self.open == Page::Text), document);
        self.text.preview.advance(frame, ship_pos, settings);
    }

    fn shows_attack(&self) -> bool {
        self.open == Page::Text && self.text.preview.is_playing()
    }

    pub fn draw_preview(&mut self, ui: &mut Ui, document: &Document) {
        if self.shows_attack() {
            return self.text.preview.draw(ui.canvas);
        }
        self.preview.update(document.inspection());
        if let Some(mission) = &document.inspection().mission {
            self.preview.set_map(&self.map.with_stroke(&mission.map));
        }
        self.preview.draw(ui.canvas, ui.age);
    }

    pub fn show(&mut self, ui: &mut Ui, project: &Project) -> Vec<Request> {
        let (inspection, mut requests) = (project.document.inspection(), Vec::new());
        if let Some(mission) = &inspection.mission {
            self.waves.selected = self.waves.selected.min(mission.waves.len().saturating_sub(1));
        } else {
            // Only the Text page can show a file that doesn't load.
            self.open = Page::Text;
            self.route_tool = None;
        }
        if let Some(tool) = &mut self.route_tool {
            requests.extend(tool.handle_keys(ui));
        }
        if !self.cursor.is_dragging() {
            requests.extend(top_bar::shortcut(ui, self.open, self.waves.selected));
        }
        requests.extend(top_bar::show(ui, project, self.open, self.waves.selected));
        requests.extend(problem_notice::handle(ui, inspection));
        bars::bottom(ui.canvas);

        if let Some(tool) = &mut self.route_tool {
            let cursor = self.cursor.handle(ui);
            requests.extend(inspection.mission.as_ref().and_then(|it| tool.show(ui, cursor, it)));
        } else {
            self.show_open_page(ui, project, &mut requests);
        }
        problem_notice::draw(ui, self.text.preview.typed_errors().unwrap_or(inspection));
        if !self.cursor.is_dragging() && ui.take_nav(Nav::Back) {
            requests.push(Request::OpenMenu);
        }
        ui.canvas.on(Layer::Interface);
        requests
    }

    fn show_open_page(&mut self, ui: &mut Ui, project: &Project, requests: &mut Vec<Request>) {
        let (document, inspection) = (&project.document, project.document.inspection());
        let covers_field = matches!(self.open, Page::Waves | Page::Mission | Page::Text);
        if covers_field {
            if !self.shows_attack() {
                ui.canvas.fill(FIELD_AREA, theme::NIGHT.faded(0.6));
            }
            ui.is_list = true;
            self.cursor = Cursor::default();
        }
        if self.open == Page::Text {
            return requests.extend(self.text.show(ui, document, &mut self.text_input));
        }
        self.preview.update(inspection);
        let (Some(mission), Some(board)) = (&inspection.mission, self.preview.board()) else {
            return;
        };
        let (text_input, cursor) = (&mut self.text_input, &mut self.cursor);
        let page = &mut PageContext { inspection, mission, text_input, requests, hover_help: None };
        match self.open {
            Page::Map => self.map.show(ui, page, cursor),
            Page::Towers => self.towers.show(ui, page, cursor, &inspection.blueprints, board),
            Page::Enemies => self.enemies.show(ui, page, cursor, &inspection.enemies, board),
            Page::Waves => self.waves.show(ui, page),
            Page::Mission => self.details.show(ui, page, project.path()),
            // This page was shown above, because it needs no mission.
            Page::Text => {}
        }
    }
}
