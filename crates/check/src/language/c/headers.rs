//! Our stand-ins for the headers that courses and other compilers supply.

use std::collections::BTreeSet;
use std::io;

use super::outline::includes;
use crate::job::{Job, safe_path};
use crate::source::file_name;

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
        ],
        include_str!("standins/console.h"),
    ),
    (&["genlib.h"], include_str!("standins/genlib.h")),
    (&["simpletest.h"], include_str!("standins/simpletest.h")),
    (
        &["conio.h", "windows.h", "stdafx.h", "pch.h", "tchar.h"],
        include_str!("standins/conio.h"),
    ),
];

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
        let plain = file_name(name).to_lowercase();
        let own = job
            .sources
            .iter()
            .find(|source| source.file_name().to_lowercase() == plain);
        let stand_in = STAND_INS
            .iter()
            .find(|(names, _)| names.contains(&plain.as_str()));
        if let Some(own) = own {
            let up = "../".repeat(name.matches('/').count() + 1);
            job.write(
                format!("include/{name}"),
                &format!("#include \"{up}{}\"\n", super::copy_of(own)),
            )?;
        } else if let Some((_, text)) =
            stand_in.filter(|_| !name.starts_with("sys/") && !name.starts_with("linux/"))
        {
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
