//! Compiling a Java submission together with our worker.

use std::fs;

use super::unit::Unit;
use super::{Java, Jdk};
use crate::job::{Job, Obstacle, safe_path};
use crate::language::Language;
use crate::language::diagnostics::{self, Diagnostic};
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

pub(super) fn compile(
    job: &Job<'_>,
    units: &[Unit<'_>],
    needed: &dyn Fn(&str) -> bool,
) -> Result<(), Obstacle> {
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
    let mut copies = Vec::new();
    for (index, unit) in units.iter().enumerate() {
        let copy = format!("src/{index}/{}", safe_path(&unit.file_name()));
        args.push(
            job.write(&copy, &unit.text(needed))?
                .to_string_lossy()
                .into_owned(),
        );
        copies.push((copy, unit.source));
    }
    let uses_acm = units.iter().any(|unit| unit.source.text.contains("acm."))
        && !units.iter().any(|unit| unit.package.starts_with("acm."));
    for (name, text) in WORKER.iter().chain(ACM.iter().filter(|_| uses_acm)) {
        args.push(
            job.write(format!("ours/{name}"), text)?
                .to_string_lossy()
                .into_owned(),
        );
    }
    let failure = match job
        .toolchains
        .java_server
        .as_ref()
        .and_then(|server| server.compile(job, jdk, &args))
    {
        Some((succeeded, output)) => (!succeeded).then_some(output),
        None => job.compile(&jdk.javac(&job.build_folder()).args(args))?,
    };
    let Some(output) = failure else { return Ok(()) };
    let errors = diagnostics::parse(&output, &copies);
    Err(errors.iter().find_map(missing_library).map_or_else(
        || diagnostics::obstacle(&errors, &output),
        Obstacle::MissingLibrary,
    ))
}

/// The library that an error shows to be missing. A mistyped `java.util` is no such thing.
fn missing_library(error: &Diagnostic<'_>) -> Option<String> {
    let imported = error.code().trim().strip_prefix("import ").map(|rest| {
        rest.trim_start_matches("static ")
            .split(';')
            .next()
            .unwrap_or(rest)
    });
    let unknown = error
        .message
        .strip_prefix("cannot find symbol: ")
        .and_then(|symbol| symbol.split(' ').nth(1));
    let is_absent = unknown.is_some() || error.message.ends_with("does not exist");
    let library = imported.filter(|name| {
        is_absent && !name.to_lowercase().starts_with("java.") && !name.starts_with("javax.")
    });
    library
        .or(unknown.filter(|name| COURSE_CLASSES.contains(name)))
        .map(str::to_owned)
}
