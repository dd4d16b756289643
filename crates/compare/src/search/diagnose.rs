//! From a sweep's record to distinct faults, each with its cause and its shortest witness.

use std::collections::{BTreeMap, BTreeSet};

use super::Plan;
use super::replay::{Replay, ask_all};
use super::shrink::Shrinker;
use super::sweep::{Record, Seen};
use crate::misconception::{Fit, STATE_BETWEEN_CALLS};
use crate::rows::{SHORT, short_cases};
use crate::{
    Case, Fault, MISCONCEPTIONS, Misconception, Outcome, Patience, Sighting, Solution, Stopped,
    Symptom,
};

/// How many of the first calls are made again, to see whether their answers have changed.
const ASKED_AGAIN: usize = 200;

/// How many equal answers in a row show that a changed answer is not a random one.
const STEADY: usize = 24;

#[derive(Default)]
pub(super) struct Diagnosis {
    pub faults: Vec<Fault>,
    /// A call that seemed to hang did finish when given longer.
    pub too_hasty: bool,
    /// The solution could not be asked all that was needed.
    pub stopped: bool,
}

struct Examiner<'a> {
    solution: &'a mut dyn Solution,
    plan: &'a Plan,
    record: &'a Record,
    fit: Option<Fit>,
    can_restart: bool,
    diagnosis: Diagnosis,
}

impl Diagnosis {
    pub fn of(solution: &mut dyn Solution, plan: &Plan, record: &Record) -> Self {
        let can_restart = solution.restart();
        let mut examiner = Examiner {
            solution,
            plan,
            record,
            fit: fit(record),
            can_restart,
            diagnosis: Self::default(),
        };
        for group in examiner.groups() {
            examiner.examine(&group);
        }
        if examiner.follow_up_state().is_err() {
            examiner.diagnosis.stopped = true;
        }
        let mut diagnosis = examiner.diagnosis;
        diagnosis
            .faults
            .sort_by_key(|fault| (!plan.forbids(fault.symptom), fault.witness.case.row.len()));
        // One mistake can show in several ways. It is told once, with its shortest witness.
        let mut told = BTreeSet::new();
        diagnosis
            .faults
            .retain(|fault| told.insert(fault.cause.map(|cause| cause.name).ok_or(fault.symptom)));
        diagnosis
    }
}

/// The misconceptions that predict the answers on short rows, if any of those is wrong.
fn fit(record: &Record) -> Option<Fit> {
    let is_short = |case: &Case| case.row.len() <= SHORT;
    record
        .seen
        .iter()
        .find(|seen| seen.symptom == Symptom::WrongAnswer && is_short(seen.case))?;
    let answers = record
        .asked
        .iter()
        .filter_map(|&(case, answer)| Some((case, answer?)));
    Fit::to(
        &answers
            .filter(|&(case, _)| is_short(case))
            .collect::<Vec<_>>(),
    )
}

fn sighting(seen: &Seen) -> Sighting {
    Sighting {
        case: seen.case.clone(),
        outcome: seen.outcome.clone(),
    }
}

fn is_leak(fault: &Fault) -> bool {
    fault
        .cause
        .is_some_and(|cause| cause.name == STATE_BETWEEN_CALLS)
}

