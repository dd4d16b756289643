//! Java.

mod compile;
mod hooking;
mod jdk;
mod outline;
mod run_main;
mod server;
mod unit;

use rowpuzzle_compare::Notation;
use rowpuzzle_report::{FaultKind, Finding};

use super::interface::{Language, Reproduction, Show, supplied_imports};
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::plan::{Argument, CallPlan};
use crate::syntax::{Function, Hooking, Outline, Param, Parsed, Shape};
use crate::worker::Program;
use compile::{compile, units};
use jdk::Jdk;
use unit::WRAPPER;

pub(super) struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn ubuntu_packages(&self) -> &'static [&'static str] {
        &["openjdk-17-jdk-headless"]
    }

    fn notation(&self) -> Notation {
        Notation::Java
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn hooking(&self) -> &'static Hooking {
        &hooking::HOOKING
    }

    fn outline(&self, parsed: &Parsed, outline: &mut Outline) {
        outline::outline(parsed, outline);
    }

    fn companions(&self, parsed: &Parsed) -> Vec<String> {
        unit::type_names(parsed)
            .iter()
            .map(|name| format!("{name}.java"))
            .collect()
    }

    fn check_syntax(&self, job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
        compile(job, &units(job, file)?, None).map(drop)
    }

    fn build(
        &self,
        job: &Job<'_>,
        plan: &CallPlan,
        notes: &mut Vec<Finding>,
    ) -> Result<Program, Obstacle> {
        let function = job.graph.function(plan.function);
        let main = plan
            .set_up
            .main
            .as_ref()
            .map(|main| job.graph.function(main.function));
        let mut units = units(job, main.unwrap_or(function).file)?;
        let mut compiled = compile(job, &units, Some(plan));
        let has_errors = match &compiled {
            Ok((_, findings)) => findings
                .iter()
                .any(|it| it.fault == FaultKind::CompileError),
            Err(obstacle) => matches!(obstacle, Obstacle::CompileError(_)),
        };
        if plan.exercise.from_online_judge && has_errors {
            units[0].imports_supplied = true;
            compiled = compile(job, &units, Some(plan));
            notes.push(supplied_imports("java.util.* and its packages"));
        }
        let (ours, findings) = compiled?;
        notes.extend(findings);
        let class = |function: &Function| {
            let unit = units
                .iter()
                .find(|unit| unit.source.name == job.sources[function.file].name)
                .unwrap_or(&units[0]);
            let owners = unit
                .is_bare
                .then_some(WRAPPER)
                .into_iter()
                .chain(function.owners.iter().map(String::as_str));
            format!("{}{}", unit.package, Vec::from_iter(owners).join("$"))
        };
        let types = |function: &Function| {
            let params = function.params.iter();
            Vec::from_iter(params.map(|param| outline::erased(&param.declared))).join(",")
        };
        let constructor = plan.set_up.constructor.as_ref();
        let constructor = constructor.map(|&(id, _)| types(job.graph.function(id)));
        let classes = [ours, job.build_folder().join("classes")];
        let class_path = std::env::join_paths(&classes).map_err(std::io::Error::other)?;
        let launch = Jdk::of(job)?
            .worker(&job.run_folder(), job.memory_bytes())
            .reading(classes)
            .args(main.map(|main| format!("-Drowpuzzle.main={}", class(main))))
            .args([format!(
                "-Drowpuzzle.assigned={}",
                plan.assigned().join(",")
            )])
            .args(["-cp"])
            .args([class_path]);

        let launch = launch.args([
            "rowpuzzle.check.Worker",
            &class(function),
            &function.name,
            &constructor.unwrap_or_default(),
            &types(function),
        ]);
        let file_names = units
            .iter()
            .map(|unit| (unit.file_name(), unit.source.name.clone()))
            .collect();
        Ok(Program {
            launch,
            post_mortem: |_| None,
            file_names,
            hooks: None,
        })
    }

    fn warnings(&self, job: &Job<'_>, _: &CallPlan) -> String {
        server::warnings(job)
    }

    fn reproduce(&self, call: &Reproduction<'_>) -> String {
        let function = call.function();
        let written = |(param, argument)| match argument {
            Argument::Row if call.show == Show::Row => "row".to_owned(),
            _ => expression(call, param, argument),
        };
        let constructed = call
            .plan
            .set_up
            .constructor
            .iter()
            .flat_map(|(id, arguments)| {
                call.graph
                    .function(*id)
                    .params
                    .iter()
                    .zip(arguments.iter().copied())
            });
        let owner = function.owners.join(".");
        let callee = match function.needs_object && !owner.is_empty() {
            true => format!(
                "new {owner}({}).{}",
                Vec::from_iter(constructed.clone().map(written)).join(", "),
                function.name
            ),
            false => function.qualified("."),
        };
        let made = format!(
            "{callee}({})",
            Vec::from_iter(call.arguments().map(written)).join(", ")
        );
        match constructed
            .chain(call.arguments())
            .find(|&(_, argument)| argument == Argument::Row)
        {
            Some((param, _)) if call.show == Show::Row => format!(
                "{{ {} row = {}; {made}; System.out.println({}); }}",
                param.declared,
                expression(call, param, Argument::Row),
                if param.is_array {
                    "java.util.Arrays.toString(row)"
                } else {
                    "row"
                }
            ),
            _ if !call.prints_answer() => format!("{made};"),
            _ if function.returns == Shape::Numbers => format!(
                "System.out.println(java.util.Arrays.deepToString(new Object[] {{{made}}}));"
            ),
            _ => format!("System.out.println({made});"),
        }
    }
}

/// An argument as an expression of its parameter's type.
fn expression(call: &Reproduction<'_>, param: &Param, argument: Argument) -> String {
    let items = call.items(argument, Notation::Java);
    let class = match (param.shape, outline::erased(&param.declared)) {
        _ if argument == Argument::Null => return "null".to_owned(),
        (Shape::Number | Shape::Bool, _) => return items,
        (Shape::Stream, _) => return "System.out".to_owned(),
        (_, "String") => return "\"\"".to_owned(),
        (_, "StringBuilder") => return "new StringBuilder()".to_owned(),
        (_, "BitSet") => return "new java.util.BitSet()".to_owned(),
        (_, array)
            if param.is_array
                && matches!(argument, Argument::Flags(false) | Argument::Numbers(0)) =>
        {
            return format!("new {}{}]", array.trim_end_matches(']'), call.case.size());
        }
        (_, array) if param.is_array => return format!("new {array} {{{items}}}"),
        (_, "List" | "Collection") => "ArrayList",
        (_, "Set") => "HashSet",
        (_, "Map") => "HashMap",
        (_, "Deque" | "Queue") => "LinkedList",
        (_, class) => class,
    };
    match items.is_empty() {
        true => format!("new java.util.{class}<>()"),
        false => format!("new java.util.{class}<>(java.util.Arrays.asList({items}))"),
    }
}
