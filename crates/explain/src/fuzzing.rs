//! The reader of a solution's log, opened to the fuzzer.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rowpuzzle_exercise::{Case, Kata};
use rowpuzzle_program::{Call, CallGraph, Solution, parse};
use rowpuzzle_submission::{SourceFile, Submission};

use crate::hooks::Listing;
use crate::record::{Calls, Roles, Run, Search, Symptom, cause};

/// Reads bytes as the log of a solution's calls, and looks in it for every kind of mistake.
pub fn record(bytes: &[u8]) {
    static LISTING: LazyLock<Option<Listing>> = LazyLock::new(|| {
        let file = SourceFile {
            name: "row_puzzle.py".to_owned(),
            bytes: include_bytes!("../../check/tests/fixtures/mutation/guarded.py").into(),
        };
        let submission = Submission {
            files: vec![file],
            ..Submission::default()
        };
        let deadline = Instant::now() + Duration::from_secs(7);
        let program = parse(&submission, deadline).ok()?.pop()?;
        let (graph, call) = (
            CallGraph::new(&program.outline),
            Call::parse("row_puzzle({row})").ok()?,
        );
        Listing::new(&Solution::new(
            &program,
            &graph,
            call.entry(&program, &graph)?,
            call,
        ))
    });
    let code = &LISTING.as_ref().expect("the fixture takes hooks").code;
    let (log, case) = (
        String::from_utf8_lossy(bytes),
        Case::new(0, vec![2, 3, 1, 0, 0]),
    );
    let runs = Run::all_in(&log, code);
    let runs = Vec::from_iter(runs.iter().map(|run| (&case, run)));
    let search = Search::of(code, Kata::RowPuzzle.exercise(), &runs);
    let all = Vec::from_iter(
        runs.iter()
            .filter_map(|(case, run)| Calls::of(&search, case, run, run.is_cut)),
    );
    let (roles, spelling) = (Roles::of(&all), ["False", "True"]);
    for calls in &all {
        use Symptom::{Changed, Crashed, Endless, Lost, NotBool, Other, Printed, Won};
        for symptom in [
            Won,
            Lost,
            Other,
            Endless,
            Crashed,
            NotBool,
            Changed(2),
            Printed(1),
        ] {
            let mistake = calls.mistake(&roles, symptom);
            calls.playback(mistake.as_ref(), spelling);
            if let Some(mistake) = &mistake {
                calls.describe(&roles, mistake, spelling);
                calls.excerpt(mistake, spelling);
                cause((calls, mistake), &[], &roles, None);
            }
        }
    }
}
