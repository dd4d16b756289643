//! Putting the cases to a solution, and keeping a record of what happened.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use rowpuzzle_exercise::{Answer, Band, Case, Coverage, Stage};

use crate::cases::Cases;
use crate::hazards::Hazards;
use crate::{
    CrashKind, Ending, Fault, MUST_FINISH_UP_TO, Outcome, Patience, Scope, Solution, Stopped,
};

/// Batches double between these sizes while they go quickly and well.
const BATCH_SIZES: Range<usize> = 32..4096;
const QUICK_BATCH: Duration = Duration::from_millis(50);

/// Calls have slowed down when one length takes `SLOWDOWN` times as long as the quickest did,
/// counted within these bounds.
const LENGTH_TIMES: Range<Duration> = Duration::from_millis(50)..Duration::from_secs(1);
const SLOWDOWN: u32 = 10;

/// What crashes and hangs may cost in a stage before rows that invite them are skipped.
const ALLOWANCE: u32 = 2000;

/// A call that showed a fault.
pub(super) struct FaultyCall {
    pub fault: Fault,
    pub case: &'static Case,
    pub outcome: Outcome,
    /// The calls that its process had made before, as places in `Record::asked`.
    pub history: Range<usize>,
}

/// What a sweep saw.
pub(super) struct Record {
    /// Every call in order, with its answer if it gave one.
    pub asked: Vec<(&'static Case, Option<Answer>)>,
    /// For each of those calls, the number or list that it returned.
    pub values: Vec<Option<Answer>>,
    pub faulty: Vec<FaultyCall>,
    pub ending: Ending,
    passed: BTreeMap<(Stage, Band), bool>,
}

impl Record {
    pub fn coverage(&self) -> Vec<Coverage> {
        self.passed
            .iter()
            .map(|(&(stage, band), &passed)| Coverage {
                stage,
                band,
                passed,
            })
            .collect()
    }

    fn tally(&mut self, stage: Stage, band: Band, passed: bool) {
        *self.passed.entry((stage, band)).or_insert(true) &= passed;
    }
}

pub(super) struct Sweep<'a> {
    solution: &'a mut dyn Solution,
    scope: &'a Scope,
    cases: &'static Cases,
    patience: Patience,
    record: Record,
    /// Where in `record.asked` the solution's present process began.
    process_began: usize,
    batch: usize,
    spent: u32,
    /// A row is skipped if it has all the hazards of one of these.
    avoid: Vec<Hazards>,
}

impl From<Stopped> for Ending {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl<'a> Sweep<'a> {
    pub fn run(solution: &'a mut dyn Solution, scope: &'a Scope, patience: Patience) -> Record {
        let record = Record {
            asked: Vec::new(),
            values: Vec::new(),
            faulty: Vec::new(),
            ending: Ending::Finished,
            passed: BTreeMap::new(),
        };
        let mut sweep = Self {
            solution,
            scope,
            cases: Cases::of(&scope.exercise),
            patience,
            record,
            process_began: 0,
            batch: BATCH_SIZES.start,
            spent: 0,
            avoid: Vec::new(),
        };
        if let Err(ending) = sweep.all_stages() {
            sweep.record.ending = ending;
        }
        sweep.record
    }

    fn all_stages(&mut self) -> Result<(), Ending> {
        let examples = &self.cases.examples;
        if self.scope.hang_is_final {
            self.short_rows()?;
            self.examples(examples)?;
        } else {
            self.examples(examples)?;
            self.short_rows()?;
        }
        let mut faulty = self.record.faulty.iter();
        let failed = faulty.any(|call| self.scope.forbids(call.fault));
        if !failed {
            // Visited squares that are kept for each row show only when a row comes twice.
            self.put(Stage::Short, examples, Duration::MAX)?;
        }
        if failed && !self.scope.thorough {
            Ok(())
        } else {
            self.lengthen()
        }
    }

    fn examples(&mut self, examples: &'static [Case]) -> Result<(), Ending> {
        for example in examples.chunks(1) {
            self.put(Stage::Examples, example, Duration::MAX)?;
            // An example must not keep the short rows from showing the shortest witness.
            self.avoid.clear();
            self.spent = 0;
        }
        Ok(())
    }

    fn short_rows(&mut self) -> Result<(), Ending> {
        let (short, size) = (&self.cases.short, self.cases.short_size);
        let (shorter, longest) = short.split_at(short.partition_point(|case| case.size() < size));
        self.put(Stage::Short, shorter, Duration::MAX)?;
        if !self.put(Stage::Short, longest, self.scope.budget)? {
            self.record.ending = Ending::Slow(size);
        }
        Ok(())
    }

    fn lengthen(&mut self) -> Result<(), Ending> {
        let mut quickest = Duration::MAX;
        for len in self.cases.short_size + 1..=self.cases.long_size {
            let cases = self.cases.long(len);
            let allowed = quickest
                .saturating_mul(SLOWDOWN)
                .clamp(LENGTH_TIMES.start, LENGTH_TIMES.end);
            // One pause of the machine or the garbage collector must not end the lengthening.
            let took = match self.timed(cases, allowed)? {
                Some(took) => took,
                None => self.timed(cases, allowed)?.ok_or(Ending::Slow(len))?,
            };
            quickest = quickest.min(took);
            let groups = self.record.passed.iter();
            let failed = groups.filter(|&(&(stage, _), &passed)| stage == Stage::Long && !passed);
            if failed.count() >= if self.scope.thorough { 3 } else { 1 } {
                break;
            }
            if self.solution.clock() > self.scope.budget.mul_f32(1.25) {
                return Err(Ending::Slow(len));
            }
        }
        Ok(())
    }

