//! C and C++.

mod call;
mod compile;
mod copies;
mod dialect;
mod headers;
mod outline;
pub(crate) mod post_mortem;
mod types;

use rowpuzzle_compare::Notation;

use super::{Language, Reproduction, extension};
use crate::Finding;
use crate::entry::{Entry, Role, Value};
use crate::job::{Job, Obstacle};
use crate::outline::{Function, Outline, Parsed, Shape};
use crate::process::{Launch, Purpose};
use crate::source::Source;
use crate::worker::Program;
use compile::Build;
pub(super) use dialect::Dialect;
use dialect::{copy_of, is_header};
use outline::includes;
use types::Types;

/// Whether a file is C, whatever its name says: students save C++ as `.c` too.
fn is_c(source: &Source) -> bool {
    extension(&source.name) == "c"
        && includes(&source.text).all(|(name, _)| name.contains('.'))
        && !source.text.contains("using namespace")
}

/// What stands before the arguments in a call.
fn callee(function: &Function) -> String {
    match function.needs_object {
        true => format!("{}().{}", function.owners.join("::"), function.name),
        false => function.qualified("::"),
    }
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
        if *self == Self::C {
            Notation::C
        } else {
            Notation::Cpp
        }
    }

    fn extensions(&self) -> &'static [&'static str] {
        if *self == Self::C {
            &["c", "h"]
        } else {
            &["cpp", "cc", "cxx", "c++", "c", "h", "hpp", "hh"]
        }
    }

    fn claims(&self, source: &Source, all: &[Source]) -> bool {
        let has = |c: bool| {
            all.iter().any(|other| {
                super::has_extension_of(&Self::Cpp, &other.name)
                    && !is_header(other)
                    && is_c(other) == c
            })
        };
        match (*self, is_header(source)) {
            (dialect, false) => is_c(source) == (dialect == Self::C),
            (Self::C, true) => has(true),
            (Self::Cpp, true) => has(false) || !has(true),
        }
    }

    fn grammar(&self) -> tree_sitter::Language {
        Self::grammar(*self)
    }

    fn outline(&self, parsed: &Parsed, outline: &mut Outline) {
        outline::outline(parsed, outline);
    }

    fn companions(&self, parsed: &Parsed) -> Vec<String> {
        let quoted = includes(parsed.text(parsed.root()))
            .filter(|&(_, quoted)| quoted)
            .map(|(name, _)| name);
        let with_its_code = |name: &str| {
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            [
                name.to_owned(),
                format!("{stem}.c"),
                format!("{stem}.cpp"),
                format!("{stem}.cc"),
            ]
        };
        quoted.flat_map(with_its_code).collect()
    }

    fn check_syntax(&self, job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
        Build::new(job, *self, file, None)?.run(false)
    }

    fn build(
        &self,
        job: &Job<'_>,
        entry: &Entry,
        notes: &mut Vec<Finding>,
    ) -> Result<Program, Obstacle> {
        let mut build = Build::new(
            job,
            *self,
            job.graph.function(entry.function).file,
            Some(entry),
        )?;
        build.run(true)?;
        notes.extend(build.notes());
        // A confined linker may not change a file's mode.
        #[cfg(unix)]
        std::fs::set_permissions(
            build.program(),
            std::os::unix::fs::PermissionsExt::from_mode(0o700),
        )?;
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
        })
    }

    fn signature(&self, function: &Function) -> String {
        let types: Vec<&str> = function
            .params
            .iter()
            .map(|param| param.declared.as_str())
            .collect();
        format!("{}({})", function.qualified("::"), types.join(", "))
    }

    fn reproduce(&self, call: &Reproduction<'_>) -> String {
        let (mut set_up, mut arguments, len) = (String::new(), Vec::new(), call.row.len());
        for (param, role, value) in call.arguments() {
            let (plain, is_array) = (
                param.declared.trim_end_matches('*'),
                Types::is_array(&param.declared),
            );
            let name = if *role == Role::Row {
                "row"
            } else {
                &param.name
            };
            let is_copy = matches!(role, Role::Marks(_)) && Value::Fixed(value) == Value::COPY;
            let declaration = match role {
                _ if is_copy || *role == Role::Row => format!(
                    "{plain} {name}{} = {};",
                    if is_array { "[]" } else { "" },
                    Notation::Cpp.row(call.row)
                ),
                Role::Marks(_) if is_array => format!(
                    "{plain} {name}[] = {};",
                    Notation::Cpp.row(&vec![value.min(0); len])
                ),
                Role::Marks(_) if Value::Fixed(value) != Value::EMPTY => {
                    format!("{plain} {name}({len}, {value});")
                }
                Role::Marks(_) | Role::Text => format!("{plain} {name};"),
                Role::Output => {
                    arguments.push(if is_array { "stdout" } else { "std::cout" }.to_owned());
                    continue;
                }
                _ => {
                    arguments.push(value.to_string());
                    continue;
                }
            };
            set_up += &(declaration + " ");
            arguments.push(format!(
                "{}{name}",
                if param.declared.ends_with('*') && !is_array {
                    "&"
                } else {
                    ""
                }
            ));
        }
        let made = format!("{}({})", callee(call.function), arguments.join(", "));
        let statement = match *self {
            Self::C if call.show_row => {
                format!("{made}; for (int i = 0; i < {len}; i++) printf(\"%d \", (int)row[i]);")
            }
            Self::Cpp if call.show_row => {
                format!("{made}; for (int square : row) std::cout << square << ' ';")
            }
            _ if call.prints() || call.function.returns == Shape::Nothing => format!("{made};"),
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
