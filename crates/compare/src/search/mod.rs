//! The comparison: sweep the cases in order of size, turn what was seen into findings, and then
//! see which named tests a faulty solution fails.

mod diagnose;
mod replay;
mod shrink;
mod sweep;
mod variant;

use rowpuzzle_exercise::{Answer, Case, Coverage, Group, Stage, Test, TestResult};

use crate::named_tests::Trial;
use crate::{
    CrashKind, Ending, Fault, Finding, Observation, Patience, Scope, Solution, Stopped, named_tests,
};
use diagnose::Diagnosis;
use sweep::{Record, Sweep};

/// The result of [`compare`].
#[derive(Clone, Debug)]
pub struct Comparison {
    /// How many rows the sweep ran, or how many values of n.
    pub cases: usize,
    /// Every fault that stands and fails the solution, whether or not a finding tells of it.
    pub faults: Vec<Fault>,
    /// The distinct findings, shortest witness first.
    pub findings: Vec<Finding>,
    /// Each named test's result. Some test is failed just if one of the faults spoils an answer.
    /// It is empty where such a solution could not be put to them all, or the scope is not thorough.
    pub tests: Vec<TestResult>,
    /// Each group of rows that was reached.
    pub coverage: Vec<Coverage>,
    /// Why the sweep ended.
    pub ending: Ending,
    /// Every call of the sweep in order, with its answer if it gave one.
    pub asked: Vec<(&'static Case, Option<Answer>)>,
}

/// Holds a solution against an exercise.
pub fn compare(solution: &mut dyn Solution, scope: &Scope) -> Comparison {
    // Waiting in full for every hang would be slow, so the first sweep only collects suspects.
    // If a hang or a death does not come again, the rows skipped on its account need a second sweep.
    let mut record = Sweep::run(solution, scope, Patience::Brief);
    let mut diagnosis = Diagnosis::of(solution, scope, &record);
    if diagnosis.unrepeated && solution.restart() {
        record = Sweep::run(solution, scope, Patience::Full);
        diagnosis = Diagnosis::of(solution, scope, &record);
    }
    let tests = test_results(solution, scope, &record, &mut diagnosis);
    let is_doubtful = diagnosis.stopped || diagnosis.unrepeated || tests.is_err();
    let sizes = record.asked.iter().map(|(case, _)| case.size());
    Comparison {
        cases: match scope.exercise.has_row() {
            true => sizes.count(),
            false => sizes.max().unwrap_or(0),
        },
        faults: diagnosis.faults,
        findings: diagnosis.findings,
        tests: tests.unwrap_or_default(),
        coverage: record.coverage.into_values().collect(),
        ending: match is_doubtful {
            true => Ending::Stopped,
            false => record.ending,
        },
        asked: record.asked,
    }
}

/// A solution that got through the sweep with every answer right passes without being asked more.
fn test_results(
    solution: &mut dyn Solution,
    scope: &Scope,
    record: &Record,
    diagnosis: &mut Diagnosis,
) -> Result<Vec<TestResult>, Stopped> {
    let exercise = &scope.exercise;
    let passed = |(name, group)| TestResult::new(name, group, true);
    let mut results = Vec::from_iter(exercise.tests(scope.any_start).into_iter().map(passed));
    if !diagnosis.faults.iter().any(|it| it.spoils_answer()) {
        return Ok(results);
    } else if !scope.thorough {
        return Ok(Vec::new());
    }
    let hangs = [Fault::Timeout, Fault::Crash(CrashKind::OutOfMemory)];
    let mut trial = Trial {
        solution,
        scope,
        ending: record.ending,
        keeps_state: (diagnosis.findings.iter()).any(|it| it.erratic || !it.earlier.is_empty()),
        hangs: hangs.iter().any(|it| diagnosis.faults.contains(it)),
        is_too_slow: false,
    };
    let (mut counted, mut first_calls) = (Vec::new(), Vec::new());
    for (result, test) in (results.iter_mut()).zip(named_tests(exercise, scope.any_start)) {
        if let Some(failure) = trial.failure(&test)? {
            result.passed = false;
            if test.name != Test::RepeatedCalls {
                counted.extend(test.cases);
                first_calls.push(failure);
            }
        }
    }
    // The last test of each group answers for the rest of the sweep.
    for call in &record.faulty {
        if call.fault.spoils_answer() && !counted.contains(call.case) {
            let group = match call.stage {
                Stage::Examples | Stage::Short => Group::ShortRows,
                Stage::Long => Group::LongRows,
            };
            let last = results.iter_mut().rfind(|it| it.group == group);
            last.into_iter().for_each(|it| it.passed = false);
        }
    }
    // Leaking state spoils the sweep's answers, and so can hide a second fault that a test shows.
    let told = diagnosis.findings.iter();
    let is_hidden = (told.filter(|it| it.fault.spoils_answer())).all(|it| !it.earlier.is_empty());
    let shortest = first_calls.into_iter().min_by_key(|it| it.case.size());
    if let Some(Observation { case, outcome }) = shortest.filter(|_| is_hidden) {
        let fault = Fault::all_in(exercise, &case, &outcome).next();
        let finding = fault.map(|fault| Finding::new(exercise, fault, &case, outcome));
        diagnosis.findings.extend(finding);
    }
    Ok(results)
}
