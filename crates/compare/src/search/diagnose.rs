//! From a sweep's record to distinct findings, each with its cause and its shortest witness.

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_exercise::{Case, Exercise};

use super::replay::{Replay, ask_all};
use super::shrink::shrink;
use super::sweep::{FaultyCall, Record};
use super::variant;
use crate::cases::Cases;
use crate::misconception::Fit;
use crate::{
    CrashKind, Fault, Finding, Misconception, Observation, Outcome, Patience, STATE_BETWEEN_CALLS,
    Scope, Solution, Stopped,
};

/// How many of the first calls are made again, to see whether their answers have changed.
const ASKED_AGAIN: usize = 200;

/// How many equal answers in a row show that a changed answer is not a random one.
const STEADY: usize = 24;

#[derive(Default)]
pub(super) struct Diagnosis {
    pub faults: Vec<Fault>,
    pub findings: Vec<Finding>,
    /// A hang or a death of the process did not come again.
    pub unrepeated: bool,
    /// The solution could not be asked all that was needed.
    pub stopped: bool,
}

struct Examiner<'a> {
    solution: &'a mut dyn Solution,
    scope: &'a Scope,
    exercise: &'a Exercise,
    record: &'a Record,
    fit: Option<Fit>,
    variant: Option<Exercise>,
    can_restart: bool,
    diagnosis: Diagnosis,
}

impl Diagnosis {
    pub fn of(solution: &mut dyn Solution, scope: &Scope, record: &Record) -> Self {
        let can_restart = solution.restart();
        let (exercise, fit) = (&scope.exercise, fit(&scope.exercise, record));
        // That any 0 wins is far more often a mistake than a variant, so it keeps its name.
        let is_mistake = |other: &Exercise| {
            fit.is_some()
                && (other.edges, other.answer) == (exercise.edges, exercise.answer)
                && other.goal.zero_wins()
        };
        let is_wrong = record.wrong_answers().next().is_some();
        let variant = is_wrong.then(|| variant::solved(exercise, record));
        let variant = variant.flatten().filter(|other| !is_mistake(other));
        let mut examiner = Examiner {
            solution,
            scope,
            record,
            exercise,
            fit: fit.filter(|_| variant.is_none()),
            variant,
            can_restart,
            diagnosis: Self::default(),
        };
        for group in examiner.groups() {
            examiner.examine(&group);
        }
        let mut diagnosis = examiner.diagnosis;
        let findings = &mut diagnosis.findings;
        let faults = BTreeSet::from_iter(findings.iter().map(|it| it.fault));
        diagnosis.faults = faults.into_iter().filter(|&it| scope.forbids(it)).collect();
        findings.sort_by_key(|it| (!scope.forbids(it.fault), it.witness.case.size()));
        findings.retain(|it| variant.is_none() || it.fault != Fault::NotBool);
        // One mistake can show in several ways. It is told once, with its shortest witness,
        // and once more for each rule that it breaks.
        let mut told = BTreeSet::new();
        findings.retain(|it| {
            let mistake = it.cause.map(|cause| cause.name).ok_or(it.fault);
            told.insert((mistake, it.fault.rule().filter(|_| scope.forbids(it.fault))))
        });
        diagnosis
    }
}

/// The misconceptions that predict the answers on short rows, if any of those is wrong.
fn fit(exercise: &Exercise, record: &Record) -> Option<Fit> {
    let short_size = Cases::of(exercise).short_size;
    let is_short = |case: &Case| case.size() <= short_size;
    record.wrong_answers().find(|call| is_short(call.case))?;
    let short = record.answered().filter(|(case, _)| is_short(case));
    let answers = short.filter_map(|(case, answer)| Some((case, exercise.answer.wins(answer)?)));
    Fit::to(exercise, &Vec::from_iter(answers))
}

impl<'a> Examiner<'a> {
    /// What a call shows, with the cause that it gives away or that the fit predicts.
    fn finding(&self, call: &FaultyCall) -> Finding {
        let mut finding = Finding::new(self.exercise, call.fault, call.case, call.outcome.clone());
        finding.cause = self.cause(call);
        finding.variant = self.variant.filter(|_| call.fault == Fault::WrongAnswer);
        finding
    }

