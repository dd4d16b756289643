//! Warm times, by one method for every language.

use std::time::Duration;

use rowpuzzle_exercise::Case;

use super::column::{Missing, hard_rows};

/// Before any timing, a just-in-time compiler gets this many calls on the first row, or this long.
const WARMING_CALLS: u32 = 1 << 18;
const WARMING_TIME: Duration = Duration::from_millis(200);
/// How long a row is repeated for.
const ROW_TIME: Duration = Duration::from_millis(40);
/// A round has more and more calls until it takes this long, so that the clock costs nothing.
const ROUND_TIME: Duration = Duration::from_millis(1);
const MAX_CALLS: u32 = 1 << 20;
const MAX_ROUNDS: usize = 64;
/// A row is left out if a call on it is expected to take more seconds than this.
const TOO_SLOW: f64 = 1.0;

/// The seconds that one call takes on each of the hard rows, in its quickest round.
///
/// `run` makes a number of calls, each on a fresh copy of the row, and says how long they took.
pub fn time_hard_rows(
    mut run: impl FnMut(&Case, u32) -> Result<Duration, Missing>,
) -> [Result<f64, Missing>; 3] {
    let mut times = [Err(Missing::TooSlow); 3];
    for (index, case) in hard_rows().iter().enumerate() {
        match times[..index] {
            [] => {
                let mut run = |calls| run(case, calls);
                times[0] = warm_up(&mut run).and_then(|()| quickest(run));
            }
            [.., Err(Missing::TooSlow)] => break,
            // Not every language can stop a call, so one that would take long is never begun.
            [Ok(first), Ok(second)] if second * second > TOO_SLOW * first => break,
            _ => times[index] = quickest(|calls| run(case, calls)),
        }
    }
    times
}

fn warm_up(mut run: impl FnMut(u32) -> Result<Duration, Missing>) -> Result<(), Missing> {
    let (mut calls, mut spent) = (1, Duration::ZERO);
    while calls < WARMING_CALLS && spent < WARMING_TIME {
        spent += run(calls)?;
        calls *= 2;
    }
    Ok(())
}

fn quickest(mut run: impl FnMut(u32) -> Result<Duration, Missing>) -> Result<f64, Missing> {
    let (mut calls, mut spent, mut best) = (1, Duration::ZERO, f64::INFINITY);
    for _ in 0..MAX_ROUNDS {
        let took = run(calls)?;
        spent += took;
        // A shorter round may fall between two ticks of a coarse clock.
        if took < ROUND_TIME && calls < MAX_CALLS {
            calls *= 2;
            continue;
        }
        best = best.min(took.as_secs_f64() / f64::from(calls));
        if spent >= ROW_TIME {
            break;
        }
    }
    Ok(best)
}
