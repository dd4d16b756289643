//! The edits that are tried. Nothing is compiled or run.

use std::time::{Duration, Instant};

use rowpuzzle_program::{Call, CallGraph, Solution, parse};
use rowpuzzle_submission::{SourceFile, Submission};

use crate::hooks::Listing;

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

/// The texts that stand in for parts of a Java method's body or are put into it, without spaces.
fn tried(body: &str) -> Vec<String> {
    let text = format!(
        "class P {{ static boolean go(int[] row, int at) {{ {body} }} static int unused(int x) {{ return x - 7; }} }}"
    );
    let listing = with_solution("P.java", &text, "go({row}, {start})", |it| {
        Listing::new(it, true)
    });
    let hooks = &listing.unwrap().hooks.insertions[&0];
    let texts = hooks.iter().filter_map(|(_, hook)| {
        let instead = || hook.split_once("? (")?.1.strip_suffix(") : (");
        let also = || hook.split_once(")) { ")?.1.strip_suffix(" } ");
        Some(instead().or_else(also)?.replace(' ', ""))
    });
    texts.collect()
}

#[test]
fn the_common_slips_each_have_an_edit() {
    let tried = tried(
        "int left = at - row[at]; if (at = 3) return false; row[at] == 9; return 0 < left < 9 && go(row, left);",
    );
    for edit in [
        "at+row[at]",
        "at==3",
        "true",
        "0<=left",
        "0<left<9||go(row,left)",
        "0<left&&left<9",
        "0-1",
        "row[at]=9;",
        "(row[at])-(at)",
        "at",
    ] {
        assert!(tried.iter().any(|it| it == edit), "no {edit} in {tried:?}");
    }
}

#[test]
fn a_statement_is_tried_sooner_only_where_its_variables_are_known() {
    let tried = tried(
        "int step = row[at]; if (at < 0) return false; if (step < 1) return true; return go(row, at + step);",
    );
    let times = |text: &str| tried.iter().filter(|it| *it == text).count();
    assert_eq!(
        ["if(at<0)returnfalse;", "if(step<1)returntrue;"].map(times),
        [1, 1]
    );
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
    let mut expressions = tried.iter().filter(|it| !it.ends_with(';'));
    assert!(expressions.all(|it| !it.contains('"')), "{tried:?}");
}
