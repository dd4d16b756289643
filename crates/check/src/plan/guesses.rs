//! What may be meant for each parameter, going by how it is used and by the calls that can be read.

use super::call::Argument::{self, Empty, Flags, Last, Length, Number, Numbers, RowCopy, Truth};
use super::call::Container::{Dict, List, Set, Tuple};
use super::names;
use super::usage::{Layout, Usage};
use crate::syntax::Shape;

/// The arguments that may be meant for one parameter, likeliest first.
pub(super) type Choices = Vec<Argument>;

/// Every way of taking one from each, likeliest first, up to a number that is quick to try.
pub(super) fn combinations(choices: &[Choices]) -> Vec<Vec<Argument>> {
    const MOST: usize = 16;
    let all = choices
        .iter()
        .fold(vec![(0, Vec::new())], |lists, choices| {
            let mut longer = Vec::from_iter(lists.iter().flat_map(|(rank, list)| {
                let each = choices.iter().enumerate();
                each.map(move |(place, &one)| (rank + place, [list.as_slice(), &[one]].concat()))
            }));
            longer.sort_by_key(|&(rank, _)| rank);
            longer.truncate(MOST);
            longer
        });
    all.into_iter().map(|(_, list)| list).collect()
}

impl Usage<'_> {
    /// The choices for each parameter. Those for one that only its program can supply are empty.
    pub fn guesses(self, layout: Layout) -> Vec<Choices> {
        let choices = |index| match Some(index) {
            place if place == layout.row => vec![Argument::Row],
            place if place == layout.start => vec![Argument::Start],
            _ => {
                let mut choices = self.extra(index, layout);
                choices.retain(|&one| self.may_be_passed(index, one));
                choices
            }
        };
        (0..self.function().params.len()).map(choices).collect()
    }

    /// Whether no call outside the recursion spells out another kind of container.
    fn may_be_passed(self, index: usize, argument: Argument) -> bool {
        let is_untyped = self.function().params[index].shape == Shape::Unknown;
        let mut texts = self.spellings(index).into_iter().flatten();
        !is_untyped
            || argument == Argument::Default
            || texts.all(|text| match text.chars().next() {
                Some('[') => matches!(argument.type_name(), "numbers" | "flags"),
                Some('{') => matches!(argument, Empty(Dict | Set)),
                _ => true,
            })
    }

    /// For each of those calls, what it passes and, for a variable, what that was set to.
    fn spellings(&self, index: usize) -> Vec<Vec<&str>> {
        let spellings = |(text, caller)| {
            let copies = self.graph.function(caller).body.copies.iter();
            let value = copies.filter(move |(to, _)| to == text).take(1);
            Vec::from_iter(
                [text]
                    .into_iter()
                    .chain(value.map(|(_, from)| from.as_str())),
            )
        };
        self.passed_outside(index)
            .into_iter()
            .map(spellings)
            .collect()
    }

    fn extra(self, index: usize, layout: Layout) -> Choices {
        let param = &self.function().params[index];
        let mut methods = self.function().body.methods_on(&param.name);
        let is_number = |fact| self.is(&param.name, fact);
        match param.shape {
            _ if param.default.is_some() => vec![Argument::Default],
            Shape::Unknown if self.is_container(&param.name) => match methods.next() {
                Some("add" | "discard" | "union") => vec![Empty(Set)],
                Some("append" | "extend" | "insert") => vec![Empty(List)],
                _ => vec![
                    Flags(false),
                    Empty(Dict),
                    Empty(Set),
                    Empty(List),
                    Empty(Tuple),
                    Flags(true),
                    RowCopy,
                ],
            },
            Shape::Unknown
                if is_number(|body| &body.counted)
                    || is_number(|body| &body.bounds)
                    || is_number(|body| &body.steps) =>
            {
                self.number(index, layout)
            }
            Shape::Unknown => [
                vec![Empty(List), Empty(Set), Empty(Tuple), Argument::Text],
                self.number(index, layout),
            ]
            .concat(),
            Shape::Number => self.number(index, layout),
            Shape::Bool => vec![Truth(false), Truth(true)],
            Shape::Flags => vec![Flags(false), Flags(true)],
            Shape::Numbers if param.is_array => vec![Numbers(0), RowCopy, Numbers(-1)],
            Shape::Numbers if methods.any(|name| ["add", "push_back"].contains(&name)) => {
                vec![Empty(List)]
            }
            Shape::Numbers => vec![Numbers(0), Empty(List), RowCopy, Numbers(-1)],
            Shape::Collection => vec![Empty(Set)],
            Shape::Context => vec![Argument::Null],
            Shape::Text => vec![Argument::Text],
            Shape::Stream => vec![Argument::Output],
            Shape::Nothing | Shape::Other => Vec::new(),
        }
    }

    fn number(self, index: usize, layout: Layout) -> Choices {
        let params = &self.function().params;
        let (name, inside) = (&params[index].name, self.passed_inside(index));
        let is_start = |text: &&str| {
            layout
                .start
                .is_some_and(|start| params[start].name == *text)
        };
        match inside.first() {
            Some(_) if self.is(name, |body| &body.steps) => vec![Argument::Step, Number(0)],
            // The square that the marker came from.
            Some(text) if is_start(text) => vec![Number(-1), Number(0)],
            // Moves that are left.
            Some(text) if *text == format!("{name}-1") => vec![Length, Last, Number(0)],
            Some(_) => vec![Number(0), Number(1), Length, Number(-1), Argument::Step],
            None if self.is(name, |body| &body.bounds) => self.bound(name),
            None => [self.bound(name), vec![Number(0), Number(1), Argument::Step]].concat(),
        }
    }

    /// Whether a number that does not change is the row's length or its last position.
    pub fn bound(self, name: &str) -> Choices {
        match (
            self.is(name, |body| &body.lengths),
            self.is(name, |body| &body.goals),
        ) {
            (true, false) => vec![Length],
            (false, true) => vec![Last, Length],
            _ if names::is_last(name) => vec![Last, Length],
            _ => vec![Length, Last],
        }
    }

    /// The argument that all the calls outside the recursion spell out for a number or a truth value.
    pub fn read(self, index: usize) -> Option<Argument> {
        let is_fixed = self.passed_inside(index).is_empty();
        let meaning = |(spellings, (_, caller)): (Vec<&str>, (_, usize))| {
            let body = &self.graph.function(caller).body;
            let is_length = |text: &str| {
                let measures = text.starts_with("len(")
                    || [".length", "size()", "length()"]
                        .iter()
                        .any(|it| text.ends_with(it));
                let divides = text.contains("sizeof") && text.contains('/');
                (measures && !text.contains(['*', '/']) || divides) && !text.contains(['+', '-'])
                    || body.lengths.contains(text)
            };
            spellings.into_iter().find_map(|text| {
                match (text.to_lowercase().parse(), text.parse()) {
                    (Ok(truth), _) => Some(Truth(truth)),
                    (_, Ok(number @ ..=1)) if !is_fixed => Some(Number(number)),
                    _ if text.strip_suffix("-1").is_some_and(is_length) => Some(Last),
                    _ => is_length(text).then_some(Length),
                }
            })
        };
        let shape = self.function().params[index].shape;
        let mut meanings = self
            .spellings(index)
            .into_iter()
            .zip(self.passed_outside(index))
            .map(meaning);
        let first = meanings.next()??;
        (matches!(shape, Shape::Number | Shape::Bool | Shape::Unknown)
            && meanings.all(|other| other == Some(first)))
        .then_some(first)
    }
}
