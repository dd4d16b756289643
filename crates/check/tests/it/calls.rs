//! A call that a person gives.

use rowpuzzle_check::{Checker, Options, Verdict};
use serde_json::json;

use crate::support::{assert_all, check, failures, impatient, sample, table};

fn calling(call: &str) -> Options {
    Options {
        call: Some(call.to_owned()),
        ..impatient()
    }
}

#[test]
fn one_line_settles_each_case() {
    let checker = Checker::for_class(impatient());
    assert_all(table("calls/manifest.tsv"), |row| {
        let [case, kata, verdict, call] = &row[..] else {
            panic!("{row:?}")
        };
        let options = Options {
            kata: kata.parse().ok(),
            ..calling(call)
        };
        let report = checker
            .with(options)
            .check(&sample(&format!("../fixtures/calls/{case}")))
            .remove(0);
        let value = json!(report);
        let got = json!([
            value["verdict"],
            value["call"]["basis"],
            value["call"]["template"]
        ]);
        (got == json!([verdict, "declared", call]))
            .then_some(())
            .ok_or(report.text(false))
    });
}

#[test]
fn a_call_that_names_what_is_not_there_is_never_the_students_failure() {
    for folder in [
        "java-jump-latin1",
        "c-size-parameter",
        "cpp-std-vector-by-value",
        "py-mark-and-restore",
    ] {
        let report = check(&sample(folder), calling("nowhere({row})"));
        let text = report.text(false);
        assert_eq!(report.verdict, Verdict::Unchecked, "{text}");
        assert!(
            report.findings[0]
                .details
                .iter()
                .any(|it| it.to_string().contains("nowhere")),
            "{text}"
        );
        assert!(!text.contains("rowpuzzle_"), "{text}");
    }
}

#[test]
fn a_guess_that_went_wrong_fails_only_once_a_person_has_confirmed_it() {
    let submission = sample("py-visited-list-one-slip");
    let guessed = check(&submission, impatient());
    assert_eq!(guessed.verdict, Verdict::Unchecked);
    let template = &guessed.call.as_ref().unwrap().template;
    assert!(
        guessed
            .text(false)
            .contains(&format!("--call '{template}'"))
    );
    let declared = check(&submission, calling(template));
    assert_eq!(
        failures(&declared)[0].cause.as_deref(),
        Some("any-zero-wins")
    );
}
