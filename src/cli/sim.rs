//! `starpicket sim`.

use super::{Failure, options::RunOptions, rescue};
use crate::{
    content::quantity::Seconds,
    storage::Profile,
    ui::{app::App, game::Game},
};

pub fn run(options: &RunOptions) -> Result<(), Failure> {
    let mut run = options.start(1)?;
    options.start_trace(&mut run)?;
    let next_hour = (run.sim.world.tick + 1).next_multiple_of(Seconds::HOUR.ticks());
    let mut app = App::in_mission(Profile::default(), Game::new(run));
    app.game.last_tick = Some(options.ticks.unwrap_or(next_hour));
    rescue::guard(&mut app, |app| {
        while !app.game.is_spent() {
            // Only a picture needs the explosions kept up to date.
            match options.screenshot {
                Some(_) => app.skip()?,
                None => app.game.run.tick(&[])?,
            }
        }
        options.finish(app)
    })
}
