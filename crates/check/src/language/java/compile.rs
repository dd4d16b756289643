//! Compiling a Java submission together with our worker.

use std::fs;
use std::path::PathBuf;

use super::unit::Unit;
use super::{Java, Jdk};
use crate::Finding;
use crate::entry::Entry;
use crate::job::{Job, Obstacle, safe_path};
use crate::language::Language;
use crate::language::diagnostics::{self, Diagnostic};
use crate::language::left_out::LeftOut;
use crate::outline::Parsed;

const WORKER: &[(&str, &str)] = &[
    ("Worker.java", include_str!("Worker.java")),
    ("Target.java", include_str!("Target.java")),
];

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
        Parsed::new(source, &Java.grammar(), job.deadline()).map(|parsed| Unit::new(source, parsed))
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

/// Returns notes on what was left out. With no entry, the files are only checked for errors.
pub(super) fn compile(
    job: &Job<'_>,
    units: &[Unit<'_>],
    entry: Option<&Entry>,
) -> Result<Vec<Finding>, Obstacle> {
    let needed = |name: &str| {
        entry.is_none_or(|entry| {
            let mut bodies = job.graph.reached_bodies(entry.function);
            bodies.any(|body| body.uses(name))
        })
    };
    let uses_engine = units.iter().any(Unit::uses_engine);
    let mut left_out = LeftOut::new(job, entry, uses_acm(units) || uses_engine);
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
            files.push(job.write(copy, &unit.text(&needed, &left_out))?);
        }
        for (name, text) in WORKER.iter().chain(ACM.iter().filter(|_| uses_acm(units))) {
            files.push(job.write(format!("ours/{name}"), text)?);
        }
        let Some(output) = javac(job, &files)? else {
            // A call of `assertAgrees` is what the manual asks for, and needs no remark.
            return Ok(left_out.notes().filter(|_| !uses_engine).collect());
        };
        let errors = diagnostics::parse(&output, &copies);
        if let Some(missing) = errors.iter().find_map(missing) {
            return Err(missing);
        }
        if !left_out.add(&errors) {
            let doubt = left_out.obstacle(&errors);
            return Err(doubt.unwrap_or_else(|| diagnostics::obstacle(&errors, &output)));
        }
    }
}

fn uses_acm(units: &[Unit<'_>]) -> bool {
    units.iter().any(|unit| unit.source.text.contains("acm."))
        && !units.iter().any(|unit| unit.package.starts_with("acm."))
}

/// Returns what the compiler printed if it failed.
fn javac(job: &Job<'_>, files: &[PathBuf]) -> Result<Option<String>, Obstacle> {
    let (jdk, classes) = (Jdk::of(job)?, job.build_folder().join("classes"));
    fs::create_dir_all(&classes)?;
    let classes = classes.to_string_lossy();
    let options = [
        "-proc:none",
        "-nowarn",
        "-encoding",
        "UTF-8",
        "-Xmaxerrs",
        "20",
        "-XDstringConcat=inline",
        "-d",
        &classes,
        "-cp",
        &classes,
        "-sourcepath",
        &classes,
    ];
    let mut args: Vec<String> = options.map(str::to_owned).into();
    args.extend(files.iter().map(|file| file.to_string_lossy().into_owned()));
    let server = job.toolchains.java_server.as_ref();
    match server.and_then(|server| server.compile(job, jdk, &args)) {
        Some((succeeded, output)) => Ok((!succeeded).then_some(output)),
        None => job.compile(&jdk.javac(&job.build_folder()).args(args)),
    }
}

/// The library or the newer JDK that an error shows to be missing.
fn missing(error: &Diagnostic<'_>) -> Option<Obstacle> {
    if ["preview feature", "not supported in -source"]
        .iter()
        .any(|words| error.message.contains(words))
    {
        return Some(error.needs("a newer JDK"));
    }
    let unknown = error.unknown_name()?;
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
