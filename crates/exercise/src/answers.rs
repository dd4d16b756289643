//! The right answers, and whether a solution's answer is one.

use crate::{Answer, AnswerType, Case, Exercise};

/// Counting ways can take exponential time, so longer rows are refused.
pub const MOST_SQUARES_COUNTED: usize = 40;

impl AnswerType {
    /// Whether an answer of this type says that the marker can win.
    pub fn wins(self, answer: &Answer) -> Option<bool> {
        match answer {
            Answer::Truth(truth) => Some(*truth),
            Answer::Number(moves) if self == Self::FewestMoves => Some(*moves >= 0),
            Answer::Number(number) => Some(*number != 0),
            Answer::List(path) => Some(!path.is_empty()),
            Answer::Text(_) => None,
        }
    }
}

impl Exercise {
    /// Whether the marker can win.
    pub fn is_solvable(&self, case: &Case) -> bool {
        if self.has_stock_board()
            && let Ok(solvable) = rowpuzzle::solvable(case.start(), case.row())
        {
            return solvable;
        }
        self.has_row() && self.board(case.row()).search(case.start()).is_ok()
    }

    /// Checks that a row of `len` squares can be answered in good time.
    ///
    /// # Errors
    /// The limit, and what to do about it.
    pub fn check_length(&self, len: usize) -> Result<(), String> {
        if self.answer == AnswerType::CountPaths && len > MOST_SQUARES_COUNTED {
            return Err(format!(
                "a row of {len} squares is too long to count its ways, which can take exponential time: the limit is {MOST_SQUARES_COUNTED} squares"
            ));
        }
        Ok(())
    }

    /// A right answer. Only a path has others.
    pub fn expected(&self, case: &Case) -> Answer {
        let board = self.board(case.row());
        let path = || board.search(case.start()).unwrap_or_default();
        match self.answer {
            AnswerType::Solvable => Answer::Truth(self.is_solvable(case)),
            AnswerType::FewestMoves => Answer::Number(path().len() as i64 - 1),
            AnswerType::Path => Answer::List(path().iter().map(|&at| at as i64).collect()),
            AnswerType::CountPaths => {
                let mut count = 0;
                board.each_way(case.start(), &mut |_| count += 1);
                Answer::Number(count)
            }
            AnswerType::Squares => {
                let squares = rowpuzzle::squares(case.size() as i64);
                Answer::Text(squares.map(|text| text.to_string()).unwrap_or_default())
            }
        }
    }

    /// The first thing that is wrong with a returned path, if there is one and it is not legal.
    pub fn bad_step(&self, case: &Case, answer: &Answer) -> Option<String> {
        let (AnswerType::Path, Answer::List(path)) = (self.answer, answer) else {
            return None;
        };
        let (board, mut at) = (self.board(case.row()), case.start());
        let first = *path.first()?;
        if first != at as i64 {
            return Some(format!(
                "it begins on {first}, but the marker starts on square {at}"
            ));
        }
        for (step, &to) in (1..).zip(&path[1..]) {
            if !board.moves(at).iter().flatten().any(|&it| it as i64 == to) {
                let (value, choices) = (board.row[at], board.moves_in_words(at));
                return Some(format!(
                    "step {step}, from square {at} to {to}, is not a move: square {at} holds {value}, so {choices}"
                ));
            }
            at = to as usize;
        }
        (!board.is_goal(at)).then(|| format!("it ends on square {at}, which is not a goal"))
    }

    /// Whether `answer` is right.
    pub fn accepts(&self, case: &Case, answer: &Answer) -> bool {
        match (self.answer, answer) {
            (AnswerType::Path, Answer::List(path)) if !path.is_empty() => {
                self.bad_step(case, answer).is_none()
            }
            // Python counts with truth values: True + True is 2.
            (AnswerType::CountPaths, &Answer::Truth(truth)) => {
                self.expected(case) == Answer::Number(truth.into())
            }
            _ => *answer == self.expected(case),
        }
    }
}
