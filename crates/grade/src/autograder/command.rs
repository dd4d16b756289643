//! The command that the autograder carries, and whether it will start on Gradescope.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::Read;
use std::path::{Path, PathBuf};

use memchr::memmem;
use rowpuzzle_submission::Error;

/// Found in every build of the command, of any release, because this code is part of it.
static MARK: &[u8] = b"rowpuzzle: the command that an autograder carries";

/// Gradescope's default image is Ubuntu 22.04, which has glibc 2.35.
const NEWEST_GLIBC: u32 = 35;
const MAX_BYTES: u64 = 500_000_000;

const ADVICE: &str =
    "give --binary the file bin/rowpuzzle from the release's archive for Linux x86_64";

pub(super) struct Command {
    pub bytes: Vec<u8>,
    /// After `pip install` the command is a module that Python loads, and no program of its own.
    pub is_python_module: bool,
}

impl Command {
    pub fn running() -> Result<Self, Error> {
        let fits = cfg!(all(target_os = "linux", target_arch = "x86_64"));
        let unfit = format!("Gradescope needs the command for Linux x86_64; {ADVICE}");
        let path = fits.then(file_of_this_code).flatten();
        Self::read(&path.ok_or(Error::new(unfit))?)
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
            .map_err(|cause| Error::file("read", path, cause))?;
        if let Some(unfit) = unfitness(&bytes) {
            return Err(Error::file("use", path, format_args!("{unfit}; {ADVICE}")));
        }
        Ok(Self {
            bytes,
            is_python_module: path.extension().is_some_and(|extension| extension == "so"),
        })
    }
}

/// Not `current_exe`, which inside Python is the interpreter.
fn file_of_this_code() -> Option<PathBuf> {
    let address = MARK.as_ptr().addr();
    let maps = fs::read("/proc/self/maps").ok()?;
    String::from_utf8_lossy(&maps).lines().find_map(|line| {
        let (from, to) = line.split(' ').next()?.split_once('-')?;
        let [from, to] = [from, to].map(|hex| usize::from_str_radix(hex, 16).ok());
        let path = &line[line.find('/')?..];
        (from?..to?).contains(&address).then(|| path.into())
    })
}

fn unfitness(bytes: &[u8]) -> Option<String> {
    const ELF_64_LITTLE_ENDIAN: &[u8] = b"\x7fELF\x02\x01";
    const MACHINE_X86_64: &[u8] = &[62, 0];
    if !bytes.starts_with(ELF_64_LITTLE_ENDIAN) || bytes.get(18..20) != Some(MACHINE_X86_64) {
        return Some("it is not a program for Linux x86_64".into());
    }
    if memmem::find(bytes, black_box(MARK)).is_none() {
        return Some("it is not the rowpuzzle command".into());
    }
    let newest = glibc_versions(bytes).max()?;
    let there = format!("Gradescope's Ubuntu 22.04 has 2.{NEWEST_GLIBC}");
    (newest > NEWEST_GLIBC).then(|| format!("it needs glibc 2.{newest}, and {there}"))
}

/// The versions that a program needs stand by name in its string table, as `GLIBC_2.34`.
fn glibc_versions(bytes: &[u8]) -> impl Iterator<Item = u32> + '_ {
    const PREFIX: &[u8] = b"\0GLIBC_2.";
    memmem::find_iter(bytes, PREFIX).filter_map(|at| {
        let mut parts = bytes[at + PREFIX.len()..].split(|byte| matches!(byte, 0 | b'.'));
        str::from_utf8(parts.next()?).ok()?.parse().ok()
    })
}
