//! The parsers of untrusted bytes, opened to the fuzzer.

use std::time::{Duration, Instant};

use crate::parse::parse;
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
        candidate.plans(graph, &options);
    }
}
