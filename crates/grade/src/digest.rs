//! Short names for contents, to tell later whether they have changed.

use std::io::{self, Write};

use sha2::{Digest as _, Sha256};

/// The SHA-256 of all that is written to it.
#[derive(Default)]
pub(crate) struct Digest(Sha256);

impl Digest {
    /// Of several parts, each with its length, so that no two lists run together alike.
    pub fn of(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
        let mut digest = Self::default();
        for part in parts {
            digest.0.update((part.as_ref().len() as u64).to_le_bytes());
            digest.0.update(part);
        }
        digest.finish()
    }

    pub fn finish(self) -> String {
        let bytes = self.0.finalize().into_iter();
        bytes.map(|byte| format!("{byte:02x}")).collect()
    }
}

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
