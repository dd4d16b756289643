//! Taking the proposed calls in turn, until one is right or none is left.

use rowpuzzle_compare::{CrashKind, Outcome, Patience, Solution as _};
use rowpuzzle_exercise::Exercise;
use rowpuzzle_program::{CallGraph, Program, Solution};
use rowpuzzle_report::{Basis, FaultKind, Finding};
use rowpuzzle_run::{Build, Context, Mode, Obstacle, check_syntax};

use crate::call::{Proposal, Standing};
use crate::examine::{Judgement, examine, scope};
use crate::options::Options;

/// The judgement by the first call that is right or, with none, by the first that could be made.
pub fn choose_call<'a>(
    context: &'a Context<'a>,
    (program, graph): (&'a Program, &'a CallGraph<'a>),
    options: &Options,
    exercise: Exercise,
    proposals: Vec<Proposal>,
) -> Option<Judgement<'a>> {
    let mut first: Option<Judgement<'a>> = None;
    for proposal in proposals {
        let (function, standing) = (proposal.function, proposal.standing);
        let made = first.as_mut().filter(|it| !it.is_bad_call());
        let is_sure = made.as_ref().is_some_and(|it| it.basis != Basis::Guessed);
        if is_sure && standing == Standing::Fallback {
            continue;
        }
        let solution = Solution::new(program, graph, function, proposal.call);
        let basis = match solution.written_length() {
            Some(_) if options.call.is_none() => Basis::Guessed,
            _ => proposal.basis,
        };
        let build = Build::new(context, &solution, exercise, Mode::Judging);
        if let Some(wrong) = made
            && !build.as_ref().is_ok_and(|it| is_promising(it, options))
        {
            // It is wrong both as it seems to be meant and as the handout means it.
            if basis == Basis::Handout && !is_sure && build.is_ok() {
                wrong.basis = basis;
            }
            continue;
        }
        let mut judgement = examine(solution, basis, build, options);
        let goes_on = judgement.has_wrong_answer() || judgement.is_bad_call();
        let is_first = first.is_none();
        match first.as_mut().filter(|it| !it.is_bad_call()) {
            None if !goes_on => return Some(judgement),
            None if is_first || !judgement.is_bad_call() => first = Some(judgement),
            Some(wrong) if !goes_on && judgement.obstacle.is_none() => {
                if standing == Standing::SecondReading {
                    wrong.basis = Basis::Guessed;
                    break;
                }
                let note = passed_over(&wrong.solution, function);
                judgement.findings.extend(note);
                return Some(judgement);
            }
            _ => {}
        }
    }
    // A file that does not compile can make a right call look wrong.
    if let Some(judgement) = first.as_mut().filter(|it| it.is_bad_call())
        && let Err(error @ Obstacle::CompileError(_)) =
            check_syntax(context, program, graph, judgement.solution.function().file)
    {
        judgement.obstacle = Some(error);
    }
    first
}

/// Whether a call is right on a few small cases, and so worth all the others.
fn is_promising(build: &Build<'_>, options: &Options) -> bool {
    let (cases, mut worker) = (scope(build, options).probes(), build.worker());
    let mut rest = &cases[..];
    while !rest.is_empty() {
        let is_right = |(case, outcome): (&&_, &Outcome)| match outcome {
            Outcome::Returned(it) => build.exercise().accepts(case, &it.answer),
            // The program's own flags may be too few for the handout's example.
            Outcome::Crash(it) => it.kind == CrashKind::OutOfRange && case.size() > 5,
            Outcome::Timeout => false,
        };
        match worker.ask(rest, Patience::Brief) {
            Ok(outcomes) if rest.iter().zip(&outcomes).all(is_right) => {
                rest = &rest[outcomes.len()..]
            }
            _ => return false,
        }
    }
    true
}

/// The note on a function that was tried first, and is not the one that passed.
fn passed_over(wrong: &Solution<'_>, right: usize) -> Option<Finding> {
    let name = &wrong.function().name;
    let message = format!(
        "{name} also looks like a solution, but by itself is not a right one. If it is the one that you mean, check again with --entry {name}."
    );
    (wrong.entry != right).then(|| Finding::note(FaultKind::SeveralSolutions, message))
}