    fn cause(&self, call: &FaultyCall) -> Option<&'static Misconception> {
        let fit = self.fit.as_ref();
        let fit = fit.filter(|_| call.fault == Fault::WrongAnswer);
        Misconception::behind(self.exercise, call.fault, call.case, &call.outcome)
            .or_else(|| fit?.blame(self.exercise, call.case))
    }

    /// The faulty calls, in one group for each fault and cause of a wrong answer or an overflow, shortest first.
    fn groups(&self) -> Vec<Vec<&'a FaultyCall>> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let by_cause = [Fault::WrongAnswer, Fault::Crash(CrashKind::StackOverflow)];
        for call in &self.record.faulty {
            let cause = self.cause(call).filter(|_| by_cause.contains(&call.fault));
            let key = (call.fault, cause.map(|cause| cause.name));
            groups.entry(key).or_default().push(call);
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        for group in &mut groups {
            group.sort_by_key(|call| (call.case.size(), !call.case.is_natural()));
        }
        groups
    }

    fn examine(&mut self, group: &[&FaultyCall]) {
        let first = group[0];
        let mut finding = self.finding(first);
        let seen = |call: &&FaultyCall| Observation::new(call.case, call.outcome.clone());
        if !first.case.is_natural() {
            finding.natural = group.iter().find(|call| call.case.is_natural()).map(seen);
        }
        let example = group.iter().find(|call| finding.is_like_handout(call.case));
        finding.example = example.map(seen);
        let stands = if !self.scope.forbids(first.fault) {
            Ok(true)
        } else if self.can_restart {
            self.confirm(&mut finding, group)
        } else {
            self.confirm_in_place(&mut finding)
        };
        self.diagnosis.stopped |= stands.is_err();
        // What was seen stands even if there is no time to confirm it, unless the machine may
        // have caused it.
        let stands = stands.unwrap_or(!first.outcome.is_fatal() || !self.can_restart);
        self.diagnosis.findings.extend(stands.then_some(finding));
    }

    fn replay<'r>(&'r mut self, fault: Fault, case: &'r Case) -> Replay<'r> {
        Replay {
            solution: self.solution,
            exercise: self.exercise,
            fault,
            case,
        }
    }

    /// Confirms the fault in a fresh process. Returns whether it stands.
    fn confirm(&mut self, finding: &mut Finding, group: &[&FaultyCall]) -> Result<bool, Stopped> {
        let first = group[0];
        let Some(outcome) = self.replay(first.fault, first.case).after(&[])? else {
            return self.trace_to_earlier_calls(finding, first);
        };
        let again = first.fault.recurs(self.exercise, first.case, &outcome);
        finding.fault = again.unwrap_or(first.fault);
        finding.witness.outcome = outcome;
        self.shrink(finding)?;
        if finding.fault == Fault::WrongAnswer && finding.cause.is_none() {
            // Leaking state may be a second fault, and the reason why no misconception fits.
            let samples = [group[group.len() / 3], group[group.len() - 1]];
            for later in samples.into_iter().take(group.len() - 1) {
                let mut leak = self.finding(later);
                if self.replay(later.fault, later.case).after(&[])?.is_none() {
                    self.trace_to_earlier_calls(&mut leak, later)?;
                    finding.erratic = leak.erratic;
                    finding.natural = None;
                    if leak.cause.is_some_and(|it| it.name == STATE_BETWEEN_CALLS) {
                        self.diagnosis.findings.push(leak);
                    }
                    break;
                }
            }
        }
        Ok(true)
    }

    /// The call went well in a fresh process, so earlier calls, chance or the machine caused it.
    fn trace_to_earlier_calls(
        &mut self,
        finding: &mut Finding,
        call: &FaultyCall,
    ) -> Result<bool, Stopped> {
        let history = &self.record.asked[call.history.clone()];
        let history: Vec<&Case> = history.iter().map(|&(case, _)| case).collect();
        let mut replay = self.replay(call.fault, call.case);
        match replay.needed_history(&history)? {
            Some(earlier) => {
                finding.earlier = earlier.into_iter().cloned().collect();
                finding.cause = Misconception::named(STATE_BETWEEN_CALLS);
                finding.natural = None;
            }
            None if call.outcome.is_fatal() => {
                self.diagnosis.unrepeated = true;
                return Ok(false);
            }
            None => (finding.erratic, finding.cause) = (true, None),
        }
        Ok(true)
    }

    /// With no fresh process to be had, leaking state shows as an answer that has changed for good.
    fn confirm_in_place(&mut self, finding: &mut Finding) -> Result<bool, Stopped> {
        let answered = self.record.answered().take(ASKED_AGAIN);
        let (cases, before): (Vec<&Case>, Vec<_>) = answered.unzip();
        let now = ask_all(self.solution, &cases, Patience::Full)?;
        let mut pairs = now.iter().zip(before);
        let Some(changed) = pairs.position(|(now, before)| now.answer() != Some(before)) else {
            self.shrink(finding)?;
            return Ok(true);
        };
        let again = ask_all(self.solution, &[cases[changed]; STEADY], Patience::Full)?;
        finding.erratic = again.iter().any(|it| it.answer() != now[changed].answer());
        finding.cause = Misconception::named(STATE_BETWEEN_CALLS).filter(|_| !finding.erratic);
        let (case, outcome) = (cases[changed].clone(), now[changed].clone());
        let is_shorter = case.size() < finding.witness.case.size();
        if is_shorter && !finding.erratic && finding.fault.shows(self.exercise, &case, &outcome) {
            let longer = std::mem::replace(&mut finding.witness, Observation { case, outcome });
            finding.natural = finding.natural.take().or(Some(longer));
        }
        Ok(true)
    }

    fn shrink(&mut self, finding: &mut Finding) -> Result<(), Stopped> {
        let (fault, exercise) = (finding.fault, self.exercise);
        let is_short = finding.witness.case.row().len() <= Cases::of(exercise).short_size;
        if is_short || fault == Fault::Timeout {
            return Ok(());
        }
        let fit = self.fit.as_ref().filter(|_| fault == Fault::WrongAnswer);
        let blame = |case: &Case| Some(fit?.blame(exercise, case)?.name);
        let blamed = blame(&finding.witness.case);
        let fails = |case: &Case, outcome: &Outcome| {
            self.scope.admits(case) && fault.shows(exercise, case, outcome) && blame(case) == blamed
        };
        let short = shrink(self.solution, exercise, &fails, finding.witness.clone())?;
        if !self.can_restart || self.replay(fault, &short.case).after(&[])?.is_some() {
            finding.witness = short;
        }
        Ok(())
    }
}
