//! The hooks that make a copy of a solution report what it does, or try an edit. Such a copy is never judged.

mod c;
mod edits;
mod forms;
mod hook;
mod java;
mod python;
mod sites;

use std::collections::BTreeMap;

use rowpuzzle_program::{Language, Placeholder, Solution};
use rowpuzzle_run::Hooks;

use crate::record::Code;
pub(crate) use edits::edits;
use hook::{Hooking, Insertions};
use sites::{Known, Lister};

fn hooking(language: Language) -> &'static Hooking {
    match language {
        Language::Java => &java::HOOKING,
        Language::Python => &python::HOOKING,
        Language::C | Language::Cpp => &c::HOOKING,
    }
}

/// The solution, with a call that first tells the recorder that a case begins.
pub(crate) fn recorded<'a>(solution: &Solution<'a>) -> Solution<'a> {
    let row = [Placeholder::Row, Placeholder::List]
        .into_iter()
        .find(|&it| solution.call.uses(it));
    let begin = (hooking(solution.program.language).begin)(row.map(Placeholder::text));
    let mut recorded = solution.clone();
    recorded.call.statements.insert(0, begin);
    recorded
}

/// The solution, with a call that first has the recorder read which edit is chosen.
pub(crate) fn choosing<'a>(solution: &Solution<'a>) -> Solution<'a> {
    let mut choosing = solution.clone();
    let choose = hooking(solution.program.language).choose;
    choosing.call.statements.insert(0, choose.to_owned());
    choosing
}

/// The hooks for one solution, and the sites that they report.
#[derive(Default)]
pub(crate) struct Listing {
    pub code: Code,
    pub hooks: Hooks,
}

impl Listing {
    /// `None` if the entry itself cannot be hooked.
    pub fn new(solution: &Solution<'_>) -> Option<Self> {
        let (program, graph, entry) = (solution.program, solution.graph, solution.function());
        let (reach, hooking) = (graph.reach(solution.entry), hooking(program.language));
        let mut listing = Self::default();
        listing.hooks.files = hooking.files;
        for (file, parsed) in program.trees.iter().enumerate() {
            let functions = graph.outline.functions.iter().enumerate();
            let known = functions.filter(|(_, it)| it.file == file).map(|(id, it)| {
                let is_reached = reach.contains(&id) && !it.is_constructor;
                let known = Known {
                    name: it.name.clone(),
                    returns: it.returns,
                    is_reached,
                    may_recurse: is_reached && graph.reaches_recursion(id),
                };
                (it.span.start, known)
            });
            let mut known = BTreeMap::from_iter(known);
            if !known.values().any(|it| it.is_reached) {
                continue;
            }
            let lister = Lister {
                hooking,
                grammar: program.language.grammar(),
                parsed,
                file,
                known: &mut known,
                code: &mut listing.code,
                insertions: Insertions::default(),
            };
            listing.hooks.insertions.insert(file, lister.list());
            if file == entry.file && known.contains_key(&entry.span.start) {
                return None;
            }
        }
        Some(listing)
    }
}
