//! Everything that lies over the field in play. It only reads the run, and returns requests.

use super::{
    build_bar,
    countdown::Countdown,
    cursor::BuildCursor,
    ghost,
    notices::Notices,
    request::{Request, Toggles},
    status_bar,
    tower_panel::{self, TowerPanel},
    tutorial::Tutorial,
};
use crate::{
    controls::{
        bindings::Action,
        buttons::Key,
        state::{InputEvent, Nav},
    },
    run::Run,
    screens::screen::Frame,
    session::Session,
    sim::{Sim, input::Order},
    storage::settings::Settings,
    tr,
    ui::widgets::{BODY, Focus, SMALL, Ui},
    view::{projection::FIELD_AREA, theme},
};
use glam::vec2;

pub struct Hud {
    pub toggles: Toggles,
    pub cursor: BuildCursor,
    pub countdown: Countdown,
    pub notices: Notices,
    pub tutorial: Option<Tutorial>,
    panel: Option<TowerPanel>,
    /// Only a pad uses it, since the keys fly the ship.
    panel_focus: Focus,
}

impl Hud {
    pub fn new(run: &Run) -> Self {
        let has_tutorial = run.sim.mission.tutorial && run.has_person();
        Self {
            toggles: Toggles::default(),
            cursor: BuildCursor::new(&run.sim),
            countdown: Countdown::default(),
            notices: Notices::default(),
            tutorial: has_tutorial.then(|| Tutorial::caught_up_with(run)),
            panel: None,
            panel_focus: Focus::default(),
        }
    }

    /// Gives the orders of a wall that a stick is dragging out.
    pub fn update(&mut self, frame: &Frame, sim: &Sim) -> Vec<Order> {
        self.notices.advance(frame.seconds());
        self.cursor.update(frame, sim, self.toggles.is_planning)
    }

    /// All that decides which buttons are where, for telling whether a click has moved any.
    pub fn layout(&self, sim: &Sim) -> impl PartialEq + use<> {
        let tower = self.cursor.selected_tower(sim);
        let tower = tower.map(|unit| (unit.form, unit.tower.as_ref().map(|tower| tower.value)));
        (self.cursor.tool.clone(), tower, sim.world.waves.begun)
    }

    /// Draws the HUD, and gives what the event in `screen_ui` asks for.
    pub fn show(
        &mut self,
        screen_ui: &mut Ui,
        session: &Session,
        settings: &Settings,
        time: f32,
    ) -> Vec<Request> {
        let (run, sim) = (&session.run, &session.run.sim);
        let Ui { input, event, .. } = *screen_ui;
        // A pad has no buttons to spare, so it works the tower panel like a menu.
        let has_panel = self.cursor.selected_tower(sim).is_some() && !self.cursor.is_routing();
        let is_pad_in_panel = input.uses_pad && has_panel;
        if !is_pad_in_panel {
            self.panel_focus = Focus::default();
        }
        // The left stick only flies the ship, and must not move the panel's focus.
        let is_flying = matches!(event.nav, Some(Nav::Move(_))) && event.action.is_none();
        let event = if is_flying { InputEvent::default() } else { event };
        let focus = is_pad_in_panel.then_some(&mut self.panel_focus);
        let mut ui = Ui::new(screen_ui.canvas, input, event, focus);

        self.notices.draw(&mut ui, sim, time);
        if self.toggles.is_planning {
            draw_planning(&mut ui);
        }
        if let Some(tutorial) = &self.tutorial {
            tutorial.draw(&mut ui, sim);
        }
        if session.is_play_test() {
            let text = tr!("play-test-way-back", key = ui.cap(Key::F5));
            let half_width = ui.prompt_width(&text, SMALL) / 2.0;
            ui.banner_prompt(&text, vec2(28.0 + half_width, 616.0), SMALL);
        }
        let is_counting_down = self.countdown.is_running() && !self.toggles.is_planning;
        if is_counting_down {
            self.countdown.draw(&mut ui, sim);
        }
        let mut requests = Vec::from_iter(status_bar::show(&mut ui, run, self.toggles, settings));
        build_bar::show(&mut ui, sim, &mut self.cursor);
        if run.has_person() && !run.is_over() {
            ghost::draw(ui.canvas, sim, &self.cursor, time);
            let order = tower_panel::show(&mut ui, sim, &mut self.cursor, &mut self.panel);
            requests.extend(order.map(Request::Order));
            let is_for_panel = is_pad_in_panel && ui.event.nav.is_some_and(|nav| nav != Nav::Back);
            if !ui.event.is_empty() && !is_for_panel {
                let orders = self.cursor.handle(&mut ui, sim, self.toggles.is_planning);
                requests.extend(orders.into_iter().map(Request::Order));
            }
        }
        requests.extend(Request::from_key(ui.event));
        if is_counting_down {
            // Enter chose the wave to rewind to, so a second press must not call the next one.
            requests.retain(|request| !matches!(request, Request::Order(Order::NextWave)));
        }
        if self.countdown.is_running() || run.is_over() {
            requests.retain(|request| !matches!(request, Request::Order(Order::Special)));
        }
        screen_ui.sound = ui.finish();
        requests
    }
}

fn draw_planning(ui: &mut Ui) {
    ui.canvas.panel(FIELD_AREA.grown(-2.0), 4.0, theme::CYAN.faded(0.0), theme::CYAN.faded(0.7));
    let text = tr!("play-planning", key = ui.cap(Action::Plan));
    ui.banner_prompt(&text, vec2(640.0, 104.0), BODY);
}
