//! Waiting for a process, and being told to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The flag for a signal handler to set. From then on, every wait for a process ends at once.
pub fn interrupt_flag() -> Arc<AtomicBool> {
    Arc::clone(&INTERRUPTED)
}

/// Whether the [`interrupt_flag`] has been set.
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Sleeps that grow with the time waited, so that polling adds little to any wait, short or long.
pub struct Pause(Instant);

impl Pause {
    /// Begins a wait.
    #[expect(clippy::new_without_default, reason = "it reads the clock")]
    pub fn new() -> Self {
        Self(Instant::now())
    }

    /// Sleeps once.
    pub fn wait(&mut self) {
        let (shortest, longest) = (Duration::from_micros(100), Duration::from_millis(4));
        thread::sleep((self.0.elapsed() / 16).clamp(shortest, longest));
    }
}
