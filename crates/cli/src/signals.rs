//! Ctrl-C and its like, for the commands that start other programs and must end them.

use std::io::IsTerminal;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::error::{Error, Result};

#[cfg(unix)]
const HANG_UP: Option<i32> = Some(signal_hook::consts::SIGHUP);
#[cfg(not(unix))]
const HANG_UP: Option<i32> = None;

/// From now on a signal to stop interrupts the checker, and the command ends by itself.
pub fn interrupt_checks() -> Result<()> {
    // Under nohup standard error is no terminal, and a hang-up must stay ignored.
    let hang_up = HANG_UP.filter(|_| std::io::stderr().is_terminal());
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up) {
        signal_hook::flag::register(signal, rowpuzzle_sandbox::interrupt_flag())
            .map_err(|cause| Error::new(format_args!("cannot watch for Ctrl-C: {cause}")))?;
    }
    // A parent may leave this signal ignored, and then no child can be waited for. Any handler ends that.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGCHLD, std::sync::Arc::default())
        .map_err(|cause| Error::new(format_args!("cannot wait for other programs: {cause}")))?;
    Ok(())
}
