//! New rows for a variant, whose rules the builder does not know: a random row is changed a square
//! at a time, for as long as that brings it no further from the wish.

use std::collections::HashSet;

use rowpuzzle_exercise::{Exercise, MOST_SQUARES_COUNTED};

use super::random::Random;
use super::wish::{Goal, Wish};

/// The most squares in a row, and in all the rows together.
const MAX_LENGTH: usize = 200;
const MAX_SQUARES: usize = 1_000_000;
/// How many changes a row gets, for each of its squares.
const CHANGES: usize = 60;
/// How many squares may go into attempts that give no new row, beyond those that gave one.
const PATIENCE: usize = 5000;

/// `count` different rows that grant the wish under the exercise's rules.
///
/// # Errors
/// If the request is over a limit, or the search finds too few.
pub fn search(
    exercise: &Exercise,
    wish: Wish,
    count: usize,
    seed: u64,
) -> Result<Vec<Vec<i32>>, String> {
    wish.check(count)?;
    let is_unique = matches!(wish.goal, Goal::Solvable { unique: true, .. });
    if wish.length > MAX_LENGTH || wish.length * count > MAX_SQUARES {
        return Err(format!(
            "with this goal and these edges, --length may be at most {MAX_LENGTH}, and --length times --count at most {MAX_SQUARES}"
        ));
    } else if is_unique && wish.length > MOST_SQUARES_COUNTED {
        return Err(format!(
            "with this goal and these edges, --unique needs a --length of at most {MOST_SQUARES_COUNTED}"
        ));
    }
    let (mut random, mut rows, mut given) = (Random::new(seed), Vec::new(), HashSet::new());
    let mut wasted = 0;
    while rows.len() < count {
        let goal = match wish.goal {
            Goal::Either if random.one_in(2) => Goal::Unsolvable,
            Goal::Either => Goal::Solvable {
                min_moves: 0,
                unique: false,
            },
            goal => goal,
        };
        match climb(exercise, Wish { goal, ..wish }, &mut random) {
            Some(row) if given.insert(row.clone()) => rows.push(row),
            _ if wasted > rows.len() + PATIENCE / wish.length => {
                return Err(format!(
                    "a search found only {} such rows; lower --count or --min-moves, or raise --length",
                    rows.len()
                ));
            }
            _ => wasted += 1,
        }
    }
    Ok(rows)
}

fn climb(exercise: &Exercise, wish: Wish, random: &mut Random) -> Option<Vec<i32>> {
    let (len, goal) = (wish.length, exercise.goal);
    let mut row = Vec::from_iter((0..len).map(|_| random.within(1..=(len - 1).max(1)) as i32));
    let anywhere = !goal.needs_last_zero();
    row[if anywhere { random.below(len) } else { len - 1 }] = 0;
    if wish.inner_zeros {
        row[random.below((len - 1).max(1))] = 0;
    }
    let mut best = distance(exercise, wish, &row);
    for _ in 0..CHANGES * len {
        let at = random.below(len);
        if best == 0 {
            break;
        } else if row[at] != 0 {
            let old = std::mem::replace(&mut row[at], random.within(1..=len - 1) as i32);
            match distance(exercise, wish, &row) {
                now if now <= best => best = now,
                _ => row[at] = old,
            }
        }
    }
    (best == 0).then_some(row)
}

/// How far a row is from granting the wish; 0 if it does.
fn distance(exercise: &Exercise, wish: Wish, row: &[i32]) -> usize {
    let board = exercise.board(row);
    match (wish.goal, board.search(0)) {
        (Goal::Solvable { min_moves, unique }, Ok(path)) => {
            // A row that is won at once is no puzzle.
            let least = min_moves.max((row.len() / 3).min(4));
            let short_by = least.saturating_sub(path.len() - 1);
            let mut ways = usize::from(!unique);
            if unique {
                board.each_way(0, &mut |_| ways += 1);
            }
            short_by + ways - 1
        }
        (Goal::Unsolvable, Err(reach)) => wish.least_reach().saturating_sub(reach.len()),
        _ => usize::MAX,
    }
}
