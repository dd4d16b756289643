//! How the rows of each family are made. Each function fills a row of zeros.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::RngCore;

pub type Fill = fn(&mut SplitMix64, &mut [i32]);

pub fn draw(random: &mut SplitMix64, least: usize, most: usize) -> i32 {
    (least + (random.next_u64() % (most - least + 1) as u64) as usize) as i32
}

pub fn uniform(random: &mut SplitMix64, row: &mut [i32], least: usize, most: usize) {
    let goal = row.len() - 1;
    row[..goal].fill_with(|| draw(random, least, most));
}

pub fn classroom(random: &mut SplitMix64, row: &mut [i32]) {
    uniform(random, row, 1, row.len() - 1);
}

pub fn long_jumps(random: &mut SplitMix64, row: &mut [i32]) {
    uniform(random, row, 1, row.len() / 2);
}

pub fn ones(random: &mut SplitMix64, row: &mut [i32]) {
    uniform(random, row, 1, 1);
}

pub fn small_steps(random: &mut SplitMix64, row: &mut [i32]) {
    uniform(random, row, 1, 9);
}

pub fn small_trapped(random: &mut SplitMix64, row: &mut [i32]) {
    uniform(random, row, 0, 9);
}

/// Zeros anywhere but on one rightward way, which ends on the goal.
pub fn small_planted(random: &mut SplitMix64, row: &mut [i32]) {
    small_trapped(random, row);
    let (mut at, goal) = (0, row.len() - 1);
    while at < goal {
        if row[at] == 0 {
            row[at] = draw(random, 1, 9);
        }
        row[at] = row[at].min((goal - at) as i32);
        at += row[at] as usize;
    }
}

/// Long jumps, redrawn until nothing lands on the goal or on a chain of `depth` squares, a
/// `parts`th of the row apart. The chain is then pointed at the goal.
pub fn walled(random: &mut SplitMix64, row: &mut [i32], depth: usize, parts: usize) {
    long_jumps(random, row);
    let (len, goal, gap) = (row.len(), row.len() - 1, row.len() / parts);
    let on_chain =
        |to: usize| to <= goal && (goal - to).is_multiple_of(gap) && (goal - to) / gap <= depth;
    for (at, value) in row[..goal].iter_mut().enumerate() {
        while on_chain(at + *value as usize) || on_chain(at.wrapping_sub(*value as usize)) {
            *value = draw(random, 1, len / 2);
        }
    }
    (1..=depth).for_each(|link| row[goal - link * gap] = gap as i32);
}

/// Even jumps and an odd goal: the start's squares and the goal's are both many, and never meet.
/// Square 1 holds a 1, which the start never sees, so that a common divisor gives nothing away.
pub fn split(random: &mut SplitMix64, row: &mut [i32], half_longest: usize) {
    uniform(random, row, 1, half_longest);
    row.iter_mut().for_each(|value| *value *= 2);
    let goal = row.len() - 1;
    (1..=9).for_each(|k| row[goal - 2 * k] = 2 * k as i32);
    row[1] = 1;
}

/// A jump to the far end, a walk back over ones, and a jump from square 1 to the goal.
pub fn forced_left(random: &mut SplitMix64, row: &mut [i32]) {
    ones(random, row);
    let goal = row.len() - 1;
    (row[0], row[1], row[goal - 1]) = (goal as i32 - 2, goal as i32 - 1, 0);
}

/// Small steps with a 0 on about one square in a thousand.
pub fn sparse_zeros(random: &mut SplitMix64, row: &mut [i32]) {
    small_steps(random, row);
    for _ in 0..row.len() / 1000 {
        row[draw(random, 1, row.len() - 1) as usize] = 0;
    }
}

/// Every square jumps onto the goal.
pub fn countdown(_: &mut SplitMix64, row: &mut [i32]) {
    row.iter_mut()
        .rev()
        .zip(0..)
        .for_each(|(value, distance)| *value = distance);
}

/// One way: a jump to the far end, back by 1 to 9 at a time, and a jump to the goal.
pub fn uneven_left(random: &mut SplitMix64, row: &mut [i32]) {
    let mut at = row.len() - 3;
    row[0] = at as i32;
    while at > 10 {
        row[at] = draw(random, 1, 9);
        at -= row[at] as usize;
    }
    row[at] = (row.len() - 1 - at) as i32;
}

/// One way, to and fro between the outer thirds of the row. Each other move leaves the row.
pub fn zigzag(random: &mut SplitMix64, row: &mut [i32]) {
    let (goal, third, mut at) = (row.len() - 1, row.len() / 3, 0);
    for end in (1..third / 2).flat_map(|_| [goal, 0]) {
        let mut to = at;
        while to == at || row[to] != 0 {
            to = end.abs_diff(draw(random, 1, third - 2) as usize);
        }
        (row[at], at) = (at.abs_diff(to) as i32, to);
    }
    row[at] = (goal - at) as i32;
}
