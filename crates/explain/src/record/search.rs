//! Telling from a solution's runs which function searches, and which parameter is its square.

use std::collections::BTreeMap;

use rowpuzzle_exercise::{AnswerType, Board, Case, Exercise};

use super::code::{Code, SiteKind, Value};
use super::log::{Frame, Run, StandIn};

/// The shape of a solution's search.
#[derive(Debug)]
pub(crate) struct Search<'a> {
    pub code: &'a Code,
    pub exercise: Exercise,
    /// Each routine whose calls stand on a square, with the parameter that says which.
    pub squares: BTreeMap<usize, usize>,
    /// The sites that go on with the search, and whether each was seen to move right, and left.
    pub moves: BTreeMap<usize, [bool; 2]>,
    /// Whether what those routines return says if the square wins.
    pub has_results: bool,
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
        let squares = squares(code, exercise, runs);
        let leading = (code.routines.iter().enumerate())
            .filter(|(at, it)| it.may_recurse || squares.contains_key(at));
        let names = Vec::from_iter(leading.map(|(_, it)| &it.name));
        let is_written = |&site: &usize| names.iter().any(|it| code.sites[site].names(it));
        let written = (0..code.sites.len()).filter(is_written);
        let mut moves = BTreeMap::from_iter(written.map(|site| (site, [false; 2])));
        let square = |frame: &Frame| *frame.arguments.get(*squares.get(&frame.routine)?)?;
        for (case, run) in runs {
            for (frame, site) in run.frames.iter().filter_map(|it| Some((it, it.from?))) {
                let Some(to) = square(frame) else { continue };
                let from = frame.parent.and_then(|it| square(&run.frames[it]));
                let now = from.map_or([false; 2], |it| ways(exercise.board(case.row()), it, to));
                let seen = moves.entry(site).or_default();
                *seen = [0, 1].map(|way| seen[way] || now[way] && !now[1 - way]);
            }
        }
        let mut search = Self {
            code,
            exercise,
            squares,
            moves,
            has_results: false,
        };
        search.has_results = search.returns_answers(runs);
        search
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

/// Whether the move from one position to another is the one to the right, and whether to the left.
pub(super) fn ways(board: Board<'_>, from: i64, to: i64) -> [bool; 2] {
    let step = board.land(from).map(|at| i64::from(board.row[at]));
    let lands = |end| end == to || board.land(end).is_some_and(|it| Some(it) == board.land(to));
    [1, -1].map(|sign| step.is_some_and(|step| lands(from + sign * step)))
}

fn signs(exercise: Exercise, runs: &[(&Case, &Run)]) -> BTreeMap<(usize, usize), Signs> {
    let mut all: BTreeMap<_, Signs> = BTreeMap::new();
    for (case, run) in runs {
        let board = exercise.board(case.row());
        let is_move = |from, to| from != to && ways(board, from, to).contains(&true);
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
        let mut sites = code.sites.iter().filter(|it| it.routine == routine);
        let is_in = |text: &str, it| {
            [
                format!("[{it}]"),
                format!(".at({it})"),
                format!(".get({it})"),
            ]
            .iter()
            .any(|index| text.contains(index))
        };
        let is_index =
            (written.params.get(param)).is_some_and(|name| sites.any(|it| is_in(&it.text, name)));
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
