//! The functions and globals of C and C++.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::types::Types;
use crate::syntax::{
    Construct, DefaultValue, FileOutline, Function, Global, Grammar, Outline, Param, Parsed, Shape,
    children, children_of, declarators, has_word, line_of, words,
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
            let name = part("field").unwrap_or_else(|| unqualified(function));
            Construct::Call(part("argument").or(part("scope")), name, field("arguments"))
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
        "declaration" | "for_range_loop" | "parameter_declaration" => {
            Vec::from_iter(declarators(node).into_iter().map(innermost))
        }
        "structured_binding_declarator" => children(node),
        _ => Vec::new(),
    }
}

const SCOPES: &str = "namespace_definition class_specifier struct_specifier";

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

/// The name that a declarator declares.
fn innermost(declarator: Node<'_>) -> Node<'_> {
    layers(declarator).last().unwrap_or(declarator)
}

/// How many layers of a declarator have one of these words in their kind.
fn count_layers(declarator: Node<'_>, kinds: &[&str]) -> usize {
    let counts = |layer: &Node<'_>| kinds.iter().any(|it| layer.kind().contains(it));
    layers(declarator).filter(counts).count()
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
    let mut reader = Reader {
        parsed,
        types: Types(outline.type_names.clone()),
        file: FileOutline::read(&GRAMMAR, parsed),
        namespaces: BTreeSet::new(),
        prototypes: BTreeMap::new(),
    };
    parsed.walk(parsed.root(), |node, above| {
        if node.kind() == "function_definition" {
            let function = reader.function(node, above, outline.files.len());
            outline.functions.extend(function);
            return false;
        }
        reader.declaration(node);
        above.len() < DEEPEST_FUNCTION
    });
    reader.file.implicit_receiver = true;
    reader.file.type_names = reader.types.0;
    outline.files.push(reader.file);
}

impl Reader<'_> {
    fn declaration(&mut self, node: Node<'_>) {
        let field = |name| self.parsed.field(node, name);
        let (name, value) = (field("name"), field("value"));
        match node.kind() {
            "namespace_definition" => drop(self.namespaces.insert(name)),
            "struct_specifier" => self.types.alias(name, "struct"),
            "alias_declaration" => self.types.alias(name, field("type")),
            "type_definition" => self.types.alias(field("declarator"), field("type")),
            "preproc_def" | "preproc_function_def" | "enumerator" => {
                let value = value.split('/').next().unwrap_or(value).trim();
                self.types.alias(name, value);
                let global = Global {
                    constant: true,
                    has_value: true,
                    line: line_of(node),
                    words: words(value).map(str::to_owned).collect(),
                    number: self.number(value),
                    ..Global::default()
                };
                self.file.globals.insert(name.to_owned(), global);
            }
            "declaration" | "field_declaration" => {
                for declarator in declarators(node) {
                    self.declare(node, declarator);
                }
            }
            _ => {}
        }
    }

    /// Takes in one prototype, variable or field of a declaration.
    fn declare(&mut self, node: Node<'_>, declarator: Node<'_>) {
        let (parsed, text) = (self.parsed, self.parsed.text(node));
        let name = parsed.text(innermost(declarator)).to_owned();
        let (layer, is_extern) = (function_layer(declarator), text.starts_with("extern"));
        if layer.is_some() || is_extern {
            self.file.prototypes.insert(name.clone());
        }
        if let Some(params) = layer.map(|it| self.params(it)) {
            self.prototypes.insert((name, params.len()), params);
            return;
        }
        let kind = parsed.field(node, "type");
        let value = parsed.field(declarator, "value");
        let pointers = count_layers(declarator, &["array", "pointer"]);
        let mut opening = text.split_whitespace().take(2);
        let global = Global {
            words: words(kind).chain(words(value)).map(str::to_owned).collect(),
            constant: opening.any(|word| word.starts_with("const")),
            number: self.number(value),
            has_value: is_extern || declarator.child_by_field_name("value").is_some(),
            line: line_of(declarator),
            is_fixed_array: count_layers(declarator, &["array"]) > 0,
            shape: self.types.describe(kind, pointers).1,
            of_object: node.kind() == "field_declaration",
        };
        self.file.globals.insert(name, global);
    }

    /// The value of a number, or of a constant less one.
    fn number(&self, value: &str) -> Option<i64> {
        let value = value.replace(['(', ')', ' '], "");
        let less_one = |name| Some(self.file.globals.get(name)?.number? - 1);
        (value.parse().ok()).or_else(|| less_one(value.strip_suffix("-1")?))
    }

    fn function(&mut self, node: Node<'_>, above: &[Node<'_>], file: usize) -> Option<Function> {
        let parsed = self.parsed;
        let declarator = node.child_by_field_name("declarator")?;
        let code = node.child_by_field_name("body")?;
        let layer = function_layer(declarator)?;
        let scopes = above.iter().filter(|up| has_word(SCOPES, up.kind()));
        let scopes = scopes.map(|&up| parsed.field(up, "name"));
        let path = scopes.chain(parsed.text(innermost(layer)).split("::"));
        let mut owners = Vec::from_iter(path.map(|part| part.trim().to_owned()));
        owners.retain(|part| !part.is_empty());
        let name = owners.pop()?;
        let mut params = self.params(layer);
        let prototype = self.prototypes.remove(&(name.clone(), params.len()));
        for (param, promised) in params.iter_mut().zip(prototype.unwrap_or_default()) {
            param.default = param.default.take().or(promised.default);
        }
        let returns_pointer = declarator.kind() == "pointer_declarator";
        let returns = match parsed.field(node, "type") {
            declared if returns_pointer => match self.types.describe(declared, 0).1 {
                Shape::Number => Shape::Numbers,
                _ => Shape::Other,
            },
            "auto" => Shape::Number,
            declared => self.types.describe(declared, 0).1,
        };
        let owner = owners.last();
        Some(Function {
            is_constructor: owner == Some(&name),
            is_main: name == "main" && owner.is_none(),
            needs_object: owner.is_some_and(|it| !self.namespaces.contains(it.as_str())),
            name,
            owners,
            returns,
            returns_pointer,
            file,
            line: line_of(layer),
            ..Function::read(&GRAMMAR, parsed, code, params)
        })
    }

    fn params(&self, layer: Node<'_>) -> Vec<Param> {
        let mut declared = children_of(layer, "parameters");
        declared.retain(|&node| self.parsed.text(node) != "void");
        declared.into_iter().map(|node| self.param(node)).collect()
    }

    fn param(&self, node: Node<'_>) -> Param {
        let (parsed, declarator) = (self.parsed, node.child_by_field_name("declarator"));
        let indirect = ["pointer", "array", "parenthesized"];
        let pointers = declarator.map_or(0, |it| count_layers(it, &indirect));
        let (declared, shape) = self.types.describe(parsed.field(node, "type"), pointers);
        let name = declarator.map_or("", |it| parsed.text(innermost(it)));
        let default = node.child_by_field_name("default_value");
        let is_array =
            declared.ends_with('*') && !declared.contains('<') && shape != Shape::Collection;
        Param {
            is_array,
            lacks_length: is_array,
            name: name.to_owned(),
            declared,
            shape,
            default: default.map(|value| DefaultValue {
                text: parsed.compact(value),
                mutable: false,
                line: line_of(value),
            }),
        }
    }
}
