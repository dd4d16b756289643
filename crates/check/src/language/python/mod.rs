//! Python.

mod judge_imports;
mod outline;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rowpuzzle_compare::Notation;
use rowpuzzle_report::Finding;
use rowpuzzle_sandbox::{Launch, Purpose};
use rowpuzzle_submission::safe_path;

use super::diagnostics::{self, Diagnostic};
use super::interface::{Language, Reproduction, Show, supplied_imports};
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::plan::{Argument, CallPlan, Container};
use crate::syntax::{Outline, Parsed};
use crate::toolchains::{find_programs, installation};
use crate::worker::Program;

pub(super) struct Python;

/// The interpreter itself. What is on the PATH is often a script that a worker could not run.
struct Interpreter {
    program: PathBuf,
    readable: Vec<PathBuf>,
}

impl Interpreter {
    fn find() -> Option<Self> {
        // Windows has a `python3` that only opens its store, so each candidate must answer.
        find_programs("ROWPUZZLE_PYTHON", &["python3", "python", "py"])
            .into_iter()
            .find_map(|candidate| {
                let mut probe = Command::new(candidate);
                let output = probe
                    .args(["-I", "-S", "-c", include_str!("locate.py")])
                    .stdin(Stdio::null())
                    .output()
                    .ok()?;
                let text = String::from_utf8(output.stdout)
                    .ok()
                    .filter(|_| output.status.success())?;
                let mut paths = text.lines().map(Path::new);
                Some(Self {
                    program: paths.next()?.to_owned(),
                    readable: paths.flat_map(installation).collect(),
                })
            })
    }
}

/// The interpreter, about to run one of our scripts.
fn script(job: &Job<'_>, purpose: Purpose, folder: &Path, text: &str) -> Result<Launch, Obstacle> {
    let advice = "Python 3 was not found. Install it, or set ROWPUZZLE_PYTHON to the interpreter.";
    let found = job.toolchains.shared(Interpreter::find);
    let interpreter = (*found)
        .as_ref()
        .ok_or_else(|| Obstacle::MissingTool(advice.to_owned()))?;
    let path = job.write(format!("rowpuzzle_{purpose:?}.py"), text)?;
    // Without `site`, start-up is quicker and no installed package can change a verdict.
    let launch = Launch::new(purpose, &interpreter.program, folder)
        .args(["-I", "-S", "-B", "-X", "utf8"])
        .args([path]);
    Ok(Launch {
        address_space: Some(2 * job.memory_bytes()),
        ..launch
            .reading(&interpreter.readable)
            .reading([job.build_folder()])
    })
}

fn copy_of(name: &str) -> String {
    format!("src/{}", safe_path(name))
}

impl Language for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn ubuntu_packages(&self) -> &'static [&'static str] {
        &["python3"]
    }

    fn notation(&self) -> Notation {
        Notation::Python
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn outline(&self, parsed: &Parsed, outline: &mut Outline) {
        outline::outline(parsed, outline);
    }

    fn companions(&self, parsed: &Parsed) -> Vec<String> {
        outline::imported_files(parsed)
    }

    fn check_syntax(&self, job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
        let source = &job.sources[file];
        let copy = copy_of(&source.name);
        job.write(&copy, &source.text)?;
        let compiler = script(
            job,
            Purpose::Compiler,
            &job.build_folder(),
            include_str!("syntax.py"),
        )?;
        let Some(output) = job.compile(&compiler.args([&copy]))? else {
            return Ok(());
        };
        let errors = diagnostics::parse(&output, &[(copy, source)]);
        // Python 3.12 lifted the limits on what an f-string may hold, and so has our parser.
        let is_newer = |error: &&Diagnostic<'_>| {
            error.message.contains("f-string") && !job.graph.outline.files[file].has_errors
        };
        Err(errors.first().filter(is_newer).map_or_else(
            || diagnostics::obstacle(&errors, &output),
            |error| error.needs("Python 3.12 or later"),
        ))
    }

    fn build(
        &self,
        job: &Job<'_>,
        plan: &CallPlan,
        notes: &mut Vec<Finding>,
    ) -> Result<Program, Obstacle> {
        let function = job.graph.function(plan.function);
        for source in job.sources {
            job.write(copy_of(&source.name), &source.text)?;
        }
        let reach = job.graph.reach(plan.function).into_iter();
        for file in BTreeSet::from_iter(reach.map(|id| job.graph.function(id).file)) {
            self.check_syntax(job, file)?;
        }
        let keywords = (function.params.iter())
            .map(|param| param.default.as_ref().map_or("", |_| &param.name));
        let launch = script(
            job,
            Purpose::Worker,
            &job.run_folder(),
            include_str!("worker.py"),
        )?
        .args([job
            .build_folder()
            .join(copy_of(&job.sources[function.file].name))])
        .args([function.qualified("."), Vec::from_iter(keywords).join(",")]);
        let parsed = Parsed::new(&job.sources[function.file], &self.grammar(), job.deadline());
        let parsed = parsed.filter(|_| plan.exercise.from_online_judge);
        let (names, imports): (Vec<_>, Vec<_>) =
            parsed.iter().flat_map(judge_imports::missing).unzip();
        notes.extend((!names.is_empty()).then(|| supplied_imports(&names.join(", "))));
        job.write("supplied.py", &imports.join("\n"))?;
        job.write("loader.py", include_str!("loader.py"))?;
        let file_names = job
            .sources
            .iter()
            .map(|source| (copy_of(&source.name), source.name.clone()))
            .collect();
        Ok(Program {
            launch,
            post_mortem: |_| None,
            file_names,
        })
    }

    fn reproduce(&self, call: &Reproduction<'_>) -> String {
        let row = Notation::Python.row(call.case.row());
        let arguments = call.arguments().map(|(param, argument)| {
            let items = call.items(argument, Notation::Python);
            let text = match argument {
                Argument::Row if call.show == Show::Row => "row".to_owned(),
                Argument::Empty(Container::Set) => "set()".to_owned(),
                Argument::Empty(Container::Dict) => "{}".to_owned(),
                Argument::Row
                | Argument::RowCopy
                | Argument::Numbers(_)
                | Argument::Flags(_)
                | Argument::Empty(Container::List) => format!("[{items}]"),
                _ => items,
            };
            if param.default.is_some() {
                format!("{}={text}", param.name)
            } else {
                text
            }
        });
        let name = call.function().qualified(if call.function().needs_object {
            "()."
        } else {
            "."
        });
        let made = format!("{name}({})", arguments.collect::<Vec<_>>().join(", "));
        match () {
            () if call.show == Show::Row => format!("row = {row}; {made}; print(row)"),
            () if !call.prints_answer() => made,
            () => format!("print({made})"),
        }
    }
}
