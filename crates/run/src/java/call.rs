//! The method that holds the call, at the end of the solution's class.

use rowpuzzle_program::java::{has_modifier, is_container_class, is_type_declaration};
use rowpuzzle_program::{Call, Placeholder, Solution, words};
use tree_sitter::Node;

use super::unit::{Unit, WRAPPER};
use crate::edits::Edits;
use crate::job::Job;

/// The classes round the solution, outermost first, down to the last that may have a static method.
fn classes<'a>(solution: &Solution<'a>, unit: &Unit<'_>) -> Vec<Node<'a>> {
    let above = std::iter::successors(Some(solution.program.body_of(solution.entry)), Node::parent);
    let mut all = Vec::from_iter(above.filter(|&it| is_type_declaration(it)));
    all.reverse();
    let is_inner = |at: usize| {
        (at > 0 || unit.is_bare)
            && all[at].kind() == "class_declaration"
            && !has_modifier(unit.parsed, all[at], "static")
    };
    all.truncate((0..all.len()).find(|&at| is_inner(at)).unwrap_or(all.len()));
    all
}

/// The name by which the worker loads the class.
pub(super) fn class_name(solution: &Solution<'_>, unit: &Unit<'_>) -> String {
    let own = classes(solution, unit)
        .into_iter()
        .map(|it| unit.parsed.field(it, "name"));
    let names = Vec::from_iter(unit.is_bare.then_some(WRAPPER).into_iter().chain(own));
    format!("{}{}", unit.package, names.join("$"))
}

/// Where the method goes, and its text: one line, between the marks that CompileServer.java knows.
pub(super) fn method(job: &Job<'_>, solution: &Solution<'_>, unit: &Unit<'_>) -> (usize, String) {
    let class = classes(solution, unit).pop();
    let at = class.map_or(unit.source.text.len(), |it| it.end_byte() - 1);
    let call = solution.call.with_variables();
    let ending = match job.exercise.has_row() || solution.returns_its_text() {
        true => format!("return {};", call.answer),
        false => format!("{}; return null;", call.answer),
    };
    let body = qualified(solution, &(call.preparation() + &ending));
    let [row, list, length, start, n] = Placeholder::ALL.map(Placeholder::variable);
    // The worker makes a list only for a method that takes one.
    let list = match solution.call.uses(Placeholder::List) {
        true => format!(", java.util.ArrayList<java.lang.Integer> {list}"),
        false => String::new(),
    };
    let is_static = class.is_some_and(|class| !needs_object(solution, &call, class));
    let modifier = if is_static { "static" } else { "" };
    let head = format!(
        "java.lang.Object rowpuzzle$call(int[] {row}, int {length}, int {start}, int {n}{list})"
    );
    let method = format!("{modifier} {head} throws java.lang.Throwable {{ {body} }}");
    let break_line = if class.is_none() { "\n" } else { "" };
    (
        at,
        format!("{break_line}/*rowpuzzle[*/; {method} /*]rowpuzzle*/"),
    )
}

/// Whether the call names a member of the class's objects, with nothing before it.
fn needs_object(solution: &Solution<'_>, call: &Call, class: Node<'_>) -> bool {
    let (outline, file) = (solution.graph.outline, solution.function().file);
    let (body, class) = (
        call.body(solution.program),
        solution.program.trees[file].field(class, "name"),
    );
    let methods = outline.functions.iter().filter(|it| {
        let is_own = it.file == file && it.owners.last().is_some_and(|it| it == class);
        is_own && it.needs_object && !it.is_constructor
    });
    let mut unqualified = body.calls.iter().filter(|it| it.receiver.is_none());
    let mut fields = outline.files[file].globals.iter();
    body.words.contains("this")
        || unqualified.any(|call| methods.clone().any(|it| it.name == call.name))
        || fields.any(|(name, field)| field.of_object && body.uses(name))
}

/// The text with `java.util.` before the containers, which the student's file need not import.
fn qualified(solution: &Solution<'_>, text: &str) -> String {
    let sources = &solution.program.sources;
    let is_own = |name| {
        sources
            .iter()
            .any(|it| it.code.contains(&format!("class {name}")))
    };
    let mut edits = Edits::default();
    for word in words(text).filter(|&it| is_container_class(it) && !is_own(it)) {
        let at = word.as_ptr().addr() - text.as_ptr().addr();
        if !text[..at].ends_with('.') {
            edits.insert(at, "java.util.");
        }
    }
    edits.apply(text)
}
