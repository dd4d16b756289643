//! Running right. A marker that only moves right cannot go in a circle, so it keeps no visited set, and
//! every square that it lands on is reachable.

use std::cmp::Ordering;
use std::hint::select_unpredictable;

use super::vector::Jumps;

/// How many legs of the row are run at once.
const LEGS: usize = 6;

/// Some squares of the run, in order from the start. A search from them all works on many fronts.
///
/// Only a shortcut gets past the start: a run of one move at a time is hardly faster than a walk,
/// which would have to repeat it.
pub(super) fn run_right(start: usize, squares: &[i32], jumps: Jumps) -> [usize; LEGS + 1] {
    let mut passed = [start; LEGS + 1];
    if let Some(near_end) = skip_ahead(start, squares, jumps) {
        passed[LEGS] = near_end;
    } else if let Some(runners) = relay(start, squares, jumps) {
        for (leg, runner) in runners.into_iter().enumerate() {
            let Some(at) = join(passed[leg], runner, squares) else {
                return passed;
            };
            passed[leg + 1..].fill(at);
        }
    } else {
        return passed;
    }
    passed[LEGS] = run(passed[LEGS], squares.len(), squares);
    passed
}

/// The first square at or past `stop` on the run from `at`, or the run's last if there is none.
fn run(mut at: usize, stop: usize, squares: &[i32]) -> usize {
    let mut jump = squares[at] as usize;
    while at < stop
        && jump != 0
        && let Some(&next) = squares.get(at + jump)
    {
        at += jump;
        jump = next as usize;
    }
    at
}

/// Finds a square of the run near the end of the row, without running there.
///
/// With no 0 to stop it, the run must land in any stretch that is as long as the longest jump. Put
/// a runner on every square of such a stretch. Runners that meet stay together, so if they all
/// merge, the true run is among them.
fn skip_ahead(start: usize, squares: &[i32], jumps: Jumps) -> Option<usize> {
    if jumps.shortest == 0 || jumps.longest >= u64::BITS {
        return None;
    }
    let longest = jumps.longest as usize;
    // Random runners merge within a few times longest² squares.
    let first = squares
        .len()
        .checked_sub(8 * longest * longest)
        .filter(|&first| first > start)?;
    // Bit k is a runner k squares past `at`.
    let mut runners = (1u64 << longest) - 1;
    for (jump, at) in squares[first..squares.len() - longest].iter().zip(first..) {
        if runners == 1 {
            return Some(at);
        }
        runners = (runners | (runners & 1) << jump) >> 1;
    }
    None
}

/// A runner that got from `from` to `at` by moves to the right.
#[derive(Clone, Copy)]
struct Runner {
    from: usize,
    at: usize,
}

/// Runs several legs of the row at once.
///
/// Each move must wait for the one before it to be read, but separate runners can overlap their
/// waits. All but the first start on a guess, and count only if the true run [`join`]s theirs.
fn relay(start: usize, squares: &[i32], jumps: Jumps) -> Option<[Runner; LEGS]> {
    // Starts that are a multiple of 60 apart can meet even if all jumps share a small factor.
    let leg = (squares.len() - start) / LEGS / 60 * 60;
    if leg / 64 <= jumps.longest as usize {
        return None; // too few moves to be worth sharing out
    }
    let mut runners: [_; LEGS] = std::array::from_fn(|k| Runner {
        from: start + k * leg,
        at: start + k * leg,
    });
    let near_end = squares.len() - jumps.longest.max(1) as usize;
    while squares[runners[0].at] != 0 && runners.iter().all(|runner| runner.at < near_end) {
        for runner in &mut runners {
            // On a 0, guess again from the next square.
            let jump = squares[runner.at] as usize;
            runner.at += jump.max(1);
            runner.from = select_unpredictable(jump == 0, runner.at, runner.from);
        }
    }
    Some(runners)
}

/// Carries the run on from `at`. If it shares a square with `runner`, it goes where that went.
fn join(mut at: usize, mut runner: Runner, squares: &[i32]) -> Option<usize> {
    while runner.from < runner.at {
        at = run(at, runner.from, squares);
        match at.cmp(&runner.from) {
            Ordering::Less => break,
            Ordering::Equal => return Some(runner.at),
            Ordering::Greater => runner.from = run(runner.from, at, squares),
        }
    }
    None
}
