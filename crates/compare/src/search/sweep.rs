//! Putting the cases to a solution, and keeping a record of what happened.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use rowpuzzle_exercise::{Answer, Band, Case, Coverage, Stage, Tally};

use crate::cases::{Cases, HardRows};
use crate::hazards::{Hazards, Rated};
use crate::{
    CrashKind, Ending, Fault, MUST_FINISH_UP_TO, Outcome, Patience, Scope, Solution, Stopped,
};

/// Batches double between these sizes while they go quickly and well.
const BATCH_SIZES: Range<usize> = 32..4096;
const QUICK_BATCH: Duration = Duration::from_millis(50);

/// Each length opens with the row that has the longest way, and the one that has the most ways.
const PROBES: usize = 2;
const MOST_WAYS: usize = 1;

/// Where calls cannot be counted, a row is costly if it takes this long on each of a few tries.
const COSTLY_TIME: Duration = Duration::from_millis(20);
const TIMED_TRIES: usize = 3;

/// What crashes and hangs may cost in a stage before rows that invite them are skipped.
const ALLOWANCE: u32 = 2000;

/// A call that showed a fault.
pub(super) struct FaultyCall {
    pub fault: Fault,
    pub stage: Stage,
    pub case: &'static Case,
    pub outcome: Outcome,
    /// The calls that its process had made before, as places in `Record::asked`.
    pub history: Range<usize>,
}

/// What a sweep saw.
#[derive(Default)]
pub(super) struct Record {
    /// Every call in order, with its answer if it gave one.
    pub asked: Vec<(&'static Case, Option<Answer>)>,
    /// For each of those calls, the number or list that it returned.
    pub values: Vec<Option<Answer>>,
    pub faulty: Vec<FaultyCall>,
    pub ending: Ending,
    pub coverage: BTreeMap<(Stage, Band), Coverage>,
}

impl Record {
    /// The calls that gave an answer.
    pub fn answered(&self) -> impl Iterator<Item = (&'static Case, &Answer)> {
        (self.asked.iter()).filter_map(|(case, answer)| Some((*case, answer.as_ref()?)))
    }

    pub fn wrong_answers(&self) -> impl Iterator<Item = &FaultyCall> {
        (self.faulty.iter()).filter(|call| call.fault == Fault::WrongAnswer)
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
    /// For each probe, whether it has become costly. Once one has, rows with a cycle are left out:
    /// the rest are cheap for any search, and can still show a fault.
    costly: [bool; PROBES],
}

impl From<Stopped> for Ending {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl<'a> Sweep<'a> {
    pub fn run(solution: &'a mut dyn Solution, scope: &'a Scope, patience: Patience) -> Record {
        let mut sweep = Self {
            solution,
            scope,
            cases: Cases::of(&scope.exercise),
            patience,
            record: Record::default(),
            process_began: 0,
            batch: BATCH_SIZES.start,
            spent: 0,
            avoid: Vec::new(),
            costly: [false; PROBES],
        };
        match sweep.all_stages() {
            Err(Ending::Slow(len)) => sweep.slowed_at(len),
            Err(ending) => sweep.record.ending = ending,
            Ok(()) => {}
        }
        sweep.record
    }

    fn all_stages(&mut self) -> Result<(), Ending> {
        let examples = &Rated::all(&self.scope.exercise, &self.cases.examples);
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
        if !failed || self.scope.thorough {
            self.lengthen()?;
        }
        Ok(())
    }

    fn examples(&mut self, examples: &[Rated]) -> Result<(), Ending> {
        for example in examples {
            self.put(Stage::Examples, [example], Duration::MAX)?;
            // An example must not keep the short rows from showing the shortest witness.
            self.avoid.clear();
            self.spent = 0;
        }
        Ok(())
    }

    fn short_rows(&mut self) -> Result<(), Ending> {
        let (short, size) = (self.cases.rated_short(), self.cases.short_size);
        let (shorter, longest) = short.split_at(short.partition_point(|it| it.case.size() < size));
        self.put(Stage::Short, shorter, Duration::MAX)?;
        if self.is_costly_already(size) {
            self.costly[MOST_WAYS] = true;
            self.slowed_at(size);
        }
        if !self.put(Stage::Short, self.due(longest), self.scope.budget)? {
            self.slowed_at(size);
        }
        Ok(())
    }

