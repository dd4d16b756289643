use rowpuzzle_compare::Fault;
use rowpuzzle_exercise::Rule;
use rowpuzzle_judge::{Evidence, verdict};
use rowpuzzle_report::Basis;
use rowpuzzle_report::Verdict::{Fail, Pass, Unchecked};

#[test]
fn the_verdict_follows_from_the_basis_and_what_was_seen() {
    for (basis, if_wrong) in [
        (Basis::Declared, Fail),
        (Basis::Observed, Fail),
        (Basis::Handout, Fail),
        (Basis::Guessed, Unchecked),
    ] {
        // A compile error, a wrong answer, a broken rule, and whether every input was tried.
        for (seen, expected) in [
            ([false, false, false, true], Pass),
            ([false, false, false, false], Unchecked),
            ([false, true, false, true], if_wrong),
            ([false, true, false, false], if_wrong),
            ([false, false, true, true], if_wrong),
            ([false, false, true, false], Unchecked),
            ([true, false, false, true], Fail),
            ([true, true, false, false], Fail),
        ] {
            let [has_compile_error, is_wrong, breaks_rule, is_complete] = seen;
            let evidence = Evidence {
                basis,
                has_compile_error,
                faults: Vec::from_iter(is_wrong.then_some(Fault::WrongAnswer)),
                broken_rules: Vec::from_iter(breaks_rule.then_some(Rule::NoLoops)),
                is_complete,
            };
            assert_eq!(verdict(&evidence), expected, "{evidence:?}");
        }
    }
}
