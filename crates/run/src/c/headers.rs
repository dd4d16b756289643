//! Where each `#include` of a submission leads: to a file of its own, or to our stand-in for a
//! header that courses and other compilers supply.

use std::io;
use std::path::Path;

use rowpuzzle_program::Language;
use rowpuzzle_program::c::{includes, is_header};
use rowpuzzle_submission::{Source, file_name, safe_path};

use crate::diagnostics::copy_of;
use crate::job::Job;

/// `#include "name"` looks in the first folder before the system's. The others come after those,
/// so that no file of a student's, and no stand-in, replaces a header such as `<time.h>`.
pub(super) const SEARCH_FLAGS: [&str; 6] = [
    "-iquote",
    "include",
    "-idirafter",
    "include",
    "-idirafter",
    "elsewhere",
];

/// A stand-in's own name, the other names under which it is included, and its text.
type StandIn = (&'static str, &'static str, &'static str);

macro_rules! stand_ins {
    ($($name:literal $(: $others:literal)?),* $(,)?) => {
        &[$(($name, concat!($($others)?), include_str!(concat!("standins/", $name)))),*]
    };
}

const FOR_BOTH: &[StandIn] = stand_ins!["conio.h": "stdafx.h pch.h tchar.h", "windows.h"];

/// For a `main` that calls `rowpuzzle_compare`. The library is not linked, so no solution can.
const ENGINE: StandIn = (
    "rowpuzzle.h",
    "",
    include_str!("../../../../c-include/rowpuzzle.h"),
);

/// The Stanford library, from 2008 to today.
const STANFORD: &[StandIn] = stand_ins![
    "collection.h",
    "console.h": "bst.h cmpfn.h disallowcopy.h extgraph.h filelib.h foreach.h gevents.h gobjects.h graphics.h \
        gtypes.h gwindow.h linkedlist.h pqueue.h priorityqueue.h scanner.h sound.h timer.h tokenscanner.h",
    "error.h",
    "genlib.h",
    "grid.h",
    "lexicon.h",
    "map.h": "hashmap.h",
    "set.h": "hashset.h",
    "simpio.h": "random.h",
    "simpletest.h",
    "stack.h": "queue.h",
    "strlib.h": "strutils.h",
    "vector.h",
];

/// GNU's header that includes all the others. It is no part of a library that we hold in part.
const EVERYTHING: (&str, &str) = ("bits/stdc++.h", include_str!("standins/stdc++.h"));

enum Target<'a> {
    Own(&'a Source),
    StandIn(&'static str),
    /// A file of that name in the folder of what may be another exercise.
    Elsewhere(&'a Source),
}

pub(super) struct Headers<'a> {
    job: &'a Job<'a>,
    /// Each `#include` that does not name one of the system's headers for sure, in order.
    found: Vec<(&'a Source, &'a str, Target<'a>)>,
}

impl<'a> Headers<'a> {
    pub fn new(job: &'a Job<'a>) -> Self {
        const MOST: usize = 2000;
        let mut headers = Self {
            job,
            found: Vec::new(),
        };
        let wanted = (job.sources.iter())
            .flat_map(|source| includes(&source.code).map(move |(name, _)| (source, name)));
        let found = wanted
            .take(MOST)
            .filter_map(|(source, name)| Some((source, name, headers.target(source, name)?)));
        headers.found = found.collect();
        headers
    }

    fn stand_ins(&self) -> impl Iterator<Item = &'static StandIn> {
        let is_cpp = self.job.program.language == Language::Cpp;
        let stanford = STANFORD.iter().filter(move |_| is_cpp);
        FOR_BOTH.iter().chain([&ENGINE]).chain(stanford)
    }

    fn target(&self, includer: &Source, name: &str) -> Option<Target<'a>> {
        let (plain, sources) = (file_name(name).to_lowercase(), self.job.sources);
        let beside = |one: &Source, other: &Source| {
            Path::new(&one.name).parent() == Path::new(&other.name).parent()
        };
        // A folder with programs of its own is another exercise's, unless the path leads there.
        let is_near = |header: &Source| {
            beside(header, includer)
                || name.contains('/') && header.name.ends_with(name.trim_start_matches(['.', '/']))
                || !sources
                    .iter()
                    .any(|other| !is_header(other) && beside(other, header))
        };
        let shared = |header: &Source| {
            let pairs = header.name.bytes().zip(includer.name.bytes());
            pairs.take_while(|(a, b)| a == b).count()
        };
        let named = sources
            .iter()
            .filter(|it| it.file_name().to_lowercase() == plain);
        let own =
            named.max_by_key(|header| (beside(header, includer), is_near(header), shared(header)));
        let stand_in = self.stand_ins().find(|(own, others, _)| {
            *own == plain || others.split_whitespace().any(|other| other == plain)
        });
        let is_system = name.starts_with("sys/") || name.starts_with("linux/");
        match (own, stand_in.filter(|_| !is_system)) {
            (Some(own), _) if is_near(own) => Some(Target::Own(own)),
            (_, Some((stand_in, ..))) => Some(Target::StandIn(stand_in)),
            (own, None) => own.map(Target::Elsewhere),
        }
    }

    /// Whether the submission asks for a stand-in that passes the test.
    pub fn uses_stand_in(&self, test: impl Fn(&str) -> bool) -> bool {
        (self.found.iter())
            .any(|(.., target)| matches!(target, Target::StandIn(name) if test(name)))
    }

    /// Whether the first thing that the compiler reads of a file is system headers with `<iostream>`.
    pub fn begins_with_iostream(&self, source: &Source) -> bool {
        let directives = (source.code.lines()).filter(|it| it.trim_start().starts_with('#'));
        for (name, _) in directives.map_while(|line| includes(line).next()) {
            match self.target(source, name) {
                None if name == "iostream" => return true,
                Some(Target::StandIn("vector.h" | "genlib.h" | "simpio.h" | "console.h")) => {
                    return true;
                }
                None | Some(Target::StandIn(_)) => {}
                Some(_) => break,
            }
        }
        false
    }

    /// The student's files that `source` includes, however indirectly.
    pub fn included_by(&self, source: &'a Source) -> Vec<&'a Source> {
        let (mut reached, mut next) = (vec![source], 0);
        while let Some(&file) = reached.get(next) {
            for (includer, _, target) in &self.found {
                if let Target::Own(header) | Target::Elsewhere(header) = target
                    && includer.name == file.name
                    && reached.iter().all(|old| old.name != header.name)
                {
                    reached.push(header);
                }
            }
            next += 1;
        }
        reached.split_off(1)
    }

    /// Writes, under each name that is asked for, a header that leads to the right file: the name
    /// of a student's own may differ in case or folder. Of two that want a name, `first` gets it.
    pub fn supply(&self, first: &'a Source, is_bare: bool) -> io::Result<()> {
        let job = self.job;
        job.write(format!("elsewhere/{}", EVERYTHING.0), EVERYTHING.1)?;
        if is_bare || self.uses_stand_in(|_| true) {
            for (name, _, text) in self.stand_ins() {
                job.write(format!("ours/standins/{name}"), text)?;
            }
        }
        let mut wanted: Vec<_> = (self.found.iter())
            .filter(|(_, name, _)| *name == safe_path(name))
            .collect();
        let reached = [self.included_by(first), vec![first]].concat();
        wanted.sort_by_key(|(includer, ..)| reached.iter().any(|it| it.name == includer.name));
        for (_, name, target) in wanted {
            let (folder, path) = match target {
                Target::Own(own) => ("include", copy_of(own)),
                Target::StandIn(stand_in) => ("include", format!("ours/standins/{stand_in}")),
                Target::Elsewhere(own) => ("elsewhere", copy_of(own)),
            };
            let up = "../".repeat(name.matches('/').count() + 1);
            let text = format!("#include \"{up}{path}\"\n");
            job.write(format!("{folder}/{name}"), &text)?;
        }
        Ok(())
    }
}
