//! The limits on what one path may unpack to. Only what is read counts, and names that are listed.

use std::fmt;

const MAX_BYTES: u64 = 2_000_000_000;
const MAX_FILES: u64 = 200_000;
/// Names are held in memory, and one in a zip may be 64 kB long.
const MAX_NAME_BYTES: u64 = 100_000_000;
/// What an entry of the listing takes besides its name.
const ENTRY_BYTES: u64 = 50;
/// A zip's whole directory is in memory while it is open, clutter included.
pub(crate) const MAX_DIRECTORY_BYTES: u64 = 600_000_000;
/// What a record of that directory takes besides its bytes in the zip.
pub(crate) const RECORD_BYTES: u64 = 200;
pub(crate) const MAX_ZIP_DEPTH: usize = 3;

/// The limit that was passed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Excess {
    Bytes,
    Files,
    Names,
    Directory,
    Depth,
}

impl fmt::Display for Excess {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Bytes => "unpacks to more than 2 GB of source files and zips, which is the limit",
            Self::Files => "holds more than 200,000 source files and zips, which is the limit",
            Self::Names | Self::Directory => "holds more file names than can be listed",
            Self::Depth => "is a zip nested past the limit of three levels",
        })
    }
}

/// An amount of each thing that is limited.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    bytes: u64,
    files: u64,
    name_bytes: u64,
}

impl Budget {
    /// What it takes to list `name`, and to read `bytes` of it if any.
    pub(crate) fn entry(name: &str, bytes: Option<u64>) -> Self {
        Self {
            bytes: bytes.unwrap_or(0),
            files: bytes.is_some().into(),
            name_bytes: name.len() as u64 + ENTRY_BYTES,
        }
    }

    pub(crate) fn bytes(bytes: u64) -> Self {
        Self {
            bytes,
            ..Self::default()
        }
    }

    pub(crate) fn spend(&mut self, cost: Self) -> Result<(), Excess> {
        self.bytes = self.bytes.saturating_add(cost.bytes);
        self.files += cost.files;
        self.name_bytes += cost.name_bytes;
        self.excess(1).map_or(Ok(()), Err)
    }

    /// Whether what was spent since `earlier` is over half of a limit, and so the one to blame.
    pub(crate) fn mostly_spent_since(self, earlier: Self) -> bool {
        let spent = Self {
            bytes: self.bytes - earlier.bytes,
            files: self.files - earlier.files,
            name_bytes: self.name_bytes - earlier.name_bytes,
        };
        spent.excess(2).is_some()
    }

    /// The limit of which this is more than one part in `parts`.
    fn excess(self, parts: u64) -> Option<Excess> {
        let files = (self.files > MAX_FILES / parts).then_some(Excess::Files);
        let bytes = (self.bytes > MAX_BYTES / parts).then_some(Excess::Bytes);
        let names = (self.name_bytes > MAX_NAME_BYTES / parts).then_some(Excess::Names);
        files.or(bytes).or(names)
    }
}
