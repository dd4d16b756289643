use rowpuzzle_exercise::Rule;
use rowpuzzle_report::Severity::{self, Failure, Note};

use super::support::{id, parsed};
use rowpuzzle_program::{Call, CallGraph, Inspection, Solution};

fn breach(function: &str, rule: Rule, strict: bool) -> Option<(Severity, u32)> {
    let part = parsed(&["rules.py"]);
    let graph = CallGraph::new(&part.outline);
    let inspection = Inspection {
        solution: &Solution::new(&part, &graph, id(&part, function), Call::default()),
        strict,
        recursed: None,
    };
    let finding = inspection.finding(rule)?;
    Some((finding.severity, finding.line?))
}

#[test]
fn code_that_the_solution_never_calls_is_free() {
    for rule in Rule::ALL {
        assert_eq!(breach("clean", rule, true), None, "{rule}");
    }
}

#[test]
fn a_plain_breach_fails_at_its_line() {
    for (function, rule, line) in [
        ("looping", Rule::NoLoops, 10),
        ("shared", Rule::NoOutsideVariables, 24),
        ("default", Rule::NoMutableDefaults, 31),
        ("flat", Rule::Recursive, 35),
    ] {
        assert_eq!(breach(function, rule, false), Some((Failure, line)));
    }
}

#[test]
fn a_doubtful_breach_fails_only_a_strict_check() {
    for (function, rule, line) in [
        ("wrapper", Rule::NoLoops, 15),
        ("comprehension", Rule::NoLoops, 20),
        ("constant", Rule::NoOutsideVariables, 28),
    ] {
        assert_eq!(breach(function, rule, false), Some((Note, line)));
        assert_eq!(breach(function, rule, true), Some((Failure, line)));
    }
}
