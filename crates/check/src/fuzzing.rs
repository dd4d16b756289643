//! The parsers of untrusted bytes, opened to the fuzzer.

use std::time::{Duration, Instant};

use rowpuzzle_exercise::Rule;
pub use rowpuzzle_explain::fuzzing::record;
use rowpuzzle_judge::{Show, call_text, find, proposals, ways_on};
use rowpuzzle_program::{Call, CallGraph, Inspection, Placeholder, Solution, parse};

use crate::{Options, SourceFile, Submission};

/// Reads bytes as a worker's replies, and as the last words of a worker that died.
pub fn replies(bytes: &[u8]) {
    for line in bytes.split(|&byte| byte == b'\n') {
        rowpuzzle_run::decode(line);
    }
    rowpuzzle_run::read_post_mortem(&String::from_utf8_lossy(bytes)).map(|crash| crash.trace());
}

/// Reads text as a call, and fills in its placeholders.
pub fn call(text: &str) {
    let Ok(call) = Call::parse(text) else { return };
    assert_eq!(call.with(|it| it.text().to_owned()), call);
    let filled = call.with_variables();
    assert!(Placeholder::ALL.into_iter().all(|it| !filled.uses(it)));
}

/// Reads bytes as a source file, works out its calls or takes `call`, and holds each to every rule.
pub fn entry(file_name: &str, bytes: &[u8], call: Option<&str>) {
    let file = SourceFile {
        name: file_name.to_owned(),
        bytes: bytes.to_vec(),
    };
    crate::companions(&file);
    let submission = Submission {
        files: vec![file],
        ..Submission::default()
    };
    let options = Options {
        call: call.map(str::to_owned),
        ..Options::default()
    };
    let programs = parse(&submission, Instant::now() + Duration::from_secs(7)).unwrap_or_default();
    for found in find(&programs, &options) {
        let (program, exercise) = (found.program, found.candidate.kata.exercise());
        let graph = &CallGraph::new(&program.outline);
        for proposal in proposals(program, graph, &options, &found.candidate).unwrap_or_default() {
            let solution = &Solution::new(program, graph, proposal.function, proposal.call);
            for rule in Rule::ALL {
                Inspection {
                    solution,
                    strict: true,
                    recursed: None,
                }
                .finding(rule);
            }
            call_text(solution, &exercise, &exercise.examples()[0], Show::Answer);
            ways_on(solution, &exercise);
        }
    }
}
