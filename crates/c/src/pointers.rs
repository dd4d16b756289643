//! Turns C's pointers and lengths into slices, refusing those that can be seen to be bad.

use std::mem::MaybeUninit;
use std::slice;

use rowpuzzle::MAX_SQUARES;

use crate::status::Status::{self, ROWPUZZLE_NULL_POINTER, ROWPUZZLE_ROW_TOO_LONG};

/// Refuses an array that is null, or larger than any object can be, as with a length of -1.
#[inline]
pub(crate) fn check<T>(first: *const T, len: usize) -> Result<(), Status> {
    if len > isize::MAX as usize / size_of::<T>() {
        Err(ROWPUZZLE_ROW_TOO_LONG)
    } else if len > 0 && first.is_null() {
        Err(ROWPUZZLE_NULL_POINTER)
    } else {
        Ok(())
    }
}

/// An array to read.
///
/// # Safety
/// `first` is null, or points to `len` values that nothing changes during `'a`.
#[inline]
pub(crate) unsafe fn input<'a, T>(first: *const T, len: usize) -> Result<&'a [T], Status> {
    check(first, len)?;
    match len {
        0 => Ok(&[]),
        // SAFETY: the caller's promise, with null ruled out.
        _ => Ok(unsafe { slice::from_raw_parts(first, len) }),
    }
}

/// A row. A length such as `(size_t) -1` is refused before any square is read.
///
/// # Safety
/// As [`input`].
#[inline]
pub(crate) unsafe fn row<'a>(squares: *const i32, len: usize) -> Result<&'a [i32], Status> {
    if len > MAX_SQUARES {
        return Err(ROWPUZZLE_ROW_TOO_LONG);
    }
    // SAFETY: the caller's promise.
    unsafe { input(squares, len) }
}

/// An array to write, which C need not have initialised.
///
/// # Safety
/// `first` is null, or points to room for `len` values that nothing else uses during `'a`.
pub(crate) unsafe fn output<'a, T>(
    first: *mut T,
    len: usize,
) -> Result<&'a mut [MaybeUninit<T>], Status> {
    check(first, len)?;
    match len {
        0 => Ok(&mut []),
        // SAFETY: the caller's promise, with null ruled out.
        _ => Ok(unsafe { slice::from_raw_parts_mut(first.cast(), len) }),
    }
}

/// The place for one answer, set to false or 0 so that an error leaves nothing stale in it.
///
/// # Safety
/// As [`output`], for one value.
#[inline]
pub(crate) unsafe fn answer<'a, T: Default>(place: *mut T) -> Result<&'a mut T, Status> {
    // SAFETY: the caller's promise.
    let place = unsafe { place.cast::<MaybeUninit<T>>().as_mut() };
    Ok(place.ok_or(ROWPUZZLE_NULL_POINTER)?.write(T::default()))
}
