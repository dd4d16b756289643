//! The imports that an online judge runs before a solution.

use std::collections::BTreeSet;

use rowpuzzle_program::Parsed;

/// Each module, and the names that a judge takes from it.
const SUPPLIED: &[(&str, &str)] = &[
    (
        "typing",
        "Any Deque Dict Iterable List Optional Sequence Set Tuple",
    ),
    ("collections", "Counter OrderedDict defaultdict deque"),
    ("functools", "cache lru_cache partial reduce"),
    ("heapq", "heapify heappop heappush"),
    ("itertools", "chain count product repeat"),
    ("math", "ceil floor inf"),
    ("queue", "Queue"),
    ("sys", "maxsize setrecursionlimit"),
];

/// The names of a judge's that the file uses and never binds, each with its import statement.
pub(super) fn missing(parsed: &Parsed) -> Vec<(&'static str, String)> {
    let (mut used, mut bound) = (BTreeSet::new(), BTreeSet::new());
    parsed.walk(parsed.root(), |node, above| {
        if let ("identifier", Some(parent)) = (node.kind(), above.last()) {
            let is = |field| parent.child_by_field_name(field) == Some(node);
            let binds = above.iter().any(|up| up.kind().starts_with("import_"))
                || parent.kind().contains("parameter")
                || is("name")
                || is("left") && ["assignment", "for_statement"].contains(&parent.kind());
            match () {
                () if binds => bound.insert(parsed.text(node)),
                () => !is("attribute") && used.insert(parsed.text(node)),
            };
        }
        true
    });
    let all = SUPPLIED.iter().flat_map(|&(module, names)| {
        let named = names
            .split(' ')
            .map(move |name| (name, format!("from {module} import {name}")));
        named.chain([(module, format!("import {module}"))])
    });
    all.filter(|(name, _)| used.contains(name) && !bound.contains(name))
        .collect()
}
