//! Compiling a Java submission together with our worker.

use std::path::{Path, PathBuf};

use rowpuzzle_program::{Language, words};
use rowpuzzle_submission::safe_path;

use super::jdk::Jdk;
use super::server;
use super::unit::Unit;
use crate::blame::bad_call;
use crate::diagnostics::{Copies, Diagnostic, Problem};
use crate::job::Job;
use crate::left_out::{LeftOut, declaration};
use crate::newer;
use crate::obstacle::Obstacle;
use crate::worker::protocol::capped;

/// What each release of Java added to its library. ListAdditions.java describes and writes it.
const ADDITIONS: &str = include_str!("additions.txt");

const ACM: &[(&str, &str)] = files!["standins/": "Program.java", "ConsoleProgram.java", "DialogProgram.java", "ErrorException.java"];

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
    let call = job.solution.as_ref().map(|it| it.call.to_string());
    (units[0].names).extend(words(&call.unwrap_or_default()).map(str::to_owned));
    let folder = |unit: &Unit<'a>| Path::new(&unit.source.name).parent();
    others.sort_by_key(|other| folder(other) != folder(&units[0]));
    loop {
        let is_lacking = |name: &String| {
            units.iter().any(|unit| unit.names.contains(name))
                && !units.iter().any(|unit| unit.types.contains(name))
        };
        let Some(index) = others.iter().position(|it| it.types.iter().any(is_lacking)) else {
            return units;
        };
        units.push(others.remove(index));
    }
}

pub(super) fn copies(units: &[Unit<'_>]) -> Copies {
    let path = |unit: &Unit<'_>| format!("src/{}/{}", unit.file, safe_path(&unit.file_name()));
    Copies(units.iter().map(|it| (path(it), it.file)).collect())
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
        let stand_ins = ACM.iter().filter(|_| uses_acm(units));
        for (name, text) in stand_ins.chain(job.hook_files()) {
            files.push(job.write(format!("ours/{name}"), text)?);
        }
        let (ours, listed) = server::compile(job, &files)?;
        let Some(first) = listed.lines().next() else {
            return Ok((ours, left_out));
        };
        if let [_, _, "call", _, words @ ..] = &Vec::from_iter(first.split('\t').map(str::trim))[..]
        {
            return Err(bad_call(&capped(&words[..words.len().min(2)].join("; "))));
        }
        let installed = Jdk::of(job)?.version();
        let errors = listed
            .lines()
            .filter_map(|line| error(job, line, &copies, installed));
        let mut errors = Vec::from_iter(errors);
        newer::mark(job, installed, &mut errors);
        left_out.leave_out(errors, &listed, &declaration)?;
    }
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
    let last = names
        .clone()
        .next_back()
        .filter(|_| code.starts_with("cant."));
    let added = last.and_then(|name| added_in(name, listed, installed));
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
        problem: added.map_or(problem, |version| newer::toolchain(Language::Java, version)),
    };
    // Our grammar reads neither of these.
    let is_of_25 = words(error.code()).take(2).eq(["import", "module"])
        || code.starts_with("call.must.be.first");
    if is_of_25 && installed < 25 {
        error.problem = newer::toolchain(Language::Java, 25);
    } else if let Some(library) = missing(&error) {
        error.problem = Problem::MissingLibrary(library);
    }
    Some(error)
}

/// The later release that added a class called `name`, or such a member to a class that `error` names.
fn added_in(name: &str, error: &str, installed: u32) -> Option<u32> {
    let is_named = |class: &&str| words(error).any(|word| word == *class);
    ADDITIONS.lines().find_map(|line| {
        let fields: Vec<&str> = line.split(' ').collect();
        let [version, added, classes @ ..] = fields.as_slice() else {
            return None;
        };
        let fits = *added == name && (classes.is_empty() || classes.iter().any(is_named));
        version.parse().ok().filter(|&it| fits && it > installed)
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
