//! The functions and globals of C and C++.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::types::Types;
use crate::syntax::{
    Construct, DefaultValue, FileOutline, Function, Global, Grammar, Outline, Param, Parsed, Shape,
    children, examples, line_of, scan, words,
};

pub(crate) static GRAMMAR: Grammar = Grammar {
    construct,
    declared,
    printers: &[
        "printf", "fprintf", "puts", "fputs", "putchar", "printf_s", "print",
    ],
    stream: Some("cout"),
};

fn construct(node: Node<'_>) -> Option<Construct<'_>> {
    let field = |name| node.child_by_field_name(name);
    Some(match node.kind() {
        "identifier" => Construct::Name,
        "expression_statement" => Construct::Statement,
        "return_statement" => Construct::Return,
        "update_expression" => Construct::Increment(node.named_child(0)?),
        "function_definition" => Construct::Definition,
        "compound_statement" => Construct::Block,
        "call_expression" => {
            let function = field("function")?;
            let part = |name| function.child_by_field_name(name);
            Construct::Call {
                receiver: part("argument").or(part("scope")),
                name: part("field").unwrap_or_else(|| unqualified(function)),
                arguments: field("arguments"),
            }
        }
        "subscript_expression" => {
            let index = field("index").or_else(|| field("indices")?.named_child(0));
            Construct::Element(field("argument")?, index?)
        }
        // `*(row + at)`
        "pointer_expression" => match construct(field("argument")?.named_child(0)?)? {
            Construct::Operation(row, _, at) => Construct::Element(row, at),
            _ => return None,
        },
        "field_expression" => Construct::Member(field("argument")?, field("field")?),
        "init_declarator" => Construct::Assignment(field("declarator")?, field("value")?),
        "assignment_expression" if field("operator")?.kind() == "=" => {
            Construct::Assignment(field("left")?, field("right")?)
        }
        "assignment_expression" | "binary_expression" => {
            Construct::Operation(field("left")?, field("operator")?, field("right")?)
        }
        "initializer_list" => Construct::ArrayLiteral,
        "for_statement" | "for_range_loop" | "while_statement" | "do_statement" => Construct::Loop,
        _ => return None,
    })
}

fn declared(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        "declaration" | "for_range_loop" | "parameter_declaration" => node
            .children_by_field_name("declarator", &mut node.walk())
            .filter_map(|declarator| layers(declarator).last())
            .collect(),
        "structured_binding_declarator" => children(node),
        _ => Vec::new(),
    }
}

const SCOPES: &[&str] = &[
    "namespace_definition",
    "class_specifier",
    "struct_specifier",
];

/// The `c` of `a::b::c<T>`.
fn unqualified(mut node: Node<'_>) -> Node<'_> {
    while let Some(name) = node.child_by_field_name("name") {
        node = name;
    }
    node
}

/// A declarator and those inside it, down to the name.
fn layers(declarator: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(declarator), |node| match node.kind() {
        "reference_declarator" | "parenthesized_declarator" => node.named_child(0),
        _ => node.child_by_field_name("declarator"),
    })
}

fn declared_name<'p>(parsed: &'p Parsed, declarator: Node<'_>) -> &'p str {
    layers(declarator)
        .last()
        .map_or("", |name| parsed.text(name))
}

fn function_layer(declarator: Node<'_>) -> Option<Node<'_>> {
    layers(declarator).find(|layer| layer.kind() == "function_declarator")
}

struct Reader<'a> {
    parsed: &'a Parsed,
    types: Types,
    file: FileOutline,
    namespaces: BTreeSet<&'a str>,
    /// The parameters in prototypes, which is where C++ puts defaults.
    prototypes: BTreeMap<(String, usize), Vec<Param>>,
}

pub(crate) fn outline(parsed: &Parsed, outline: &mut Outline) {
    const DEEPEST_FUNCTION: usize = 50;
    let file = FileOutline {
        has_errors: parsed.root().has_error(),
        implicit_receiver: true,
        examples: examples(&GRAMMAR, parsed),
        ..FileOutline::default()
    };
    let mut reader = Reader {
        parsed,
        types: Types(outline.type_names.clone()),
        file,
        namespaces: BTreeSet::new(),
        prototypes: BTreeMap::new(),
    };
    parsed.walk(parsed.root(), |node, above| {
        if node.kind() == "function_definition" {
            let function = reader.function(node, above);
            outline.functions.extend(function.map(|function| Function {
                file: outline.files.len(),
                ..function
            }));
            return false;
        }
        reader.declaration(node);
        above.len() < DEEPEST_FUNCTION
    });
    reader.file.type_names = reader.types.0;
    outline.files.push(reader.file);
}

