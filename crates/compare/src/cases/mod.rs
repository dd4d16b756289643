//! The cases that a comparison tries. They are the same on every run and every platform.

mod hard;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use rowpuzzle_exercise::{Case, Exercise};

use crate::NamedTest;
use crate::hazards::Rated;
pub(crate) use hard::HardRows;

/// The cases of one exercise.
pub(crate) struct Cases {
    exercise: Exercise,
    /// Every case of up to this size is tried.
    pub short_size: usize,
    /// The size of the largest case.
    pub long_size: usize,
    pub examples: Vec<Case>,
    pub short: Vec<Case>,
    /// For a call with no start, and for one with.
    pub tests: [OnceLock<Vec<NamedTest>>; 2],
    long: Vec<OnceLock<Vec<Case>>>,
    rated: Vec<OnceLock<Vec<Rated>>>,
}

impl Cases {
    /// They are made once and kept, since a class is all checked on the same few exercises.
    pub fn of(exercise: &Exercise) -> &'static Self {
        static MADE: LazyLock<Mutex<HashMap<Exercise, &Cases>>> = LazyLock::new(Mutex::default);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let make = || &*Box::leak(Box::new(Self::new(*exercise)));
        made.entry(*exercise).or_insert_with(make)
    }

    fn new(exercise: Exercise) -> Self {
        // Right solutions may keep the visited squares in the bits of an `int`.
        let (short_size, long_size) = match exercise.goal.needs_last_zero() {
            _ if !exercise.has_row() => (10, 60),
            true => (6, 30),
            false => (5, 30),
        };
        let short = (1..=short_size).flat_map(|size| all_of_size(&exercise, size));
        Self {
            exercise,
            short_size,
            long_size,
            examples: exercise.examples(),
            short: short.collect(),
            tests: Default::default(),
            long: vec![OnceLock::new(); long_size + 1],
            rated: vec![OnceLock::new(); long_size + 1],
        }
    }

    /// The short cases, rated.
    pub fn rated_short(&'static self) -> &'static [Rated] {
        self.rated[0].get_or_init(|| Rated::all(&self.exercise, &self.short))
    }

    /// The long cases of one size, rated.
    pub fn rated_long(&'static self, size: usize) -> &'static [Rated] {
        self.rated[size].get_or_init(|| Rated::all(&self.exercise, self.long(size)))
    }

    /// The cases of one size above the short ones. Rows are hard ones.
    pub fn long(&self, size: usize) -> &[Case] {
        // Most faults that short rows miss show by 12 squares, where calls are still cheap.
        let count = if size <= 12 { 256 } else { 96 };
        self.long[size].get_or_init(|| match self.exercise.has_row() {
            true => HardRows::new(self.exercise, size, 0).take(count).collect(),
            false => all_of_size(&self.exercise, size),
        })
    }
}

/// Every row of up to six squares (five, if the last may hold anything) from every start that the
/// exercise allows, or every n up to 10, shortest first.
pub fn short_cases(exercise: &Exercise) -> &'static [Case] {
    &Cases::of(exercise).short
}

/// Makes an exercise's cases now, so that a comparison need not wait for them.
pub fn prepare_cases(exercise: &Exercise) {
    let cases = Cases::of(exercise);
    cases.rated_short();
    for size in cases.short_size + 1..=cases.long_size {
        cases.rated_long(size);
    }
}

fn all_of_size(exercise: &Exercise, len: usize) -> Vec<Case> {
    if !exercise.has_row() {
        return vec![Case::Number { n: len }];
    }
    let starts = if exercise.any_start() { len } else { 1 };
    let rows = exercise.row_count(len);
    // Start 0 comes first, so that a witness starts elsewhere only if it has to.
    let case = |number: usize| Case::new(number / rows, exercise.row(len, number % rows));
    (0..starts * rows).map(case).collect()
}

#[cfg(test)]
mod tests;
