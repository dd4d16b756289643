//! The handouts' recursion, recorded call by call.

mod solution;
mod text;

pub use solution::solution_lines;

use rowpuzzle_exercise::{Answer, AnswerType, Board, Case, Exercise};
use serde::Serialize;

/// The most calls in a trace. A square makes two, so any row of up to 500 squares fits.
const MAX_CALLS: usize = 1000;

/// What the Jump handout writes over a visited square.
const MARK: i32 = -1;

/// The move that led to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Move {
    from: i64,
    step: i64,
    /// `right` or `left`.
    direction: &'static str,
}

/// The first four begin a call, and all but `Marks` end one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Happening {
    OffTheRow,
    Visited,
    Goal,
    Marks,
    DeadEnd,
    LeadsToGoal,
}

/// One thing that a call does. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Event {
    what: Happening,
    position: i64,
    /// `None` in the first call.
    by: Option<Move>,
    depth: usize,
}

/// A whole search. It prints as a line an event, indented by depth.
pub struct Trace<'a> {
    pub(crate) case: &'a Case,
    exercise: Exercise,
    pub(crate) events: Vec<Event>,
    visited: Vec<bool>,
    calls: usize,
}

impl<'a> Trace<'a> {
    /// Runs the search: right before left, and visited squares stay marked.
    ///
    /// # Errors
    /// If it takes too many calls to show.
    pub fn record(exercise: &Exercise, case: &'a Case) -> Result<Self, String> {
        let mut trace = Self {
            case,
            exercise: *exercise,
            events: Vec::new(),
            visited: vec![false; case.size()],
            calls: 0,
        };
        trace.call(case.start() as i64, None, 0)?;
        Ok(trace)
    }

    pub(crate) fn board(&self) -> Board<'a> {
        self.exercise.board(self.case.row())
    }

    /// What the first call returned.
    pub fn is_solvable(&self) -> bool {
        self.events.iter().any(|it| it.what == Happening::Goal)
    }

    /// The answer, and how many calls it took.
    pub fn summary(&self) -> String {
        let answer = match self.is_solvable() {
            true => "Solvable",
            false => "Not solvable",
        };
        let plural = if self.calls == 1 { "" } else { "s" };
        let asked = match self.exercise.expected(self.case) {
            Answer::Number(ways) if self.exercise.answer == AnswerType::CountPaths => {
                format!(" The number of ways is {ways}.")
            }
            Answer::Number(moves) => format!(" The fewest moves: {moves}."),
            Answer::List(path) => format!(" A right answer is {path:?}."),
            Answer::Truth(_) | Answer::Text(_) => String::new(),
        };
        format!("{answer}, after {} call{plural}.{asked}", self.calls)
    }

    fn call(&mut self, position: i64, by: Option<Move>, depth: usize) -> Result<bool, String> {
        use Happening::{DeadEnd, Goal, LeadsToGoal, Marks, OffTheRow, Visited};
        self.calls += 1;
        if self.calls > MAX_CALLS {
            return Err(format!(
                "this trace is too long to show: the limit is {MAX_CALLS} calls; try a shorter \
                 row, or `rowpuzzle solve` for the answer alone"
            ));
        }
        let board = self.board();
        let landing = board.land(position);
        let position = landing.map_or(position, |square| square as i64);
        let event = |what| Event {
            what,
            position,
            by,
            depth,
        };
        let found = match landing {
            None => OffTheRow,
            Some(square) if board.is_goal(square) => Goal,
            Some(square) if self.visited[square] => Visited,
            Some(_) => Marks,
        };
        self.events.push(event(found));
        if found != Marks {
            return Ok(found == Goal);
        }
        self.visited[position as usize] = true;
        let step = i64::from(board.row[position as usize]);
        let going = |direction| Move {
            from: position,
            step,
            direction,
        };
        let won = self.call(position + step, Some(going("right")), depth + 1)?
            || self.call(position - step, Some(going("left")), depth + 1)?;
        let ending = if won { LeadsToGoal } else { DeadEnd };
        self.events.push(event(ending));
        Ok(won)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rowpuzzle::Puzzle;
    use rowpuzzle_exercise::Kata;

    #[test]
    fn answers_as_the_engine_does_and_marks_what_is_reachable() {
        for number in 0..6i32.pow(4) {
            let row = [number % 6, number / 6 % 6, number / 36 % 6, number / 216, 0];
            for start in 0..row.len() {
                let puzzle = Puzzle::new(start, &row).unwrap();
                let case = Case::new(start, row.into());
                let trace = Trace::record(&Kata::Solvable.exercise(), &case).unwrap();
                assert_eq!(trace.is_solvable(), puzzle.is_solvable(), "{puzzle}");
                if !trace.is_solvable() {
                    let marks = trace.events.iter().filter(|e| e.what == Happening::Marks);
                    let mut marked: Vec<_> = marks.map(|event| event.position as usize).collect();
                    marked.sort();
                    assert_eq!(marked, puzzle.reachable(), "{puzzle}");
                }
            }
        }
    }
}
