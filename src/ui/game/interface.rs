//! What lies over the field, in play or in a replay, and what the player asks of it.

use super::{
    Audience, Exit, Game, Request, build_bar, ghost, status_bar, tower_panel, viewer::Command,
    viewer_bar,
};
use crate::{
    audio::UiSound,
    controls::{
        bindings::Action,
        buttons::{Button, Pad},
        state::{InputEvent, InputState, Nav},
    },
    draw::{Canvas, Layer},
    sim::input::Order,
    ui::{
        prompts::Phrase,
        widgets::{Focus, SMALL, Ui},
    },
};
use glam::vec2;

impl Game {
    /// Draws the bars, the cursor and the rest, and answers a gesture.
    pub fn interface(
        &mut self,
        canvas: &mut Canvas,
        input: &InputState,
        event: InputEvent,
        audience: &mut Audience,
    ) -> Option<Exit> {
        if self.viewer.is_some() {
            self.in_replay(Ui::new(canvas, input, event, None), audience)
        } else {
            self.in_play(canvas, input, event, audience).then_some(Exit::Menu)
        }
    }

    /// What decides which buttons are where, for telling whether a click has changed that.
    pub fn layout(&self) -> impl PartialEq + use<> {
        let sim = &self.run.sim;
        let tower =
            self.hand.inspected(sim).map(|it| (it.form, it.tower.as_ref().map(|it| it.value)));
        (self.hand.holding.clone(), tower, sim.world.waves.begun)
    }

    fn in_replay(&mut self, mut ui: Ui, audience: &mut Audience) -> Option<Exit> {
        let (sim, viewer) = (&self.run.sim, self.viewer.as_mut()?);
        self.notices.draw(&mut ui, sim, self.tempo, self.scene.time());
        status_bar::readings(ui.canvas, sim);
        let command = viewer_bar::show(&mut ui, viewer, &self.run);
        ui.sound = command.map(|_| UiSound::Move);
        ui.finish(audience.mixer.as_deref_mut());
        viewer.obey(command?, &self.run);
        self.seek();
        match command? {
            Command::Step => self.steps_owed += 1,
            Command::TakeOver => return Some(Exit::TakeOver),
            Command::Leave => return Some(Exit::Menu),
            _ => {}
        }
        None
    }

    /// Says whether to open the menu.
    fn in_play(
        &mut self,
        canvas: &mut Canvas,
        input: &InputState,
        event: InputEvent,
        audience: &mut Audience,
    ) -> bool {
        let (sim, time) = (&self.run.sim, self.scene.time());
        // A pad has no keys to spare, so it works the tower panel as a menu.
        let works_panel =
            input.uses_pad && self.hand.inspected(sim).is_some() && !self.hand.is_routing();
        if !works_panel {
            self.panel_focus = Focus::default();
        }
        let is_flying = matches!(event.nav, Some(Nav::Move(_))) && event.action.is_none();
        let event = if is_flying { InputEvent::default() } else { event };
        let mut ui = Ui::new(canvas, input, event, works_panel.then_some(&mut self.panel_focus));
        let mut requests = Vec::new();

        self.notices.draw(&mut ui, sim, self.tempo, time);
        if let Some(tutorial) = &self.tutorial {
            tutorial.draw(&mut ui, sim);
        }
        if self.is_play_test {
            let way_back = [Phrase::Cap("F5"), Phrase::Words("Back to the editor")];
            ui.banner_prompt(&way_back, vec2(98.0, 616.0), SMALL);
        }
        let is_counting_down = self.countdown.is_running() && !self.tempo.is_planning;
        if is_counting_down {
            self.countdown.draw(&mut ui, sim);
        }
        requests.extend(status_bar::show(&mut ui, sim, self.tempo, &audience.profile.settings));
        build_bar::show(&mut ui, sim, &mut self.hand);
        if self.run.has_person() && !self.run.is_over() {
            ghost::draw(ui.canvas, sim, &self.hand, time);
            let order = tower_panel::show(&mut ui, sim, &mut self.hand, &mut self.panel);
            requests.extend(order.map(Request::Order));
            if !works_panel || ui.event.nav.is_none_or(|nav| nav == Nav::Back) {
                requests.extend(
                    self.hand
                        .answer(&mut ui, sim, self.tempo.is_planning)
                        .into_iter()
                        .map(Request::Order),
                );
            }
        }
        requests.extend(by_key(ui.event));
        if is_counting_down {
            // Enter chose the wave, and a second press must not call the next one.
            requests.retain(|request| !matches!(request, Request::Order(Order::NextWave)));
        }
        ui.canvas.on(Layer::Interface);
        ui.finish(audience.mixer.as_deref_mut());
        requests.into_iter().filter(|request| self.grant(request, audience)).count() > 0
    }

    /// Says whether it was for the menu.
    fn grant(&mut self, request: &Request, audience: &mut Audience) -> bool {
        let switch = match request {
            Request::Menu => return true,
            Request::Order(order) => {
                self.order(order, audience);
                return false;
            }
            Request::Toggle(Action::Plan) => &mut self.tempo.is_planning,
            Request::Toggle(Action::FastForward) => &mut self.tempo.is_fast,
            Request::Toggle(_) => &mut audience.profile.settings.auto_fire,
        };
        *switch = !*switch;
        if let Some(mixer) = &mut audience.mixer {
            mixer.click(if *switch { UiSound::Accept } else { UiSound::Back });
        }
        false
    }
}

fn by_key(event: InputEvent) -> Option<Request> {
    match event.action {
        Some(Action::NextWave) => Some(Request::Order(Order::NextWave)),
        Some(action @ (Action::Plan | Action::FastForward | Action::AutoFire)) => {
            Some(Request::Toggle(action))
        }
        _ if event.pressed == Some(Button::Pad(Pad::B)) => None,
        _ => (event.nav == Some(Nav::Back)).then_some(Request::Menu),
    }
}
