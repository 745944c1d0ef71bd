//! `starpicket`, and `starpicket play`.

use super::{Failure, crash, options::RunOptions, terminal};
use crate::{
    app::App,
    platform,
    run::setup::fresh_seed,
    storage::{Folders, Profile},
};

pub fn title() -> Result<(), Failure> {
    let desktop = platform::Desktop::open()?;
    show(desktop, &mut App::at_title(Profile::open(Folders::of_user()))?)
}

pub fn mission(options: &RunOptions) -> Result<(), Failure> {
    let mut run = options.start(fresh_seed())?;
    let desktop = platform::Desktop::open()?;
    options.start_trace(&mut run)?;
    let mut app = App::with_run(Profile::open(Folders::of_user()), run);
    let players = options.clone();
    app.context.make_driver = Some(Box::new(move |mission, seed| players.driver(mission, seed)));
    app.context.last_tick = options.ticks;
    show(desktop, &mut app)?;

    app.run().into_iter().try_for_each(|run| options.write_recording(run))?;
    if let Some(path) = &options.screenshot {
        let settings = app.context.profile.settings.clone();
        platform::screenshot(path, &settings, |canvas| app.draw_on(canvas))?;
    }
    app.run().into_iter().try_for_each(|run| options.print_summary(run))
}

/// Runs the window until the player quits.
pub fn show(desktop: platform::Desktop, app: &mut App) -> Result<(), Failure> {
    let result = crash::catch(|| desktop.run(app)).unwrap_or_else(|| {
        app.context.profile.save();
        Err(crash::report(app.current_run(), app.context.profile.data_folder.as_deref()))
    });
    // The last save is made after the window has closed, so its failure can only be printed.
    for warning in app.context.profile.take_warnings() {
        warning.to_string().lines().for_each(|line| terminal::warn(&format!("starpicket: {line}")));
    }
    result
}