    /// Whether the longest short rows are costly, as they are under a fixed limit on moves. Only a
    /// solution that answered their like one square shorter is counted: another may hang.
    fn is_costly_already(&mut self, size: usize) -> bool {
        let exercise = self.scope.exercise;
        let most_ways = |len| HardRows::new(exercise, len, 0).nth(MOST_WAYS);
        let shorter = most_ways(size - 1);
        (self.record.answered()).any(|(case, _)| Some(case) == shorter.as_ref())
            && most_ways(size).and_then(|case| self.solution.is_costly(&case)) == Some(true)
    }

    /// The cases that are not left out for their cost.
    fn due<'c>(&self, cases: &'c [Rated]) -> impl Iterator<Item = &'c Rated> + use<'c> {
        let is_costly = self.costly.contains(&true);
        (cases.iter()).filter(move |it| !(is_costly && it.hazards.contains(Hazards::CYCLE)))
    }

    fn slowed_at(&mut self, len: usize) {
        if self.record.ending == Ending::Finished {
            self.record.ending = Ending::Slow(len);
        }
    }

    fn lengthen(&mut self) -> Result<(), Ending> {
        let (exercise, until) = (&self.scope.exercise, self.scope.budget.mul_f32(1.25));
        // The longer rows are marked by themselves, so one of them must show the fault again.
        self.avoid.clear();
        for len in self.cases.short_size + 1..=self.cases.long_size.min(self.scope.longest) {
            let cases = self.cases.rated_long(len);
            let (probes, rest) = cases.split_at(if exercise.has_row() { PROBES } else { 0 });
            for (index, probe) in probes.iter().enumerate() {
                if !self.costly[index] && self.probe(probe)? {
                    self.costly[index] = true;
                    self.slowed_at(len);
                }
            }
            self.batch = self.batch.min(BATCH_SIZES.start * 4);
            if !self.put(Stage::Long, self.due(rest), until)? {
                return Err(Ending::Slow(len));
            }
            let groups = self.record.coverage.values();
            let failed = groups.filter(|group| group.stage == Stage::Long && !group.passed);
            if failed.count() >= if self.scope.thorough { 3 } else { 1 } {
                break;
            }
        }
        Ok(())
    }

    /// Puts a probe, and returns whether it is costly. It gets all the patience there is, since
    /// its cost can leap from one length to the next.
    fn probe(&mut self, probe: &Rated) -> Result<bool, Ending> {
        let (case, usual) = (probe.case, self.patience);
        if case.size() > MUST_FINISH_UP_TO {
            self.patience = Patience::Full;
        }
        let (began, before) = (self.solution.clock(), self.record.asked.len());
        self.put(Stage::Long, [probe], Duration::MAX)?;
        self.patience = usual;
        let mut took = self.solution.clock() - began;
        if !matches!(self.record.asked[before..], [(_, Some(_))]) {
            return Ok(false);
        }
        if let Some(costly) = self.solution.is_costly(case) {
            return Ok(costly);
        }
        // One pause of the machine or the garbage collector must not count.
        for _ in 1..TIMED_TRIES {
            if took > COSTLY_TIME {
                let began = self.solution.clock();
                self.put(Stage::Long, [probe], Duration::MAX)?;
                took = self.solution.clock() - began;
            }
        }
        Ok(took > COSTLY_TIME)
    }

