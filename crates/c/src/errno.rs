//! The C library's `errno`. On Windows the errno crate means `GetLastError`, which C does not read.

#[cfg(not(windows))]
pub(crate) use errno::{errno as get, set_errno as set};

#[cfg(windows)]
unsafe extern "C" {
    /// This thread's own, and valid for as long as the thread lives.
    safe fn _errno() -> &'static std::cell::Cell<std::ffi::c_int>;
}

#[cfg(windows)]
pub(crate) fn get() -> errno::Errno {
    errno::Errno(_errno().get())
}

#[cfg(windows)]
pub(crate) fn set(value: errno::Errno) {
    _errno().set(value.0);
}
