//! The C library's `errno`, which each system keeps behind a function of another name.

use std::ffi::c_int;

#[cfg(target_os = "linux")]
use libc::__errno_location as location;
#[cfg(any(target_os = "macos", target_os = "freebsd"))]
use libc::__error as location;

#[cfg(windows)]
unsafe extern "C" {
    #[link_name = "_errno"]
    fn location() -> *mut c_int;
}

pub(crate) fn get() -> c_int {
    // SAFETY: the location is this thread's own, and valid for as long as the thread lives.
    unsafe { location().read() }
}

pub(crate) fn set(value: c_int) {
    // SAFETY: as in `get`.
    unsafe { location().write(value) }
}
