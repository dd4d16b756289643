//! The pass backward through a history. It keeps the steps that write what the call, or the
//! solution, reads.

use std::collections::BTreeSet;

use rowpuzzle_program::{FunctionId, Language, Role, Shape};
use tree_sitter::Node;

use super::frame::Variable;
use super::slice::{Loops, Slice};

/// The methods that make a container longer, and so need it new.
const GROWING: &[&str] = &[
    ".add(", ".append(", ".extend(", ".insert(", ".put(", "_back(", ".resize(",
];

/// The statements that prepare a call.
#[derive(Default)]
pub(super) struct Kept {
    pub statements: Vec<String>,
    /// All that they write.
    pub writes: Vec<Variable>,
    /// Whether one was taken out of its branch, or one that is needed could not be read.
    pub is_in_doubt: bool,
}

impl Slice<'_, '_> {
    /// `needed` is what the call reads, `globals` what the solution does, and `renewed` the globals
    /// that start afresh. `None` if the call reads a value that is unknown.
    pub fn keep(
        &self,
        mut needed: BTreeSet<Variable>,
        globals: &BTreeSet<Variable>,
        mut renewed: BTreeSet<Variable>,
        solution: &BTreeSet<FunctionId>,
    ) -> Option<Kept> {
        let (terms, no_loops) = (&self.terms, Loops::default());
        let (mut kept, mut lines, mut undeclared) = (Kept::default(), Vec::new(), BTreeSet::new());
        needed.extend(globals.iter().cloned());
        needed.retain(|it| !terms.rows.contains(it) && !terms.numbers.contains_key(it));
        for (step, line) in self.steps.iter().zip(&self.lines).rev() {
            let wanted = Vec::from_iter(step.writes.intersection(&needed).cloned());
            let is_declaration = matches!(step.role, Role::Declaration(..)) && !step.is_initialiser;
            let searches = step.calls.iter().any(|it| solution.contains(it));
            if let (Role::Declaration(kind, name), []) = (&step.role, &wanted[..])
                && !kind.is_empty()
                && undeclared.remove(&step.frame.variable(name))
                && is_declaration
            {
                let target = step.text().split('=').next().unwrap_or(name);
                lines.push((&no_loops, format!("{kind} {}", target.trim())));
            }
            if wanted.is_empty() || searches && !is_declaration && step.assigns.is_none() {
                continue;
            }
            if line.is_unknown || searches {
                wanted.iter().all(|it| globals.contains(it)).then_some(())?;
                kept.is_in_doubt |= !searches;
                continue;
            }
            let must_renew = |renewal: &str| {
                renewal.contains("{length}") && step.reads.iter().any(|it| self.is_input(it))
                    || renewal.contains(&terms.row)
                    || renewed.contains(&wanted[0])
            };
            let text = match &line.renewal {
                // A head comes with the statements of its loop. With none, what it does is lost.
                _ if step.is_head() => {
                    let mut ids = lines.iter().flat_map(|(loops, _)| &loops.ids);
                    let own = step.around.last().map(Node::id);
                    kept.is_in_doubt |= !ids.any(|&it| Some(it) == own);
                    None
                }
                Some(renewal) if must_renew(renewal) => Some(renewal),
                _ if step.is_initialiser => continue,
                _ => Some(&line.text),
            };
            let is_in_branch = step.around.len() > step.loops().count();
            let always_runs = !is_in_branch && (text.is_none() || step.around.is_empty());
            if let Some(variable) = step.assigned().filter(|_| always_runs) {
                needed.remove(variable);
                undeclared.extend((!is_declaration).then(|| variable.clone()));
            }
            let Some(text) = text else { continue };
            let own_loops = || step.loops().filter(|&it| !self.fills_row(it));
            kept.is_in_doubt |= is_in_branch || own_loops().any(|it| !it.kind().contains("for"));
            if GROWING.iter().any(|it| text.contains(it)) {
                renewed.extend(wanted.clone());
            }
            let inside = own_loops().flat_map(|it| self.within(it));
            let heads = inside.filter(|it| it.is_head()).flat_map(|it| &it.reads);
            let is_own =
                |it| is_declaration && step.writes.contains(it) || step.assigned() == Some(it);
            let reads = step.reads.iter().filter(|&it| !is_own(it)).chain(heads);
            let written = format!("{text} {}", line.loops.heads);
            let reads = reads.filter(|it| !terms.rows.contains(it) && has_word(&written, &it.1));
            needed.extend(reads.cloned());
            kept.writes.extend(wanted);
            lines.push((&line.loops, text.clone()));
        }
        lines.reverse();
        let has_braces = || self.steps[0].frame.language() != Language::Python;
        let blocks =
            lines.chunk_by(|one, next| *one.0 != no_loops && one.0 == next.0 && has_braces());
        kept.statements = blocks.map(in_loops).collect();
        Some(kept)
    }

    /// Whether a variable stands for the row or its length, and is no constant.
    fn is_input(&self, variable: &Variable) -> bool {
        let constant = self.steps[0].frame.usage.graph.constant(&variable.1);
        let is_constant = variable.0.is_none()
            && constant.is_some_and(|it| it.shape != Shape::Numbers && it.number.is_some());
        self.terms.rows.contains(variable)
            || self.terms.numbers.contains_key(variable) && !is_constant
    }
}

/// Whether a text has a word, outside its placeholders.
pub(super) fn has_word(text: &str, name: &str) -> bool {
    let placeholders = ["{row}", "{list}", "{length}", "{start}"].iter();
    let own = placeholders.fold(text.to_owned(), |text, it| text.replace(it, " "));
    rowpuzzle_program::has_word(&own, name)
}

/// The statements of one loop, or one statement that is in none.
fn in_loops(lines: &[(&Loops, String)]) -> String {
    let heads = &lines[0].0.heads;
    let texts = Vec::from_iter(lines.iter().map(|it| &*it.1)).join("; ");
    match texts.contains(';') && !heads.is_empty() {
        true => format!("{heads}{{ {texts}; }}"),
        false => format!("{heads}{texts}"),
    }
}
