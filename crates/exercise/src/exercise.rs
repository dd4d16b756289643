//! What an exercise asks, and the built-in ones.

use crate::{AnswerType, Board, Edges, Goal, Kata, Rule};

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
    /// Whether solutions come from an online judge, which supplies the usual imports.
    pub from_online_judge: bool,
    name: &'static str,
    /// The rules whose breach fails a solution.
    pub rules: &'static [Rule],
    /// The rules that the handout does not set, but whose breach is worth a note.
    pub advice: &'static [Rule],
    pub(crate) example_rows: &'static [&'static [i32]],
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
            from_online_judge: false,
            name: "Solvable",
            rules: &[Rule::Recursive],
            advice: &[Rule::Unchanged, Rule::ReturnsBool],
            example_rows: &[&[3, 6, 4, 1, 3, 4, 2, 5, 3, 0], &[3, 1, 2, 3, 0]],
        };
        match self {
            Self::Solvable => solvable,
            Self::Jump => Exercise {
                parameters: &[Parameter::Row, Parameter::Start],
                name: "jump",
                advice: &[Rule::ReturnsBool],
                example_rows: &[&[3, 2, 3, 1, 6, 2, 5, 1, 0], &[3, 2, 1, 3, 0]],
                ..solvable
            },
            Self::RowPuzzle => Exercise {
                inner_zeros: true,
                parameters: &[Parameter::Row],
                name: "row_puzzle",
                rules: &Rule::ALL,
                advice: &[],
                example_rows: &[&[2, 0, 5, 3, 1, 3, 1, 4, 0], &[1, 3, 2, 1, 3, 4, 0]],
                ..solvable
            },
            Self::AnyZero => Exercise {
                goal: Goal::AnyZero,
                inner_zeros: true,
                parameters: &[Parameter::Row, Parameter::Start],
                from_online_judge: true,
                name: "canReach",
                rules: &[],
                advice: &[],
                ..solvable
            },
            Self::Squares => Exercise {
                answer: AnswerType::Squares,
                parameters: &[Parameter::N],
                name: "writeSquares",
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

    /// Whether it is the puzzle that the handouts set.
    pub fn is_stock(&self) -> bool {
        self.has_stock_board() && self.answer == AnswerType::Solvable
    }

    /// The name of the function that the student writes.
    pub fn function_name(&self) -> &'static str {
        match self.answer {
            AnswerType::Solvable | AnswerType::Squares => self.name,
            AnswerType::FewestMoves => "fewestMoves",
            AnswerType::Path => "findPath",
            AnswerType::CountPaths => "countPaths",
        }
    }

    /// The names of its parameters, in order.
    pub fn parameter_names(&self) -> Vec<&'static str> {
        let name = |parameter: &Parameter| match (parameter, self.kata) {
            (Parameter::Start, _) => "start",
            (Parameter::Row, Kata::RowPuzzle) => "row",
            (Parameter::Row, Kata::AnyZero) => "array",
            (Parameter::Row, _) => "squares",
            (Parameter::N, _) => "n",
        };
        self.parameters.iter().map(name).collect()
    }

    /// That function with its parameters, in no particular language.
    pub fn signature(&self) -> String {
        let parameters = self.parameter_names().join(", ");
        format!("{}({parameters})", self.function_name())
    }

    /// A row, with this exercise's rules for moving on it.
    pub fn board<'a>(&self, row: &'a [i32]) -> Board<'a> {
        let Self { goal, edges, .. } = *self;
        Board { row, goal, edges }
    }
}
