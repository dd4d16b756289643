//! Short names for contents, to tell later whether they have changed.

use std::io::{self, Read};

use sha2::{Digest, Sha256};

/// The SHA-256 of several parts, each with its length, so that no two lists run together alike.
pub(crate) fn of(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut digest = Sha256::new();
    for part in parts {
        digest.update((part.as_ref().len() as u64).to_le_bytes());
        digest.update(part);
    }
    in_hex(digest)
}

/// The SHA-256 of all that is left to read.
pub(crate) fn of_file(mut file: impl Read) -> io::Result<String> {
    let (mut digest, mut piece) = (Sha256::new(), [0; 8192]);
    while let count @ 1.. = file.read(&mut piece)? {
        digest.update(&piece[..count]);
    }
    Ok(in_hex(digest))
}

fn in_hex(digest: Sha256) -> String {
    String::from_iter(digest.finalize().iter().map(|byte| format!("{byte:02x}")))
}
