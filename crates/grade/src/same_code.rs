//! Groups the students whose solutions are the same apart from names, comments and layout.

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_report::Graded;

/// The positions of the students in each group of two or more, the largest group first.
pub(crate) fn groups(results: &[Graded]) -> Vec<Vec<usize>> {
    let mut by_code = BTreeMap::<_, Vec<_>>::new();
    for (position, result) in results.iter().enumerate() {
        for code in result.exercises().iter().flat_map(|one| &one.report.code) {
            by_code.entry(&code.fingerprint).or_default().push(position);
        }
    }
    let mut groups = Vec::from_iter(by_code.into_values().filter(|group| group.len() > 1));
    groups.sort_by_key(|group| (std::cmp::Reverse(group.len()), group.clone()));
    groups.dedup();
    groups
}

/// Fills in each student's `same_code_as`.
pub(crate) fn note(results: &mut [Graded]) {
    let mut alike = vec![BTreeSet::new(); results.len()];
    for group in groups(results) {
        for &position in &group {
            alike[position].extend(group.iter().copied().filter(|&other| other != position));
        }
    }
    for (position, others) in alike.into_iter().enumerate() {
        let names = Vec::from_iter(others.iter().map(|&at| results[at].name().to_owned()));
        if let Some(author) = &mut results[position].author {
            author.same_code_as = names;
        }
    }
}
