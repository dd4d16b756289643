//! The hooks that make a copy of a solution report what it does, or try an edit. Such a copy is never judged.
//!
//! A language's recorder finds in `ROWPUZZLE_RECORD` the file for its log, and in `ROWPUZZLE_STEPS`
//! the most steps to log for one case. What it is to do on a case comes with that case's start.

mod c;
mod edits;
mod forms;
mod hook;
mod java;
mod python;
mod sites;
mod statement_edits;

use rowpuzzle_exercise::Case;
use rowpuzzle_program::{Language, Placeholder, Solution};
use rowpuzzle_run::Hooks;

use crate::record::Code;
pub(crate) use edits::{Edit, Rank};
use hook::{HookedFile, Hooking};

/// More than any start. It is a multiple of 3, so that a C worker fills unset memory as it would
/// for the plain start.
const STARTS: usize = 3000;

/// The case, to be run with no log and with the edit of this number, if any. A plain case is logged.
pub(crate) fn unlogged(case: &Case, edit: Option<usize>) -> Case {
    let mut case = case.clone();
    let (Case::Row { start, .. } | Case::Number { n: start }) = &mut case;
    *start += STARTS * edit.map_or(1, |it| it + 2);
    case
}

fn hooking(language: Language) -> &'static Hooking {
    match language {
        Language::Java => &java::HOOKING,
        Language::Python => &python::HOOKING,
        Language::C | Language::Cpp => &c::HOOKING,
    }
}

/// The solution, with a call that first tells the recorder that a case begins.
pub(crate) fn hooked<'a>(solution: &Solution<'a>, has_row: bool) -> Solution<'a> {
    let mut rows = [Placeholder::Row, Placeholder::List].into_iter();
    let row = rows.find(|&it| solution.call.uses(it));
    let start = match has_row {
        true => Placeholder::Start,
        false => Placeholder::N,
    };
    let begin =
        (hooking(solution.program.language).begin)(start.text(), row.map(Placeholder::text));
    let mut hooked = solution.clone();
    hooked.call.statements.insert(0, begin);
    hooked
}

/// The hooks for one solution, with the sites that they report and the edits that they can make.
#[derive(Default)]
pub(crate) struct Listing {
    pub code: Code,
    pub edits: Vec<Edit>,
    pub hooks: Hooks,
}

impl Listing {
    /// `None` if the entry itself cannot be hooked, or there would be too many edits.
    pub fn new(solution: &Solution<'_>, has_edits: bool) -> Option<Self> {
        let (program, mut listing) = (solution.program, Self::default());
        let hooking = hooking(program.language);
        listing.hooks.files = hooking.files;
        for index in 0..program.trees.len() {
            let mut file = HookedFile::new(hooking, solution, index);
            if file.functions().next().is_none() {
                continue;
            }
            sites::list(&mut file, &mut listing.code);
            if has_edits {
                edits::list(&mut file, &mut listing.edits)?;
            }
            listing.hooks.insertions.insert(index, file.insertions());
        }
        let mut routines = listing.code.routines.iter();
        let has_entry = routines.any(|it| it.function == Some(solution.entry));
        has_entry.then_some(listing)
    }
}
