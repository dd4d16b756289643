//! Which files a confined process may touch.

use std::fs;
use std::io;
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};

use crate::launch::{Launch, Purpose};

/// The newest Landlock whose rights we have thought about. An older kernel enforces what it knows.
const KNOWN: ABI = ABI::V6;

/// Where systems keep programs, libraries and headers. `/usr/src` and most of `/etc` are left out:
/// people keep their own things there.
const SOFTWARE: &[&str] = &[
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/local/libexec",
    "/nix/store",
    "/gnu/store",
];

/// What runtimes read to learn about the machine.
const FACTS: &[&str] = &[
    "/proc",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/dev/urandom",
    "/dev/random",
];

/// The beginnings of the names in `/etc` that toolchains need.
const SETTINGS: &[&str] = &[
    "ld.so.",
    "java",
    "jvm",
    "openjdk",
    "python",
    "clang",
    "crypto-policies",
    "localtime",
    "timezone",
];

static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let etc = fs::read_dir("/etc").into_iter().flatten().flatten();
    let is_needed = |name: &str| SETTINGS.iter().any(|start| name.starts_with(start));
    let settings = etc.filter(|it| is_needed(&it.file_name().to_string_lossy()));
    let fixed = SOFTWARE.iter().chain(FACTS).map(PathBuf::from);
    fixed.chain(settings.map(|it| it.path())).collect()
});

pub(super) fn is_supported() -> bool {
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(KNOWN))
        .and_then(Ruleset::create);
    ruleset.is_ok_and(|ruleset| Option::<OwnedFd>::from(ruleset).is_some())
}

/// The ruleset for a launch, or `None` where the kernel has no Landlock.
pub(super) fn ruleset(launch: &Launch) -> io::Result<Option<OwnedFd>> {
    if !is_supported() {
        return Ok(None);
    }
    let (read, all) = (AccessFs::from_read(KNOWN), AccessFs::from_all(KNOWN));
    // A worker gets plain files only. A folder could be made so that we cannot remove it.
    let plain_files = AccessFs::ReadFile
        | AccessFs::ReadDir
        | AccessFs::WriteFile
        | AccessFs::Truncate
        | AccessFs::MakeReg
        | AccessFs::RemoveFile;
    let write = match launch.purpose {
        Purpose::Worker => plain_files,
        Purpose::Compiler | Purpose::Server => all,
    };
    let readable = (SYSTEM.iter().chain(&launch.readable)).chain([&launch.program]);
    let writable = launch.writable.iter().chain([&launch.folder]);
    let contents = AccessFs::ReadFile | AccessFs::WriteFile;
    let build = || -> Result<_, RulesetError> {
        Ruleset::default()
            .handle_access(all)?
            .scope(Scope::from_all(KNOWN))?
            .create()?
            .add_rules(path_beneath_rules(readable, read))?
            .add_rules(path_beneath_rules(["/dev/null"], contents))?
            .add_rules(path_beneath_rules(writable, write))
    };
    build().map(Into::into).map_err(io::Error::other)
}
