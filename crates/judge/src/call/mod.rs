//! The calls that are worth making, most trusted first. Each is a line of the student's language,
//! whether it comes from the instructor, the student's program, the handout or a guess.

mod answers;
mod arguments;
mod guesses;
mod lengths;
mod observed;
mod text;
mod writer;

use rowpuzzle_exercise::{AnswerType, Rule};
use rowpuzzle_program::{Call, CallGraph, FunctionId, Language, Program};
use rowpuzzle_report::Basis;

use crate::function::{Candidate, Usage};
use crate::options::Options;
use guesses::combinations;
pub(crate) use guesses::{Choices, Guess};
use observed::Reader;
pub use text::{Show, call_text, ways_on};
use writer::Writer;

/// Each call that is tried costs a build.
const MOST: usize = 6;

/// A call that may be the right one.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// The function that it is about.
    pub function: FunctionId,
    /// The call.
    pub call: Call,
    /// Where it comes from.
    pub basis: Basis,
    pub(crate) standing: Standing,
}

/// What it means if a call is right after an earlier one was wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    /// It has as good a claim, and the solution passes.
    Equal,
    /// It would hide a mistake, such as a length that is off by one, so the verdict is in doubt.
    SecondReading,
    /// It is tried only where no earlier call was sure.
    Fallback,
}

/// The calls for a function, then those for its rivals.
///
/// # Errors
/// What is wrong with the text of `--call`, to follow "the call".
pub fn proposals(
    program: &Program,
    graph: &CallGraph<'_>,
    options: &Options,
    candidate: &Candidate,
) -> Result<Vec<Proposal>, String> {
    if let Some(text) = &options.call {
        let function = candidate.function;
        let call = Call::typed(text, program.language)?;
        return Ok(vec![Proposal {
            function,
            call,
            basis: Basis::Declared,
            standing: Standing::Equal,
        }]);
    }
    let mut all = calls(program, graph, options, candidate);
    for rival in &candidate.rivals {
        let first = calls(program, graph, options, rival).into_iter().take(1);
        all.extend(first.map(|it| Proposal {
            basis: Basis::Guessed,
            standing: Standing::Equal,
            ..it
        }));
    }
    Ok(all)
}

fn calls(
    program: &Program,
    graph: &CallGraph<'_>,
    options: &Options,
    candidate: &Candidate,
) -> Vec<Proposal> {
    let id = candidate.function;
    let (usage, exercise) = (Usage { graph, id }, options.exercise(candidate.kata));
    let rules = options.rules(candidate.kata);
    let writer = Writer::new(program, usage, exercise, rules.contains(&Rule::Unchanged));
    let reader = Reader::new(program, usage, candidate, &writer);
    // A path that C hands back through a parameter is read in one way, whatever the program does.
    let is_read = exercise.has_row() && !writer.has_path_parameter();
    let mut all = if is_read { reader.calls() } else { Vec::new() };
    let observed = all.first().map(|it| (it.call.clone(), it.basis));
    let is_prepared = reader.relies_on_program(&[])
        || observed
            .as_ref()
            .is_some_and(|it| !it.0.statements.is_empty());
    for mut own in own_calls(&writer, candidate, options) {
        match all.iter_mut().find(|it| it.call == own.call) {
            Some(same) if same.basis != Basis::Guessed && own.basis != Basis::Guessed => {
                same.basis = own.basis
            }
            Some(_) => {}
            None => {
                if observed.is_some() {
                    let is_in_doubt = own.basis != Basis::Guessed
                        && !is_prepared
                        && reader.passes_last_for_length(&all[0].call);
                    own.standing = if is_in_doubt {
                        Standing::SecondReading
                    } else {
                        Standing::Fallback
                    };
                }
                if is_prepared
                    || reader.is_given_computed_start()
                    || observed.as_ref().is_some_and(|it| it.1 == Basis::Guessed)
                {
                    own.basis = Basis::Guessed;
                }
                all.push(own);
            }
        }
    }
    if exercise.answer == AnswerType::Solvable && !rules.contains(&Rule::ReturnsBool) {
        all = all
            .into_iter()
            .flat_map(|it| answers::read(program, usage, it))
            .collect();
    }
    all.truncate(MOST);
    if let Some(first) = all
        .first()
        .filter(|_| !candidate.has_handout_name && reader.negates())
    {
        let mut opposite = first.clone();
        let not = if program.language == Language::Python {
            "not "
        } else {
            "!"
        };
        opposite.call.answer.insert_str(0, not);
        (opposite.basis, opposite.standing) = (Basis::Guessed, Standing::SecondReading);
        all.push(opposite);
    }
    all
}

/// The handout's call, and the guesses.
fn own_calls(writer: &Writer<'_>, candidate: &Candidate, options: &Options) -> Vec<Proposal> {
    let mut all = Vec::new();
    for (place, &layout) in candidate.layouts.iter().enumerate() {
        let lists = combinations(&candidate.choices(writer.usage, layout));
        for guesses in &lists {
            let Some((call, is_sure)) = writer.clone().call(guesses) else {
                continue;
            };
            let is_only = lists.len() == 1 && candidate.layouts.len() == 1;
            let mut pairs = lists[0].iter().zip(guesses);
            let is_reread = pairs.any(|pair| {
                matches!(
                    pair,
                    (Guess::Length, Guess::Last) | (Guess::Last, Guess::Length)
                )
            });
            let is_plain = all.is_empty() || is_reread && lists.len() == 2;
            let basis = match () {
                () if !is_sure => Basis::Guessed,
                () if options.entry.is_some() && is_only => Basis::Declared,
                () if is_plain && place == 0 && writer.is_handouts(guesses) => Basis::Handout,
                () => Basis::Guessed,
            };
            let standing = match () {
                () if is_reread => Standing::SecondReading,
                () if place > 0 => Standing::Equal,
                () => Standing::Fallback,
            };
            all.push(Proposal {
                function: candidate.function,
                call,
                basis,
                standing,
            });
        }
    }
    all.extend(
        all.first()
            .and_then(|first| writer.without_constructor(first)),
    );
    all
}
