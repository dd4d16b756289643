//! Compiling a Java submission together with our worker.

use std::path::PathBuf;

use rowpuzzle_program::words;
use rowpuzzle_submission::safe_path;

use super::jdk::Jdk;
use super::server::{self, Compiled};
use super::unit::Unit;
use crate::blame::bad_call;
use crate::diagnostics::{Copies, Diagnostic, Problem};
use crate::job::Job;
use crate::left_out::{LeftOut, declaration};
use crate::newer::Versions;
use crate::obstacle::Obstacle;
use crate::worker::protocol::capped;

/// What each release of Java added to its library. ListAdditions.java describes and writes it.
const ADDITIONS: &str = include_str!("additions.txt");

const ACM: &[(&str, &str)] = &[
    ("Program.java", include_str!("standins/Program.java")),
    (
        "ConsoleProgram.java",
        include_str!("standins/ConsoleProgram.java"),
    ),
    (
        "DialogProgram.java",
        include_str!("standins/DialogProgram.java"),
    ),
    (
        "ErrorException.java",
        include_str!("standins/ErrorException.java"),
    ),
];

/// Classes that courses hand out in the default package, so that no import gives them away.
const COURSE_CLASSES: &[&str] = &[
    "StdIn",
    "StdOut",
    "StdDraw",
    "StdRandom",
    "TextIO",
    "IO",
    "Keyboard",
    "DrawingPanel",
    "RandomGenerator",
];

/// The file and those whose types it uses, however indirectly. Others need not compile.
pub(super) fn units<'a>(job: &Job<'a>, file: usize) -> Vec<Unit<'a>> {
    let mut others =
        Vec::from_iter((0..job.sources.len()).map(|file| Unit::new(job.program, file)));
    let mut units = vec![others.remove(file)];
    if let Some(solution) = &job.solution {
        units[0]
            .names
            .extend(words(&solution.call.to_string()).map(str::to_owned));
    }
    let folder = |unit: &Unit<'_>| {
        unit.source
            .name
            .rsplit_once('/')
            .map(|(folder, _)| folder.to_owned())
    };
    others.sort_by_key(|other| folder(other) != folder(&units[0]));
    loop {
        let supplies = |name: &String| {
            units.iter().any(|unit| unit.names.contains(name))
                && !units.iter().any(|unit| unit.types.contains(name))
        };
        match others
            .iter()
            .position(|other| other.types.iter().any(supplies))
        {
            Some(index) => units.push(others.remove(index)),
            None => return units,
        }
    }
}

pub(super) fn copies(units: &[Unit<'_>]) -> Copies {
    let copy = |unit: &Unit<'_>| {
        (
            format!("src/{}/{}", unit.file, safe_path(&unit.file_name())),
            unit.file,
        )
    };
    Copies(units.iter().map(copy).collect())
}

/// Returns the folder of our own classes, and what had to be left out.
pub(super) fn compile<'a>(
    job: &'a Job<'a>,
    units: &[Unit<'_>],
) -> Result<(PathBuf, LeftOut<'a>), Obstacle> {
    let mut left_out = LeftOut::new(job, uses_acm(units) || units.iter().any(Unit::uses_engine));
    let copies = copies(units);
    loop {
        let mut files = Vec::new();
        for (unit, (copy, _)) in units.iter().zip(&copies.0) {
            files.push(job.write(copy, &unit.text(job, &left_out))?);
        }
        for (name, text) in ACM
            .iter()
            .filter(|_| uses_acm(units))
            .chain(job.hook_files())
        {
            files.push(job.write(format!("ours/{name}"), text)?);
        }
        let Compiled {
            ours,
            errors: listed,
        } = server::compile(job, &files)?;
        let Some(first) = listed.lines().next() else {
            return Ok((ours, left_out));
        };
        if let [_, _, "call", _, words @ ..] = &Vec::from_iter(first.split('\t').map(str::trim))[..]
        {
            return Err(bad_call(&capped(&words[..words.len().min(2)].join("; "))));
        }
        let installed = Jdk::of(job)?.version();
        let mut errors = Vec::from_iter(
            listed
                .lines()
                .filter_map(|line| error(job, line, &copies, installed)),
        );
        let (query, name) = (include_str!("newer.scm"), jdk_name);
        Versions {
            query,
            installed,
            name,
        }
        .mark(job, &mut errors);
        left_out.leave_out(errors, &listed, &declaration)?;
    }
}

