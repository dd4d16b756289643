//! An exercise whose answer is printed text.

use std::time::Duration;

use rowpuzzle_compare::{Case, Kata, Outcome, Patience, Scope, Solution, Stopped, compare};
use rowpuzzle_exercise::Answer;

/// Prints what the function makes of the right text, n, and how many calls came before.
struct Printer(fn(String, usize, usize) -> String, usize);

impl Solution for Printer {
    fn ask(&mut self, cases: &[&Case], _: Patience) -> Result<Vec<Outcome>, Stopped> {
        let n = cases[0].size();
        let text = self.0(rowpuzzle::squares(n as i64).unwrap().to_string(), n, self.1);
        self.1 += 1;
        Ok(vec![Outcome::Returned(Answer::Text(text).into())])
    }

    fn restart(&mut self) -> bool {
        self.1 = 0;
        true
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }
}

fn findings(print: fn(String, usize, usize) -> String) -> Vec<(Option<&'static str>, usize)> {
    let scope = Scope::new(Kata::Squares.exercise(), Vec::new());
    let comparison = compare(&mut Printer(print, 0), &scope);
    assert_eq!(comparison.cases, 60);
    let findings = comparison.findings.into_iter();
    findings
        .map(|it| (it.cause.map(|cause| cause.name), it.witness.case.size()))
        .collect()
}

#[test]
fn each_mistake_is_named_with_its_smallest_n() {
    assert_eq!(findings(|text, _, _| text), []);
    assert_eq!(
        findings(|text, _, _| text + "\n"),
        [(Some("extra-newline"), 1)]
    );
    assert_eq!(
        findings(|text, _, _| text + ", "),
        [(Some("trailing-separator"), 1)]
    );
    assert_eq!(
        findings(|text, _, _| text.replace(' ', "")),
        [(Some("wrong-separator"), 2)]
    );
    assert_eq!(
        findings(|text, n, _| if n < 40 { text } else { "0".into() }),
        [(None, 40)]
    );
    let leaking = findings(|text, _, calls| {
        if calls == 0 {
            text
        } else {
            format!(", {text}")
        }
    });
    assert_eq!(leaking, [(Some("state-between-calls"), 1)]);
}
