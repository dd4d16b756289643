//! Holding a solution to its exercise, by one call.

use std::time::Duration;

use rowpuzzle_compare::side_by_side::Count;
use rowpuzzle_compare::{
    Comparison, CrashKind, Ending, Fault, Outcome, Patience, Scope, Solution as _, compare,
};
use rowpuzzle_exercise::{Case, Rule};
use rowpuzzle_program::{Inspection, Placeholder, Solution};
use rowpuzzle_report::{Basis, FaultKind, Finding, Severity};
use rowpuzzle_run::{Build, Obstacle};

use crate::counted::Counted;
use crate::notes::notes;
use crate::options::Options;
use crate::recursion::{hard_counts, recurses};
use crate::verdict::Evidence;

/// The length of the longest row that a comparison tries.
const LONGEST_ROW: usize = 30;
/// Where a program writes out no example, flags for fewer squares than this are a fault.
const SHORTEST_EXAMPLE: usize = 5;

/// One call, and all that came of it.
pub struct Judgement<'a> {
    /// The call, and what it reaches.
    pub solution: Solution<'a>,
    /// Where the call came from.
    pub basis: Basis,
    /// What the answers showed, if it could be built.
    pub examination: Option<Examination<'a>>,
    /// Broken rules, errors in code that was left out, and notes.
    pub findings: Vec<Finding>,
    /// Why it could not be run to the end.
    pub obstacle: Option<Obstacle>,
}

/// A solution's answers.
pub struct Examination<'a> {
    /// What gave them.
    pub build: Build<'a>,
    /// What was asked.
    pub scope: Scope,
    /// What they showed.
    pub comparison: Comparison,
    /// A right solution's calls on the hard rows, as far as they were counted.
    pub hard_counts: [Option<Count>; 3],
}

impl Judgement<'_> {
    /// All that the verdict depends on.
    pub fn evidence(&self) -> Evidence {
        let is_failure = |it: &&Finding| it.severity == Severity::Failure;
        let failures = || self.findings.iter().filter(is_failure);
        let is_broken = |rule: &Rule| failures().any(|it| it.cause.as_deref() == Some(rule.name()));
        Evidence {
            basis: self.basis,
            has_compile_error: matches!(self.obstacle, Some(Obstacle::CompileError(_)))
                || failures().any(|it| it.fault == FaultKind::CompileError),
            faults: self.faults().collect(),
            broken_rules: Rule::ALL.into_iter().filter(is_broken).collect(),
            is_complete: self.obstacle.is_none(),
        }
    }

    /// What a call shows that cannot be made on every input says nothing of the solution.
    fn faults(&self) -> impl Iterator<Item = Fault> {
        let examination = self.examination.iter().filter(|_| !self.is_bad_call());
        examination.flat_map(|it| it.comparison.faults.iter().copied())
    }

    pub(crate) fn has_wrong_answer(&self) -> bool {
        self.faults().any(Fault::spoils_answer)
    }

    /// Whether the call itself did not compile, or threw.
    pub fn is_bad_call(&self) -> bool {
        matches!(self.obstacle, Some(Obstacle::BadCall(_)))
    }
}

/// What a build is compared on.
pub(crate) fn scope(build: &Build<'_>, options: &Options) -> Scope {
    let exercise = build.exercise();
    let mut scope = Scope::new(exercise, options.rules(exercise.kata));
    scope.any_start &= build.solution().call.uses(Placeholder::Start);
    // On half a processor, this and the longer rows still end before the deadline.
    scope.budget = Duration::from_secs(options.limits.seconds.into()) / 3;
    scope
}

pub(crate) fn examine<'a>(
    solution: Solution<'a>,
    basis: Basis,
    build: Result<Build<'a>, Obstacle>,
    options: &Options,
) -> Judgement<'a> {
    let mut judgement = Judgement {
        solution,
        basis,
        examination: None,
        findings: Vec::new(),
        obstacle: None,
    };
    let Ok(build) = build else {
        judgement.obstacle = build.err();
        return judgement;
    };
    let mut scope = scope(&build, options);
    let mut counted = Counted::new(&build);
    scope.longest = room(&build, &mut counted).unwrap_or(scope.longest);
    let comparison = compare(&mut counted, &scope);
    let obstacle = counted.worker.obstacle.clone();
    judgement.obstacle =
        (comparison.ending == Ending::Stopped).then(|| obstacle.unwrap_or(Obstacle::Unrepeated));

    let is_wrong = comparison.faults.iter().any(|it| it.spoils_answer());
    let mut counter = counted.counter().filter(|_| judgement.obstacle.is_none());
    let recursed = |it| recurses(&build, it, &scope, &comparison.tests, is_wrong);
    let inspection = Inspection {
        solution: &judgement.solution,
        strict: options.strict,
        recursed: counter.as_deref_mut().and_then(recursed),
    };
    let breaches = scope.rules.iter().filter_map(|&it| inspection.finding(it));
    judgement.findings = breaches.chain(notes(&judgement.solution, &scope)).collect();
    judgement.findings.extend_from_slice(build.findings());
    let is_counted = !is_wrong && scope.exercise.has_row() && scope.longest > LONGEST_ROW;
    let counter = counter.filter(|_| is_counted);
    let hard_counts = counter.map_or([None; 3], hard_counts);
    drop(counted);
    judgement.examination = Some(Examination {
        build,
        scope,
        comparison,
        hard_counts,
    });
    judgement
}

/// The most squares that the flags which the call prepares have room for, if that is a limit.
/// Students size those to their own example, so it is no fault while their examples fit.
fn room<'a>(build: &'a Build<'a>, counted: &mut Counted<'a>) -> Option<usize> {
    let Solution { call, program, .. } = build.solution();
    let prepares = call.preparation().contains(['(', '['])
        || call.answer.replace("[{length}]", "").contains('[');
    let mut overflows = |length: usize| {
        let ones = Case::new(0, [vec![1; length - 1], vec![0]].concat());
        // On a busy machine, a sanitizer takes a while to report.
        let outcomes = counted.worker.ask(&[&ones], Patience::Full);
        let is_calls_own = matches!(counted.worker.obstacle, Some(Obstacle::BadCall(_)));
        let overflows = is_calls_own
            || matches!(outcomes.as_deref(), Ok([Outcome::Crash(it)]) if it.kind == CrashKind::OutOfRange);
        if overflows || outcomes.is_err() {
            *counted = Counted::new(build);
        }
        overflows
    };
    let longest = program.examples().map(Vec::len).max();
    let (mut fits, mut fails) = (longest.unwrap_or(SHORTEST_EXAMPLE), LONGEST_ROW);
    let may_be_short = prepares && build.exercise().has_row() && fits < fails;
    if !may_be_short || !overflows(fails) || overflows(fits) {
        return None;
    }
    while fits + 1 < fails {
        match fits.midpoint(fails) {
            middle if overflows(middle) => fails = middle,
            middle => fits = middle,
        }
    }
    Some(fits)
}
