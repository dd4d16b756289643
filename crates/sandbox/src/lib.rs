//! Runs a program confined and metered. All that is Linux-only is in `linux`.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod capture;
mod launch;
mod process;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;
mod usage;
mod wait;

pub use launch::{Launch, Purpose};
pub use process::Process;
pub use system::{address_space_limit, can_run_programs_in, confinement_gaps};
pub use usage::Usage;
pub use wait::{Pause, interrupt_flag, interrupted};
