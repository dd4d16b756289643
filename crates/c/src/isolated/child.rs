//! The child process: it calls the solver, and says how it dies.
//!
//! It reports its own death because the parent cannot rely on an exit status: the caller's program
//! may ignore `SIGCHLD`, or collect every child itself.

use std::ffi::{c_int, c_void};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicUsize};
use std::time::{Duration, Instant};
use std::{mem, ptr, slice};

use super::protocol::*;
use crate::callback::Callback;

/// After this long in a request, the comparison gets the chance to see that calls have slowed down.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// A call that waits, and so uses no processor time, is given this many times its limit.
pub(super) const CLOCK_FACTOR: u32 = 10;

/// The size of the space for the row, of the forbidden zone on each side of it, and of the signal stack.
const ZONE: usize = 1 << 20;
/// With no limit, an endless recursion would fill the memory instead.
const MAX_STACK: usize = 64 << 20;

/// The end of each row that touches a forbidden zone.
#[derive(Clone, Copy)]
pub(super) enum Guarded {
    Front,
    End,
}

// What the signal handler needs. Only a child ever sets these.
static CHANNEL: AtomicI32 = AtomicI32::new(-1);
static ROWS: AtomicUsize = AtomicUsize::new(0);
static STACK_TOP: AtomicUsize = AtomicUsize::new(0);

/// Answers requests until the parent is done. Being "C", it turns any unwinding into an abort, so
/// that the child never runs on into the caller's program.
#[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
pub(super) extern "C" fn serve(channel: UnixStream, solve: Callback<'_>, guarded: Guarded) -> ! {
    let _ = try_serve(channel, solve, guarded);
    // SAFETY: it has no precondition, and leaves the caller's buffers and exit handlers alone.
    unsafe { libc::_exit(0) }
}

fn try_serve(inherited: UnixStream, solve: Callback<'_>, guarded: Guarded) -> io::Result<()> {
    // The copy's number is above those of the standard streams, even if the caller closed one.
    let mut channel = inherited.try_clone()?;
    drop(inherited);
    CHANNEL.store(channel.as_raw_fd(), Relaxed);
    STACK_TOP.store((&raw const channel).addr(), Relaxed);
    let room = set_up()?;
    loop {
        channel.write_all(&[END])?;
        let count = read_numbers(&mut channel, 1)?[0];
        let numbers = read_numbers(&mut channel, count as usize)?;
        let (limit, mut rest) = (Duration::from_millis(numbers[0] as u64), &numbers[1..]);
        let began = Instant::now();
        while let [start, len, later @ ..] = rest {
            let squares;
            (squares, rest) = later.split_at(*len as usize);
            let row = match guarded {
                Guarded::Front => &mut room[..squares.len()],
                Guarded::End => &mut room[ZONE / size_of::<i32>() - squares.len()..],
            };
            row.copy_from_slice(squares);
            set_timers(limit);
            let answer = solve(*start as usize, row);
            channel.write_all(&[if answer { TRUE } else { FALSE }])?;
            if began.elapsed() > BATCH_TIME {
                break;
            }
        }
        set_timers(Duration::ZERO);
    }
}

fn read_numbers(channel: &mut UnixStream, count: usize) -> io::Result<Vec<i32>> {
    let mut bytes = vec![[0; size_of::<i32>()]; count];
    channel.read_exact(bytes.as_flattened_mut())?;
    Ok(bytes.into_iter().map(i32::from_ne_bytes).collect())
}

/// Silences the process and catches its deaths. Returns the space for rows.
fn set_up() -> io::Result<&'static mut [i32]> {
    use libc::{SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGTRAP};

    let null = mem::ManuallyDrop::new(File::options().read(true).write(true).open("/dev/null")?);
    // SAFETY: this is a new process with one thread, so its streams, limits and signals are ours.
    // The mapping is new and never freed: a signal stack, then the rows between forbidden zones.
    // All zeros is a valid `rlimit` and `sigaction`.
    unsafe {
        libc::dup2(null.as_raw_fd(), libc::STDIN_FILENO);
        libc::dup2(null.as_raw_fd(), libc::STDOUT_FILENO);
        let mut stack: libc::rlimit = mem::zeroed();
        libc::getrlimit(libc::RLIMIT_STACK, &mut stack);
        stack.rlim_cur = stack.rlim_cur.min(MAX_STACK as _);
        libc::setrlimit(libc::RLIMIT_STACK, &stack);

        let access = libc::PROT_READ | libc::PROT_WRITE;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANON;
        let memory = libc::mmap(ptr::null_mut(), 4 * ZONE, access, kind, -1, 0);
        if memory == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        libc::mprotect(memory.add(ZONE), ZONE, libc::PROT_NONE);
        libc::mprotect(memory.add(3 * ZONE), ZONE, libc::PROT_NONE);
        ROWS.store(memory.addr() + 2 * ZONE, Relaxed);

        let signal_stack = libc::stack_t {
            ss_sp: memory,
            ss_flags: 0,
            ss_size: ZONE,
        };
        libc::sigaltstack(&signal_stack, ptr::null_mut());
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = on_signal as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        for signal in [
            SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF, SIGALRM,
        ] {
            libc::sigaction(signal, &action, ptr::null_mut());
        }
        libc::sigprocmask(libc::SIG_SETMASK, &action.sa_mask, ptr::null_mut());
        // The last to be registered is the first to run, so the caller's own never do.
        libc::atexit(on_exit);
        let rows = memory.add(2 * ZONE).cast();
        Ok(slice::from_raw_parts_mut(rows, ZONE / size_of::<i32>()))
    }
}

/// Starts the processor's and the clock's time limits for one call. Zero stops them.
fn set_timers(limit: Duration) {
    for (timer, factor) in [(libc::ITIMER_PROF, 1), (libc::ITIMER_REAL, CLOCK_FACTOR)] {
        let time = |time: Duration| libc::timeval {
            tv_sec: time.as_secs() as _,
            tv_usec: time.subsec_micros() as _,
        };
        let once = libc::itimerval {
            it_interval: time(Duration::ZERO),
            it_value: time(limit * factor),
        };
        // SAFETY: the value is valid, and the old one is not asked for.
        unsafe { libc::setitimer(timer, &once, ptr::null_mut()) };
    }
}

extern "C" fn on_signal(signal: c_int, info: &libc::siginfo_t, _: *mut c_void) {
    die(match signal {
        libc::SIGSEGV | libc::SIGBUS => {
            // SAFETY: these two signals come with an address.
            let address = unsafe { info.si_addr() }.addr();
            if address.wrapping_sub(ROWS.load(Relaxed)) < 2 * ZONE {
                PAST_THE_ROW
            } else if ROWS.load(Relaxed).wrapping_sub(address) <= ZONE {
                BEFORE_THE_ROW
            } else if STACK_TOP.load(Relaxed).wrapping_sub(address) < 2 * MAX_STACK {
                STACK_OVERFLOW
            } else {
                BAD_POINTER
            }
        }
        libc::SIGFPE => ARITHMETIC,
        libc::SIGABRT => ABORT,
        libc::SIGPROF | libc::SIGALRM => TIMEOUT,
        _ => TRAP,
    })
}

extern "C" fn on_exit() {
    die(EXIT)
}

fn die(last_word: u8) -> ! {
    // SAFETY: the byte is valid, and both calls are allowed in a signal handler.
    unsafe {
        libc::write(CHANNEL.load(Relaxed), (&raw const last_word).cast(), 1);
        libc::_exit(0)
    }
}
