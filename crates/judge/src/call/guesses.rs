//! What may be meant for each parameter, going by its type and by how it is used.

use rowpuzzle_program::Shape;

use crate::function::{Layout, Usage};
use Guess::{Dict, Flags, Last, Length, List, Number, Numbers, RowCopy, Set, Truth, Tuple};

/// What a parameter may stand for. `arguments.rs` spells it in the student's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Row,
    Start,
    /// The number under the marker.
    Step,
    /// The number of squares, or the `n` of `squares`.
    Length,
    /// The position of the last square.
    Last,
    Number(i32),
    Truth(bool),
    /// A second copy of the row, to note visits in.
    RowCopy,
    /// This number, once for each square.
    Numbers(i32),
    /// This truth value, once for each square.
    Flags(bool),
    /// An empty container. Where the parameter has a type, that type is made.
    List,
    Set,
    Dict,
    Tuple,
    /// Empty text, such as the path so far.
    Text,
    /// The standard output.
    Output,
    Null,
    /// Nothing: the parameter has a default.
    Default,
}

impl Guess {
    /// Whether no handout mentions it. C needs a length.
    pub fn is_extra(self) -> bool {
        !matches!(self, Self::Row | Self::Start | Length | Self::Default)
    }

    pub fn is_container(self) -> bool {
        matches!(
            self,
            RowCopy | Numbers(_) | Flags(_) | List | Set | Dict | Tuple
        )
    }
}

/// The arguments that may be meant for one parameter, likeliest first.
pub(crate) type Choices = Vec<Guess>;

/// Every way of taking one from each, likeliest first, up to a number that is quick to try.
pub(super) fn combinations(choices: &[Choices]) -> Vec<Vec<Guess>> {
    const MOST: usize = 5;
    let mut all = vec![(0, Vec::new())];
    for choices in choices {
        all = Vec::from_iter(all.iter().flat_map(|(rank, list)| {
            let each = choices.iter().enumerate();
            each.map(move |(place, &one)| (rank + place, [list.as_slice(), &[one]].concat()))
        }));
        all.sort_by_key(|&(rank, _)| rank);
        all.truncate(MOST);
    }
    all.into_iter().map(|(_, list)| list).collect()
}

impl Usage<'_> {
    /// The choices for each parameter. Those for one that only its program can supply are empty.
    pub fn guesses(self, layout: Layout) -> Vec<Choices> {
        let choices = |index| match Some(index) {
            place if place == layout.row => vec![Guess::Row],
            place if place == layout.start => vec![Guess::Start],
            _ => self.extra(index, layout),
        };
        (0..self.function().params.len()).map(choices).collect()
    }

    fn extra(self, index: usize, layout: Layout) -> Choices {
        let param = &self.function().params[index];
        let mut methods = self.function().body.methods_on(&param.name);
        let is = |fact| self.is(&param.name, fact);
        let is_number = || is(|it| &it.counted) || is(|it| &it.bounds) || is(|it| &it.steps);
        let number = || self.number(index, layout);
        match param.shape {
            _ if param.default.is_some() => vec![Guess::Default],
            Shape::Unknown if self.is_container(&param.name) => match methods.next() {
                Some("add" | "discard" | "union") => vec![Set],
                Some("append" | "extend" | "insert") => vec![List],
                _ => vec![Flags(false), Dict, Set, Tuple, List],
            },
            Shape::Unknown if is_number() => number(),
            Shape::Unknown => [vec![List, Set, Tuple, Guess::Text], number()].concat(),
            Shape::Number => number(),
            Shape::Bool => vec![Truth(false), Truth(true)],
            Shape::Flags => vec![Flags(false), Flags(true)],
            Shape::Numbers if param.is_array => vec![Numbers(0), RowCopy, Numbers(-1)],
            Shape::Numbers if methods.any(|name| ["add", "push_back"].contains(&name)) => {
                vec![List]
            }
            Shape::Numbers => vec![Numbers(0), List, RowCopy, Numbers(-1)],
            Shape::Collection => vec![Set],
            Shape::Context => vec![Guess::Null],
            Shape::Text => vec![Guess::Text],
            Shape::Stream => vec![Guess::Output],
            Shape::Nothing | Shape::Other => Vec::new(),
        }
    }

    fn number(self, index: usize, layout: Layout) -> Choices {
        let params = &self.function().params;
        let (name, inside) = (&params[index].name, self.passed_inside(index));
        let start = layout.start.map(|at| &*params[at].name);
        match inside.first() {
            Some(text) if text.ends_with(']') || self.is(name, |body| &body.steps) => {
                vec![Guess::Step, Number(0)]
            }
            // The square that the marker came from.
            Some(&text) if Some(text) == start => vec![Number(-1), Number(0)],
            // Moves that are left.
            Some(text) if *text == format!("{name}-1") => vec![Length, Last, Number(0)],
            Some(_) => vec![Number(0), Number(1), Length, Number(-1), Guess::Step],
            None if self.is(name, |body| &body.bounds) => self.bound(name),
            None => [self.bound(name), vec![Number(0), Number(1), Guess::Step]].concat(),
        }
    }

    /// Whether a number that does not change is the row's length or its last position.
    pub fn bound(self, name: &str) -> Choices {
        let is = |fact| self.is(name, fact);
        match (is(|body| &body.lengths), is(|body| &body.goals)) {
            (true, false) => vec![Length],
            (false, true) => vec![Last, Length],
            _ => vec![Length, Last],
        }
    }
}
