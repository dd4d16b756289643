//! What the calls that the student's own program made say about each argument.

use rowpuzzle_exercise::Case;

use super::call::Argument::{self, Empty, Flags, Number, Numbers, Truth};
use super::call::Container;
use super::guesses::Choices;
use super::usage::{Layout, Usage};
use crate::syntax::FunctionId;

/// Memory that was never set holds values outside this range.
const DELIBERATE: std::ops::RangeInclusive<i32> = -100_000..=100_000;

/// A call that the program made: each argument's type, as a letter of `worker/protocol.rs`, and
/// its numbers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeenCall {
    pub function: FunctionId,
    values: Vec<(u8, Vec<i32>)>,
}

impl SeenCall {
    pub fn decode(numbers: &[i64]) -> Option<Self> {
        let (&function, mut rest) = numbers.split_first()?;
        let mut values = Vec::new();
        while let [letter, count, after @ ..] = rest {
            let (own, after) = after.split_at_checked(usize::try_from(*count).ok()?)?;
            values.push((
                *letter as u8,
                own.iter()
                    .map(|&it| it.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
                    .collect(),
            ));
            rest = after;
        }
        Some(Self {
            function: function.try_into().ok()?,
            values,
        })
    }

    fn numbers(&self, index: Option<usize>, letter: u8) -> Option<&[i32]> {
        let (seen, numbers) = self.values.get(index?)?;
        (*seen == letter).then_some(numbers)
    }
}

/// The calls to one function that held a puzzle, each with that puzzle.
pub(super) struct Observation<'a> {
    usage: Usage<'a>,
    layout: Layout,
    calls: Vec<(&'a SeenCall, Case)>,
}

impl<'a> Observation<'a> {
    pub fn new(usage: Usage<'a>, layout: Layout, seen: &'a [SeenCall]) -> Option<Self> {
        let (params, files) = (&usage.function().params, &usage.graph.outline.files);
        let written = || {
            files
                .iter()
                .flat_map(|file| &file.literals.rows)
                .map(|(_, row)| row.as_slice())
        };
        let case = |call: &'a SeenCall| {
            let row = match layout.row {
                None => written().rev().max_by_key(|row| row.len())?,
                // All the memory behind a pointer is sent.
                Some(at) if params[at].lacks_length => {
                    let all = call.numbers(layout.row, b'l')?;
                    let spelt = written()
                        .filter(|row| all.starts_with(row))
                        .max_by_key(|row| row.len());
                    spelt.or_else(|| all.split_inclusive(|&value| value == 0).next())?
                }
                Some(_) => call.numbers(layout.row, b'l')?,
            };
            let start = call.numbers(layout.start, b'n').and_then(<[i32]>::first);
            let start = usize::try_from(*start.unwrap_or(&0))
                .ok()
                .filter(|&start| start < row.len())?;
            let is_row = matches!(row, [_, .., 0])
                && row
                    .iter()
                    .all(|value| (0..*DELIBERATE.end()).contains(value));
            is_row.then(|| (call, Case::new(start, row.to_vec())))
        };
        let own = seen
            .iter()
            .filter(|call| call.function == usage.id && call.values.len() == params.len());
        let calls: Vec<_> = own.filter_map(case).collect();
        (!calls.is_empty()).then_some(Self {
            usage,
            layout,
            calls,
        })
    }

    /// The row of the first call.
    pub fn example(&self) -> &[i32] {
        self.calls[0].1.row()
    }

    pub fn count(&self) -> usize {
        self.calls.len()
    }

    pub fn starts_at(&self, square: usize) -> bool {
        self.calls.iter().all(|(_, case)| case.start() == square)
    }

    /// Whether each container besides the row held one value throughout, and so cannot have told
    /// the start from other squares.
    pub fn is_uniform(&self) -> bool {
        let values = self
            .calls
            .iter()
            .flat_map(|(call, _)| call.values.iter().enumerate());
        let mut others = values.filter(|&(index, (letter, _))| {
            Some(index) != self.layout.row && !b"nt".contains(letter)
        });
        others.all(|(_, (letter, numbers))| {
            *letter != b'?'
                && numbers.len() != 1
                && numbers.iter().all(|number| *number == numbers[0])
        })
    }

    /// Whether an array had room beyond the row's length.
    pub fn has_room(&self, index: usize) -> bool {
        (self.calls.iter()).any(|(call, case)| call.values[index].1.len() > case.size())
    }

    /// The arguments that give what was passed in every call, those among `guesses` first. With
    /// none, only the program can supply it.
    pub fn choices(&self, index: usize, guesses: &[Argument]) -> Choices {
        let (letter, numbers) = &self.calls[0].0.values[index];
        let is_placed = [self.layout.row, self.layout.start].contains(&Some(index));
        let mut all = match (letter, numbers.first()) {
            _ if is_placed => return guesses.to_vec(),
            (_, Some(value)) if !DELIBERATE.contains(value) => return guesses.to_vec(),
            (b'n', Some(&value)) => vec![
                Argument::Length,
                Argument::Last,
                Argument::Step,
                Number(value),
            ],
            (b't', Some(&value)) => vec![Truth(value != 0)],
            (b'l', Some(&value)) => vec![Argument::RowCopy, Numbers(value)],
            (b'f', Some(&value)) => vec![Flags(value != 0)],
            (b'l' | b'f', None) => vec![Empty(Container::List)],
            (b's', None) => vec![Empty(Container::Set)],
            (b'd', None) => vec![Empty(Container::Dict)],
            (b'u', None) => vec![Empty(Container::Tuple)],
            (b'x', None) => vec![Argument::Text],
            (b'z', None) => vec![Argument::Null],
            (b'-', None) => vec![Argument::Default],
            _ => Vec::from_iter(
                guesses
                    .iter()
                    .copied()
                    .filter(|&one| one == Argument::Output),
            ),
        };
        let has_room = self.usage.function().params[index].lacks_length;
        all.retain(|argument| {
            self.calls.iter().all(|(call, case)| {
                let (made, (seen, passed)) = (argument.numbers(case), &call.values[index]);
                seen == letter && (*passed == made || has_room && passed.starts_with(&made))
            })
        });
        // A larger number that is not spelt out, or that fits the row, may follow the row.
        let texts = self.usage.passed_outside(index);
        let is_fixed = all.len() == 1 && texts.iter().all(|(text, _)| text.parse::<i32>().is_ok());
        all.retain(|argument| is_fixed || !matches!(argument, Number(2..)));
        all.retain(|argument| *argument != Argument::Step || guesses.contains(argument));
        all.sort_by_key(|argument| {
            guesses
                .iter()
                .position(|guess| guess == argument)
                .unwrap_or(guesses.len())
        });
        all
    }
}