fn jdk_name(version: u32) -> String {
    format!("a newer JDK, version {version} or later")
}

fn uses_acm(units: &[Unit<'_>]) -> bool {
    units.iter().any(|unit| unit.source.code.contains("acm."))
        && !units.iter().any(|unit| unit.package.starts_with("acm."))
}

/// Reads one of the server's errors, if it lies in the student's files.
fn error<'a>(
    job: &Job<'a>,
    listed: &str,
    copies: &Copies,
    installed: u32,
) -> Option<Diagnostic<'a>> {
    let fields: Vec<&str> = listed.split('\t').collect();
    let [code, path, line, text, message, details @ ..] = fields.as_slice() else {
        return None;
    };
    let (file, mut message) = (copies.file(path)?, (*message).to_owned());
    let mut names = text.split(['.', '<']);
    let code = code.trim_start_matches("compiler.err.");
    let added = names
        .clone()
        .next_back()
        .and_then(|name| added_in(name, listed, installed));
    let added = added.filter(|_| code.starts_with("cant."));
    let problem = match code {
        "class.cant.write" | "cant.access" => return None,
        code if code.starts_with("cant.resolve") => {
            let symbol = details.first().and_then(|detail| detail.split_once(':'));
            message.extend(symbol.map(|(_, symbol)| format!(": {}", symbol.trim())));
            Problem::UnknownName(names.next_back()?.to_owned())
        }
        "doesnt.exist" => Problem::UnknownName(names.next()?.to_owned()),
        "cant.apply.symbols" => Problem::NoSuchMember,
        code if code.contains("does.not.override") => Problem::NoSuchMember,
        code if code.contains("preview") || code.contains("in.source") => {
            Problem::TooNew("a newer JDK".to_owned())
        }
        _ => Problem::Other,
    };
    let mut error = Diagnostic {
        file,
        source: &job.sources[file],
        line: line.parse::<i32>().ok()?.max(1) as u32,
        message: capped(&message),
        problem: added.map_or(problem, |version| Problem::TooNew(jdk_name(version))),
    };
    // Our grammar reads neither of these.
    let is_of_25 = words(error.code()).take(2).eq(["import", "module"])
        || code.starts_with("call.must.be.first");
    if is_of_25 && installed < 25 {
        error.problem = Problem::TooNew(jdk_name(25));
    } else if let Some(library) = missing(&error) {
        error.problem = Problem::MissingLibrary(library);
    }
    Some(error)
}

/// The later release that added a class called `name`, or such a member to a class that `error` names.
fn added_in(name: &str, error: &str, installed: u32) -> Option<u32> {
    let is_named = |class| {
        error
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == class)
    };
    ADDITIONS.lines().find_map(|line| {
        let fields: Vec<&str> = line.split(' ').collect();
        let [version, added, classes @ ..] = fields.as_slice() else {
            return None;
        };
        let fits = *added == name && (classes.is_empty() || classes.iter().copied().any(is_named));
        version
            .parse()
            .ok()
            .filter(|&version| fits && version > installed)
    })
}

/// The library that an error shows to be missing.
fn missing(error: &Diagnostic<'_>) -> Option<String> {
    let Problem::UnknownName(unknown) = &error.problem else {
        return None;
    };
    let unknown = unknown.as_str();
    let imported = error.code().trim().strip_prefix("import ").map(|rest| {
        let rest = rest.trim_start_matches("static ");
        rest.split(';').next().unwrap_or(rest)
    });
    // A mistyped `java.util` is no library.
    let library = imported
        .filter(|name| !name.to_lowercase().starts_with("java.") && !name.starts_with("javax."));
    let name = library.or(COURSE_CLASSES.contains(&unknown).then_some(unknown))?;
    Some(name.to_owned())
}
