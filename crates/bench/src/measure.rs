//! Timing contenders in turns on the same rows, and comparing their answers.

use std::time::Duration;

use cpu_time::ProcessTime;

use crate::families::{Family, Rows};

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
type SolveAll = Box<dyn Fn(&Rows, &mut [Answer])>;

pub struct Contender {
    name: &'static str,
    role: Role,
    solve_all: SolveAll,
}

impl Contender {
    pub fn new(name: &'static str, role: Role, solve: impl Fn(&[i32]) -> Answer + 'static) -> Self {
        let solve_all = move |rows: &Rows, answers: &mut [Answer]| {
            answers
                .iter_mut()
                .zip(rows.iter())
                .for_each(|(answer, row)| *answer = solve(row));
        };
        Self {
            name,
            role,
            solve_all: Box::new(solve_all),
        }
    }
}

struct Timing<'a> {
    contender: &'a Contender,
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
        let rows = family.rows();
        let can_run = |contender: &&Contender| {
            contender.role != Role::Recursive || *family.lengths.end() <= MAX_RECURSIVE_LEN
        };
        let untimed = |contender| Timing {
            contender,
            fastest: Duration::MAX,
            total: Duration::ZERO,
        };
        let mut this = Self {
            timings: contenders.iter().filter(can_run).map(untimed).collect(),
            rows: rows.iter().len(),
        };
        let mut answers = vec![None; this.rows];
        let mut expected = None;
        for round in 0..MAX_ROUNDS {
            for timing in this.due(round) {
                let Contender {
                    name,
                    role,
                    solve_all,
                } = timing.contender;
                let began = ProcessTime::now();
                solve_all(&rows, &mut answers);
                let elapsed = began.elapsed();
                timing.fastest = timing.fastest.min(elapsed);
                timing.total += elapsed;
                if *role != Role::ReadOnly {
                    let (first, expected) = expected.get_or_insert_with(|| (name, answers.clone()));
                    if let Some(row) = (0..answers.len()).find(|&row| answers[row] != expected[row])
                    {
                        return Err(format!(
                            "{}: {name} and {first} differ on row {row}",
                            family.name
                        ));
                    }
                }
            }
        }
        Ok(this)
    }

    /// Who runs in this round. The engine and the best peer always run, or stop, together.
    fn due(&mut self, round: u32) -> impl Iterator<Item = &mut Timing<'a>> {
        let best = self.best_peer_timing();
        let (best, goes_on) = (
            best.contender.name,
            round < MIN_ROUNDS || best.total < PATIENCE,
        );
        self.timings.iter_mut().filter(move |timing| {
            let is_rival = timing.contender.role == Role::Engine || timing.contender.name == best;
            goes_on && (is_rival || timing.total < PATIENCE)
        })
    }

    fn best_peer_timing(&self) -> &Timing<'a> {
        let is_peer =
            |timing: &&Timing| matches!(timing.contender.role, Role::HandWritten | Role::Recursive);
        self.timings
            .iter()
            .filter(is_peer)
            .min_by_key(|timing| timing.fastest)
            .expect("the peers are loaded")
    }

    pub fn best_peer(&self) -> &'static str {
        self.best_peer_timing().contender.name
    }

    pub fn nanoseconds_a_row(&self, name: &str) -> f64 {
        let timing = self
            .timings
            .iter()
            .find(|timing| timing.contender.name == name);
        timing
            .expect("this contender runs on every family")
            .fastest
            .as_nanos() as f64
            / self.rows as f64
    }

    /// How many times as fast as `name` the engine is.
    pub fn speed_up(&self, name: &str) -> f64 {
        self.nanoseconds_a_row(name) / self.nanoseconds_a_row("engine")
    }
}
