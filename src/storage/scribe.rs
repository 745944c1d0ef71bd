//! The thread that does all compressing and writing, in order, so that no frame waits for a disk.

use std::{
    collections::HashSet,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

/// It may leave warnings for the player.
type Job = Box<dyn FnOnce(&mut Vec<String>) + Send>;

pub struct Scribe {
    jobs: Sender<Job>,
    warnings: Receiver<String>,
}

impl Scribe {
    pub fn start() -> Self {
        let ((jobs, waiting), (warn, warnings)) = (mpsc::channel::<Job>(), mpsc::channel());
        thread::spawn(move || {
            // A full disk fails every autosave, and once is enough to hear of it.
            let mut said = HashSet::new();
            for job in waiting {
                let mut warnings = Vec::new();
                job(&mut warnings);
                for warning in warnings.into_iter().filter(|it| said.insert(it.clone())) {
                    let _ = warn.send(warning); // The game has closed, if nobody is listening.
                }
            }
        });
        Self { jobs, warnings }
    }

    pub fn give(&self, job: impl FnOnce(&mut Vec<String>) + Send + 'static) {
        // Only a panic ends the thread early, and that has been reported already.
        let _ = self.jobs.send(Box::new(job));
    }

    /// Returns once every job given so far is done.
    pub fn wait(&self) {
        let (pending, done) = mpsc::channel::<()>();
        self.give(move |_| drop(pending));
        let _ = done.recv();
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.try_iter()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.wait();
    }
}
