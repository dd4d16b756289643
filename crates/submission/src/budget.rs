//! The limits on what one path may unpack to.

use std::fmt;

const MAX_BYTES: u64 = 2_000_000_000;
const MAX_ENTRIES: u64 = 200_000;
/// Names are held in memory, and one in a zip may be 64 kB long.
const MAX_NAME_BYTES: u64 = 50_000_000;
pub(crate) const MAX_ZIP_DEPTH: usize = 3;

/// The limit that was passed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Excess {
    Bytes,
    Entries,
    Names,
    Depth,
}

impl fmt::Display for Excess {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Bytes => {
                "holds more than 2 GB unpacked, which is the limit; \
                 remove the large files or split it"
            }
            Self::Entries => {
                "holds more than 200,000 entries, which is the limit; \
                 remove what is not source code or split it"
            }
            Self::Names => {
                "holds more than 50 MB of file names, which is the limit; \
                 remove what is not source code or split it"
            }
            Self::Depth => {
                "is a zip nested past the limit of three levels; zip the source files directly"
            }
        })
    }
}

/// A running total of bytes and entries.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    bytes: u64,
    entries: u64,
    name_bytes: u64,
}

impl Budget {
    pub(crate) fn spend(&mut self, entries: u64, bytes: u64) -> Result<(), Excess> {
        self.entries = self.entries.saturating_add(entries);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.entries > MAX_ENTRIES {
            Err(Excess::Entries)
        } else if self.bytes > MAX_BYTES {
            Err(Excess::Bytes)
        } else {
            Ok(())
        }
    }

    pub(crate) fn spend_on_names(&mut self, bytes: u64) -> Result<(), Excess> {
        self.name_bytes += bytes;
        if self.name_bytes > MAX_NAME_BYTES {
            return Err(Excess::Names);
        }
        Ok(())
    }

    /// Whether what was spent since `earlier` is over half of a limit, and so the one to blame.
    pub(crate) fn mostly_spent_since(self, earlier: Self) -> bool {
        self.bytes - earlier.bytes > MAX_BYTES / 2
            || self.entries - earlier.entries > MAX_ENTRIES / 2
            || self.name_bytes - earlier.name_bytes > MAX_NAME_BYTES / 2
    }
}
