//! Telling from a solution's runs which function searches, and which parameter is its square.

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_exercise::{AnswerType, Case, Exercise};

use super::code::{Code, Invocation, SiteKind, Value};
use super::log::{Run, StandIn};

/// The shape of a solution's search.
#[derive(Debug)]
pub struct Search<'a> {
    /// The solution.
    pub code: &'a Code,
    pub(crate) exercise: Exercise,
    /// Each routine whose calls stand on a square, with the parameter that says which.
    pub(crate) squares: BTreeMap<usize, usize>,
    /// Those routines, and the others that lead to them.
    pub(crate) leading: BTreeSet<usize>,
    /// Whether what those routines return says if the square wins.
    pub(crate) has_results: bool,
}

/// What speaks for a parameter being the square.
#[derive(Default)]
struct Signs {
    /// The calls that are the first of their routine, and those of them that hold the start or are
    /// one move from it.
    firsts: usize,
    starts: usize,
    on_start: usize,
    /// The calls under another of their routine, and those of them that are one move from it.
    nested: usize,
    moves: usize,
    varies: bool,
    calls_itself: bool,
}

impl<'a> Search<'a> {
    /// The more runs, the surer it is.
    pub fn of(code: &'a Code, exercise: Exercise, runs: &[(&Case, &Run)]) -> Self {
        let mut search = Self {
            code,
            exercise,
            squares: squares(code, exercise, runs),
            leading: BTreeSet::new(),
            has_results: false,
        };
        for (_, run) in runs {
            for (at, frame) in run.frames.iter().enumerate() {
                if search.squares.contains_key(&frame.routine) {
                    let chain = run.chain(at).take(HELPERS_BETWEEN);
                    search
                        .leading
                        .extend(chain.map(|at| run.frames[at].routine));
                }
            }
        }
        let recursing = (0..code.routines.len()).filter(|&at| code.routines[at].may_recurse);
        search.leading.extend(recursing);
        search.has_results = search.returns_answers(runs);
        search
    }

    /// Whether a call as written goes on with the search.
    pub(crate) fn searches(&self, call: &Invocation) -> bool {
        self.leading
            .iter()
            .any(|&at| call.is_of(&self.code.routines[at]))
    }

    /// A helper may return a count, the opposite of the answer, or nothing at all.
    fn returns_answers(&self, runs: &[(&Case, &Run)]) -> bool {
        let returns_value = self.code.sites.iter().any(|site| {
            self.squares.contains_key(&site.routine)
                && site.kind == SiteKind::Return
                && site.value != Value::Nothing
        });
        let agrees = |(_, run): &(&Case, &Run)| {
            let Some(root) = run.root().map(|root| &run.frames[root]) else {
                return true;
            };
            let standing = (run.frames.iter()).filter(|it| self.squares.contains_key(&it.routine));
            // A wrapper may compare the text that it gets, and not take it for true.
            let is_compared = (standing.clone().next())
                .is_some_and(|it| it.stand_in == Some(StandIn::Text) && it.value != root.value);
            let values = Vec::from_iter(standing.filter_map(|frame| frame.value));
            self.squares.contains_key(&root.routine)
                || !is_compared
                    && values.iter().all(|value| (0..=1).contains(value))
                    && (values.is_empty() || root.value.unwrap_or(0) == 0 || values.contains(&1))
        };
        self.exercise.answer == AnswerType::Solvable && returns_value && runs.iter().all(agrees)
    }
}

/// How many frames may lie between one square's call and the next's.
const HELPERS_BETWEEN: usize = 16;

impl Run {
    /// The call that the worker made. Its set-up may have made others before.
    pub(crate) fn root(&self) -> Option<usize> {
        self.frames.iter().rposition(|it| it.parent.is_none())
    }
}

fn signs(exercise: Exercise, runs: &[(&Case, &Run)]) -> BTreeMap<(usize, usize), Signs> {
    let mut all: BTreeMap<_, Signs> = BTreeMap::new();
    for (case, run) in runs {
        let board = exercise.board(case.row());
        let is_move = |from: i64, to: i64| {
            let step = board.land(from).map(|at| i64::from(board.row[at]));
            step.is_some_and(|step| {
                let lands = |end| end == to || board.land(end).is_some_and(|at| at as i64 == to);
                step != 0 && (lands(from + step) || lands(from - step))
            })
        };
        let start = case.start() as i64;
        for (at, frame) in run.frames.iter().enumerate() {
            let mut above = run.chain(at).skip(1).take(HELPERS_BETWEEN);
            let outer = above.find(|&it| run.frames[it].routine == frame.routine);
            for (param, value) in frame.arguments.iter().enumerate() {
                let Some(value) = *value else { continue };
                let signs = all.entry((frame.routine, param)).or_default();
                let Some(outer) = outer else {
                    signs.firsts += 1;
                    signs.starts += usize::from(value == start || is_move(start, value));
                    signs.on_start += usize::from(value == start);
                    continue;
                };
                let before = run.frames[outer].arguments.get(param).copied().flatten();
                signs.nested += 1;
                signs.moves += usize::from(before.is_some_and(|from| is_move(from, value)));
                signs.varies |= before != Some(value);
                signs.calls_itself |= frame.parent == Some(outer);
            }
        }
    }
    all
}

/// The likeliest parameter of a recursive routine, and those of any twin that also calls itself.
fn squares(code: &Code, exercise: Exercise, runs: &[(&Case, &Run)]) -> BTreeMap<usize, usize> {
    if !exercise.has_row() {
        return BTreeMap::new();
    }
    let share = |part: usize, whole: usize| 100 * part / whole.max(1);
    let mut ranked = Vec::new();
    for ((routine, param), signs) in signs(exercise, runs) {
        let written = &code.routines[routine];
        let is_index = (written.params.get(param)).is_some_and(|it| written.indices.contains(it));
        let (starts, moves) = (
            share(signs.starts, signs.firsts),
            share(signs.moves, signs.nested),
        );
        let fits = match signs.nested {
            0 => written.may_recurse && starts == 100,
            _ => signs.varies && moves >= 40 || is_index && starts >= 50,
        };
        if fits {
            let score = 2 * moves
                + starts
                + share(signs.on_start, signs.firsts)
                + 100 * usize::from(is_index);
            let is_twin = signs.calls_itself && moves == 100;
            ranked.push(((signs.nested > 0, score), routine, param, is_twin));
        }
    }
    ranked.sort_by_key(|&(rank, ..)| std::cmp::Reverse(rank));
    let mut squares = BTreeMap::new();
    for (_, routine, param, is_twin) in ranked {
        if squares.is_empty() || is_twin {
            squares.entry(routine).or_insert(param);
        }
    }
    squares
}
