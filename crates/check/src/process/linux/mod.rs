//! Linux: Landlock guards the files, seccomp the rest, and /proc tells what a process has used.
#![allow(unsafe_code)]

mod files;
mod meter;
mod syscalls;

use std::ffi::CString;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use super::{Launch, Purpose};

pub(super) use meter::Meter;

/// The largest file that a process may write.
const FILE_BYTES: u64 = 256 << 20;
/// The usual stack. Without a cap, endless recursion would eat the memory instead.
const STACK_BYTES: u64 = 8 << 20;
/// Ends a compiler's helpers even if we are killed and cannot.
const COMPILER_CPU_SECONDS: u64 = 60;

/// What this system cannot keep a submission from doing.
pub(crate) fn confinement_gaps() -> Vec<&'static str> {
    let mut gaps = Vec::new();
    if !files::is_supported() {
        gaps.push("reading and writing your files");
    }
    if !syscalls::is_supported() {
        gaps.extend(["using the network", "starting other programs"]);
    }
    gaps
}

/// Lab machines often mount /tmp `noexec`.
pub(crate) fn can_run_programs_in(folder: &Path) -> bool {
    let Ok(path) = CString::new(folder.as_os_str().as_bytes()) else {
        return false;
    };
    // SAFETY: `statvfs` is plain data, for which zeros are valid, and `path` ends in a NUL.
    unsafe {
        let mut mount: libc::statvfs = std::mem::zeroed();
        libc::statvfs(path.as_ptr(), &mut mount) == 0 && mount.f_flag & libc::ST_NOEXEC == 0
    }
}

/// Arranges for the child to confine itself just before it becomes the program.
pub(super) fn confine(command: &mut Command, launch: &Launch) -> io::Result<()> {
    let ruleset = files::ruleset(launch)?;
    let mut filter = syscalls::Filter::new(launch.purpose)?;
    let limits = [
        (libc::RLIMIT_CORE, Some(0)),
        (libc::RLIMIT_FSIZE, Some(FILE_BYTES)),
        (
            libc::RLIMIT_STACK,
            Some(STACK_BYTES).filter(|_| launch.purpose == Purpose::Worker),
        ),
        (
            libc::RLIMIT_CPU,
            Some(COMPILER_CPU_SECONDS).filter(|_| launch.purpose == Purpose::Compiler),
        ),
        (libc::RLIMIT_AS, launch.address_space),
    ];
    // The signal follows the thread that started the child, which a server outlives. It ends
    // when its input does.
    let dies_with_us = launch.purpose != Purpose::Server;
    let set_up = move || {
        // SAFETY: these are plain system calls on values that outlive them.
        unsafe {
            libc::setsid();
            if dies_with_us {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            }
            for (resource, limit) in limits {
                if let Some(limit) = limit {
                    // This fails only where the user's own limit is lower, which serves as well.
                    libc::setrlimit(
                        resource,
                        &libc::rlimit {
                            rlim_cur: limit,
                            rlim_max: limit,
                        },
                    );
                }
            }
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            // Older sanitizers cannot start under the address randomisation of newer kernels.
            libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong);
            // Files that our own caller left open would be a way round Landlock.
            libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            );
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            drop_capabilities();
            if let Some(ruleset) = &ruleset
                && libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) != 0
            {
                return Err(io::Error::last_os_error());
            }
        }
        filter.apply()
    };
    // SAFETY: between fork and exec, `set_up` makes system calls only. It takes no lock and
    // allocates nothing: the ruleset and the filter were built beforehand.
    unsafe { command.pre_exec(set_up) };
    Ok(())
}

/// Graders often run as root, and root could lift its own limits.
fn drop_capabilities() {
    const VERSION_3: u32 = 0x2008_0522;
    let (header, none) = ([VERSION_3, 0], [0_u32; 6]);
    // SAFETY: `capset` reads a header of two words and two sets of three words each.
    unsafe { libc::syscall(libc::SYS_capset, header.as_ptr(), none.as_ptr()) };
}

/// Ends a child that has not been reaped, and its process group: a compiler has helpers.
pub(super) fn kill(child: &mut Child) {
    // SAFETY: a plain system call. The child leads a group of its own, whose id it still holds.
    unsafe { libc::kill(-(child.id() as libc::pid_t), libc::SIGKILL) };
}
