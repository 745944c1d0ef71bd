//! Which language the player reads.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    English,
    /// Accented English that is 40% longer, for testing layouts
    Pseudo,
}

thread_local! {
    // Each thread has its own, so that tests in different languages can run side by side.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Call this on the thread that draws the interface.
    pub fn make_current(self) {
        CURRENT.set(self);
    }
}
