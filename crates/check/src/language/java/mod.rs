//! Java.

mod compile;
mod jdk;
mod outline;
mod server;
mod unit;

use rowpuzzle_compare::{Kata, Notation};

use super::{Language, Reproduction};
use crate::Finding;
use crate::entry::{Entry, Role, Value};
use crate::job::{Job, Obstacle};
use crate::outline::{Function, Outline, Param, Parsed, Shape};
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
        entry: &Entry,
        notes: &mut Vec<Finding>,
    ) -> Result<Program, Obstacle> {
        let function = job.graph.function(entry.function);
        let units = units(job, function.file)?;
        notes.extend(compile(job, &units, Some(entry))?);
        let owners: Vec<&str> = units[0]
            .is_bare
            .then_some(WRAPPER)
            .into_iter()
            .chain(function.owners.iter().map(String::as_str))
            .collect();
        let params = function
            .params
            .iter()
            .zip(&entry.roles)
            .map(|(param, role)| {
                let role = if param.shape == Shape::Flags {
                    "flags"
                } else {
                    role.word()
                };
                format!("{role}:{}", outline::erased(&param.declared))
            });
        let mode = if entry.kata == Kata::Squares {
            "squares"
        } else {
            "puzzle"
        };
        let classes = job.build_folder().join("classes");
        let launch = Jdk::of(job)?
            .worker(&job.run_folder(), job.memory_bytes())
            .reading([&classes])
            .args(["-cp"])
            .args([classes]);
        let class = format!("{}{}", units[0].package, owners.join("$"));
        let launch = launch.args([
            "rowpuzzle.check.Worker",
            &class,
            &function.name,
            mode,
            &params.collect::<Vec<_>>().join(","),
        ]);
        let file_names = units
            .iter()
            .map(|unit| (unit.file_name(), unit.source.name.clone()))
            .collect();
        Ok(Program {
            launch,
            post_mortem: |_| None,
            file_names,
        })
    }

    fn signature(&self, function: &Function) -> String {
        let types: Vec<&str> = function
            .params
            .iter()
            .map(|param| param.declared.as_str())
            .collect();
        format!("{}({})", function.qualified("."), types.join(", "))
    }

    fn reproduce(&self, call: &Reproduction<'_>) -> String {
        let function = call.function;
        let row_param = call
            .arguments()
            .find(|(_, role, _)| **role == Role::Row)
            .map(|(param, ..)| param);
        let row = row_param.map_or_else(
            || Notation::Java.row(call.row),
            |param| filled(param, call.row),
        );
        let arguments = call.arguments().map(|(param, role, value)| match role {
            Role::Row if call.show_row => "row".to_owned(),
            Role::Row => row.clone(),
            Role::Marks(_) if Value::Fixed(value) == Value::COPY => filled(param, call.row),
            Role::Marks(_)
                if param.declared.ends_with("[]") && Value::Fixed(value) != Value::UNKNOWN =>
            {
                format!(
                    "new {}",
                    param
                        .declared
                        .replace("[]", &format!("[{}]", call.row.len()))
                )
            }
            Role::Marks(_) if Value::Fixed(value) == Value::EMPTY => filled(param, &[]),
            Role::Marks(_) => filled(param, &vec![value; call.row.len()]),
            Role::Text if param.declared == "String" => "\"\"".to_owned(),
            Role::Text => "new StringBuilder()".to_owned(),
            Role::Output => "System.out".to_owned(),
            _ if param.shape == Shape::Bool => (value != 0).to_string(),
            _ => value.to_string(),
        });
        let owner = function.owners.join(".");
        let callee = match function.needs_object && !owner.is_empty() {
            true => format!(
                "new {owner}({}).{}",
                if row_param.is_none() && !call.row.is_empty() {
                    &row
                } else {
                    ""
                },
                function.name
            ),
            false => function.qualified("."),
        };
        let made = format!("{callee}({})", arguments.collect::<Vec<_>>().join(", "));
        match row_param {
            Some(param) if call.show_row => {
                let shown = if param.declared.ends_with("[]") {
                    "java.util.Arrays.toString(row)"
                } else {
                    "row"
                };
                format!(
                    "{{ {} row = {row}; {made}; System.out.println({shown}); }}",
                    param.declared
                )
            }
            _ if call.prints() => format!("{made};"),
            _ => format!("System.out.println({made});"),
        }
    }
}

/// An expression for an array or a collection of the parameter's type that holds `values`.
fn filled(param: &Param, values: &[i32]) -> String {
    let item = |value: &i32| {
        if param.shape == Shape::Flags {
            "false".to_owned()
        } else {
            value.to_string()
        }
    };
    let items = values.iter().map(item).collect::<Vec<_>>().join(", ");
    let class = match outline::erased(&param.declared) {
        array if array.ends_with("[]") => return format!("new {array} {{{items}}}"),
        "BitSet" => return "new java.util.BitSet()".to_owned(),
        "List" | "Collection" => "ArrayList",
        "Set" => "HashSet",
        "Map" => "HashMap",
        "Deque" | "Queue" => "LinkedList",
        class => class,
    };
    let contents = if values.is_empty() {
        String::new()
    } else {
        format!("java.util.Arrays.asList({items})")
    };
    format!("new java.util.{class}<>({contents})")
}
