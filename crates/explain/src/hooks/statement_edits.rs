//! The edits that leave a statement out, or make it sooner.

use std::collections::BTreeSet;

use tree_sitter::Node;

use rowpuzzle_program::{Construct, children, words};

use super::edits::{Edit, Rank};
use super::forms::{Form, assignments, form};
use super::hook::{Hook, HookedFile};

/// Adds those of one block.
pub(super) fn list<'a>(file: &mut HookedFile<'a>, block: Node<'a>, all: &mut Vec<Edit>) {
    let (statements, parsed) = (children(block), file.parsed);
    let given = Vec::from_iter(statements.iter().map(|&it| names_given(file, it)));
    for (at, &statement) in statements.iter().enumerate() {
        let mut add = |file: &mut HookedFile<'a>, node, hook: Option<&str>, rank| {
            let hook = hook.map_or(Hook::Skip(all.len()), |it| Hook::Also(all.len(), it));
            let places = [statement, node].map(|it| file.place(it));
            all.extend(file.wrap(node, hook).then_some(Edit { places, rank }));
        };
        let text = parsed.text(statement);
        match form(statement) {
            // Java minds where a variable gets its first value.
            _ if !given[at].is_empty() => continue,
            Form::Statement if is_comparison(file, statement) => {
                let meant = text.replacen("==", "=", 1);
                add(file, statement, Some(&meant), Rank::Correction);
            }
            Form::Statement => add(file, statement, None, Rank::Addition),
            Form::If(_) if !words(text).any(|it| matches!(it, "else" | "elif")) => {}
            _ => continue,
        }
        let can_pass = |&above: &usize| !words(text).any(|it| given[above].contains(it));
        for above in (0..at).rev().take_while(can_pass) {
            add(file, statements[above], Some(text), Rank::Addition);
        }
    }
}

/// Whether a statement only asks if a variable or an element equals something.
fn is_comparison<'a>(file: &HookedFile<'a>, statement: Node<'a>) -> bool {
    match statement.named_child(0).and_then(|it| file.construct(it)) {
        Some(Construct::Operation(left, operator, _)) if operator.kind() == "==" => {
            let left = file.construct(left);
            matches!(left, Some(Construct::Name | Construct::Element(..)))
        }
        _ => false,
    }
}

/// The variables and fields that a statement declares or sets.
fn names_given<'a>(file: &HookedFile<'a>, statement: Node<'a>) -> BTreeSet<&'a str> {
    let (mut names, parsed) = (BTreeSet::new(), file.parsed);
    let declared = file.solution.program.language.grammar().declared;
    parsed.walk(statement, |node, _| {
        let set = assignments(file, node).into_iter().map(|[to, _]| to);
        let set = set.filter(|&it| !matches!(file.construct(it), Some(Construct::Element(..))));
        names.extend(set.chain(declared(node)).map(|it| parsed.text(it)));
        true
    });
    names
}
