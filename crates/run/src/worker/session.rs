//! One worker process, from its start to its end.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rowpuzzle_sandbox::{Launch, Pause, Process, interrupted};
use tempfile::TempDir;

use super::protocol::{self, Line};
use crate::obstacle::Obstacle;

/// How often the worker's time is looked at, and how often its memory.
const SAMPLE: Duration = Duration::from_millis(10);
const MEMORY_SAMPLE: Duration = Duration::from_millis(2);

/// No worker of ours writes a longer line.
const LONGEST_LINE: usize = 1 << 20;

/// What ended a wait for the worker.
pub(super) enum Event {
    Line(Line),
    Ended(ExitStatus),
    /// It was ended by a signal that only something outside sends.
    Killed(ExitStatus),
    TooSlow,
    TooLarge,
}

/// The bounds on one wait.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub patience: Duration,
    pub memory_bytes: u64,
    pub deadline: Instant,
}

pub(super) struct Session {
    // The process must end before its folders are removed, so it comes first.
    process: Process,
    asks: File,
    replies: File,
    _channel: TempDir,
    _home: TempDir,
    unread: Vec<u8>,
    read_to: usize,
    cpu: Duration,
    blocked: Duration,
    memory_sampled: Instant,
}

impl Session {
    /// Each process gets new folders, so that no file carries state from the last.
    pub fn start(launch: &Launch) -> io::Result<Self> {
        let channel = TempDir::new_in(&launch.folder)?;
        let home = TempDir::new_in(&launch.folder)?;
        let path = channel.path().join("replies");
        File::create(&path)?;
        let asks = File::create(channel.path().join("asks"))?;
        let mut launch = launch
            .clone()
            .args([channel.path()])
            .reading([channel.path()]);
        launch.folder = home.path().to_owned();
        launch.writable.push(path.clone());
        let (replies, process) = (File::open(path)?, launch.start()?);
        Ok(Self {
            process,
            asks,
            replies,
            _channel: channel,
            _home: home,
            unread: Vec::new(),
            read_to: 0,
            cpu: Duration::ZERO,
            blocked: Duration::ZERO,
            memory_sampled: Instant::now(),
        })
    }

    pub fn send(&mut self, batch: &[u8]) -> io::Result<()> {
        self.asks.write_all(batch)
    }

    /// Its processor time, and the time that it has spent blocked in a call.
    pub fn spent(&mut self) -> Duration {
        self.cpu = self
            .process
            .usage()
            .map_or(self.cpu, |usage| usage.cpu.max(self.cpu));
        self.cpu + self.blocked
    }

    /// Ends the process and returns what it printed.
    pub fn output(&mut self) -> String {
        self.process.output()
    }

    /// Waits for the next line. Time spent waiting for a processor is not held against the worker.
    pub fn next(&mut self, bounds: Bounds) -> Result<Event, Obstacle> {
        if let Some(line) = self.take_line()? {
            return Ok(Event::Line(line));
        }
        let mut pause = Pause::new();
        let mut sampled = Instant::now();
        // Most waits are over before the first sample, so the count begins there.
        let mut began = None;
        loop {
            if interrupted() || Instant::now() > bounds.deadline {
                return Err(Obstacle::OutOfTime);
            }
            if self.is_too_large(bounds) {
                return Ok(Event::TooLarge);
            }
            pause.wait();
            // The status comes first, so that nothing written before the end is missed.
            let status = self.process.status()?;
            self.read_more()?;
            if let Some(line) = self.take_line()? {
                return Ok(Event::Line(line));
            }
            if let Some(status) = status {
                return Ok(if is_from_outside(status) {
                    Event::Killed(status)
                } else {
                    Event::Ended(status)
                });
            }
            if sampled.elapsed() >= SAMPLE {
                if self.process.is_blocked() {
                    // If we were ourselves held up, one look says little about all that time.
                    self.blocked += sampled.elapsed().min(5 * SAMPLE);
                }
                sampled = Instant::now();
                let spent = self.spent();
                if spent.saturating_sub(*began.get_or_insert(spent)) > bounds.patience {
                    return Ok(Event::TooSlow);
                }
            }
        }
    }

    fn is_too_large(&mut self, bounds: Bounds) -> bool {
        if self.memory_sampled.elapsed() < MEMORY_SAMPLE {
            return false;
        }
        self.memory_sampled = Instant::now();
        self.process
            .usage()
            .is_some_and(|usage| usage.resident_bytes > bounds.memory_bytes)
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.unread.drain(..std::mem::take(&mut self.read_to));
        (&self.replies)
            .take(16 * LONGEST_LINE as u64)
            .read_to_end(&mut self.unread)
            .map(drop)
    }

    fn take_line(&mut self) -> Result<Option<Line>, Obstacle> {
        let unread = &self.unread[self.read_to..];
        match unread.iter().position(|&byte| byte == b'\n') {
            Some(end) => {
                self.read_to += end + 1;
                protocol::decode(&unread[..end])
                    .map(Some)
                    .ok_or(Obstacle::Garbled)
            }
            None if unread.len() > LONGEST_LINE => Err(Obstacle::Garbled),
            None => Ok(None),
        }
    }
}

/// Whether the status is that of SIGHUP, SIGINT, SIGKILL or SIGTERM. A JVM catches what it can of
/// these, and exits with 128 more.
fn is_from_outside(status: ExitStatus) -> bool {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return matches!(signal, 1 | 2 | 9 | 15);
    }
    matches!(status.code(), Some(129 | 130 | 143))
}
