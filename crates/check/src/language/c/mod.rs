//! C and C++.

mod call;
mod compile;
mod compiler;
mod dialect;
mod headers;
mod hooking;
mod outline;
pub(crate) mod post_mortem;
mod rewriter;
mod run_main;
mod types;
mod warnings;

use rowpuzzle_compare::Notation;
use rowpuzzle_exercise::AnswerType;
use rowpuzzle_report::Finding;
use rowpuzzle_sandbox::{Launch, Purpose};
use rowpuzzle_submission::Source;

use super::interface::{Language, Reproduction, Show, extension};
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::plan::{Argument, CallPlan};
use crate::syntax::{Hooking, Outline, Parsed, Shape};
use crate::worker::Program;
use call::{address, callee};
use compile::Build;
pub(super) use dialect::Dialect;
use dialect::{copy_of, is_header};
use outline::includes;

/// Whether a file is C, whatever its name says: students save C++ as `.c` too.
fn is_c(source: &Source) -> bool {
    extension(&source.name) == "c"
        && includes(&source.code).all(|(name, _)| name.contains('.'))
        && !source.code.contains("using namespace")
}

impl Language for Dialect {
    fn name(&self) -> &'static str {
        if *self == Self::C { "c" } else { "cpp" }
    }

    fn ubuntu_packages(&self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "libc6-dev"],
            Self::Cpp => &["g++"],
        }
    }

    fn notation(&self) -> Notation {
        match self {
            Self::C => Notation::C,
            Self::Cpp => Notation::Cpp,
        }
    }

    fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::C => &["c", "h"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++", "c", "h", "hpp", "hh"],
        }
    }

    fn claims(&self, source: &Source, all: &[Source]) -> bool {
        let has = |c: bool| {
            all.iter().any(|other| {
                Self::Cpp.has_extension(&other.name) && !is_header(other) && is_c(other) == c
            })
        };
        match (*self, is_header(source)) {
            (dialect, false) => is_c(source) == (dialect == Self::C),
            (Self::C, true) => has(true),
            (Self::Cpp, true) => has(false) || !has(true),
        }
    }

    fn is_header(&self, source: &Source) -> bool {
        is_header(source)
    }

    fn grammar(&self) -> tree_sitter::Language {
        Self::grammar(*self)
    }

    fn hooking(&self) -> &'static Hooking {
        &hooking::HOOKING
    }

    fn outline(&self, parsed: &Parsed, outline: &mut Outline) {
        outline::outline(parsed, outline);
    }

    fn companions(&self, parsed: &Parsed) -> Vec<String> {
        let code = parsed.without_comments();
        let quoted = includes(&code)
            .filter(|&(_, quoted)| quoted)
            .map(|(name, _)| name);
        let with_its_code = |name: &str| {
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            let code = ["c", "cpp", "cc"].map(|extension| format!("{stem}.{extension}"));
            code.into_iter().chain([name.to_owned()])
        };
        quoted.flat_map(with_its_code).collect()
    }

    fn check_syntax(&self, job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
        Build::new(job, *self, file, None)?.run(false)
    }

    fn build(
        &self,
        job: &Job<'_>,
        plan: &CallPlan,
        notes: &mut Vec<Finding>,
    ) -> Result<Program, Obstacle> {
        let mut build = Build::new(
            job,
            *self,
            job.graph.function(plan.function).file,
            Some(plan),
        )?;
        build.run(true)?;
        notes.extend(build.notes());
        let launch = Launch::new(Purpose::Worker, &build.program(), &job.run_folder())
            .reading(build.toolchain());
        let file_names = job
            .sources
            .iter()
            .map(|source| (copy_of(source), source.name.clone()))
            .collect();
        Ok(Program {
            launch,
            post_mortem: post_mortem::read,
            file_names,
            hooks: None,
        })
    }

    fn warnings(&self, job: &Job<'_>, plan: &CallPlan) -> String {
        warnings::warnings(job, *self, plan).unwrap_or_default()
    }

    fn reproduce(&self, call: &Reproduction<'_>) -> String {
        let (mut set_up, mut arguments, len) = (String::new(), Vec::new(), call.case.size());
        for (param, argument) in call.arguments() {
            let plain = param.declared.trim_end_matches('*');
            let name = if argument == Argument::Row {
                "row"
            } else {
                &param.name
            };
            let items = call.items(argument, Notation::Cpp);
            let variable = format!("{}{name}", address(param));
            let (declaration, passed) = match param.shape {
                Shape::Numbers | Shape::Flags if param.is_array => {
                    (format!("{plain} {name}[] = {{{items}}}; "), variable)
                }
                Shape::Numbers | Shape::Flags => {
                    (format!("{plain} {name} = {{{items}}}; "), variable)
                }
                Shape::Collection | Shape::Text => (format!("{plain} {name}; "), variable),
                Shape::Stream if param.is_array => (String::new(), "stdout".to_owned()),
                Shape::Stream => (String::new(), "std::cout".to_owned()),
                Shape::Context => (String::new(), "NULL".to_owned()),
                _ => (String::new(), items),
            };
            set_up += &declaration;
            arguments.push(passed);
        }
        let made = format!("{}({})", callee(call.function()), arguments.join(", "));
        let statement = match *self {
            Self::C if call.show == Show::Row => {
                format!("{made}; for (int i = 0; i < {len}; i++) printf(\"%d \", (int)row[i]);")
            }
            Self::Cpp if call.show == Show::Row => {
                format!("{made}; for (int square : row) std::cout << square << ' ';")
            }
            _ if !call.prints_answer() || call.function().returns == Shape::Nothing => {
                format!("{made};")
            }
            _ if call.function().returns_pointer => format!(
                "const int *path = {made}; for (int i = 0; path && path[i] != -1; i++) printf(\"%d \", path[i]);"
            ),
            _ if call.function().returns == Shape::Numbers => {
                format!("for (int square : {made}) std::cout << square << ' ';")
            }
            Self::C if call.plan.exercise.answer != AnswerType::Solvable => {
                format!("printf(\"%d\\n\", (int){made});")
            }
            Self::C => format!("puts({made} ? \"true\" : \"false\");"),
            Self::Cpp => format!("std::cout << std::boolalpha << {made} << '\\n';"),
        };
        if set_up.is_empty() {
            statement
        } else {
            format!("{{ {set_up}{statement} }}")
        }
    }
}
