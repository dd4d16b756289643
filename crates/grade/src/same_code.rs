//! Groups the students whose solutions are the same apart from names, comments and layout.

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_report::Graded;

use crate::marked::Member;

/// Of one student's group. Naming all would make the reports grow with the square of the class.
pub(crate) const MOST_NAMED: usize = 5;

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
pub(crate) fn note(results: &mut [Graded], members: &[Member<'_>]) {
    let mut alike = vec![BTreeSet::new(); results.len()];
    for group in groups(results) {
        for &position in &group {
            let others = group.iter().copied().filter(|&other| other != position);
            alike[position].extend(others.take(MOST_NAMED));
        }
    }
    for (author, others) in results.iter_mut().flat_map(|it| &mut it.author).zip(alike) {
        let names = others.iter().map(|&at| members[at].student.distinct_name());
        author.same_code_as = names.collect();
    }
}
