//! What all the builds of one submission share: its limits, its deadline and the toolchains.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::toolchains::Toolchains;

/// What a submission may use.
/// Its fields are the keys under `[limits]` in a settings file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Limits {
    /// The longest that one submission may take, building included, by the wall clock.
    pub seconds: u32,
    /// The processor time for one call on a row of 7 to 10 squares. Shorter rows get half.
    pub call_seconds: u32,
    /// The memory of the process that runs the submission.
    pub memory_mb: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            seconds: 30,
            call_seconds: 4,
            memory_mb: 512,
        }
    }
}

/// The work on one submission.
pub struct Context<'a> {
    /// What it may use.
    pub limits: Limits,
    pub(crate) toolchains: &'a Toolchains,
    deadline: Mutex<Instant>,
}

impl<'a> Context<'a> {
    /// Work that ends at `deadline`.
    pub fn new(limits: Limits, toolchains: &'a Toolchains, deadline: Instant) -> Self {
        let deadline = Mutex::new(deadline);
        Self {
            limits,
            toolchains,
            deadline,
        }
    }

    /// When the work must end.
    pub fn deadline(&self) -> Instant {
        *self.deadline.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives back time that went on something other than judging this submission.
    pub fn extend_deadline(&self, by: Duration) {
        *self.deadline.lock().unwrap_or_else(PoisonError::into_inner) += by;
    }
}
