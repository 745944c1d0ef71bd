//! The thread that does all compressing and writing, so that play never waits for the disk.
//! A failed job is retried every few seconds, whenever another job arrives, and on exit.

use crate::words::Message;
use std::{
    collections::HashSet,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

const RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// What a job writes. A newer job with the same target replaces one that is still waiting.
#[derive(PartialEq)]
pub enum Target {
    Settings,
    Progress,
    /// Holds the run file's name.
    Run(String),
    Pruning,
}

/// A job can add warnings for the player. If it fails, its error is shown as a warning too.
type Job = Box<dyn FnMut(&mut Vec<Message>) -> Result<(), Message> + Send>;

enum Command {
    Run(Target, Job),
    /// The thread drops this sender once it has tried every job.
    Flush(Sender<()>),
}

pub struct WriterThread {
    commands: Sender<Command>,
    warnings: Receiver<Message>,
}

impl WriterThread {
    pub fn start() -> Self {
        let (commands, command_receiver) = mpsc::channel();
        let (warning_sender, warnings) = mpsc::channel();
        thread::spawn(move || run_jobs(&command_receiver, &warning_sender));
        Self { commands, warnings }
    }

    pub fn queue(
        &self,
        target: Target,
        job: impl FnMut(&mut Vec<Message>) -> Result<(), Message> + Send + 'static,
    ) {
        self.send(Command::Run(target, Box::new(job)));
    }

    /// Blocks until every queued job has either succeeded or failed once more.
    pub fn wait(&self) {
        let (sender, receiver) = mpsc::channel();
        self.send(Command::Flush(sender));
        // Nothing is ever sent, so this returns an error as soon as the sender is dropped.
        let _ = receiver.recv();
    }

    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        self.warnings.try_iter()
    }

    fn send(&self, command: Command) {
        // This fails only if the thread has panicked, and the panic has been reported already.
        let _ = self.commands.send(command);
    }
}

impl Drop for WriterThread {
    fn drop(&mut self) {
        self.wait();
    }
}

fn run_jobs(commands: &Receiver<Command>, warning_sender: &Sender<Message>) {
    let mut jobs: Vec<(Target, Job)> = Vec::new();
    // On a full disk every retry fails in the same way, so each warning is sent only once.
    let mut already_sent = HashSet::new();
    loop {
        let was_failing = !jobs.is_empty();
        let first = match commands.recv_timeout(RETRY_INTERVAL) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let mut waiters = Vec::new();
        for command in first.into_iter().chain(commands.try_iter()) {
            match command {
                Command::Flush(waiter) => waiters.push(waiter),
                Command::Run(target, job) => {
                    jobs.retain(|(older, _)| *older != target);
                    jobs.push((target, job));
                }
            }
        }
        let mut warnings = Vec::new();
        jobs.retain_mut(|(_, job)| {
            job(&mut warnings).map_err(|error| warnings.push(error)).is_err()
        });
        for warning in warnings {
            if already_sent.insert(warning.clone()) {
                // This fails only if the game has closed, and then there is nobody to warn.
                let _ = warning_sender.send(warning);
            }
        }
        // Writing works again, so the player should be warned if the same failure comes back.
        if was_failing && jobs.is_empty() {
            already_sent.clear();
        }
    }
}
