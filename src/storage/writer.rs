//! The thread that does all compressing and writing, so that no frame waits for a disk.
//! A job that fails is tried again: every few seconds, with every later job, and at the end.

use std::{
    collections::HashSet,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

const RETRY_EVERY: Duration = Duration::from_secs(5);

/// What a job writes. A newer job with the same target replaces one that is still waiting.
#[derive(PartialEq)]
pub enum Target {
    Settings,
    Progress,
    /// By its file's name.
    Run(String),
    Pruning,
}

/// It may leave warnings for the player, and an error is one too.
type Job = Box<dyn FnMut(&mut Vec<String>) -> Result<(), String> + Send>;

enum Message {
    Do(Target, Job),
    /// The sender is dropped once every job has had a try.
    Flush(Sender<()>),
}

pub struct WriterThread {
    messages: Sender<Message>,
    warnings: Receiver<String>,
}

impl WriterThread {
    pub fn start() -> Self {
        let ((messages, inbox), (warn, warnings)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || work(&inbox, &warn));
        Self { messages, warnings }
    }

    pub fn give(
        &self,
        target: Target,
        job: impl FnMut(&mut Vec<String>) -> Result<(), String> + Send + 'static,
    ) {
        self.send(Message::Do(target, Box::new(job)));
    }

    /// Returns once every job given so far is done, or has failed once more.
    pub fn wait(&self) {
        let (pending, done) = mpsc::channel();
        self.send(Message::Flush(pending));
        let _ = done.recv();
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.try_iter()
    }

    fn send(&self, message: Message) {
        // Only a panic ends the thread early, and that has been reported already.
        let _ = self.messages.send(message);
    }
}

impl Drop for WriterThread {
    fn drop(&mut self) {
        self.wait();
    }
}

fn work(inbox: &Receiver<Message>, warn: &Sender<String>) {
    let mut jobs: Vec<(Target, Job)> = Vec::new();
    // A full disk fails every try, and once is enough to hear of it.
    let (mut said, mut was_failing) = (HashSet::new(), false);
    loop {
        let first = match inbox.recv_timeout(RETRY_EVERY) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let mut waiters = Vec::new();
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Flush(waiter) => waiters.push(waiter),
                Message::Do(target, job) => {
                    jobs.retain(|(older, _)| *older != target);
                    jobs.push((target, job));
                }
            }
        }
        let mut warnings = Vec::new();
        jobs.retain_mut(|(_, job)| job(&mut warnings).map_err(|why| warnings.push(why)).is_err());
        for warning in warnings.into_iter().filter(|it| said.insert(it.clone())) {
            let _ = warn.send(warning); // The game has closed, if nobody is listening.
        }
        // Once the trouble is over, the same trouble is news again.
        if std::mem::replace(&mut was_failing, !jobs.is_empty()) && !was_failing {
            said.clear();
        }
    }
}
