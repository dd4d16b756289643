//! Draining a process's output into a buffer of fixed size.

use std::io::{self, PipeReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// A compiler's first errors are at the start, and a crash report is at the end.
const HEAD_BYTES: usize = 32 << 10;
const TAIL_BYTES: usize = 256 << 10;

/// Where processes cannot be confined, a stray one may keep the pipe open for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Capture(Receiver<Vec<u8>>);

impl Capture {
    pub fn start(mut pipe: PipeReader) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut kept, mut chunk) = (Vec::new(), vec![0; 64 << 10]);
            loop {
                match pipe.read(&mut chunk) {
                    Ok(count @ 1..) => kept.extend_from_slice(&chunk[..count]),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break,
                }
                if kept.len() > HEAD_BYTES + 2 * TAIL_BYTES {
                    kept.drain(HEAD_BYTES..kept.len() - TAIL_BYTES);
                }
            }
            // Nobody is listening if the output was not wanted.
            let _ = sender.send(kept);
        })?;
        Ok(Self(receiver))
    }

    /// What was kept, once the process has ended. Output may be any bytes.
    pub fn finish(&self) -> String {
        String::from_utf8_lossy(&self.0.recv_timeout(LONGEST_WAIT).unwrap_or_default()).into_owned()
    }
}
