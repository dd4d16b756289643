use rowpuzzle_report::Basis;

use super::support::{id, parsed};
use crate::options::Options;
use crate::plan::Argument::{Flags, Last, Length, Row, Start};
use crate::plan::{Argument, Planner, SeenCall, choose};
use crate::syntax::CallGraph;

/// The likeliest way to call `hop(row, at, open, n)`, once it was seen to get these.
fn first_plan(open: i64, n: i64) -> (Vec<Argument>, Basis) {
    let (part, options) = (parsed(&["Observed.java"]), Options::default());
    let graph = CallGraph::new(&part.outline);
    let chosen = choose(&graph, &options, |_| true);
    let [list, number, flags] = [b'l', b'n', b'f'].map(i64::from);
    let call = [
        &[id(&part, "hop") as i64][..],
        &[list, 3, 2, 1, 0],
        &[number, 1, 0],
        &[flags, 3, open, open, open],
        &[number, 1, n],
    ];
    let seen = [SeenCall::decode(&call.concat()).unwrap()];
    let planner = Planner::new(&graph, &options, &chosen[0]);
    let plan = planner.later(&seen).remove(0);
    (plan.arguments, plan.basis)
}

#[test]
fn what_the_program_passes_outweighs_names_and_use() {
    assert_eq!(
        first_plan(1, 2),
        (vec![Row, Start, Flags(true), Last], Basis::Observed)
    );
    assert_eq!(
        first_plan(0, 3),
        (vec![Row, Start, Flags(false), Length], Basis::Observed)
    );
}

#[test]
fn a_description_that_is_cut_short_is_no_call() {
    assert_eq!(SeenCall::decode(&[0, b'l'.into(), 3, 2, 1]), None);
}
