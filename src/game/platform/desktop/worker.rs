//! A thread that owns something slow and does jobs on it in order, off the frame.
//!
//! Bevy's task pools have a single thread each on a small machine, where a long search would hold
//! up everything else.

use std::thread::JoinHandle;

use crossbeam_channel::{Sender, unbounded};

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

pub struct Worker<T> {
    jobs: Option<Sender<Job<T>>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(mut owned: T) -> Self {
        let (jobs, queue) = unbounded::<Job<T>>();
        let thread = std::thread::spawn(move || queue.iter().for_each(|job| job(&mut owned)));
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
