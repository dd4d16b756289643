//! The parsers of untrusted bytes, opened to the fuzzer.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rowpuzzle_exercise::{Case, Kata};
use rowpuzzle_record::{Calls, Count, Habits, Run, Search, Symptom, cause};

use crate::hooks::Listing;
use crate::parse::parse;
use crate::plan::Planner;
use crate::rules::Inspection;
use crate::solutions::{Solution, solutions};
use crate::syntax::CallGraph;
use crate::{Options, SourceFile, Submission};

/// Reads bytes as a worker's replies, and as the last words of a worker that died.
pub fn replies(bytes: &[u8]) {
    for line in bytes.split(|&byte| byte == b'\n') {
        crate::worker::protocol::decode(line);
    }
    crate::language::read_post_mortem(&String::from_utf8_lossy(bytes)).map(|crash| crash.trace());
}

/// Reads bytes as a source file, finds its functions and holds them to every rule.
pub fn entry(file_name: &str, bytes: &[u8]) {
    let file = SourceFile {
        name: file_name.to_owned(),
        bytes: bytes.to_vec(),
    };
    crate::companions(&file);
    let submission = Submission {
        files: vec![file],
        ..Submission::default()
    };
    let options = Options::default();
    let parts = parse(&submission, Instant::now() + Duration::from_secs(7)).unwrap_or_default();
    for Solution {
        part, candidate, ..
    } in solutions(&parts, &options)
    {
        let graph = &CallGraph::new(&part.outline);
        let inspection = Inspection {
            graph,
            sources: &part.sources,
            entry: candidate.function,
            strict: true,
            recursed: None,
        };
        for rule in rowpuzzle_exercise::Rule::ALL {
            inspection.finding(rule);
        }
        Planner::new(graph, &options, &candidate).later(&[]);
    }
}

/// Reads bytes as the log of a solution's calls, and looks in it for every kind of mistake.
pub fn record(bytes: &[u8]) {
    static LISTING: LazyLock<Option<Listing>> = LazyLock::new(|| {
        let file = SourceFile {
            name: "row_puzzle.py".to_owned(),
            bytes: include_bytes!("../tests/fixtures/mutation/guarded.py").into(),
        };
        let submission = Submission {
            files: vec![file],
            ..Submission::default()
        };
        let deadline = Instant::now() + Duration::from_secs(7);
        let part = parse(&submission, deadline).ok()?.pop()?;
        let entry = part
            .outline
            .functions
            .iter()
            .position(|it| it.name == "row_puzzle")?;
        let reading = (part.language.hooking(), &part.language.grammar());
        Listing::new(
            reading,
            &part.sources,
            &CallGraph::new(&part.outline),
            entry,
            deadline,
        )
    });
    let code = &LISTING.as_ref().expect("the fixture takes hooks").code;
    let (log, case) = (
        String::from_utf8_lossy(bytes),
        Case::new(0, vec![2, 3, 1, 0, 0]),
    );
    Count::all_in(&log, code);
    let runs = Run::all_in(&log, code);
    let runs = Vec::from_iter(runs.iter().map(|run| (&case, run)));
    let search = Search::of(code, Kata::RowPuzzle.exercise(), &runs);
    let all = Vec::from_iter(
        runs.iter()
            .filter_map(|(case, run)| Calls::of(&search, case, run, run.is_cut)),
    );
    let (habits, spelling) = (Habits::of(&all), ["False", "True"]);
    for calls in &all {
        use Symptom::{Changed, Endless, Lost, Other, Printed, Won};
        for symptom in [Won, Lost, Other, Endless, Changed(2), Printed(1)] {
            let mistake = calls.mistake(&habits, symptom);
            calls.playback(&habits, mistake.as_ref(), spelling);
            if let Some(mistake) = &mistake {
                calls.excerpt(mistake, spelling);
                cause((calls, mistake), &[(calls, mistake)], &habits, None);
            }
        }
    }
}
