//! Python.

mod compile;
mod hooking;
mod interpreter;
mod judge_imports;
mod outline;
mod run_main;

use std::io;

use rowpuzzle_compare::Notation;
use rowpuzzle_report::Finding;
use rowpuzzle_sandbox::Launch;

use super::edits::Edits;
use super::interface::{Language, Reproduction, Show, supplied_imports};
use crate::hooks::Listing;
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::plan::{Argument, CallPlan, Container};
use crate::syntax::{Hooking, Outline, Parsed};
use crate::worker::Program;
use compile::{compile, copy_of};
use interpreter::{compiler, worker};

pub(super) struct Python;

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

    fn hooking(&self) -> &'static Hooking {
        &hooking::HOOKING
    }

    fn outline(&self, parsed: &Parsed, outline: &mut Outline) {
        outline::outline(parsed, outline);
    }

    fn companions(&self, parsed: &Parsed) -> Vec<String> {
        outline::imported_files(parsed)
    }

    fn check_syntax(&self, job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
        compile(job, [file].into(), None).map(drop)
    }

    fn build(
        &self,
        job: &Job<'_>,
        plan: &CallPlan,
        notes: &mut Vec<Finding>,
    ) -> Result<Program, Obstacle> {
        let function = job.graph.function(plan.function);
        let reach = job.graph.reach(plan.function).into_iter();
        let files = reach.map(|id| job.graph.function(id).file).collect();
        notes.extend(compile(job, files, Some(plan))?);
        let keywords = (function.params.iter())
            .map(|param| param.default.as_ref().map_or("", |_| &param.name));
        let launch = worker(job)?
            .args([job
                .build_folder()
                .join(copy_of(&job.sources[function.file].name))])
            .args([
                function.qualified("."),
                Vec::from_iter(keywords).join(","),
                plan.assigned().join(","),
            ]);
        let parsed = Parsed::new(&job.sources[function.file], &self.grammar(), job.deadline());
        let parsed = parsed.filter(|_| plan.exercise.from_online_judge);
        let (names, imports): (Vec<_>, Vec<_>) =
            parsed.iter().flat_map(judge_imports::missing).unzip();
        notes.extend((!names.is_empty()).then(|| supplied_imports(&names.join(", "))));
        job.write("supplied.py", &imports.join("\n"))?;
        run_main::write(job, plan)?;
        let file_names = job
            .sources
            .iter()
            .map(|source| (copy_of(&source.name), source.name.clone()))
            .collect();
        Ok(Program {
            launch,
            post_mortem: |_| None,
            file_names,
            hooks: None,
        })
    }

    /// The hooks would slow every call down, so they go into copies of their own.
    fn hooked(&self, job: &Job<'_>, hooks: &Listing, mut launch: Launch) -> io::Result<Launch> {
        for source in job.sources {
            let (copy, edits) = (copy_of(&source.name), Edits::from(hooks.insertions(source)));
            let hooked = job.write(format!("hooked/{copy}"), &edits.apply(&source.text))?;
            let plain = job.build_folder().join(copy);
            for argument in launch.args.iter_mut().filter(|it| **it == plain) {
                *argument = hooked.clone().into();
            }
        }
        Ok(launch)
    }

    fn warnings(&self, job: &Job<'_>, plan: &CallPlan) -> String {
        let file = &job.sources[job.graph.function(plan.function).file];
        let lister = compiler(job, include_str!("list_warnings.py"));
        let ran = lister
            .ok()
            .and_then(|it| it.args([copy_of(&file.name)]).run(job.deadline()).ok()?);
        ran.map(|(_, output)| output).unwrap_or_default()
    }

    fn reproduce(&self, call: &Reproduction<'_>) -> String {
        let row = Notation::Python.row(call.case.row());
        let arguments = call.arguments().map(|(param, argument)| {
            let items = call.items(argument, Notation::Python);
            let text = match argument {
                Argument::Row if call.show == Show::Row => "row".to_owned(),
                Argument::Empty(Container::Set) => "set()".to_owned(),
                Argument::Empty(Container::Tuple) => "()".to_owned(),
                Argument::Text => "\"\"".to_owned(),
                Argument::Null => "None".to_owned(),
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
