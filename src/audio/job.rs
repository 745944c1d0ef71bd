//! Runs synthesis on a thread of its own, so that no frame waits for it.

use std::thread::{Builder, JoinHandle};

/// What to do about a job that is not finished.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WaitMode {
    Poll,
    Wait,
}

pub struct Job<T>(Option<std::io::Result<JoinHandle<Result<T, String>>>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> Result<T, String> + Send + 'static) -> Self {
        Self(Some(Builder::new().name("synthesis".into()).spawn(work)))
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    /// Returns the result of a finished job, once. Before and after that it returns None.
    pub fn collect(&mut self, wait_mode: WaitMode) -> Result<Option<T>, String> {
        let is_running = matches!(&self.0, Some(Ok(thread)) if !thread.is_finished());
        let Some(thread) = self.0.take_if(|_| !is_running || wait_mode == WaitMode::Wait) else {
            return Ok(None);
        };
        let thread = thread.map_err(|why| format!("synthesis could not start: {why}"))?;
        thread.join().map_err(|_| "synthesis broke off")?.map(Some)
    }
}
