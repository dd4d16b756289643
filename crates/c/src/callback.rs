//! A caller's solution.

use std::ffi::c_void;
use std::mem::MaybeUninit;

/// A hand-written solution: can the marker get from `start` to the last square?
/// `squares` is a fresh copy of the row, which it may change but must not keep.
/// `context` is whatever was passed along with the function.
// "C-unwind" makes a C++ exception end the process, where "C" would leave it undefined.
pub type Solver = Option<
    unsafe extern "C-unwind" fn(
        start: i32,
        squares: *mut i32,
        len: usize,
        context: *mut c_void,
    ) -> MaybeUninit<bool>,
>;

/// A solver with its context, to be given a start and a row of its own.
pub(crate) type Callback<'a> = &'a dyn Fn(usize, &mut [i32]) -> bool;

/// `None` for a null solver.
///
/// # Safety
/// `solver` is as the header describes it.
pub(crate) unsafe fn bind(
    solver: Solver,
    context: *mut c_void,
) -> Option<impl Fn(usize, &mut [i32]) -> bool> {
    let solver = solver?;
    Some(move |start: usize, row: &mut [i32]| {
        // SAFETY: the solver gets a row of its own, with that row's length.
        let answer = unsafe { solver(start as i32, row.as_mut_ptr(), row.len(), context) };
        // SAFETY: a C bool is one byte. A function that lacks a `return` may leave any byte there,
        // so it must not be read as a Rust bool.
        unsafe { answer.as_ptr().cast::<u8>().read() != 0 }
    })
}
