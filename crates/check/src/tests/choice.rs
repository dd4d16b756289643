use rowpuzzle_exercise::Kata;
use rowpuzzle_report::Basis;

use super::support::{id, parsed};
use crate::options::Options;
use crate::parse::LanguageSources;
use crate::plan::Argument::{Flags, Length, Row, Start};
use crate::plan::{CallPlan, Planner, choose};
use crate::syntax::CallGraph;

/// The likeliest plan for each exercise found.
fn plans(part: &LanguageSources, entry: Option<&str>) -> Vec<CallPlan> {
    let options = Options {
        entry: entry.map(str::to_owned),
        ..Options::default()
    };
    let graph = CallGraph::new(&part.outline);
    let chosen = choose(&graph, &options, |_| true);
    let plans = chosen.iter().map(|one| {
        let planner = Planner::new(&graph, &options, one);
        [planner.first(), planner.later(&[])].concat().remove(0)
    });
    plans.collect()
}

#[test]
fn the_wrapper_is_chosen_over_its_helper_and_over_a_sum() {
    let part = parsed(&["Choice.java"]);
    let [puzzle, squares] = &plans(&part, None)[..] else {
        panic!("two exercises are in the file");
    };
    assert_eq!(puzzle.function, id(&part, "play"));
    assert_eq!(puzzle.arguments, [Row, Start]);
    assert_eq!(
        (puzzle.exercise.kata, puzzle.basis),
        (Kata::Jump, Basis::Handout)
    );
    assert_eq!(squares.function, id(&part, "printSquares"));
    assert_eq!(squares.arguments, [Length]);
}

#[test]
fn a_named_helper_is_called_with_what_it_needs() {
    let part = parsed(&["Choice.java"]);
    let plan = &plans(&part, Some("Choice.walk"))[0];
    assert_eq!(plan.function, id(&part, "walk"));
    assert_eq!(plan.arguments, [Start, Row, Flags(false)]);
}

#[test]
fn a_length_in_a_macro_is_part_of_the_set_up() {
    let plan = &plans(&parsed(&["length.c"]), None)[0];
    assert_eq!(plan.set_up.globals, [("SIZE".to_owned(), Length)]);
}
