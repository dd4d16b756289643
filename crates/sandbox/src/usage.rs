//! What a meter reads.

use std::time::Duration;

/// What a running process has used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Processor time, over all its threads.
    pub cpu: Duration,
    /// The memory that it holds now.
    pub resident_bytes: u64,
}
