//! Starting, watching and ending the compilers and workers. All that is Linux-only is in `linux`.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use portable as system;

pub(crate) use system::{can_run_programs_in, confinement_gaps};

/// The user's variables that toolchains need. No others reach a submission.
const INHERITED: &[&str] = &[
    "PATH",
    "LD_LIBRARY_PATH",
    "DEVELOPER_DIR",
    "SDKROOT",
    "SystemRoot",
    "PATHEXT",
    "COMSPEC",
    "WINEPREFIX",
];

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes every running and later check end its processes and return soon. Their reports say
/// nothing about the submissions. It is safe to call from a signal handler.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

/// Whether [`interrupt`] has been called.
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// What a process is for, which decides what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It reads the submission, and may start programs of its toolchain.
    Compiler,
    /// A compiler that takes requests on its standard input and lives on between them.
    Server,
    /// It runs the submission.
    Worker,
}

/// A program to start, and the files that it may touch.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub purpose: Purpose,
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// Its working, home and temporary folder.
    pub folder: PathBuf,
    /// What it may read, besides the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    /// What it may read and write, besides `folder`.
    pub writable: Vec<PathBuf>,
    /// A cap on its address space, in bytes. The JVM and the sanitizers cannot live with one.
    pub address_space: Option<u64>,
}

/// What a running process has used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    pub resident_bytes: u64,
}

/// A running process. Dropping it ends it, and whatever it started.
pub(crate) struct Process {
    child: Child,
    status: Option<ExitStatus>,
    capture: Capture,
    meter: system::Meter,
}

impl Launch {
    pub fn new(purpose: Purpose, program: &Path, folder: &Path) -> Self {
        let (program, folder) = (program.to_owned(), folder.to_owned());
        Self {
            purpose,
            program,
            folder,
            args: Vec::new(),
            readable: Vec::new(),
            writable: Vec::new(),
            address_space: None,
        }
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn reading(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.readable.extend(paths.into_iter().map(Into::into));
        self
    }

    pub fn start(&self) -> io::Result<Process> {
        let (reader, writer) = io::pipe()?;
        let mut command = Command::new(&self.program);
        command
            .args(&self.args)
            .current_dir(&self.folder)
            .env_clear();
        command.envs(
            INHERITED
                .iter()
                .filter_map(|&name| Some((name, std::env::var_os(name)?))),
        );
        command.envs(["HOME", "TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.folder)));
        // Compilers' messages are parsed, so they must be in English, and names need UTF-8.
        let locale = if cfg!(target_os = "macos") {
            "en_US.UTF-8"
        } else {
            "C.UTF-8"
        };
        command.envs([
            ("LC_ALL", locale),
            ("CCACHE_DISABLE", "1"),
            ("MALLOC_ARENA_MAX", "1"),
        ]);
        command.stdin(if self.purpose == Purpose::Server {
            Stdio::piped()
        } else {
            Stdio::null()
        });
        command.stdout(writer.try_clone()?).stderr(writer);
        system::confine(&mut command, self)?;
        let capture = Capture::start(reader)?;
        let child = command.spawn()?;
        Ok(Process {
            meter: system::Meter::new(child.id()),
            child,
            status: None,
            capture,
        })
    }

    /// Runs the program to its end. Returns whether it succeeded and what it printed, or `None`
    /// if the deadline or an interruption came first.
    pub fn run(&self, deadline: Instant) -> io::Result<Option<(bool, String)>> {
        self.start()?.finish(deadline)
    }
}

impl Process {
    /// How it ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.status.is_none() {
            self.status = self.child.try_wait()?;
        }
        Ok(self.status)
    }

    /// Waits for the end, as [`Launch::run`] does.
    pub fn finish(mut self, deadline: Instant) -> io::Result<Option<(bool, String)>> {
        let mut pause = Pause::new();
        while Instant::now() < deadline && !interrupted() {
            if let Some(status) = self.status()? {
                return Ok(Some((status.success(), self.output())));
            }
            pause.wait();
        }
        Ok(None)
    }

    pub fn input(&mut self) -> Option<&mut ChildStdin> {
        self.child.stdin.as_mut()
    }

    pub fn usage(&mut self) -> Option<Usage> {
        self.meter.usage()
    }

    /// Whether it is waiting for something other than its turn on a processor.
    pub fn is_blocked(&mut self) -> bool {
        self.meter.is_blocked()
    }

    /// Ends it, and returns the start and the end of what it printed.
    pub fn output(&mut self) -> String {
        self.kill();
        self.capture.finish()
    }

    /// A child that has not been reaped still owns its id, so no stranger can get the signal.
    fn kill(&mut self) {
        if self.status.is_none() {
            system::kill(&mut self.child);
            self.status = self.child.wait().ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Sleeps that grow with the time waited, so that polling adds little to any wait, short or long.
pub(crate) struct Pause(Instant);

impl Pause {
    pub fn new() -> Self {
        Self(Instant::now())
    }

    pub fn wait(&mut self) {
        thread::sleep(
            (self.0.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(4)),
        );
    }
}
