//! `starpicket sim`.

use super::{Failure, options::RunOptions, rescue};
use crate::{
    content::quantity::TICKS_PER_SECOND,
    sim::input::Controls,
    storage::Profile,
    ui::{app::App, game::Game},
};

const AN_HOUR: u32 = 60 * 60 * TICKS_PER_SECOND;

pub fn run(options: &RunOptions) -> Result<(), Failure> {
    let mut run = options.start(1)?;
    options.start_trace(&mut run)?;
    let next_hour = (run.sim.world.tick / AN_HOUR + 1) * AN_HOUR;
    let mut app = App::in_mission(Profile::default(), Game::new(run));
    app.game.last_tick = Some(options.ticks.unwrap_or(next_hour));
    rescue::guard(&mut app, |app| {
        while !app.game.is_spent() {
            // Only a picture needs the explosions kept up to date.
            match options.screenshot {
                Some(_) => app.skip()?,
                None => app.game.run.tick(Controls::default())?,
            }
        }
        options.finish(app)
    })
}
