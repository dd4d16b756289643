//! Compiling a Java submission together with our worker.

use std::path::PathBuf;

use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_submission::{Source, safe_path};

use super::jdk::Jdk;
use super::run_main;
use super::server::{self, Compiled};
use super::unit::Unit;
use crate::job::Job;
use crate::language::diagnostics::{Diagnostic, Problem};
use crate::language::edits::Edits;
use crate::language::newer::Versions;
use crate::language::stubs::{StubbedFunctions, declaration};
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;
use crate::syntax::Parsed;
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
pub(super) fn units<'a>(job: &Job<'a>, file: usize) -> Result<Vec<Unit<'a>>, Obstacle> {
    let unit = |source| {
        Parsed::new(source, &tree_sitter_java::LANGUAGE.into(), job.deadline())
            .map(|parsed| Unit::new(source, parsed))
    };
    let mut others: Vec<Unit<'a>> = job
        .sources
        .iter()
        .map(unit)
        .collect::<Option<_>>()
        .ok_or(Obstacle::OutOfTime)?;
    let mut units = vec![others.remove(file)];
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
            None => return Ok(units),
        }
    }
}

/// Returns the folder of our own classes, and what was found in code that the plan does not reach.
/// With no plan, the files are only checked for errors.
pub(super) fn compile(
    job: &Job<'_>,
    units: &[Unit<'_>],
    plan: Option<&CallPlan>,
) -> Result<(PathBuf, Vec<Finding>), Obstacle> {
    let needed = |name: &str| {
        plan.is_none_or(|plan| {
            let mut bodies = job.graph.reached_bodies(plan.function);
            bodies.any(|body| body.uses(name))
        })
    };
    let uses_engine = units.iter().any(Unit::uses_engine);
    let mut stubs = StubbedFunctions::new(job, plan, uses_acm(units) || uses_engine);
    let copies: Vec<_> = units
        .iter()
        .enumerate()
        .map(|(index, unit)| {
            let copy = format!("src/{index}/{}", safe_path(&unit.file_name()));
            (copy, unit.source)
        })
        .collect();
    loop {
        let mut files = Vec::new();
        for (unit, (copy, _)) in units.iter().zip(&copies) {
            let mut edits: Edits = job.hooks.insertions(unit.source).into();
            let file = job
                .sources
                .iter()
                .position(|source| source.name == unit.source.name);
            if let Some((plan, file)) = plan.zip(file) {
                run_main::edit(job.graph, plan, file, &unit.parsed, &mut edits);
            }
            files.push(job.write(copy, &unit.text(&needed, &stubs, edits))?);
        }
        for (name, text) in ACM.iter().filter(|_| uses_acm(units)) {
            files.push(job.write(format!("ours/{name}"), text)?);
        }
        let Compiled {
            ours,
            errors: listed,
        } = server::compile(job, &files, plan.is_some_and(CallPlan::is_watching))?;
        if listed.is_empty() {
            // A call of `assertAgrees` is what the manual asks for, and needs no remark.
            let is_told =
                |finding: &Finding| !uses_engine || finding.fault != FaultKind::Portability;
            return Ok((ours, stubs.findings().filter(is_told).collect()));
        }
        let installed = Jdk::of(job)?.version();
        let mut errors = Vec::from_iter(
            listed
                .lines()
                .filter_map(|line| error(line, &copies, installed)),
        );
        let (grammar, query) = (tree_sitter_java::LANGUAGE.into(), include_str!("newer.scm"));
        Versions {
            grammar,
            query,
            installed,
            name: jdk_name,
        }
        .mark(job, &mut errors);
        if let Some(missing) = errors.iter().find_map(missing) {
            return Err(stubs.stopped_by(missing));
        }
        stubs.leave_out(errors, &listed, &declaration)?;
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
    listed: &str,
    copies: &[(String, &'a Source)],
    installed: u32,
) -> Option<Diagnostic<'a>> {
    let fields: Vec<&str> = listed.split('\t').collect();
    let [code, path, line, text, message, details @ ..] = fields.as_slice() else {
        return None;
    };
    let (path, mut message) = (path.replace('\\', "/"), (*message).to_owned());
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
    Some(Diagnostic {
        source: copies.iter().find(|(copy, _)| path.ends_with(copy))?.1,
        line: line.parse().unwrap_or(1),
        message: capped(&message),
        problem: added.map_or(problem, |version| Problem::TooNew(jdk_name(version))),
    })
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
fn missing(error: &Diagnostic<'_>) -> Option<Obstacle> {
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
    Some(Obstacle::MissingLibrary(name.to_owned()))
}
