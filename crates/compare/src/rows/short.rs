//! Every short row there is.

use std::sync::OnceLock;

use super::SHORT;
use crate::{Case, Kata};

/// Every row of up to six squares with values up to its length, from every start that the kata
/// allows, shortest first. A larger value would do nothing new: it leaves the row either way.
pub fn short_cases(kata: Kata) -> &'static [Case] {
    static CASES: [OnceLock<Vec<Case>>; Kata::ALL.len()] =
        [const { OnceLock::new() }; Kata::ALL.len()];
    CASES[kata as usize].get_or_init(|| (1..=SHORT).flat_map(|len| of_length(kata, len)).collect())
}

fn of_length(kata: Kata, len: usize) -> impl Iterator<Item = Case> {
    let lowest = usize::from(!kata.inner_zeros());
    let values = len + 1 - lowest;
    let starts = if kata.any_start() { len } else { 1 };
    let rows = values.pow(len as u32 - 1);
    // Start 0 comes first, so that a witness starts elsewhere only if it has to.
    (0..starts).flat_map(move |start| {
        (0..rows).map(move |mut digits| {
            let mut row = vec![0; len];
            for square in row[..len - 1].iter_mut().rev() {
                *square = (lowest + digits % values) as i32;
                digits /= values;
            }
            Case::new(start, row)
        })
    })
}