impl Reader<'_> {
    fn declaration(&mut self, node: Node<'_>) {
        let parsed = self.parsed;
        let (name, value) = (parsed.field(node, "name"), parsed.field(node, "value"));
        match node.kind() {
            "namespace_definition" => drop(self.namespaces.insert(name)),
            "struct_specifier" => self.types.alias(name, "struct"),
            "alias_declaration" => self.types.alias(name, parsed.field(node, "type")),
            "type_definition" => self
                .types
                .alias(parsed.field(node, "declarator"), parsed.field(node, "type")),
            "preproc_def" | "preproc_function_def" | "enumerator" => {
                let value = value.split('/').next().unwrap_or(value).trim();
                self.types.alias(name, value);
                self.file.globals.insert(
                    name.to_owned(),
                    Global {
                        constant: true,
                        has_value: true,
                        line: line_of(node),
                        words: words(value).map(str::to_owned).collect(),
                        number: self.number(value),
                        ..Global::default()
                    },
                );
            }
            "declaration" | "field_declaration" => {
                let constant = parsed
                    .text(node)
                    .split_whitespace()
                    .take(2)
                    .any(|word| word.starts_with("const"));
                for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                    let name = declared_name(parsed, declarator).to_owned();
                    if let Some(layer) = function_layer(declarator) {
                        let params = self.params(layer);
                        self.file.prototypes.insert(name.clone());
                        self.prototypes.insert((name, params.len()), params);
                    } else {
                        let kind = parsed.field(node, "type");
                        let of_object = node.kind() == "field_declaration";
                        let count = |what| {
                            layers(declarator)
                                .filter(|it| it.kind().contains(what))
                                .count()
                        };
                        let global = Global {
                            words: words(kind)
                                .chain(words(parsed.field(declarator, "value")))
                                .map(str::to_owned)
                                .collect(),
                            constant,
                            number: self.number(parsed.field(declarator, "value")),
                            has_value: declarator.child_by_field_name("value").is_some()
                                || parsed.text(node).starts_with("extern"),
                            line: line_of(declarator),
                            is_fixed_array: count("array") > 0,
                            shape: self
                                .types
                                .describe(kind, count("array") + count("pointer"))
                                .1,
                            of_object,
                        };
                        if parsed.text(node).starts_with("extern") {
                            self.file.prototypes.insert(name.clone());
                        }
                        self.file.globals.insert(name, global);
                    }
                }
            }
            _ => {}
        }
    }

    /// The value of a number, or of a constant less one.
    fn number(&self, value: &str) -> Option<i64> {
        let value = value.replace(['(', ')', ' '], "");
        let less_one = |name| Some(self.file.globals.get(name)?.number? - 1);
        (value.parse().ok()).or_else(|| less_one(value.strip_suffix("-1")?))
    }

    fn function(&mut self, node: Node<'_>, above: &[Node<'_>]) -> Option<Function> {
        let parsed = self.parsed;
        let declarator = node.child_by_field_name("declarator")?;
        let code = node.child_by_field_name("body")?;
        let layer = function_layer(declarator)?;
        let scopes = above
            .iter()
            .filter(|up| SCOPES.contains(&up.kind()))
            .map(|&up| parsed.field(up, "name"));
        let path = scopes
            .chain(declared_name(parsed, layer).split("::"))
            .map(str::trim)
            .filter(|part| !part.is_empty());
        let mut owners: Vec<String> = path.map(str::to_owned).collect();
        let name = owners.pop()?;
        let mut params = self.params(layer);
        for (param, promised) in params.iter_mut().zip(
            self.prototypes
                .remove(&(name.clone(), self.params(layer).len()))
                .unwrap_or_default(),
        ) {
            param.default = param.default.take().or(promised.default);
        }
        let mut body = scan(&GRAMMAR, parsed, code);
        body.locals
            .extend(params.iter().map(|param| param.name.clone()));
        let returns_pointer = declarator.kind() == "pointer_declarator";
        let returns = match parsed.field(node, "type") {
            declared if returns_pointer => match self.types.describe(declared, 0).1 {
                Shape::Number => Shape::Numbers,
                _ => Shape::Other,
            },
            "auto" => Shape::Number,
            declared => self.types.describe(declared, 0).1,
        };
        let needs_object = owners
            .last()
            .is_some_and(|owner| !self.namespaces.contains(owner.as_str()));
        Some(Function {
            is_constructor: owners.last() == Some(&name),
            is_main: name == "main" && owners.is_empty(),
            name,
            owners,
            needs_object,
            params,
            returns,
            returns_pointer,
            line: line_of(layer),
            last_line: code.end_position().row as u32 + 1,
            span: code.byte_range(),
            body,
            ..Function::default()
        })
    }

    fn params(&self, layer: Node<'_>) -> Vec<Param> {
        let declared = layer
            .child_by_field_name("parameters")
            .map(children)
            .unwrap_or_default();
        declared
            .into_iter()
            .filter(|&node| self.parsed.text(node) != "void")
            .map(|node| self.param(node))
            .collect()
    }

    fn param(&self, node: Node<'_>) -> Param {
        let declarator = node.child_by_field_name("declarator");
        let kinds: Vec<&str> = declarator
            .into_iter()
            .flat_map(layers)
            .map(|layer| layer.kind())
            .collect();
        let pointers = kinds
            .iter()
            .filter(|kind| {
                kind.contains("pointer") || kind.contains("array") || kind.contains("parenthesized")
            })
            .count();
        let (declared, shape) = self
            .types
            .describe(self.parsed.field(node, "type"), pointers);
        let default = node
            .child_by_field_name("default_value")
            .map(|value| DefaultValue {
                text: self.parsed.compact(value),
                mutable: false,
                line: line_of(value),
            });
        let is_array =
            declared.ends_with('*') && !declared.contains('<') && shape != Shape::Collection;
        Param {
            is_array,
            lacks_length: is_array,
            name: declarator
                .map_or("", |declarator| declared_name(self.parsed, declarator))
                .to_owned(),
            declared,
            shape,
            default,
        }
    }
}