    /// Runs the cases until the solution's clock passes `until`. Returns whether it got through.
    /// The record does not depend on where the batches end, since the clock decides that.
    fn put<'c>(
        &mut self,
        stage: Stage,
        cases: impl IntoIterator<Item = &'c Rated>,
        until: Duration,
    ) -> Result<bool, Ending> {
        let cases = Vec::from_iter(cases.into_iter().filter(|it| self.scope.admits(it.case)));
        let mut outcomes = Vec::new().into_iter();
        // How many hazards were avoided when the present batch was chosen.
        let mut known = 0;
        for (index, rated) in cases.iter().enumerate() {
            let hazards = rated.hazards;
            if outcomes.len() == 0 && !self.avoids(hazards, self.avoid.len()) {
                if self.solution.clock() > until {
                    return Ok(false);
                }
                known = self.avoid.len();
                outcomes = self.ask(&cases[index..])?.into_iter();
            }
            let outcome = (!self.avoids(hazards, known)).then(|| outcomes.next());
            if let Some(outcome) = outcome.flatten() {
                self.note(stage, rated, outcome)?;
            }
        }
        Ok(true)
    }

    /// Whether one of the first `known` reasons to skip a row holds.
    fn avoids(&self, hazards: Hazards, known: usize) -> bool {
        (self.avoid[..known].iter()).any(|&avoided| hazards.contains(avoided))
    }

    /// Asks for a batch of the first cases that are not skipped.
    fn ask(&mut self, cases: &[&Rated]) -> Result<Vec<Outcome>, Stopped> {
        let due = (cases.iter()).filter(|it| !self.avoids(it.hazards, self.avoid.len()));
        let batch = Vec::from_iter(due.map(|it| it.case).take(self.batch));
        let began = self.solution.clock();
        let outcomes = self.solution.ask(&batch, self.patience)?;
        let quick = outcomes.len() == batch.len() && self.solution.clock() - began < QUICK_BATCH;
        self.batch = if quick {
            BATCH_SIZES.end.min(self.batch * 2)
        } else {
            BATCH_SIZES.start.max(outcomes.len() / 2)
        };
        Ok(outcomes)
    }

    fn tally(&mut self, stage: Stage, rated: &Rated, is_right: bool) {
        let (exercise, &Rated { hazards, band, .. }) = (&self.scope.exercise, rated);
        let group = (self.record.coverage.entry((stage, band))).or_insert(Coverage {
            stage,
            band,
            passed: true,
            solvable: Tally::default(),
            unsolvable: Tally::default(),
        });
        group.passed &= is_right;
        let tally = match exercise.has_row() && !hazards.contains(Hazards::NO_WAY) {
            true => &mut group.solvable,
            false => &mut group.unsolvable,
        };
        tally.right += u32::from(is_right);
        tally.of += 1;
    }

    fn note(&mut self, stage: Stage, rated: &Rated, outcome: Outcome) -> Result<(), Ending> {
        let Rated { case, hazards, .. } = *rated;
        let history = self.process_began..self.record.asked.len();
        self.record.asked.push((case, outcome.answer().cloned()));
        self.record.values.push(match &outcome {
            Outcome::Returned(returned) => returned.value.clone(),
            _ => None,
        });
        if outcome.is_fatal() {
            self.process_began = self.record.asked.len();
        }
        // A batch may end with rows that its earlier ones gave reason to skip.
        if self.avoids(hazards, self.avoid.len()) {
            return Ok(());
        }
        let mut is_right = true;
        for fault in Fault::all_in(&self.scope.exercise, case, &outcome) {
            is_right &= !fault.spoils_answer();
            self.excuse(fault, case)?;
            self.charge(fault, &outcome, hazards);
            self.record.faulty.push(FaultyCall {
                fault,
                stage,
                case,
                outcome: outcome.clone(),
                history: history.clone(),
            });
        }
        self.tally(stage, rated, is_right);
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
            Fault::Crash(CrashKind::StackOverflow) => ALLOWANCE / 5,
            Fault::Crash(_) => 1,
            Fault::WrongAnswer | Fault::ChangedRow | Fault::NotBool => return,
        };
        if self.spent >= ALLOWANCE {
            let blamed = if fault.is_exhaustion() {
                hazards & (Hazards::CYCLE | Hazards::DEGENERATE)
            } else {
                // The finer the likeness, the more processes would die before all are skipped.
                hazards - Hazards::FINE
            };
            self.avoid.push(blamed);
        }
    }
}
