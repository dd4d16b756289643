//! Our stand-ins for the headers that courses and other compilers supply.

use std::collections::BTreeSet;
use std::io;

use rowpuzzle_submission::{Source, file_name, safe_path};

use super::dialect::copy_of;
use super::outline::includes;
use crate::job::Job;

/// Each stand-in, with the names under which it is included.
const STAND_INS: &[(&[&str], &str)] = &[
    (&["vector.h"], include_str!("standins/vector.h")),
    (&["set.h", "hashset.h"], include_str!("standins/set.h")),
    (&["map.h", "hashmap.h"], include_str!("standins/map.h")),
    (&["stack.h", "queue.h"], include_str!("standins/stack.h")),
    (&["grid.h"], include_str!("standins/grid.h")),
    (&["error.h"], include_str!("standins/error.h")),
    (&["collection.h"], include_str!("standins/collection.h")),
    (&["strlib.h"], include_str!("standins/strlib.h")),
    (&["simpio.h", "random.h"], include_str!("standins/simpio.h")),
    (
        &[
            "console.h",
            "gwindow.h",
            "foreach.h",
            "gevents.h",
            "gobjects.h",
            "filelib.h",
            "graphics.h",
            "extgraph.h",
            "gtypes.h",
            "lexicon.h",
            "linkedlist.h",
            "priorityqueue.h",
            "scanner.h",
            "timer.h",
            "tokenscanner.h",
        ],
        include_str!("standins/console.h"),
    ),
    (&["genlib.h"], include_str!("standins/genlib.h")),
    (&["simpletest.h"], include_str!("standins/simpletest.h")),
    (
        &["conio.h", "stdafx.h", "pch.h", "tchar.h"],
        include_str!("standins/conio.h"),
    ),
    (&["windows.h"], include_str!("standins/windows.h")),
    // For a `main` that calls `rowpuzzle_compare`. The library is not linked, so no solution can.
    (
        &["rowpuzzle.h"],
        include_str!("../../../../../c-include/rowpuzzle.h"),
    ),
];

fn stand_in(name: &str) -> Option<&'static str> {
    let plain = file_name(name).to_lowercase();
    let found = STAND_INS
        .iter()
        .find(|(names, _)| names.contains(&plain.as_str()));
    let is_system = name.starts_with("sys/") || name.starts_with("linux/");
    found.filter(|_| !is_system).map(|&(_, text)| text)
}

fn own<'a>(job: &Job<'a>, name: &str) -> Option<&'a Source> {
    let plain = file_name(name).to_lowercase();
    let mut sources = job.sources.iter();
    sources.find(|source| source.file_name().to_lowercase() == plain)
}

/// Whether the submission asks for any header that we stand in for.
pub(super) fn stand_in_for_any(job: &Job<'_>) -> bool {
    let mut wanted = job.sources.iter().flat_map(|source| includes(&source.text));
    wanted.any(|(name, _)| own(job, name).is_none() && stand_in(name).is_some())
}

/// Supplies, in the folder `include`, each header that is asked for and is not where the compiler
/// would look: one of the student's own, whose name differs in case or folder, or a stand-in.
pub(super) fn supply(job: &Job<'_>) -> io::Result<()> {
    let mut wanted: Vec<&str> = job
        .sources
        .iter()
        .flat_map(|source| includes(&source.text))
        .map(|(name, _)| name)
        .collect();
    // prelude.h may include these.
    wanted.extend(["genlib.h", "set.h", "vector.h"]);
    let mut done = BTreeSet::new();
    while let Some(name) = wanted.pop() {
        if !done.insert(name) || name != safe_path(name) || done.len() > 500 {
            continue;
        }
        if let Some(own) = own(job, name) {
            let up = "../".repeat(name.matches('/').count() + 1);
            job.write(
                format!("include/{name}"),
                &format!("#include \"{up}{}\"\n", copy_of(own)),
            )?;
        } else if let Some(text) = stand_in(name) {
            job.write(format!("include/{name}"), text)?;
            wanted.extend(
                includes(text)
                    .filter(|&(_, quoted)| quoted)
                    .map(|(name, _)| name),
            );
        }
    }
    Ok(())
}
