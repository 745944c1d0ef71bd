//! `starpicket sim`.

use super::{Failure, options::RunOptions};
use crate::{
    content::quantity::TICKS_PER_SECOND,
    sim::input::Controls,
    storage::Profile,
    ui::{app::App, game::Game},
};

const AN_HOUR: u32 = 60 * 60 * TICKS_PER_SECOND;

pub fn run(options: &RunOptions) -> Result<(), Failure> {
    let (setup, mut run) = options.start(1)?;
    options.start_trace(&mut run)?;
    let mut app = App::in_mission(Profile::default(), Game::new(setup, run));
    app.game.last_tick = Some(options.ticks.unwrap_or(AN_HOUR));
    while !app.game.is_spent() {
        // Only a picture needs the explosions kept up to date.
        match options.screenshot {
            Some(_) => app.skip()?,
            None => app.game.run.tick(Controls::default())?,
        }
    }
    options.finish(&mut app)
}
