//! Whose a compile error is. This is the whole rule, for every language.
//!
//! An error in the call is never the student's, and comes to no [`Diagnostic`]. Of the others, one
//! is this machine's if its toolchain is too old, if it lacks a library, or if the name that is
//! unknown could belong to a library of which our stand-ins hold only a part.

use rowpuzzle_program::{CallGraph, Placeholder};

use crate::diagnostics::{Diagnostic, Problem, quoted};
use crate::obstacle::Obstacle;

/// Who has to act on an error.
#[derive(PartialEq)]
pub(crate) enum Blame {
    Student,
    /// Why it may be this machine's, to follow "the line".
    Machine(String),
    /// The header or the package that is not here.
    Library(String),
}

pub(crate) fn blame(error: &Diagnostic<'_>, graph: &CallGraph<'_>, has_stand_ins: bool) -> Blame {
    if error.code().contains(char::REPLACEMENT_CHARACTER) {
        return Blame::Machine("is not in UTF-8, so the file may need saving as UTF-8".to_owned());
    }
    // `True`, or one of the student's own functions in the wrong case, is no library's.
    let is_own = |name: &str| {
        let is_it = |known: &str| known.eq_ignore_ascii_case(name);
        let mut functions = graph.outline.functions.iter();
        ["true", "false", "null"].into_iter().any(is_it) || functions.any(|it| is_it(&it.name))
    };
    let may_be_missing = match &error.problem {
        Problem::TooNew(toolchain) => return Blame::Machine(format!("needs {toolchain}")),
        Problem::MissingLibrary(name) => return Blame::Library(name.clone()),
        // The message may go on to ask whether one of the student's own functions was meant.
        Problem::UnknownName(name) => {
            !is_own(name)
                && !quoted(&error.message).any(is_own)
                && may_be_of_library(name, error.code())
        }
        Problem::NoSuchMember => !quoted(&error.message).any(|name| {
            let name = name
                .trim_start_matches("const ")
                .trim_start_matches("class ");
            name.starts_with("std::") || is_own(name.split('(').next().unwrap_or(name))
        }),
        Problem::Other => false,
    };
    match has_stand_ins && may_be_missing {
        true => Blame::Machine("may use a part of a library that is not here".to_owned()),
        false => Blame::Student,
    }
}

/// A library offers functions, types and constants in capitals, but no plain variables.
fn may_be_of_library(name: &str, code: &str) -> bool {
    let mut rests = code.split(name).skip(1).map(str::trim_start);
    let follows_type = |c: char| c.is_alphabetic() || "<>:.*&[{".contains(c);
    name == "rowpuzzle"
        || name.len() > 1 && !name.contains(char::is_lowercase)
        || rests.any(|rest| {
            rest.starts_with('(')
                || name.starts_with(char::is_uppercase)
                    && (rest.is_empty() || rest.starts_with(follows_type))
        })
}

/// An error in the call, with the placeholders as the call has them.
pub(crate) fn bad_call(message: &str) -> Obstacle {
    let placeholders = Placeholder::ALL.into_iter();
    Obstacle::BadCall(placeholders.fold(message.to_owned(), |text, it| {
        text.replace(it.variable(), it.text())
    }))
}
