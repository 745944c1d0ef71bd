//! `starpicket`, and `starpicket play`.

use super::{Failure, options::RunOptions, rescue, terminal};
use crate::{
    platform,
    run::setup::fresh_seed,
    storage::{Folders, Profile},
    ui::{app::App, game::Game},
};

pub fn title() -> Result<(), Failure> {
    let desktop = platform::Desktop::open()?;
    show(desktop, &mut App::at_title(Profile::open(Folders::of_user()))?)
}

pub fn mission(options: &RunOptions) -> Result<(), Failure> {
    let mut run = options.start(fresh_seed())?;
    let desktop = platform::Desktop::open()?;
    options.start_trace(&mut run)?;
    let mut game = Game::new(run);
    game.last_tick = options.ticks;
    let mut app = App::in_mission(Profile::open(Folders::of_user()), game);
    let players = options.clone();
    app.recast = Some(Box::new(move |mission, seed| players.driver(mission, seed)));
    show(desktop, &mut app)?;
    options.finish(&mut app)
}

pub fn show(desktop: platform::Desktop, app: &mut App) -> Result<(), Failure> {
    let ended = rescue::guard(app, |app| desktop.run(app));
    // The last save came too late for the screen to tell of its failure.
    for warning in app.profile.take_warnings() {
        warning.to_string().lines().for_each(|line| terminal::warn(&format!("starpicket: {line}")));
    }
    ended
}
