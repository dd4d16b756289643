//! The system calls that a confined process is refused. Each returns an error to the program.

use std::collections::BTreeMap;
use std::io;

use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch, sock_filter,
};

use crate::launch::Purpose;

/// Stands in a filter for the process's own id, which is not known until after the fork.
const OWN_ID: u32 = 0x7fed_cba9;

/// Calls too new for the `libc` crate to name everywhere. Their numbers are the same on all.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

/// Refused to compilers and workers alike.
const NEVER: &[c_long] = &[
    // Connections. A ring could open one without the usual call.
    libc::SYS_socket,
    libc::SYS_bind,
    libc::SYS_connect,
    libc::SYS_io_uring_setup,
    // Changes to files that Landlock does not govern.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_truncate,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
    // Reaching into other processes, or out of the group that we kill.
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_open,
    libc::SYS_pidfd_send_signal,
    libc::SYS_setpriority,
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_unshare,
    libc::SYS_setns,
    // Things that outlive the process, or that hold memory where we do not count it.
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_memfd_create,
    libc::SYS_fallocate,
];

/// The older spellings that only x86-64 still has: those for all, then those for workers.
#[cfg(target_arch = "x86_64")]
const LEGACY: (&[c_long], &[c_long]) = (
    &[
        libc::SYS_chmod,
        libc::SYS_chown,
        libc::SYS_lchown,
        libc::SYS_utime,
        libc::SYS_utimes,
        libc::SYS_futimesat,
    ],
    &[libc::SYS_fork, libc::SYS_vfork],
);
#[cfg(not(target_arch = "x86_64"))]
const LEGACY: (&[c_long], &[c_long]) = (&[], &[]);

/// The calls that open a file, each with the place of its flags.
const OPENS: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// A filter cannot see their flags. Told that they do not exist, libraries use the older calls.
const ABSENT: [c_long; 2] = [libc::SYS_clone3, libc::SYS_openat2];

/// The bits of a socket's type that are not flags.
const SOCKET_TYPE: u64 = 0xf;

/// Allowed only on the process itself, named by its id or by 0.
const ON_ITSELF: &[c_long] = &[
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setattr,
];

/// Requests that aim a file's signals at another process, or that change a file's flags.
const F_SETOWN_EX: u64 = 15;
const IOCTLS: [u64; 4] = [0x8901, 0x8902, 0x4008_6602, 0x401c_5820];

pub(super) fn is_supported() -> bool {
    // SAFETY: asking for the mode of a filter with a null program changes nothing. A kernel that
    // has filters gets as far as finding the null.
    let refused =
        unsafe { libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, 0, 0, 0) } != 0;
    refused
        && io::Error::last_os_error().raw_os_error() == Some(libc::EFAULT)
        && architecture().is_some()
}

fn architecture() -> Option<TargetArch> {
    std::env::consts::ARCH.try_into().ok()
}

/// Filters that are ready to apply without allocating.
pub(super) struct Filter(Vec<BpfProgram>);

impl Filter {
    pub fn new(purpose: Purpose) -> io::Result<Self> {
        let Some(architecture) = architecture().filter(|_| is_supported()) else {
            return Ok(Self(Vec::new()));
        };
        let compile = |rules, errno: i32| -> Result<BpfProgram, seccompiler::BackendError> {
            SeccompFilter::new(
                rules,
                SeccompAction::Allow,
                SeccompAction::Errno(errno as u32),
                architecture,
            )?
            .try_into()
        };
        let build = || {
            let absent = compile(ABSENT.map(|call| (call, Vec::new())).into(), libc::ENOSYS)?;
            Ok(vec![
                compile(refused(purpose)?, libc::EPERM)?,
                absent,
                no_x32(),
            ])
        };
        build()
            .map(Self)
            .map_err(io::Error::other::<seccompiler::BackendError>)
    }

    /// Binds the calling process for good.
    pub fn apply(&mut self) -> io::Result<()> {
        for program in &mut self.0 {
            for instruction in program
                .iter_mut()
                .filter(|instruction| instruction.k == OWN_ID)
            {
                instruction.k = std::process::id();
            }
            seccompiler::apply_filter(program).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

fn refused(
    purpose: Purpose,
) -> Result<BTreeMap<c_long, Vec<SeccompRule>>, seccompiler::BackendError> {
    let argument =
        |index, test, value| SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value);
    let any_of = |index, values: &[u64]| -> Result<Vec<_>, _> {
        values
            .iter()
            .map(|&value| SeccompRule::new(vec![argument(index, SeccompCmpOp::Eq, value)?]))
            .collect()
    };
    let mut rules: BTreeMap<_, _> = NEVER
        .iter()
        .chain(LEGACY.0)
        .map(|&call| (call, Vec::new()))
        .collect();
    let masked = |index, mask: u64, value: u64| {
        SeccompRule::new(vec![argument(index, SeccompCmpOp::MaskedEq(mask), value)?])
    };
    // Before Linux 6.2, Landlock sees in `O_TRUNC` no write. And it is never asked about the access
    // mode that is neither reading nor writing.
    let (mode, truncate) = ((libc::O_WRONLY | libc::O_RDWR) as u64, libc::O_TRUNC as u64);
    for &(call, flags) in OPENS {
        let empties = masked(flags, mode | truncate, libc::O_RDONLY as u64 | truncate)?;
        rules.insert(call, vec![empties, masked(flags, mode, mode)?]);
    }
    // The JVM and asyncio need a local pair of streams. Other kinds can send to any address.
    let others = (0..=SOCKET_TYPE).filter(|&kind| kind != libc::SOCK_STREAM as u64);
    let not_local = argument(0, SeccompCmpOp::Ne, libc::AF_UNIX as u64)?;
    let pairs = others
        .map(|kind| masked(1, SOCKET_TYPE, kind))
        .chain([SeccompRule::new(vec![not_local])]);
    rules.insert(libc::SYS_socketpair, pairs.collect::<Result<_, _>>()?);
    if purpose == Purpose::Worker {
        rules.extend(LEGACY.1.iter().map(|&call| (call, Vec::new())));
        rules.insert(
            libc::SYS_clone,
            vec![masked(0, libc::CLONE_THREAD as u64, 0)?],
        );
        let another = SeccompRule::new(vec![
            argument(0, SeccompCmpOp::Ne, 0)?,
            argument(0, SeccompCmpOp::Ne, OWN_ID.into())?,
        ])?;
        rules.extend(ON_ITSELF.iter().map(|&call| (call, vec![another.clone()])));
        rules.insert(
            libc::SYS_fcntl,
            any_of(1, &[libc::F_SETOWN as u64, F_SETOWN_EX])?,
        );
        rules.insert(libc::SYS_ioctl, any_of(1, &IOCTLS)?);
        rules.insert(
            libc::SYS_prctl,
            any_of(0, &[libc::PR_SET_PDEATHSIG as u64])?,
        );
    }
    Ok(rules)
}

/// On x86-64 every call has a twin with one high bit set, which the lists above would miss.
fn no_x32() -> BpfProgram {
    const X32_BIT: u32 = 0x4000_0000;
    let step = |code: u32, jf, k| sock_filter {
        code: code as u16,
        jt: 0,
        jf,
        k,
    };
    vec![
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, 1, X32_BIT),
        step(
            libc::BPF_RET,
            0,
            libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32,
        ),
        step(libc::BPF_RET, 0, libc::SECCOMP_RET_ALLOW),
    ]
}
