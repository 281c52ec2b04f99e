//! Stopping a search from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

/// A flag shared by all its clones. A search polls it and gives up within milliseconds.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    due: Option<Instant>,
}

impl Cancel {
    /// A flag that raises itself after `time`, for when there is no other thread to raise it.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn after(time: std::time::Duration) -> Self {
        Self {
            due: Some(Instant::now() + time),
            ..Self::default()
        }
    }

    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.due.is_some_and(|due| Instant::now() >= due)
    }
}
