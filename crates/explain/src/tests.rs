//! The edits that are tried. Nothing is compiled or run.

use std::time::{Duration, Instant};

use rowpuzzle_program::{Call, CallGraph, Solution, parse};
use rowpuzzle_submission::{SourceFile, Submission};

use crate::hooks::edits;

pub fn with_solution<T>(
    name: &str,
    text: &str,
    call: &str,
    work: impl FnOnce(&Solution<'_>) -> T,
) -> T {
    let submission = Submission {
        files: vec![SourceFile {
            name: name.to_owned(),
            bytes: text.into(),
        }],
        ..Submission::default()
    };
    let programs = parse(&submission, Instant::now() + Duration::from_secs(60)).unwrap();
    let (program, call) = (&programs[0], Call::parse(call).unwrap());
    let graph = CallGraph::new(&program.outline);
    let entry = call.entry(program, &graph).unwrap();
    work(&Solution::new(program, &graph, entry, call))
}

/// The texts that stand in for parts of a Java method's body, without spaces.
fn tried(body: &str) -> Vec<String> {
    let text = format!(
        "class P {{ static boolean go(int[] row, int at) {{ {body} }} static int unused(int x) {{ return x - 7; }} }}"
    );
    let (_, hooks) = with_solution("P.java", &text, "go({row}, {start})", edits).unwrap();
    let texts = hooks.insertions[&0].iter().filter_map(|(_, hook)| {
        Some(
            hook.split_once("? (")?
                .1
                .strip_suffix(") : (")?
                .replace(' ', ""),
        )
    });
    texts.collect()
}

#[test]
fn the_common_slips_each_have_an_edit() {
    let tried = tried(
        "int left = at - row[at]; if (at = 3) return false; return left > 0 && go(row, left);",
    );
    for edit in [
        "at+row[at]",
        "at==3",
        "true",
        "left>=0",
        "left>0||go(row,left)",
        "-1",
        "at",
    ] {
        assert!(tried.iter().any(|it| it == edit), "no {edit} in {tried:?}");
    }
}

#[test]
fn no_edit_is_tried_that_would_not_compile_or_is_outside_the_solution() {
    let tried = tried(
        r#"int late; if (at < 1) { int inner = at - 1; late = inner - 1; }
        Runnable r = () -> log(row[0] - 1);
        log(at + " of " + row); while (true) { if (row == null) return row[at] < 2; }"#,
    );
    for edit in ["late", "false", "row>=null", "x+7"] {
        assert!(tried.iter().all(|it| it != edit), "{edit} in {tried:?}");
    }
    assert!(tried.iter().all(|it| !it.contains('"')), "{tried:?}");
}
