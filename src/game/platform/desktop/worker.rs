//! A thread that owns something slow and does jobs on it in order, off the frame.
//!
//! Bevy's task pools have a single thread each on a small machine, where a long search would hold
//! up everything else.

use std::thread::JoinHandle;
use std::time::Duration;

use crossbeam_channel::{Sender, unbounded};

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

pub struct Worker<T> {
    jobs: Option<Sender<Job<T>>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(owned: T) -> Self {
        Self::resting(owned, Duration::MAX, |_| {})
    }

    /// Calls `rest` once whenever no job has come for `quiet` after the last.
    pub fn resting(mut owned: T, quiet: Duration, rest: fn(&mut T)) -> Self {
        let (jobs, queue) = unbounded::<Job<T>>();
        let thread = std::thread::spawn(move || {
            for first in &queue {
                first(&mut owned);
                while let Ok(job) = queue.recv_timeout(quiet) {
                    job(&mut owned);
                }
                rest(&mut owned);
            }
        });
        Self {
            jobs: Some(jobs),
            thread: Some(thread),
        }
    }

    pub fn run(&self, job: impl FnOnce(&mut T) + Send + 'static) {
        let sent = self
            .jobs
            .as_ref()
            .is_some_and(|jobs| jobs.send(Box::new(job)).is_ok());
        assert!(sent, "a background job has panicked");
    }

    /// Waits for the jobs so far.
    #[cfg(any(test, feature = "dev"))]
    pub fn flush(&self) {
        let (done, wait) = unbounded();
        self.run(move |_| done.send(()).unwrap_or_default());
        wait.recv().unwrap_or_default();
    }
}

/// Finishes the jobs that are queued, so that the last move is saved before the program ends.
impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            thread.join().unwrap_or_default();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rests_after_a_job_and_then_takes_more() {
        let (post, inbox) = unbounded();
        let worker = Worker::resting(post, Duration::ZERO, |post| post.send("rest").unwrap());
        for _ in 0..2 {
            worker.run(|post| post.send("job").unwrap());
            assert!(inbox.iter().take(2).eq(["job", "rest"]));
        }
    }
}
