//! What an exercise asks, and its right answers.

use crate::{Answer, Board, Case, Edges, Goal, Kata, Rule};

/// What a solution is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnswerType {
    /// Whether the marker can win.
    Solvable,
    /// The least number of moves that wins, or -1.
    FewestMoves,
    /// The positions on any way from the start to a goal, or none.
    Path,
    /// How many sequences of moves win without visiting a square twice.
    CountPaths,
    /// The squares of 1 to n, printed.
    Squares,
}

/// What the handout's function takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parameter {
    /// Where the marker begins. Without it, that is square 0.
    Start,
    /// The squares.
    Row,
    /// A number.
    N,
}

/// All that a handout says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exercise {
    /// The built-in exercise that it is, or varies.
    pub kata: Kata,
    /// Which squares win.
    pub goal: Goal,
    /// What happens at the ends of the row.
    pub edges: Edges,
    /// What the function answers.
    pub answer: AnswerType,
    /// Whether a square other than the last may hold 0.
    pub inner_zeros: bool,
    /// What the function takes, in order.
    pub parameters: &'static [Parameter],
    /// The function that the student writes, in no particular language.
    pub signature: &'static str,
    /// The rules whose breach fails a solution.
    pub rules: &'static [Rule],
    /// The rules that the handout does not set, but whose breach is worth a note.
    pub advice: &'static [Rule],
    example_rows: &'static [&'static [i32]],
}

impl Kata {
    /// The exercise as its handout sets it.
    pub fn exercise(self) -> Exercise {
        let solvable = Exercise {
            kata: self,
            goal: Goal::Last,
            edges: Edges::Wall,
            answer: AnswerType::Solvable,
            inner_zeros: false,
            parameters: &[Parameter::Start, Parameter::Row],
            signature: "Solvable(start, squares)",
            rules: &[Rule::Recursive],
            advice: &[Rule::Unchanged, Rule::ReturnsBool],
            example_rows: &[&[3, 6, 4, 1, 3, 4, 2, 5, 3, 0], &[3, 1, 2, 3, 0]],
        };
        match self {
            Self::Solvable => solvable,
            Self::Jump => Exercise {
                parameters: &[Parameter::Row, Parameter::Start],
                signature: "jump(squares, start)",
                advice: &[Rule::ReturnsBool],
                example_rows: &[&[3, 2, 3, 1, 6, 2, 5, 1, 0], &[3, 2, 1, 3, 0]],
                ..solvable
            },
            Self::RowPuzzle => Exercise {
                inner_zeros: true,
                parameters: &[Parameter::Row],
                signature: "row_puzzle(row)",
                rules: &Rule::ALL,
                advice: &[],
                example_rows: &[&[2, 0, 5, 3, 1, 3, 1, 4, 0], &[1, 3, 2, 1, 3, 4, 0]],
                ..solvable
            },
            Self::Squares => Exercise {
                answer: AnswerType::Squares,
                parameters: &[Parameter::N],
                signature: "writeSquares(n)",
                advice: &[],
                ..solvable
            },
        }
    }
}

impl Exercise {
    /// Whether the marker may start on any square, rather than on square 0.
    pub fn any_start(&self) -> bool {
        self.parameters.contains(&Parameter::Start)
    }

    /// Whether it is played on a row.
    pub fn has_row(&self) -> bool {
        self.parameters.contains(&Parameter::Row)
    }

    /// Whether its moves and goal are those that the engine is tuned for.
    pub fn has_stock_board(&self) -> bool {
        self.has_row() && (self.goal, self.edges) == (Goal::Last, Edges::Wall)
    }

    /// The handout's examples.
    pub fn examples(&self) -> Vec<Case> {
        if !self.has_row() {
            return [1, 4, 7].map(|n| Case::Number { n }).into();
        }
        let rows = self.example_rows.iter();
        rows.map(|row| Case::new(0, row.to_vec())).collect()
    }

    /// A row, with this exercise's rules for moving on it.
    pub fn board<'a>(&self, row: &'a [i32]) -> Board<'a> {
        let Self { goal, edges, .. } = *self;
        Board { row, goal, edges }
    }

    /// Whether the marker can win.
    pub fn is_solvable(&self, case: &Case) -> bool {
        if self.has_stock_board() {
            return rowpuzzle::solvable(case.start(), case.row()) == Ok(true);
        }
        self.has_row() && self.board(case.row()).search(case.start()).is_ok()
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
                Answer::Number(board.count_paths(case.start(), &mut vec![false; case.size()]))
            }
            AnswerType::Squares => {
                let squares = rowpuzzle::squares(case.size() as i64);
                Answer::Text(squares.map(|text| text.to_string()).unwrap_or_default())
            }
        }
    }

    /// Whether `answer` is right.
    pub fn accepts(&self, case: &Case, answer: &Answer) -> bool {
        *answer == self.expected(case)
    }
}
