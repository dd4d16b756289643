//! One nameless temporary file that holds everything taken out of zips.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use crate::error::Stop;

#[derive(Debug, Default)]
pub(crate) struct Spool {
    /// Made on first use, so that a plain folder needs no temporary space.
    file: Mutex<Option<File>>,
}

impl Spool {
    /// Appends all that `from` gives, and returns where it lies.
    pub(crate) fn store(
        &mut self,
        interrupted: fn() -> bool,
        from: impl Read,
    ) -> Result<Range<u64>, Stop> {
        let file = match self.file.get_mut().unwrap_or_else(PoisonError::into_inner) {
            Some(file) => file,
            none => none.insert(tempfile::tempfile().map_err(Stop::Spool)?),
        };
        let start = file.seek(SeekFrom::End(0)).map_err(Stop::Spool)?;
        Ok(start..start + copy(interrupted, from, file)?)
    }

    pub(crate) fn reader(&self, range: Range<u64>) -> impl Read + '_ {
        Slice { spool: self, range }
    }
}

/// As `io::copy`, but tells a damaged zip from a full disk, and heeds Ctrl-C.
pub(crate) fn copy(
    interrupted: fn() -> bool,
    mut from: impl Read,
    mut to: impl Write,
) -> Result<u64, Stop> {
    let mut buffer = [0; 16 * 1024];
    let mut total = 0;
    while !interrupted() {
        let count = match from.read(&mut buffer) {
            Ok(0) => return Ok(total),
            Ok(count) => count,
            Err(error) => return Err(Stop::Broken(error.to_string())),
        };
        to.write_all(&buffer[..count]).map_err(Stop::Spool)?;
        total += count as u64;
    }
    Err(Stop::Interrupted)
}

struct Slice<'a> {
    spool: &'a Spool,
    range: Range<u64>,
}

impl Read for Slice<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut guard = (self.spool.file.lock()).unwrap_or_else(PoisonError::into_inner);
        let file = guard.as_mut().ok_or(io::ErrorKind::NotFound)?;
        file.seek(SeekFrom::Start(self.range.start))?;
        let count = file.take(self.range.end - self.range.start).read(buffer)?;
        self.range.start += count as u64;
        Ok(count)
    }
}
