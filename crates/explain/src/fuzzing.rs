//! The reader of a solution's log, opened to the fuzzer.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rowpuzzle_exercise::{Case, Kata};
use rowpuzzle_program::{Call, CallGraph, Solution, parse};
use rowpuzzle_submission::{SourceFile, Submission};

use crate::hooks::Listing;
use crate::record::{Calls, Run, Search, Symptom};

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
        let entry = call.entry(&program, &graph)?;
        Listing::new(&Solution::new(&program, &graph, entry, call), false)
    });
    let code = &LISTING.as_ref().expect("the fixture takes hooks").code;
    let case = Case::new(0, vec![2, 3, 1, 0, 0]);
    let Some(run) = Run::read(&String::from_utf8_lossy(bytes), code) else {
        return;
    };
    let search = Search::of(code, Kata::RowPuzzle.exercise(), &[(&case, &run)]);
    let Some(calls) = Calls::of(&search, &case, &run, run.is_cut) else {
        return;
    };
    use Symptom::{Changed, Crashed, Endless, Lost, NotBool, Other, Printed, Won};
    let (symptoms, spelling) = (
        [Won, Lost, Other, Endless, Crashed, NotBool],
        ["False", "True"],
    );
    for symptom in symptoms.into_iter().chain([Changed(2), Printed(1)]) {
        let mistake = calls.mistake(symptom);
        calls.playback(mistake.as_ref(), spelling);
        if let Some(mistake) = &mistake {
            calls.describe(mistake, spelling);
            calls.excerpt(mistake, spelling);
            calls.cause(mistake, None);
        }
    }
}
