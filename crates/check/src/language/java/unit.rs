//! Our copy of one Java file, made fit for the compiler with every line where it was.

use std::collections::BTreeSet;

use rowpuzzle_submission::Source;
use tree_sitter::Node;

use super::outline::{has_modifier, is_type_declaration};
use crate::language::edits::Edits;
use crate::language::stubs::StubbedFunctions;
use crate::syntax::{Parsed, children};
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
    pub parsed: Parsed,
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
    pub fn new(source: &'a Source, parsed: Parsed) -> Self {
        let top = children(parsed.root());
        let package = top
            .iter()
            .find(|node| node.kind() == "package_declaration")
            .and_then(|&node| children(node).pop());
        let package = package.map_or_else(String::new, |name| format!("{}.", parsed.compact(name)));
        let mut declared: Vec<Node<'_>> = top
            .iter()
            .copied()
            .filter(|&node| is_type_declaration(node))
            .collect();
        declared.sort_by_key(|&node| !has_modifier(&parsed, node, "public"));
        let types = declared
            .iter()
            .map(|&node| parsed.field(node, "name").to_owned())
            .collect();
        // A method after a class that closes too early is an error, and must stay one.
        let is_bare = declared
            .iter()
            .all(|&node| !has_modifier(&parsed, node, "public"))
            && top.iter().any(|node| node.kind() == "method_declaration")
            && !parsed.root().has_error()
            || declared.is_empty() && !source.code.contains("class ");
        Self {
            source,
            package,
            types,
            is_bare,
            imports_supplied: false,
            names: type_names(&parsed),
            parsed,
        }
    }

    /// The name that the compiler demands for the file.
    pub fn file_name(&self) -> String {
        // The parser may have missed the class of a file with errors.
        let written = self
            .source
            .text
            .split("public class ")
            .nth(1)
            .and_then(|rest| {
                rest.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == '$'))
                    .next()
            });
        let name = self
            .types
            .first()
            .map(String::as_str)
            .or(written)
            .filter(|name| !self.is_bare && !name.is_empty());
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

    /// The text to compile, with `edits` made too. `needed` says whether the solution uses a field.
    pub fn text(
        &self,
        needed: &dyn Fn(&str) -> bool,
        stubs: &StubbedFunctions<'_>,
        mut edits: Edits,
    ) -> String {
        stubs.edit(
            self.source,
            &format!("{{ throw new java.lang.Error({LEFT_OUT:?}); }}"),
            &mut edits,
        );
        for import in self.engine_imports() {
            edits.replace(import.byte_range(), "");
        }
        if self.imports_supplied {
            let top = children(self.parsed.root());
            let package = top.iter().find(|node| node.kind() == "package_declaration");
            let imports =
                " import java.util.*; import java.util.function.*; import java.util.stream.*; ";
            edits.insert(package.map_or(0, Node::end_byte), imports);
        }
        if self.is_bare {
            let top = children(self.parsed.root());
            let header = top.iter().take_while(|node| {
                matches!(node.kind(), "package_declaration" | "import_declaration")
            });
            edits.insert(
                header.last().map_or(0, Node::end_byte),
                format!(" import java.util.*; class {WRAPPER} {{ "),
            );
            edits.insert(self.source.text.len(), "\n}\n");
        }
        self.parsed.walk(self.parsed.root(), |node, _| {
            self.disable_initialisers(node, needed, &mut edits);
            !matches!(
                node.kind(),
                "method_declaration"
                    | "constructor_declaration"
                    | "field_declaration"
                    | "static_initializer"
            )
        });
        edits.apply(&self.source.text)
    }

    /// Keeps a field or a static block that the solution does not use from reading input or
    /// exiting when the class is loaded. The code is still compiled.
    fn disable_initialisers(
        &self,
        node: Node<'_>,
        needed: &dyn Fn(&str) -> bool,
        edits: &mut Edits,
    ) {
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

/// The names in a file that begin with a capital, or that stand for a type.
pub(super) fn type_names(parsed: &Parsed) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    parsed.walk(parsed.root(), |node, above| {
        let is_receiver = || {
            above
                .last()
                .is_some_and(|up| up.child_by_field_name("object") == Some(node))
        };
        if node.kind() == "type_identifier"
            || node.kind() == "identifier"
                && (parsed.text(node).starts_with(char::is_uppercase) || is_receiver())
        {
            names.insert(parsed.text(node).to_owned());
        }
        true
    });
    names
}
