//! Systems other than Linux: time and memory are watched, and nothing is confined.

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::launch::Launch;
use crate::usage::Usage;

/// A process counts as blocked if it had less than this share of the last window.
const BLOCKED_SHARE: u32 = 20;
const WINDOW: Duration = Duration::from_millis(500);

/// What this system cannot keep a program from doing.
pub fn confinement_gaps() -> Vec<&'static str> {
    vec![
        "reading and writing your files",
        "using the network",
        "starting other programs",
    ]
}

/// The cap on the address space that our processes inherit, in bytes.
pub fn address_space_limit() -> Option<u64> {
    None
}

/// Whether programs in this folder may be started.
pub fn can_run_programs_in(_: &Path) -> bool {
    true
}

pub(super) fn confine(_: &mut Command, _: &Launch) -> io::Result<()> {
    Ok(())
}

pub(super) fn kill(child: &mut Child) {
    // It fails only if the child has ended already.
    let _ = child.kill();
}

pub(super) struct Meter {
    system: System,
    pid: Pid,
    window: (Instant, Duration),
    blocked: bool,
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        Self {
            system: System::new(),
            pid: Pid::from_u32(pid),
            window: (Instant::now(), Duration::ZERO),
            blocked: false,
        }
    }

    pub fn usage(&mut self) -> Option<Usage> {
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
        self.system
            .refresh_processes_specifics(ProcessesToUpdate::Some(&[self.pid]), true, wanted);
        let process = self.system.process(self.pid)?;
        let usage = Usage {
            cpu: Duration::from_millis(process.accumulated_cpu_time()),
            resident_bytes: process.memory(),
        };
        let (began, cpu_before) = self.window;
        if began.elapsed() >= WINDOW {
            self.blocked = usage.cpu.saturating_sub(cpu_before) < began.elapsed() / BLOCKED_SHARE;
            self.window = (Instant::now(), usage.cpu);
        }
        Some(usage)
    }

    pub fn is_blocked(&mut self) -> bool {
        self.blocked
    }
}
