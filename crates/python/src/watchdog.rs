//! Ends a call that never returns, by raising an exception in it from another thread.
//!
//! The function stays on the caller's thread, where Ctrl-C, debuggers and fixtures expect it. Time
//! is processor time, so neither a busy machine nor a breakpoint counts against it.

#![allow(unsafe_code)]

use std::ffi::c_ulong;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pyo3::exceptions::{PyBaseException, PyKeyboardInterrupt};
use pyo3::prelude::*;
use pyo3::{PyTypeInfo, create_exception, ffi};

/// Far more than any right solution needs for a row that it must finish.
const LIMIT_SECONDS: f64 = 3.0;
const TICK: Duration = Duration::from_millis(100);

// Not an `Exception`, so that `except Exception` lets it through.
create_exception!(rowpuzzle, TookTooLong, PyBaseException);

/// Both threads use this only while they hold the interpreter's lock.
#[derive(Default)]
struct Shared {
    /// Goes up as a call begins and as it ends, so it is odd during one.
    call: AtomicU64,
    fired: AtomicBool,
}

pub struct Watchdog<'py> {
    py: Python<'py>,
    shared: Arc<Shared>,
    /// A `Brake` of `_brake.py`.
    brake: Bound<'py, PyAny>,
    thread: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl<'py> Watchdog<'py> {
    /// Watches the current thread until dropped.
    pub fn start(py: Python<'py>) -> PyResult<Self> {
        let shared = Arc::new(Shared::default());
        let target = Target::current(py)?;
        let brake = py.import("rowpuzzle._brake")?.call_method0("Brake")?;
        let (stop, stopped) = mpsc::channel();
        let watch = {
            let shared = Arc::clone(&shared);
            let brake = brake.clone().unbind();
            move || target.watch(&shared, &brake, &stopped)
        };
        // Where no thread can be had, the comparison is still right for every function that returns.
        let thread = thread::Builder::new().spawn(watch).ok();
        let thread = thread.map(|thread| (stop, thread));
        Ok(Self {
            py,
            shared,
            brake,
            thread,
        })
    }

    /// What `call` gave, or `None` if it had to be interrupted.
    pub fn guard<T>(&self, call: impl FnOnce() -> PyResult<T>) -> PyResult<Option<PyResult<T>>> {
        self.shared.call.fetch_add(1, SeqCst);
        let result = call();
        self.shared.call.fetch_add(1, SeqCst);
        if !self.shared.fired.load(SeqCst) {
            return Ok(Some(result));
        }
        // The call may have ended with our exception still pending. Running any code raises it.
        let errors = [self.py.eval(c"0", None, None).err(), result.err()];
        let is_ctrl_c = |error: &PyErr| error.is_instance_of::<PyKeyboardInterrupt>(self.py);
        let ctrl_c = errors.into_iter().flatten().find(is_ctrl_c);
        ctrl_c.map_or(Ok(None), Err)
    }
}

impl Drop for Watchdog<'_> {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.thread.take() {
            drop(stop);
            // The thread may be waiting for the interpreter's lock.
            let _ = self.py.detach(|| thread.join());
        }
        let _ = self.brake.call_method0("release");
    }
}

/// The thread that makes the calls.
struct Target {
    id: c_ulong,
    /// Its own clock, where the system has one for each thread.
    clock: Option<i64>,
}

impl Target {
    fn current(py: Python) -> PyResult<Self> {
        // SAFETY: it has no precondition. (`threading.get_ident` is safe, but gevent replaces it.)
        let id = unsafe { ffi::PyThread_get_thread_ident() };
        let time = py.import("time")?;
        let clock = time.call_method1("pthread_getcpuclockid", (id,));
        let clock = clock.and_then(|clock| clock.extract()).ok();
        Ok(Self { id, clock })
    }

    fn seconds_used(&self, py: Python) -> PyResult<f64> {
        let time = py.import("time")?;
        match self.clock {
            Some(clock) => time.call_method1("clock_gettime", (clock,))?.extract(),
            None => time.call_method0("process_time")?.extract(),
        }
    }

    fn watch(&self, shared: &Shared, brake: &Py<PyAny>, stopped: &mpsc::Receiver<()>) {
        let (mut watched_call, mut first_seen) = (0, 0.0);
        while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            Python::try_attach(|py| {
                let Ok(now) = self.seconds_used(py) else {
                    return;
                };
                if shared.fired.load(SeqCst) {
                    // The exception was swallowed. Should this fail, the next tick tries again.
                    let _ = brake.call_method1(py, "apply", (self.id,));
                }
                let exception = TookTooLong::type_object(py);
                // From here on no Python code runs, so the lock is held and the call cannot end.
                let call = shared.call.load(SeqCst);
                if call != watched_call {
                    (watched_call, first_seen) = (call, now);
                } else if call % 2 == 1 && now - first_seen > LIMIT_SECONDS {
                    shared.fired.store(true, SeqCst);
                    // SAFETY: the interpreter's lock is held, and `exception` is a live exception
                    // class, to which Python takes its own reference.
                    unsafe { ffi::PyThreadState_SetAsyncExc(self.id as _, exception.as_ptr()) };
                }
            });
        }
    }
}
