//! The handouts' recursion, recorded call by call.

mod solution;
mod text;

pub use solution::solution_lines;

use std::fmt;

use rowpuzzle_exercise::{Answer, AnswerType, Board, Case, Exercise};
use serde::Serialize;

/// The most calls in a trace. A square makes two, so any row of up to 500 squares fits.
pub const MAX_CALLS: usize = 1000;

/// What the Jump handout writes over a visited square.
const MARK: i32 = -1;

/// The search needs more than [`MAX_CALLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "this trace is too long to show: the limit is {MAX_CALLS} calls; try a shorter row, \
             or `rowpuzzle solve` for the answer alone"
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Direction {
    Right,
    Left,
}

/// The move that led to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Move {
    from: i64,
    step: i64,
    direction: Direction,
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
    pub(crate) board: Board<'a>,
    pub(crate) events: Vec<Event>,
    calls: usize,
    solvable: bool,
}

impl<'a> Trace<'a> {
    /// Runs the search: right before left, and visited squares stay marked.
    ///
    /// # Errors
    /// If it takes more than [`MAX_CALLS`].
    pub fn record(exercise: &Exercise, case: &'a Case) -> Result<Self, TooLong> {
        let mut trace = Self {
            case,
            exercise: *exercise,
            board: exercise.board(case.row()),
            events: Vec::new(),
            calls: 0,
            solvable: false,
        };
        let mut visited = vec![false; case.size()];
        trace.solvable = trace.call(&mut visited, case.start() as i64, None, 0)?;
        Ok(trace)
    }

    /// What the first call returned.
    pub fn is_solvable(&self) -> bool {
        self.solvable
    }

    /// The answer, and how many calls it took.
    pub fn summary(&self) -> String {
        let answer = if self.solvable {
            "Solvable"
        } else {
            "Not solvable"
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

    fn call(
        &mut self,
        visited: &mut [bool],
        position: i64,
        by: Option<Move>,
        depth: usize,
    ) -> Result<bool, TooLong> {
        self.calls += 1;
        if self.calls > MAX_CALLS {
            return Err(TooLong);
        }
        let landing = self.board.land(position);
        let position = landing.map_or(position, |square| square as i64);
        let event = |what| Event {
            what,
            position,
            by,
            depth,
        };
        let found = match landing {
            None => Happening::OffTheRow,
            Some(square) if self.board.is_goal(square) => Happening::Goal,
            Some(square) if visited[square] => Happening::Visited,
            Some(_) => Happening::Marks,
        };
        self.events.push(event(found));
        if found != Happening::Marks {
            return Ok(found == Happening::Goal);
        }
        visited[position as usize] = true;
        let step = i64::from(self.board.row[position as usize]);
        let from = position;
        let going = |direction| {
            Some(Move {
                from,
                step,
                direction,
            })
        };
        let won = self.call(visited, from + step, going(Direction::Right), depth + 1)?
            || self.call(visited, from - step, going(Direction::Left), depth + 1)?;
        self.events.push(event(if won {
            Happening::LeadsToGoal
        } else {
            Happening::DeadEnd
        }));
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
