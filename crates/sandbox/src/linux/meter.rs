//! A process's processor time, memory and state, from /proc.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

use crate::usage::Usage;

pub(crate) struct Meter {
    folder: PathBuf,
}

/// The fields of a `stat` file after the program's name, which may itself hold spaces.
fn stat(folder: &Path) -> Option<Vec<String>> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    Some(
        text.rsplit_once(')')?
            .1
            .split_whitespace()
            .map(str::to_owned)
            .collect(),
    )
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        Self {
            folder: Path::new("/proc").join(pid.to_string()),
        }
    }

    pub fn usage(&mut self) -> Option<Usage> {
        const USER_TICKS: usize = 11;
        const SYSTEM_TICKS: usize = 12;
        const RESIDENT_PAGES: usize = 21;
        let fields = stat(&self.folder)?;
        let number = |index: usize| fields.get(index)?.parse::<u32>().ok();
        let tick = Duration::from_secs(1) / clock_ticks_per_second() as u32;
        Some(Usage {
            cpu: tick * (number(USER_TICKS)? + number(SYSTEM_TICKS)?),
            resident_bytes: u64::from(number(RESIDENT_PAGES)?) * page_size() as u64,
        })
    }

    /// A thread that is ready to run, or waits for the disk, is the busy machine's doing.
    pub fn is_blocked(&mut self) -> bool {
        let threads = fs::read_dir(self.folder.join("task"))
            .into_iter()
            .flatten()
            .flatten();
        let mut states = threads.filter_map(|thread| stat(&thread.path())?.into_iter().next());
        !states.any(|state| state == "R" || state == "D")
    }
}
