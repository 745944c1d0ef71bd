//! The open screens, from the bottom up. Only the top one gets input.

use crate::{
    controls::state::{InputEvent, InputState},
    draw::{Canvas, Layer},
    run::Run,
    screens::screen::{Backdrop, Screen},
    ui::widgets::{Focus, Ui},
};
use std::any::Any;

pub struct StackEntry {
    pub screen: Box<dyn Screen>,
    /// Seconds that it has spent on top.
    pub age: f32,
    focus: Focus,
}

impl StackEntry {
    /// The screen, and the widgets' state for one pass over it.
    pub fn ui<'a>(
        &'a mut self,
        canvas: &'a mut Canvas,
        input: &'a InputState,
        event: InputEvent,
    ) -> (&'a mut dyn Screen, Ui<'a>) {
        let mut ui = Ui::new(canvas.on(Layer::Interface), input, event, Some(&mut self.focus));
        ui.age = self.age;
        (&mut *self.screen, ui)
    }

    fn downcast<S: Screen>(&self) -> Option<&S> {
        (&*self.screen as &dyn Any).downcast_ref()
    }
}

/// It is empty only in the middle of a change of screens.
#[derive(Default)]
pub struct ScreenStack(Vec<StackEntry>);

impl ScreenStack {
    pub fn push(&mut self, screen: Box<dyn Screen>) {
        let focus = Focus::on(screen.first_focus());
        self.0.push(StackEntry { screen, age: 0.0, focus });
    }

    pub fn pop(&mut self) -> Option<Box<dyn Screen>> {
        self.0.pop().map(|open| open.screen)
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut StackEntry> {
        self.0.iter_mut()
    }

    pub fn top(&self) -> &StackEntry {
        self.0.last().expect("a screen is open")
    }

    pub fn top_mut(&mut self) -> &mut StackEntry {
        self.0.last_mut().expect("a screen is open")
    }

    /// The top screen, if it is of this type.
    pub fn top_as<S: Screen>(&self) -> Option<&S> {
        self.0.last()?.downcast()
    }

    /// The open screen of this type, if there is one.
    pub fn find<S: Screen>(&self) -> Option<&S> {
        self.0.iter().find_map(StackEntry::downcast)
    }

    pub fn find_mut<S: Screen>(&mut self) -> Option<&mut S> {
        self.0.iter_mut().find_map(|open| (&mut *open.screen as &mut dyn Any).downcast_mut())
    }

    /// The lowest visible screen. Any above it are overlays, such as the pause menu.
    pub fn base(&self) -> &dyn Screen {
        &*self.0[self.base_index()].screen
    }

    pub fn base_mut(&mut self) -> &mut dyn Screen {
        let base = self.base_index();
        &mut *self.0[base].screen
    }

    /// The base, and then the top screen if that is an overlay. One overlay hides another.
    pub fn visible_mut(&mut self) -> impl Iterator<Item = &mut StackEntry> {
        let base = self.base_index();
        let mut screens = self.0[base..].iter_mut();
        [screens.next(), screens.next_back()].into_iter().flatten()
    }

    pub fn run(&self) -> Option<&Run> {
        self.0.iter().find_map(|open| open.screen.run())
    }

    fn base_index(&self) -> usize {
        let is_opaque = |open: &StackEntry| open.screen.backdrop() != Backdrop::ScreenBeneath;
        self.0.iter().rposition(is_opaque).unwrap_or(0)
    }
}
