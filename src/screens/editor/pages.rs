//! Whichever page is open, between the editor's two bars.

use super::{
    bench::{Bench, Target},
    cursor::Cursor,
    details::DetailsPage,
    map::MapPage,
    preview::Preview,
    request::{Page, Request},
    routing::Routing,
    text::TextPage,
    top_bar,
    units::UnitsPage,
    waves::WavesPage,
};
use crate::{
    controls::state::Nav,
    draw::Layer,
    editor::{document::Document, project::Project},
    geometry::collision::Rect,
    ui::{
        bars,
        fields::Entry,
        widgets::{LABEL, SMALL, Ui},
    },
    view::{projection::FIELD_AREA, theme},
};
use glam::vec2;

pub struct Pages {
    pub open: Page,
    pub entry: Option<Entry<Target>>,
    /// While there is one, it has the field in place of the page.
    pub routing: Option<Routing>,
    pub waves: WavesPage,
    pub text: TextPage,
    map: MapPage,
    towers: UnitsPage,
    enemies: UnitsPage,
    details: DetailsPage,
    pub cursor: Cursor,
    preview: Preview,
}

impl Pages {
    pub fn new(document: &Document) -> Self {
        let mut text = TextPage::default();
        text.show_problem(document);
        Self {
            open: Page::Map,
            entry: None,
            routing: None,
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

    pub fn draw_field(&mut self, ui: &mut Ui, document: &Document) {
        self.preview.follow(document.inspection());
        if let Some(mission) = &document.inspection().mission {
            self.preview.paint(&self.map.painted(&mission.map));
        }
        self.preview.draw(ui.canvas, ui.age);
    }

    pub fn show(&mut self, ui: &mut Ui, project: &Project) -> Vec<Request> {
        let (document, mut requests) = (&project.document, Vec::new());
        match &document.inspection().mission {
            Some(it) => self.waves.wave = self.waves.wave.min(it.waves.len().saturating_sub(1)),
            None => (self.open, self.routing, self.cursor) = (Page::Text, None, Cursor::default()),
        }
        let is_routed = self.routing.as_mut().is_some_and(|routing| routing.answer_keys(ui));
        if !self.cursor.is_dragging() {
            requests.extend(top_bar::shortcut(ui, self.open, self.waves.wave));
        }
        requests.extend(top_bar::show(ui, project, self.open, self.waves.wave));
        requests.extend(top_bar::click_on_problem(ui, document.inspection()));
        bars::bottom(ui.canvas);

        let is_routed = match &mut self.routing {
            Some(routing) => {
                let touch = self.cursor.follow(ui);
                routing.show(ui, touch) || is_routed
            }
            None => {
                self.page(ui, project, &mut requests);
                false
            }
        };
        top_bar::first_problem(ui, document.inspection());
        if is_routed {
            requests.push(Request::FinishRoute);
        } else if !self.cursor.is_dragging() && ui.take_nav(Nav::Back) {
            requests.push(Request::OpenMenu);
        }
        ui.canvas.on(Layer::Interface);
        requests
    }

    fn page(&mut self, ui: &mut Ui, project: &Project, requests: &mut Vec<Request>) {
        let (document, inspection) = (&project.document, project.document.inspection());
        let is_form = matches!(self.open, Page::Waves | Page::Mission | Page::Text);
        if is_form {
            ui.canvas.fill(FIELD_AREA, theme::NIGHT.faded(0.6));
            (ui.is_list, self.cursor) = (true, Cursor::default());
        }
        self.preview.follow(inspection);
        let (Some(mission), Some(sim), false) =
            (&inspection.mission, &self.preview.sim, self.open == Page::Text)
        else {
            return requests.extend(self.text.show(ui, document, &mut self.entry));
        };
        let bench =
            &mut Bench { inspection, mission, entry: &mut self.entry, requests, help: None };
        let mut place = |page: &mut UnitsPage, kinds, ui: &mut Ui, bench: &mut Bench| {
            page.answer_keys(ui, bench);
            let touch = self.cursor.follow(ui);
            page.show(ui, bench, (kinds, &sim.board), touch);
        };
        match self.open {
            Page::Towers => place(&mut self.towers, &inspection.blueprints, ui, bench),
            Page::Enemies => place(&mut self.enemies, &inspection.enemies, ui, bench),
            Page::Map => {
                let touch = self.cursor.follow(ui);
                self.map.show(ui, bench, touch);
            }
            Page::Waves => self.waves.show(ui, bench),
            Page::Mission | Page::Text => {
                self.details.show(ui, bench);
                whereabouts(ui, project);
            }
        }
    }
}

fn whereabouts(ui: &mut Ui, project: &Project) {
    let words = match project.path() {
        Some(path) => format!("{}\nTo share the mission, send this one file.", path.display()),
        None => {
            "None yet. Saving makes one among your custom missions, named after this one.".into()
        }
    };
    ui.canvas.text("FILE", vec2(20.0, 656.0), LABEL);
    ui.canvas.paragraph(&words, Rect::new(20.0, 668.0, 880.0, 40.0), SMALL.coloured(theme::TEXT));
}
