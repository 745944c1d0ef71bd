//! Watches the file of the mission that is being played, so that saving it restarts the mission.

use crate::{
    content::{error::FileError, mission::Mission},
    editor::watch::Watch,
    run::{Run, driver::Driver, setup::Stage},
};

/// Makes the bots or the script again, for a mission and a seed.
pub type DriverFactory = Box<dyn Fn(&Mission, u64) -> Result<Driver, FileError>>;

pub struct LiveFile {
    watch: Watch,
    /// What is wrong with the file now. Meanwhile the last good version keeps running.
    pub error: Option<FileError>,
}

impl LiveFile {
    pub fn for_run(run: &Run) -> Option<Self> {
        let Stage::File(path) = &run.setup().stage else { return None };
        Some(Self { watch: Watch::new(path.clone()), error: None })
    }

    pub fn has_changed(&mut self) -> bool {
        self.watch.has_changed()
    }

    /// Starts the same setup on the file as it is now. If that fails, it keeps the error.
    pub fn reload(&mut self, old: &Run, make_driver: Option<&DriverFactory>) -> Option<Run> {
        let make_driver = make_driver.filter(|_| !old.has_person());
        let started = Run::start(old.setup().clone(), Driver::people()).and_then(|run| {
            let Some(make_driver) = make_driver else { return Ok(run) };
            Ok(run.restart(make_driver(&run.sim.mission, run.setup().seed)?))
        });
        started.map_err(|error| self.error = Some(error)).ok()
    }
}
