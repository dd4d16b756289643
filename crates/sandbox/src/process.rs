//! Starting, watching and ending a process.

use std::io;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::Instant;

use crate::capture::Capture;
use crate::launch::{Launch, Purpose};
use crate::system;
use crate::usage::Usage;
use crate::wait::{Pause, interrupted};

/// The user's variables that toolchains need. No others reach the program.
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

/// A running process. Dropping it ends it, and whatever it started.
pub struct Process {
    child: Child,
    status: Option<ExitStatus>,
    capture: Capture,
    meter: system::Meter,
}

impl Launch {
    /// Starts the program, confined as far as this system allows.
    pub fn start(&self) -> io::Result<Process> {
        let (reader, writer) = io::pipe()?;
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(&self.folder);
        let inherited = |&name| Some((name, std::env::var_os(name)?));
        (command.env_clear()).envs(INHERITED.iter().filter_map(inherited));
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
        command.envs(self.variables.iter().cloned());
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

    /// The standard input of a [`Purpose::Server`].
    pub fn input(&mut self) -> Option<&mut ChildStdin> {
        self.child.stdin.as_mut()
    }

    /// What it has used so far, unless it is gone.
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
