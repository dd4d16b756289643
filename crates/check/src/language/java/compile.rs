//! Compiling a Java submission together with our worker.

use rowpuzzle_report::Finding;
use rowpuzzle_submission::{Source, safe_path};

use super::server;
use super::unit::Unit;
use crate::job::Job;
use crate::language::diagnostics::{self, Diagnostic, Problem};
use crate::language::stubs::StubbedFunctions;
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;
use crate::syntax::Parsed;
use crate::worker::protocol::capped;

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

/// Returns notes on what was left out. With no plan, the files are only checked for errors.
pub(super) fn compile(
    job: &Job<'_>,
    units: &[Unit<'_>],
    plan: Option<&CallPlan>,
) -> Result<Vec<Finding>, Obstacle> {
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
            files.push(job.write(copy, &unit.text(&needed, &stubs))?);
        }
        for (name, text) in WORKER.iter().chain(ACM.iter().filter(|_| uses_acm(units))) {
            files.push(job.write(format!("ours/{name}"), text)?);
        }
        let output = server::compile(job, &files)?;
        if output.is_empty() {
            // A call of `assertAgrees` is what the manual asks for, and needs no remark.
            return Ok(stubs.notes().filter(|_| !uses_engine).collect());
        }
        let errors: Vec<_> = output
            .lines()
            .filter_map(|line| error(line, &copies))
            .collect();
        if let Some(missing) = errors.iter().find_map(missing) {
            return Err(missing);
        }
        if !stubs.add(&errors) {
            let doubt = stubs.obstacle(&errors);
            return Err(doubt.unwrap_or_else(|| diagnostics::obstacle(&errors, &output)));
        }
    }
}

fn uses_acm(units: &[Unit<'_>]) -> bool {
    units.iter().any(|unit| unit.source.text.contains("acm."))
        && !units.iter().any(|unit| unit.package.starts_with("acm."))
}

/// Reads one of the server's errors, if it lies in the student's files.
fn error<'a>(listed: &str, copies: &[(String, &'a Source)]) -> Option<Diagnostic<'a>> {
    let fields: Vec<&str> = listed.split('\t').collect();
    let [code, path, line, text, message, details @ ..] = fields.as_slice() else {
        return None;
    };
    let (path, mut message) = (path.replace('\\', "/"), (*message).to_owned());
    let mut names = text.split(['.', '<']);
    let problem = match code.trim_start_matches("compiler.err.") {
        code if code.starts_with("cant.resolve") => {
            let symbol = details.first().and_then(|detail| detail.split_once(':'));
            message.extend(symbol.map(|(_, symbol)| format!(": {}", symbol.trim())));
            Problem::UnknownName(names.next_back()?.to_owned())
        }
        "doesnt.exist" => Problem::UnknownName(names.next()?.to_owned()),
        "cant.apply.symbols" => Problem::NoSuchMember,
        code if code.contains("does.not.override") => Problem::NoSuchMember,
        code if code.contains("preview") || code.contains("in.source") => Problem::TooNew,
        _ => Problem::Other,
    };
    Some(Diagnostic {
        source: copies.iter().find(|(copy, _)| path.ends_with(copy))?.1,
        line: line.parse().unwrap_or(1),
        message: capped(&message),
        problem,
    })
}

/// The library or the newer JDK that an error shows to be missing.
fn missing(error: &Diagnostic<'_>) -> Option<Obstacle> {
    let unknown = match &error.problem {
        Problem::TooNew => return Some(error.needs("a newer JDK")),
        Problem::UnknownName(name) => name.as_str(),
        _ => return None,
    };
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
