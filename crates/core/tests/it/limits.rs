//! The promises about stack and memory.

#![allow(unsafe_code)] // a global allocator is process set-up, and cannot be written without it

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fmt::Write;

use rowpuzzle::{Error, Puzzle};

use crate::rows::Rows;

thread_local! {
    /// This thread's bytes in use, and their peak. Other tests run beside it.
    static BYTES: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
    /// How many more large blocks this thread is given before one is refused.
    static GRANTS: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// Keeps the default `realloc`, which allocates before it frees, so growth counts at its worst.
struct Counting;

fn count(change: isize) {
    let (used, peak) = BYTES.get();
    BYTES.set((used + change, peak.max(used + change)));
}

// SAFETY: both calls are passed on unchanged or fail as they may, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > 32 * 1024 && GRANTS.replace(GRANTS.get().wrapping_sub(1)) == 0 {
            return std::ptr::null_mut();
        }
        count(layout.size().cast_signed());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-layout.size().cast_signed());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn peak_bytes<T>(work: impl FnOnce() -> T) -> usize {
    BYTES.set((0, 0));
    std::hint::black_box(work());
    BYTES.get().1.cast_unsigned()
}

fn on_a_256_kb_thread(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new()
        .stack_size(256 * 1024)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

fn ones(len: usize) -> Vec<i32> {
    let mut row = vec![1; len];
    row[len - 1] = 0;
    row
}

/// Ones, but the only way into the goal is from square 0: no shortcut helps a marker at the far end.
fn ones_walked_leftwards(len: usize) -> Vec<i32> {
    let mut row = ones(len);
    (row[0], row[len - 2]) = (len as i32 - 1, 2);
    row
}

fn ones_with_a_wall(len: usize) -> Vec<i32> {
    let mut row = ones(len);
    row[len - 2] = 2;
    row
}

const LONG: usize = 10_000_000;

#[test]
fn ten_million_ones_on_a_small_stack() {
    on_a_256_kb_thread(|| {
        let row = ones(LONG);
        assert_eq!(rowpuzzle::solvable(0, &row), Ok(true));
        let puzzle = Puzzle::new(0, &row).unwrap();
        assert!(puzzle.shortest_path().unwrap().into_iter().eq(0..LONG));
        assert!(puzzle.reachable().into_iter().eq(0..LONG));
        assert!(puzzle.explain().starts_with("Solvable in 9999999 moves."));
        assert_eq!(puzzle.to_string().len(), 2 * LONG + 1);
    });
}

#[test]
fn ten_million_squares_that_defeat_the_shortcuts_on_a_small_stack() {
    on_a_256_kb_thread(|| {
        assert_eq!(
            rowpuzzle::solvable(LONG - 2, &ones_walked_leftwards(LONG)),
            Ok(true)
        );
        assert!(
            Puzzle::new(0, &ones_with_a_wall(LONG))
                .unwrap()
                .explain()
                .starts_with("Not solvable")
        );
    });
}

#[test]
fn at_most_16_bytes_a_square() {
    const LEN: usize = 600_000;
    let mut rows = Rows::seeded(12);
    let long_jumps = rows.uniform(LEN, 1..=LEN / 2);
    for row in [
        ones(LEN),
        ones_with_a_wall(LEN),
        ones_walked_leftwards(LEN),
        long_jumps,
    ] {
        let puzzle = Puzzle::new(1, &row).unwrap();
        let peaks = [
            peak_bytes(|| puzzle.is_solvable()),
            peak_bytes(|| puzzle.shortest_path()),
            peak_bytes(|| puzzle.reachable()),
            peak_bytes(|| puzzle.explain()),
        ];
        assert!(peaks.iter().all(|&peak| peak <= 16 * LEN), "{peaks:?}");
        assert!(peaks[1] >= LEN, "the allocator is not counting");
    }
}

#[test]
fn whichever_block_is_refused_the_result_is_an_error() {
    const LEN: usize = 600_000;
    type Question = fn(Puzzle<'_>) -> Result<(), Error>;
    let solvable: Question = |it| rowpuzzle::solvable(it.start(), it.squares()).map(drop);
    let path: Question = |it| it.try_shortest_path().map(drop);
    let explain: Question = |it| it.try_explain().map(drop);
    // With short jumps only: the one way into the goal is from a square that is jumped over.
    let mut short_jumps = vec![2; LEN];
    short_jumps[LEN - 1] = 0;
    for (start, row, question) in [
        (0, &short_jumps, solvable),
        (LEN - 2, &ones_walked_leftwards(LEN), solvable),
        (0, &ones(LEN), path),
        (0, &ones(LEN), explain),
        (0, &ones_with_a_wall(LEN), explain),
    ] {
        let puzzle = Puzzle::new(start, row).unwrap();
        let refusals = (0..).map_while(|granted| {
            GRANTS.set(granted);
            let result = question(puzzle);
            GRANTS.set(usize::MAX);
            result.err()
        });
        let refusals = Vec::from_iter(refusals);
        assert!(!refusals.is_empty() && refusals.iter().all(|&it| it == Error::OutOfMemory));
    }
}

#[test]
fn short_rows_are_solved_without_allocating() {
    let row = ones(64);
    assert_eq!(peak_bytes(|| rowpuzzle::solvable(0, &row)), 0);
}

#[test]
fn squares_of_ten_million_stream_without_allocating_on_a_small_stack() {
    struct Length(u128);
    impl Write for Length {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            self.0 += text.len() as u128;
            Ok(())
        }
    }
    on_a_256_kb_thread(|| {
        let (squares, mut length) = (rowpuzzle::squares(LONG as i64).unwrap(), Length(0));
        assert_eq!(peak_bytes(|| write!(length, "{squares}")), 0);
        assert_eq!(length.0, squares.text_len());
    });
}
