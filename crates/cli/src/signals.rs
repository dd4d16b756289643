//! Ctrl-C and its like, for the commands that start other programs and must end them.

use std::io::IsTerminal;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::error::{Error, Result};

const POLL: Duration = Duration::from_millis(10);

#[cfg(unix)]
const HANG_UP: Option<i32> = Some(signal_hook::consts::SIGHUP);
#[cfg(not(unix))]
const HANG_UP: Option<i32> = None;

/// From now on a signal to stop interrupts the checker, and the command ends by itself.
pub fn interrupt_checks() -> Result<()> {
    // Under nohup standard error is no terminal, and a hang-up must stay ignored.
    let hang_up = HANG_UP.filter(|_| std::io::stderr().is_terminal());
    let signals = [SIGINT, SIGTERM].into_iter().chain(hang_up);
    let failed = |cause| Error::new(format_args!("cannot watch for Ctrl-C: {cause}"));
    let raised = Arc::new(AtomicBool::new(false));
    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&raised)).map_err(failed)?;
    }
    let watch = move || {
        while !raised.load(Ordering::Relaxed) {
            thread::sleep(POLL);
        }
        rowpuzzle_check::interrupt();
    };
    thread::Builder::new()
        .spawn(watch)
        .map(drop)
        .map_err(failed)
}
