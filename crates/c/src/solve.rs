//! The exports that answer with booleans and positions.

use std::mem::MaybeUninit;

use rowpuzzle::{MAX_SQUARES, Puzzle};

use crate::status::{Status, guard};
use crate::{errno, pointers};

/// Can the marker get from `start` to the last of the `len` squares?
///
/// Sets `*solvable` to the answer, or to false on an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_solvable(
    start: usize,
    squares: *const i32,
    len: usize,
    solvable: *mut bool,
) -> Status {
    guard(|| {
        // SAFETY: the header asks for one bool and `len` squares.
        let (solvable, row) =
            unsafe { (pointers::answer(solvable)?, pointers::row(squares, len)?) };
        *solvable = rowpuzzle::solvable(start, row)?;
        Ok(())
    })
}

/// The handout's two-parameter form. The row ends at its first 0, as a string
/// does, so it must have one.
///
/// On bad input (NULL, a negative square, a start outside the row) this returns
/// false and sets `errno` to `EINVAL`, or to `ENOMEM` if memory runs out;
/// otherwise `errno` keeps its value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_jump(squares: *const i32, start: i32) -> bool {
    // The allocator may change errno even when it succeeds.
    let errno_before = errno::get();
    let mut solvable = false;
    let status = guard(|| {
        // SAFETY: the header asks for a row that ends in 0, and `len` stops there at the latest.
        let row = unsafe { pointers::row(squares, terminated_len(squares))? };
        solvable = rowpuzzle::solvable(rowpuzzle::position(start.into(), row)?, row)?;
        Ok(())
    });
    errno::set(match status {
        Status::ROWPUZZLE_OK => errno_before,
        Status::ROWPUZZLE_OUT_OF_MEMORY => ::errno::Errno(libc::ENOMEM),
        _ => ::errno::Errno(libc::EINVAL),
    });
    solvable
}

/// Counts the squares up to and including the first that is not positive.
///
/// # Safety
/// `squares` is null, or points to a row that holds such a square.
unsafe fn terminated_len(squares: *const i32) -> usize {
    if squares.is_null() {
        return 0;
    }
    // SAFETY: every square before this one was positive, so the row has not ended.
    let positive = |&position: &usize| unsafe { squares.add(position).read() } > 0;
    (0..).take_while(positive).count() + 1
}

/// Solves `count` rows, each from `start`. The rows lie end to end in `squares`;
/// row i has `lens[i]` squares, and its answer goes to `solvable[i]`.
///
/// Stops at the first bad row and returns its status; from there on, the answers
/// are false. `*answered` is set to the number of rows answered, which is then
/// the index of the bad row. `answered` may be NULL. `count` has the limit of a length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_solvable_all(
    start: usize,
    squares: *const i32,
    lens: *const usize,
    count: usize,
    solvable: *mut bool,
    answered: *mut usize,
) -> Status {
    guard(|| {
        let spare = &mut 0;
        // SAFETY: the header asks for one size or null.
        let answered = unsafe { pointers::answer(answered) }.unwrap_or(spare);
        if count > MAX_SQUARES {
            return Err(Status::ROWPUZZLE_ROW_TOO_LONG);
        }
        // SAFETY: the header asks for `count` bools.
        let answers = unsafe { pointers::output(solvable, count)? };
        answers.fill(MaybeUninit::new(false));
        // SAFETY: the header asks for `count` lengths.
        let lens = unsafe { pointers::input(lens, count)? };
        let mut next = squares;
        for (answer, &len) in answers.iter_mut().zip(lens) {
            // SAFETY: the header asks for as many squares as the lengths add up to.
            let row = unsafe { pointers::row(next, len)? };
            answer.write(rowpuzzle::solvable(start, row)?);
            *answered += 1;
            next = next.wrapping_add(len);
        }
        Ok(())
    })
}

/// Writes the positions on a shortest way, from `start` to the goal, to `path`,
/// and their number to `*path_len`, which is 0 if there is no way.
///
/// A `capacity` of `len` positions is always enough. If it is too small, this
/// returns ROWPUZZLE_BUFFER_TOO_SMALL with the capacity needed in `*path_len`,
/// and leaves `path` alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_shortest_path(
    start: usize,
    squares: *const i32,
    len: usize,
    path: *mut usize,
    capacity: usize,
    path_len: *mut usize,
) -> Status {
    guard(|| {
        // SAFETY: the header asks for one size and `len` squares.
        let (path_len, row) =
            unsafe { (pointers::answer(path_len)?, pointers::row(squares, len)?) };
        // SAFETY: the header asks for `capacity` positions; a path has no more than `len`.
        let room = unsafe { pointers::output(path, capacity.min(len))? };
        let puzzle = Puzzle::new(start, row)?;
        let positions = puzzle.try_shortest_path()?.unwrap_or_default();
        *path_len = positions.len();
        if positions.len() > room.len() {
            return Err(Status::ROWPUZZLE_BUFFER_TOO_SMALL);
        }
        for (place, position) in room.iter_mut().zip(positions) {
            place.write(position);
        }
        Ok(())
    })
}
