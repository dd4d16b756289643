//! Our copy of one Java file, made fit for the compiler with every line where it was.

use std::collections::BTreeSet;

use rowpuzzle_program::java::{has_modifier, is_type_declaration, type_names};
use rowpuzzle_program::{Parsed, Program, children};
use rowpuzzle_submission::Source;
use tree_sitter::Node;

use super::call;
use crate::edits::Edits;
use crate::fitting::fit;
use crate::job::Job;
use crate::left_out::LeftOut;
use crate::worker::LEFT_OUT;

/// The class that is put round methods that have none.
pub(super) const WRAPPER: &str = "Submitted";

/// What start-up code calls when it waits for input, or ends the program.
const DISRUPTIVE: &[&str] = &[
    "nextInt",
    "nextLine",
    "next",
    "nextLong",
    "readLine",
    "readInt",
    "read",
    "exit",
    "showInputDialog",
];

pub(super) struct Unit<'a> {
    pub source: &'a Source,
    pub parsed: &'a Parsed,
    pub file: usize,
    /// With a dot at its end, or empty.
    pub package: String,
    /// The top-level types, a public one first.
    pub types: Vec<String>,
    /// Whether it has methods outside any class.
    pub is_bare: bool,
    /// Whether it gets the imports that an online judge supplies.
    pub imports_supplied: bool,
    /// Every name in it that could be a type's.
    pub names: BTreeSet<String>,
}

impl<'a> Unit<'a> {
    pub fn new(program: &'a Program, file: usize) -> Self {
        let (source, parsed) = (&program.sources[file], &program.trees[file]);
        let top = children(parsed.root());
        let package = top.iter().find(|it| it.kind() == "package_declaration");
        let package = package.and_then(|&it| children(it).pop());
        let package = package.map_or_else(String::new, |name| format!("{}.", parsed.compact(name)));
        let is_public = |&node: &Node<'_>| has_modifier(parsed, node, "public");
        let mut declared =
            Vec::from_iter(top.iter().copied().filter(|&it| is_type_declaration(it)));
        declared.sort_by_key(|it| !is_public(it));
        let types = Vec::from_iter(
            declared
                .iter()
                .map(|&it| parsed.field(it, "name").to_owned()),
        );
        // A method after a class that closes too early is an error, and must stay one.
        let is_bare = !declared.iter().any(is_public)
            && top.iter().any(|node| node.kind() == "method_declaration")
            && !parsed.root().has_error()
            || declared.is_empty() && !source.code.contains("class ");
        Self {
            source,
            package,
            types,
            is_bare,
            imports_supplied: false,
            names: type_names(parsed),
            parsed,
            file,
        }
    }

    /// The name that the compiler demands for the file.
    pub fn file_name(&self) -> String {
        // The parser may have missed the class of a file with errors.
        let rest = self.source.text.split("public class ").nth(1);
        let written = rest.and_then(|it| {
            it.split(|c: char| !(c.is_alphanumeric() || "_$".contains(c)))
                .next()
        });
        let name = self.types.first().map(String::as_str).or(written);
        let name = name.filter(|name| !self.is_bare && !name.is_empty());
        format!("{}.java", name.unwrap_or(WRAPPER))
    }

    /// Whether it uses our own jar, as a `main` that calls `assertAgrees` does. A solution must not
    /// be able to ask the engine, so the jar is never there.
    pub fn uses_engine(&self) -> bool {
        self.names.contains("RowPuzzle") && !self.types.iter().any(|own| own == "RowPuzzle")
            || self.engine_imports().next().is_some()
    }

    fn engine_imports(&self) -> impl Iterator<Item = Node<'_>> {
        children(self.parsed.root()).into_iter().filter(|&node| {
            let name = node.named_child(0).map(|name| self.parsed.compact(name));
            node.kind() == "import_declaration"
                && self.package != "rowpuzzle."
                && name.is_some_and(|name| {
                    name == "rowpuzzle" || name.starts_with("rowpuzzle.RowPuzzle")
                })
        })
    }

    /// The text to compile.
    pub fn text(&self, job: &Job<'_>, left_out: &LeftOut<'_>) -> String {
        let mut edits = job.edits(self.file);
        let stub = format!("{{ throw new java.lang.Error({LEFT_OUT:?}); }}");
        left_out.edit(self.file, &stub, &mut edits);
        if let Some(solution) = &job.solution {
            let length = "rowpuzzle.check.Worker.length";
            fit(solution, self.file, length, &mut edits);
            if solution.function().file == self.file {
                let (at, method) = call::method(job, solution, self);
                edits.insert(at, method);
            }
        }
        for import in self.engine_imports() {
            edits.replace(import.byte_range(), "");
        }
        // Methods with no class get these too, as in a compact source file of Java 25.
        if self.imports_supplied || self.is_bare {
            let top = children(self.parsed.root()).into_iter();
            let header = top
                .take_while(|it| matches!(it.kind(), "package_declaration" | "import_declaration"));
            let end = header.last().map_or(0, |it| it.end_byte());
            edits.insert(end, " import java.io.*; import java.util.*; import java.util.function.*; import java.util.stream.*; ");
            if self.is_bare {
                edits.insert(end, format!("class {WRAPPER} {{ "));
                edits.insert(self.source.text.len(), "\n}\n");
            }
        }
        self.skip_initialisers(job, &mut edits);
        edits.apply(&self.source.text)
    }

    /// Keeps the fields and static blocks that the solution does not use from reading input or
    /// exiting when the class is loaded. The code is still compiled. Returns whether there are any.
    pub fn skip_initialisers(&self, job: &Job<'_>, edits: &mut Edits) -> bool {
        let before = edits.count();
        self.parsed.walk(self.parsed.root(), |node, _| {
            self.skip_initialiser(node, &|name| job.needs(name), edits);
            !matches!(
                node.kind(),
                "method_declaration"
                    | "constructor_declaration"
                    | "field_declaration"
                    | "static_initializer"
            )
        });
        edits.count() > before
    }

    fn skip_initialiser(&self, node: Node<'_>, needed: &dyn Fn(&str) -> bool, edits: &mut Edits) {
        let has = |node: Node<'_>, wanted: &dyn Fn(Node<'_>) -> bool| {
            let mut found = false;
            self.parsed.walk(node, |inner, _| {
                found |= wanted(inner);
                !found
            });
            found
        };
        let disrupts = |node| {
            has(node, &|call| {
                call.kind() == "method_invocation"
                    && DISRUPTIVE.contains(&self.parsed.field(call, "name"))
            })
        };
        if node.kind() == "static_initializer" && disrupts(node) {
            let sets_needed = has(node, &|set| {
                set.kind() == "assignment_expression" && needed(self.parsed.field(set, "left"))
            });
            if let Some(block) = node.named_child(0).filter(|_| !sets_needed) {
                edits.insert(block.start_byte(), "{ if (false) ");
                edits.insert(block.end_byte(), " }");
            }
        } else if node.kind() == "field_declaration" {
            let nothing = match self.parsed.field(node, "type") {
                "int" | "long" | "short" | "double" | "float" => "0",
                "boolean" => "false",
                _ => "null",
            };
            for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                let value = declarator
                    .child_by_field_name("value")
                    .filter(|value| value.kind() != "array_initializer");
                if let Some(value) = value.filter(|&value| {
                    disrupts(value) && !needed(self.parsed.field(declarator, "name"))
                }) {
                    edits.insert(value.start_byte(), format!("true ? {nothing} : "));
                }
            }
        }
    }
}
