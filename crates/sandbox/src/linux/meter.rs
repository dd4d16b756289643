//! A process's processor time, memory and state, from /proc.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

use crate::usage::Usage;

pub(crate) struct Meter {
    folder: PathBuf,
    /// Kept open: it is read every few milliseconds.
    stat: Option<File>,
}

/// The fields of a `stat` file after the program's name, which may itself hold spaces.
fn fields(stat: &File) -> Option<Vec<String>> {
    let mut bytes = [0; 2048];
    let length = stat.read_at(&mut bytes, 0).ok()?;
    let text = String::from_utf8_lossy(&bytes[..length]);
    let (_, fields) = text.rsplit_once(')')?;
    Some(fields.split_whitespace().map(str::to_owned).collect())
}

impl Meter {
    pub fn new(pid: u32) -> Self {
        let folder = Path::new("/proc").join(pid.to_string());
        let stat = File::open(folder.join("stat")).ok();
        Self { folder, stat }
    }

    pub fn usage(&mut self) -> Option<Usage> {
        const USER_TICKS: usize = 11;
        const SYSTEM_TICKS: usize = 12;
        const RESIDENT_PAGES: usize = 21;
        let fields = fields(self.stat.as_ref()?)?;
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
        let stats = threads.flat_map(|thread| File::open(thread.path().join("stat")));
        let mut states = stats.filter_map(|stat| fields(&stat)?.into_iter().next());
        !states.any(|state| state == "R" || state == "D")
    }
}