    /// How long the cases took, if they took no longer than `allowed`.
    fn timed(
        &mut self,
        cases: &'static [Case],
        allowed: Duration,
    ) -> Result<Option<Duration>, Ending> {
        let began = self.solution.clock();
        self.batch = self.batch.min(BATCH_SIZES.start * 2);
        self.put(Stage::Long, cases, began + allowed)?;
        Ok(Some(self.solution.clock() - began).filter(|&took| took <= allowed))
    }

    /// Runs the cases until the solution's clock passes `until`. Returns whether it got through.
    fn put(
        &mut self,
        stage: Stage,
        cases: &'static [Case],
        until: Duration,
    ) -> Result<bool, Ending> {
        let (exercise, mut next) = (&self.scope.exercise, 0);
        while next < cases.len() {
            let began = self.solution.clock();
            if began > until {
                return Ok(false);
            }
            let mut batch = Vec::new();
            for (index, case) in cases.iter().enumerate().skip(next) {
                next = index + 1;
                if !self.scope.admits(case) {
                    continue;
                }
                let hazards = Hazards::of(exercise, case);
                if self.avoid.iter().any(|&avoided| hazards.contains(avoided)) {
                    self.record
                        .tally(stage, hazards.band(exercise, case), false);
                    continue;
                }
                batch.push((case, hazards, index));
                if batch.len() == self.batch {
                    break;
                }
            }
            if batch.is_empty() {
                break;
            }
            let questions: Vec<&Case> = batch.iter().map(|&(case, ..)| case).collect();
            let outcomes = self.solution.ask(&questions, self.patience)?;
            let quick =
                outcomes.len() == batch.len() && self.solution.clock() - began < QUICK_BATCH;
            self.batch = if quick {
                BATCH_SIZES.end.min(self.batch * 2)
            } else {
                BATCH_SIZES.start.max(outcomes.len() / 2)
            };
            if let Some(&(_, _, unanswered)) = batch.get(outcomes.len()) {
                next = unanswered;
            }
            for (&(case, hazards, _), outcome) in batch.iter().zip(outcomes) {
                self.note(stage, case, hazards, outcome)?;
            }
        }
        Ok(true)
    }

    fn note(
        &mut self,
        stage: Stage,
        case: &'static Case,
        hazards: Hazards,
        outcome: Outcome,
    ) -> Result<(), Ending> {
        let history = self.process_began..self.record.asked.len();
        self.record.asked.push((case, outcome.answer().cloned()));
        self.record.values.push(match &outcome {
            Outcome::Returned(returned) => returned.value.clone(),
            _ => None,
        });
        if outcome.is_fatal() {
            self.process_began = self.record.asked.len();
        }
        let exercise = &self.scope.exercise;
        let mut passed = outcome.answer().is_some();
        for fault in Fault::all_in(exercise, case, &outcome) {
            passed &= fault != Fault::WrongAnswer;
            self.excuse(fault, case)?;
            self.charge(fault, &outcome, hazards);
            self.record.faulty.push(FaultyCall {
                fault,
                case,
                outcome: outcome.clone(),
                history: history.clone(),
            });
        }
        self.record
            .tally(stage, hazards.band(exercise, case), passed);
        Ok(())
    }

    /// Ends the sweep, without a fault, if a long row was merely too much for the solution.
    fn excuse(&self, fault: Fault, case: &Case) -> Result<(), Ending> {
        let len = case.size();
        match fault {
            _ if len <= MUST_FINISH_UP_TO => Ok(()),
            Fault::Timeout | Fault::Crash(CrashKind::OutOfMemory) => Err(Ending::Slow(len)),
            // Each length opens with its deepest row. A stack that holds that one is not shallow.
            Fault::Crash(CrashKind::StackOverflow)
                if self.scope.exercise.has_row() && *case == self.cases.long(len)[0] =>
            {
                Err(Ending::Shallow(len))
            }
            _ => Ok(()),
        }
    }

    /// A solution may crash or hang on most rows. Once that has cost enough, rows like the one
    /// that did it are skipped, and the others can still show a second fault.
    fn charge(&mut self, fault: Fault, outcome: &Outcome, hazards: Hazards) {
        self.spent += match fault {
            Fault::Timeout | Fault::Crash(CrashKind::OutOfMemory) => ALLOWANCE,
            Fault::Crash(_) if outcome.is_fatal() => ALLOWANCE / 2,
            Fault::Crash(CrashKind::StackOverflow) => ALLOWANCE / 20,
            Fault::Crash(_) => 1,
            Fault::WrongAnswer | Fault::ChangedRow | Fault::NotBool => return,
        };
        if self.spent >= ALLOWANCE {
            let blamed = if fault.is_exhaustion() {
                hazards & (Hazards::CYCLE | Hazards::DEGENERATE)
            } else {
                hazards
            };
            self.avoid.push(blamed);
        }
    }
}
