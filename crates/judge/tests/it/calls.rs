use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use rowpuzzle_judge::{Options, find, proposals};
use rowpuzzle_program::{CallGraph, parse};
use rowpuzzle_report::Basis;
use rowpuzzle_submission::{SourceFile, Submission};

fn fixture(name: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures")
            .join(name),
    )
    .unwrap()
}

/// The calls that are proposed for a fixture, with `old` in its text changed to `new`.
fn calls(name: &str, (old, new): (&str, &str)) -> Vec<(Basis, String)> {
    let text = fixture(name);
    assert!(text.contains(old));
    let submission = Submission {
        files: vec![SourceFile {
            name: name.to_owned(),
            bytes: text.replace(old, new).into(),
        }],
        ..Submission::default()
    };
    let programs = parse(&submission, Instant::now() + Duration::from_secs(60)).unwrap();
    let options = Options::default();
    let found = find(&programs, &options).remove(0);
    let graph = CallGraph::new(&found.program.outline);
    let all = proposals(found.program, &graph, &options, &found.candidate).unwrap();
    all.iter()
        .map(|it| (it.basis, it.call.to_string()))
        .collect()
}

#[test]
fn what_prepares_the_programs_own_call_is_a_part_of_it() {
    for (change, prepared) in [
        (
            ("", ""),
            "been = new char[{length}]; java.util.Arrays.fill(been, 'N');",
        ),
        (
            ("java.util.Arrays", "Arrays"),
            "been = new char[{length}]; Arrays.fill(been, 'N');",
        ),
        (
            ("[row.length]", "[100]"),
            "been = new char[100]; java.util.Arrays.fill(been, 'N');",
        ),
    ] {
        let call = format!("{prepared} Ask.Solvable({{start}}, {{row}})");
        assert_eq!(calls("Ask.java", change)[0], (Basis::Observed, call));
    }
}

#[test]
fn preparation_that_cannot_be_read_leaves_only_guesses() {
    for (name, change) in [
        ("Ask.java", ("'N');", "in.next().charAt(0));")),
        (
            "Ask.java",
            ("java.util.Arrays", "if (args.length == 0) java.util.Arrays"),
        ),
        ("leap.cpp", ("", "")),
    ] {
        let all = calls(name, change);
        assert!(
            !all.is_empty() && all.iter().all(|it| it.0 == Basis::Guessed),
            "{all:?}"
        );
    }
}

/// A `-` stands for a right solution whose program cannot be read in full, and must not be failed.
#[test]
fn a_program_gives_the_sure_call_in_its_table_or_none() {
    for line in fixture("programs.tsv").lines().skip(1) {
        let (name, expected) = line.split_once('\t').unwrap();
        let all = calls(&format!("programs/{name}"), ("", ""));
        let mut sure = all.iter().filter(|it| it.0 != Basis::Guessed);
        match expected {
            "-" => assert_eq!(sure.next(), None, "{name}"),
            _ => assert!(sure.any(|it| it.1 == expected), "{name}: {all:?}"),
        }
    }
}