impl<'a> Examiner<'a> {
    fn blame(fit: Option<&Fit>, symptom: Symptom, case: &Case) -> Option<&'static Misconception> {
        fit.filter(|_| symptom == Symptom::WrongAnswer)?.blame(case)
    }

    /// What was seen, in one group for each symptom and cause, shortest row first.
    fn groups(&self) -> Vec<Vec<&'a Seen>> {
        let mut groups: BTreeMap<_, Vec<&Seen>> = BTreeMap::new();
        for seen in &self.record.seen {
            let cause = Self::blame(self.fit.as_ref(), seen.symptom, seen.case);
            groups
                .entry((seen.symptom, cause.map(|cause| cause.name)))
                .or_default()
                .push(seen);
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        for group in &mut groups {
            group.sort_by_key(|seen| (seen.case.row.len(), !seen.case.is_natural()));
        }
        groups
    }

    fn examine(&mut self, group: &[&Seen]) {
        let first = group[0];
        let mut fault = Fault::new(first.symptom, sighting(first));
        fault.cause = fault
            .cause
            .or(Self::blame(self.fit.as_ref(), first.symptom, first.case));
        if !first.case.is_natural() {
            fault.natural = group
                .iter()
                .find(|seen| seen.case.is_natural())
                .map(|seen| sighting(seen));
        }
        let stands = if !self.plan.forbids(first.symptom) {
            Ok(true)
        } else if self.can_restart {
            self.confirm(&mut fault, group)
        } else {
            self.confirm_in_place(&mut fault)
        };
        self.diagnosis.stopped |= stands.is_err();
        // What was seen stands even if there is no time to confirm it, except a suspected hang.
        let stands = stands.unwrap_or(first.symptom != Symptom::Timeout || !self.can_restart);
        self.diagnosis.faults.extend(stands.then_some(fault));
    }

    fn replay<'r>(&'r mut self, symptom: Symptom, case: &'r Case) -> Replay<'r> {
        Replay {
            solution: self.solution,
            symptom,
            case,
        }
    }

    /// Confirms the fault in a fresh process. Returns whether it stands.
    fn confirm(&mut self, fault: &mut Fault, group: &[&Seen]) -> Result<bool, Stopped> {
        let first = group[0];
        let Some(outcome) = self.replay(first.symptom, first.case).after(&[])? else {
            return self.trace_to_earlier_calls(fault, first);
        };
        fault.symptom = first
            .symptom
            .recurs_in(first.case, &outcome)
            .unwrap_or(first.symptom);
        fault.witness.outcome = outcome;
        self.shrink(fault)?;
        if fault.symptom == Symptom::WrongAnswer && fault.cause.is_none() {
            // Leaking state may be a second fault, and the reason why no misconception fits.
            for &later in [group[group.len() / 3], group[group.len() - 1]]
                .iter()
                .take(group.len() - 1)
            {
                let mut leak = Fault::new(later.symptom, sighting(later));
                if self.replay(later.symptom, later.case).after(&[])?.is_none() {
                    self.trace_to_earlier_calls(&mut leak, later)?;
                    fault.erratic = leak.erratic;
                    fault.natural = None;
                    self.diagnosis.faults.extend(is_leak(&leak).then_some(leak));
                    break;
                }
            }
        }
        Ok(true)
    }

    /// The call went well in a fresh process, so earlier calls, chance or our haste caused it.
    fn trace_to_earlier_calls(&mut self, fault: &mut Fault, seen: &Seen) -> Result<bool, Stopped> {
        let history: Vec<&Case> = self.record.asked[seen.history.clone()]
            .iter()
            .map(|&(case, _)| case)
            .collect();
        match self
            .replay(seen.symptom, seen.case)
            .needed_history(seen.case, &history)?
        {
            Some(earlier) => {
                fault.earlier = earlier.into_iter().cloned().collect();
                fault.cause = Misconception::named(STATE_BETWEEN_CALLS);
                fault.natural = None;
            }
            None if seen.symptom == Symptom::Timeout => {
                self.diagnosis.too_hasty = true;
                return Ok(false);
            }
            None => (fault.erratic, fault.cause) = (true, None),
        }
        Ok(true)
    }

    /// With no fresh process to be had, leaking state shows as an answer that has changed for good.
    fn confirm_in_place(&mut self, fault: &mut Fault) -> Result<bool, Stopped> {
        let answered = self
            .record
            .asked
            .iter()
            .filter(|(_, answer)| answer.is_some())
            .take(ASKED_AGAIN);
        let (cases, before): (Vec<&Case>, Vec<Option<bool>>) = answered.copied().unzip();
        let now = ask_all(self.solution, &cases, Patience::Full)?;
        let Some(changed) = now
            .iter()
            .zip(&before)
            .position(|(now, before)| now.value() != *before)
        else {
            self.shrink(fault)?;
            return Ok(true);
        };
        let again = ask_all(self.solution, &[cases[changed]; STEADY], Patience::Full)?;
        fault.erratic = again
            .iter()
            .any(|outcome| outcome.value() != now[changed].value());
        fault.cause = Misconception::named(STATE_BETWEEN_CALLS).filter(|_| !fault.erratic);
        let (case, outcome) = (cases[changed].clone(), now[changed].clone());
        let is_shorter = case.row.len() < fault.witness.case.row.len();
        if is_shorter && !fault.erratic && fault.symptom.shows(&case, &outcome) {
            let longer = std::mem::replace(&mut fault.witness, Sighting { case, outcome });
            fault.natural = fault.natural.take().or(Some(longer));
        }
        Ok(true)
    }

    fn shrink(&mut self, fault: &mut Fault) -> Result<(), Stopped> {
        let symptom = fault.symptom;
        if fault.witness.case.row.len() <= SHORT || symptom == Symptom::Timeout {
            return Ok(());
        }
        let blame =
            |case: &Case| Self::blame(self.fit.as_ref(), symptom, case).map(|cause| cause.name);
        let blamed = blame(&fault.witness.case);
        let fails = |case: &Case, outcome: &Outcome| {
            self.plan.admits(case) && symptom.shows(case, outcome) && blame(case) == blamed
        };
        let short =
            Shrinker::new(self.solution, self.plan.kata, &fails).shrink(fault.witness.clone())?;
        if !self.can_restart || self.replay(symptom, &short.case).after(&[])?.is_some() {
            fault.witness = short;
        }
        Ok(())
    }

    /// Leaking state spoils the sweep's answers and so hides other faults. A row that exposes
    /// each misconception is therefore tried in a process of its own.
    fn follow_up_state(&mut self) -> Result<(), Stopped> {
        let faults = &self.diagnosis.faults;
        let other_wrong_answer = faults
            .iter()
            .any(|fault| fault.symptom == Symptom::WrongAnswer && !is_leak(fault));
        if !self.can_restart || !faults.iter().any(is_leak) || other_wrong_answer {
            return Ok(());
        }
        let short = short_cases(self.plan.kata)
            .iter()
            .take_while(|case| case.row.len() < SHORT);
        let exposing = |one: &Misconception| {
            short
                .clone()
                .find(|case| self.plan.admits(case) && one.ways_exposed_by(case).contains(&true))
        };
        let mut probes: Vec<&Case> = MISCONCEPTIONS.iter().filter_map(exposing).collect();
        probes.sort_by_key(|case| case.row.len());
        probes.dedup();
        for case in probes {
            if let Some(outcome) = self.replay(Symptom::WrongAnswer, case).after(&[])? {
                self.diagnosis.faults.push(Fault::new(
                    Symptom::WrongAnswer,
                    Sighting {
                        case: case.clone(),
                        outcome,
                    },
                ));
                break;
            }
        }
        Ok(())
    }
}
