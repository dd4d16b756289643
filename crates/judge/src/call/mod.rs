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
use rowpuzzle_program::{Call, CallGraph, FunctionId, Program};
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

impl Proposal {
    fn new(function: FunctionId, call: Call, basis: Basis) -> Self {
        Self {
            function,
            call,
            basis,
            standing: Standing::Equal,
        }
    }

    /// The same call as a guess.
    fn guessed(mut self, standing: Standing) -> Self {
        (self.basis, self.standing) = (Basis::Guessed, standing);
        self
    }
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
    let id = candidate.function;
    if let Some(text) = &options.call {
        let call = Call::typed(text, program.language)?;
        return Ok(vec![Proposal::new(id, call, Basis::Declared)]);
    }
    let usage = Usage { program, graph, id };
    let mut all = calls(usage, options, candidate);
    for rival in &candidate.rivals {
        let calls = calls(usage.of(rival.function), options, rival).into_iter();
        all.extend(calls.take(1).map(|it| it.guessed(Standing::Equal)));
    }
    Ok(all)
}

fn calls(usage: Usage<'_>, options: &Options, candidate: &Candidate) -> Vec<Proposal> {
    let exercise = options.exercise(candidate.kata);
    let rules = options.rules(candidate.kata);
    let writer = Writer::new(usage, exercise, rules.contains(&Rule::Unchanged));
    let reader = Reader::new(candidate, &writer);
    // A path that C hands back through a parameter is read in one way, whatever the program does.
    let is_read = exercise.has_row() && !writer.has_path_parameter();
    let mut all = if is_read { reader.calls() } else { Vec::new() };
    let observed = all.first().cloned();
    let has_statements = observed.iter().any(|it| !it.call.statements.is_empty());
    let is_prepared = has_statements || reader.relies_on_program(&[]);
    let is_in_doubt = is_prepared
        || reader.is_given_computed_start()
        || observed.iter().any(|it| it.basis == Basis::Guessed);
    for mut own in own_calls(&writer, candidate, options) {
        let is_sure = own.basis != Basis::Guessed;
        if let Some(same) = all.iter_mut().find(|it| it.call == own.call) {
            if is_sure && same.basis != Basis::Guessed {
                same.basis = own.basis;
            }
            continue;
        }
        own.standing = match &observed {
            Some(it) if is_sure && !is_prepared && reader.passes_last_for_length(&it.call) => {
                Standing::SecondReading
            }
            Some(_) => Standing::Fallback,
            None => own.standing,
        };
        if is_in_doubt {
            own.basis = Basis::Guessed;
        }
        all.push(own);
    }
    if exercise.answer == AnswerType::Solvable && !rules.contains(&Rule::ReturnsBool) {
        all = Vec::from_iter(all.into_iter().flat_map(|it| answers::read(usage, it)));
    }
    all.truncate(MOST);
    if !all.is_empty() && !candidate.has_handout_name && reader.negates() {
        let mut opposite = all[0].clone().guessed(Standing::SecondReading);
        let not = writer.pick(["!", "not ", "!"]);
        opposite.call.answer.insert_str(0, not);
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
            let is_bound = |it: &Guess| matches!(it, Guess::Length | Guess::Last);
            let mut pairs = lists[0].iter().zip(guesses);
            let is_reread = pairs.any(|(first, it)| first != it && is_bound(first) && is_bound(it));
            let is_plain = all.is_empty() || is_reread && lists.len() == 2;
            let basis = match () {
                () if !is_sure => Basis::Guessed,
                () if options.entry.is_some() && is_only => Basis::Declared,
                () if is_plain && place == 0 && writer.is_handouts(guesses) => Basis::Handout,
                () => Basis::Guessed,
            };
            let mut own = Proposal::new(candidate.function, call, basis);
            own.standing = match () {
                () if is_reread => Standing::SecondReading,
                () if place > 0 => Standing::Equal,
                () => Standing::Fallback,
            };
            all.push(own);
        }
    }
    all.extend(all.first().and_then(without_constructor));
    all
}

/// A Java method called as its own class would, for when the constructor reads input.
fn without_constructor(first: &Proposal) -> Option<Proposal> {
    let (_, rest) = first.call.answer.strip_prefix("new ")?.split_once("().")?;
    let mut bare = first.clone().guessed(Standing::Fallback);
    bare.call.answer = rest.to_owned();
    Some(bare)
}
