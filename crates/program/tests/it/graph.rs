use super::support::{id, parsed};
use rowpuzzle_program::CallGraph;

#[test]
fn mutual_recursion_counts_and_a_wrapper_only_reaches_it() {
    let part = parsed(&["Graph.java"]);
    let graph = CallGraph::new(&part.outline);
    assert!(graph.may_recurse(id(&part, "even")));
    assert!(!graph.may_recurse(id(&part, "wrapper")));
    assert!(graph.reaches_recursion(id(&part, "wrapper")));
}

#[test]
fn an_overload_with_the_row_elsewhere_is_another_function() {
    let part = parsed(&["Graph.java"]);
    let (graph, first) = (CallGraph::new(&part.outline), id(&part, "first"));
    assert_eq!(graph.reach(first), [first, first + 1].into());
    assert!(!graph.reaches_recursion(first));
}

#[test]
fn a_method_that_is_passed_on_is_reached() {
    let part = parsed(&["Graph.java"]);
    let reach = CallGraph::new(&part.outline).reach(id(&part, "byReference"));
    assert!(reach.contains(&id(&part, "odd")));
}

#[test]
fn a_name_means_what_is_in_scope() {
    let part = parsed(&["graph.py"]);
    let graph = CallGraph::new(&part.outline);
    let recurses = |name| graph.reaches_recursion(id(&part, name));
    assert_eq!(
        ["outer", "other", "shadowed"].map(recurses),
        [false, true, false]
    );
}
