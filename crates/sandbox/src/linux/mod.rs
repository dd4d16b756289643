//! Linux: Landlock guards the files, seccomp the rest, and /proc tells what a process has used.
#![allow(unsafe_code)]

mod files;
mod meter;
mod syscalls;

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use rustix::fs::{StatVfsMountFlags, statvfs};
use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use rustix::thread::{self, CapabilitySet, CapabilitySets};

use crate::launch::{Launch, Purpose};

pub(super) use meter::Meter;

/// The largest file that a process may write.
const FILE_BYTES: u64 = 256 << 20;
/// The usual stack. Without a cap, endless recursion would eat the memory instead.
const STACK_BYTES: u64 = 8 << 20;
/// Ends a compiler's helpers even if we are killed and cannot.
const COMPILER_SECONDS: u64 = 60;

const NO_CAPABILITIES: CapabilitySets = CapabilitySets {
    effective: CapabilitySet::empty(),
    permitted: CapabilitySet::empty(),
    inheritable: CapabilitySet::empty(),
};

/// What this system cannot keep a program from doing.
pub fn confinement_gaps() -> Vec<&'static str> {
    let mut gaps = Vec::new();
    if !files::is_supported() {
        gaps.push("reading and writing your files");
    }
    if !syscalls::is_supported() {
        gaps.extend(["using the network", "starting other programs"]);
    }
    gaps
}

/// The cap on the address space that our processes inherit, in bytes: the user's `ulimit -v`.
pub fn address_space_limit() -> Option<u64> {
    process::getrlimit(Resource::As).current
}

/// Whether programs in this folder may be started. Lab machines often mount /tmp `noexec`.
pub fn can_run_programs_in(folder: &Path) -> bool {
    statvfs(folder).is_ok_and(|mount| !mount.f_flag.contains(StatVfsMountFlags::NOEXEC))
}

/// Arranges for the child to confine itself just before it becomes the program.
pub(super) fn confine(command: &mut Command, launch: &Launch) -> io::Result<()> {
    let ruleset = files::ruleset(launch)?;
    let mut filter = syscalls::Filter::new(launch.purpose)?;
    let only_for = |purpose, limit| (launch.purpose == purpose).then_some(limit);
    let limits = [
        (Resource::Core, Some(0)),
        (Resource::Fsize, Some(FILE_BYTES)),
        (Resource::Stack, only_for(Purpose::Worker, STACK_BYTES)),
        (Resource::Cpu, only_for(Purpose::Compiler, COMPILER_SECONDS)),
        (Resource::As, launch.address_space),
    ];
    // The signal follows the thread that started the child, which a server outlives. It ends
    // when its input does.
    let dies_with_us = launch.purpose != Purpose::Server;
    let set_up = move || {
        let _ = process::setsid();
        let _ = process::set_parent_process_death_signal(dies_with_us.then_some(Signal::KILL));
        for (resource, current) in limits.into_iter().filter(|(_, limit)| limit.is_some()) {
            let maximum = current;
            // This fails only where the user's own limit is lower, which serves as well.
            let _ = process::setrlimit(resource, Rlimit { current, maximum });
        }
        let _ = thread::set_no_new_privs(true);
        // Graders often run as root, and root could lift its own limits.
        let _ = thread::set_capabilities(None, NO_CAPABILITIES);
        // SAFETY: these are plain system calls on values that outlive them.
        unsafe {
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

/// Ends a child that has not been reaped, and its process group: a compiler has helpers.
pub(super) fn kill(child: &mut Child) {
    // The child leads a group of its own, whose id it still holds.
    let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
}
