//! `starpicket sim`.

use super::{Failure, crash, options::RunOptions};
use crate::{
    content::quantity::Seconds,
    controls::state::{InputEvent, InputState},
    platform,
    run::Run,
    screens::{
        play::Play,
        screen::{Context, Screen},
    },
    session::Session,
    storage::settings::Settings,
    ui::widgets::Ui,
};
use std::{io, path::Path};

pub fn run(options: &RunOptions) -> Result<(), Failure> {
    let mut run = options.start(1)?;
    options.start_trace(&mut run)?;
    let next_hour = (run.sim.world.tick + 1).next_multiple_of(Seconds::HOUR.ticks());
    let last_tick = options.ticks.unwrap_or(next_hour);
    if let Some(path) = &options.screenshot {
        return run_for_picture(run, last_tick, path, options);
    }
    let played = crash::catch(|| -> io::Result<()> {
        while !run.has_reached(last_tick) {
            run.tick(&[])?;
        }
        Ok(())
    });
    played.ok_or_else(|| crash::report(Some(&run), None))??;
    options.write_recording(&run)?;
    options.print_summary(&run)
}

/// A picture needs the explosions and the HUD kept up to date, so this runs on the play screen.
fn run_for_picture(
    run: Run,
    last_tick: u32,
    path: &Path,
    options: &RunOptions,
) -> Result<(), Failure> {
    let mut screen = Play::new(Session::new(run));
    let context = &mut Context { last_tick: Some(last_tick), ..Context::default() };
    let played = crash::catch(|| {
        while !screen.session.run.has_reached(last_tick) {
            screen.step(context)?;
        }
        options.write_recording(&screen.session.run)?;
        platform::screenshot(path, &Settings::default(), |canvas| {
            let input = InputState::default();
            screen.draw(&mut Ui::new(canvas, &input, InputEvent::default(), None), context);
        })
    });
    played.ok_or_else(|| crash::report(Some(&screen.session.run), None))??;
    options.print_summary(&screen.session.run)
}
