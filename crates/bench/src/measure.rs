//! Timing contenders in turns on the same rows, and comparing their answers.

use std::time::Duration;

use cpu_time::ProcessTime;

use crate::families::Family;

const MIN_ROUNDS: u32 = 5;
const MAX_ROUNDS: u32 = 50;
/// A contender sits out once it has had this much time, unless it is the engine or the best peer.
const PATIENCE: Duration = Duration::from_millis(300);
/// The recursive peer overflows even the benchmark's large stack on longer rows.
const MAX_RECURSIVE_LEN: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Engine,
    HandWritten,
    /// Hand-written too, but with a call for each move.
    Recursive,
    /// Gives no answer.
    ReadOnly,
    Other,
}

/// `None` stands for a row that was refused.
type Answer = Option<bool>;
type SolveAll = Box<dyn Fn(&[&[i32]], &mut [Answer])>;

pub struct Contender {
    name: &'static str,
    role: Role,
    solve_all: SolveAll,
}

impl Contender {
    pub fn new(name: &'static str, role: Role, solve: impl Fn(&[i32]) -> Answer + 'static) -> Self {
        let solve_all = Box::new(move |rows: &[&[i32]], answers: &mut [Answer]| {
            for (answer, row) in answers.iter_mut().zip(rows) {
                *answer = solve(row);
            }
        });
        Self {
            name,
            role,
            solve_all,
        }
    }
}

struct Timing<'a> {
    of: &'a Contender,
    fastest: Duration,
    total: Duration,
}

/// Each contender's fastest round on one family.
pub struct Timings<'a> {
    timings: Vec<Timing<'a>>,
    rows: usize,
}

impl<'a> Timings<'a> {
    /// Fails with a message if two contenders differ on a row.
    pub fn measure(family: &Family, contenders: &'a [Contender]) -> Result<Self, String> {
        let (squares, places) = family.rows();
        let rows: Vec<_> = places.into_iter().map(|place| &squares[place]).collect();
        let can_recurse = *family.lengths.end() <= MAX_RECURSIVE_LEN;
        let can_run = |of: &&Contender| can_recurse || of.role != Role::Recursive;
        let untimed = |of| Timing {
            of,
            fastest: Duration::MAX,
            total: Duration::ZERO,
        };
        let mut this = Self {
            timings: contenders.iter().filter(can_run).map(untimed).collect(),
            rows: rows.len(),
        };
        let (mut answers, mut expected) = (vec![None; rows.len()], None);
        for round in 0..MAX_ROUNDS {
            for timing in this.due(round) {
                let began = ProcessTime::now();
                (timing.of.solve_all)(&rows, &mut answers);
                let elapsed = began.elapsed();
                timing.fastest = timing.fastest.min(elapsed);
                timing.total += elapsed;
                let name = timing.of.name;
                let (first, expected) = expected.get_or_insert_with(|| (name, answers.clone()));
                if timing.of.role != Role::ReadOnly && answers != *expected {
                    return Err(format!("{}: {name} and {first} differ", family.name));
                }
            }
        }
        Ok(this)
    }

    /// Who runs in this round. The engine and the best peer always run, or stop, together.
    fn due(&mut self, round: u32) -> impl Iterator<Item = &mut Timing<'a>> {
        let best = self.best_peer();
        let goes_on = round < MIN_ROUNDS || self.timing(best).total < PATIENCE;
        self.timings.iter_mut().filter(move |timing| {
            let is_rival = timing.of.role == Role::Engine || timing.of.name == best;
            goes_on && (is_rival || timing.total < PATIENCE)
        })
    }

    fn timing(&self, name: &str) -> &Timing<'a> {
        let timing = self.timings.iter().find(|timing| timing.of.name == name);
        timing.expect("this contender runs on every family")
    }

    pub fn best_peer(&self) -> &'static str {
        let is_peer = |it: &&Timing| matches!(it.of.role, Role::HandWritten | Role::Recursive);
        let peers = self.timings.iter().filter(is_peer);
        let best = peers.min_by_key(|timing| timing.fastest);
        best.expect("the peers are loaded").of.name
    }

    pub fn nanoseconds_a_row(&self, name: &str) -> f64 {
        self.timing(name).fastest.as_nanos() as f64 / self.rows as f64
    }

    /// How many times as fast as `theirs` the contender `ours` is.
    pub fn speed_up(&self, ours: &str, theirs: &str) -> f64 {
        self.nanoseconds_a_row(theirs) / self.nanoseconds_a_row(ours)
    }
}
