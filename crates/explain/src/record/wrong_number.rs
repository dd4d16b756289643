//! The first call whose count of moves or ways does not follow from what its own calls returned.

use rowpuzzle_exercise::AnswerType;

use super::calls::Calls;
use super::code::{SiteKind, Value};
use super::log::{Event, StandIn};
use super::mistake::{Kind, Mistake};

impl Calls<'_> {
    /// That call, where the exercise asks for a number and the record shows one.
    pub(crate) fn wrong_number(&self) -> Option<Mistake> {
        let searching = Vec::from_iter((0..self.all.len()).filter(|&call| {
            let routine = self.run.frames[self.all[call].frame].routine;
            self.search.squares.contains_key(&routine)
        }));
        // A search that carries a count down, or whose wrapper converts, has a meaning of its own.
        let first = *searching.first()?;
        let others = |call: usize| {
            let frame = &self.run.frames[self.all[call].frame];
            let mut arguments = frame.arguments.clone();
            arguments.remove(self.search.squares[&frame.routine]);
            (frame.routine, arguments)
        };
        let has_numbers = |call| {
            others(call)
                .1
                .iter()
                .flatten()
                .any(|&it| it != self.case.size() as i64)
        };
        if self.number(first) != self.number(0)
            || searching
                .iter()
                .any(|&call| others(call) != others(first) || has_numbers(call))
        {
            return None;
        }
        let wrong = searching.into_iter().filter_map(|call| {
            let (got, due) = (self.number(call)?, self.due(call)?);
            (self.meaning(got) != due).then_some((call, got, due))
        });
        let (call, got, due) = wrong
            .min_by_key(|&(call, ..)| (self.run.frames[self.all[call].frame].steps.end, !call))?;
        Some(self.at_return(
            call,
            Kind::WrongNumber(got, due),
            self.source_of_result(call),
        ))
    }

    pub(crate) fn number(&self, call: usize) -> Option<i64> {
        let frame = &self.run.frames[self.all[call].frame];
        frame
            .value
            .filter(|_| frame.stand_in != Some(StandIn::Text))
    }

    /// Helpers often say "no way" with a huge number of moves.
    fn meaning(&self, number: i64) -> i64 {
        let is_moves = self.search.exercise.answer == AnswerType::FewestMoves;
        if is_moves && !(0..=self.case.size() as i64).contains(&number) {
            -1
        } else {
            number
        }
    }

    /// What a call should return, if it is on a goal or has made both its moves.
    fn due(&self, call: usize) -> Option<i64> {
        let is_goal = self.board().is_goal(self.on_row(call)?);
        let children = self.all[call].children.iter();
        let got: Vec<i64> = children
            .map(|&child| Some(self.meaning(self.number(child)?)))
            .collect::<Option<_>>()?;
        match (self.search.exercise.answer, is_goal, &got[..]) {
            (AnswerType::FewestMoves, true, _) => Some(0),
            (AnswerType::CountPaths, true, _) => Some(1),
            (AnswerType::FewestMoves, false, [_, _]) => Some(
                got.iter()
                    .filter(|&&it| it >= 0)
                    .min()
                    .map_or(-1, |it| it + 1),
            ),
            (AnswerType::CountPaths, false, &[right, left]) => right.checked_add(left),
            _ => None,
        }
    }

    /// The step that works out what a call returns: its `return`, or what last set that variable.
    fn source_of_result(&self, call: usize) -> Option<usize> {
        let frame = self.all[call].frame;
        let (returned, site) = self.return_of(frame)?;
        let Value::Variable(name) = &site.value else {
            return Some(returned);
        };
        let last_set = self.run.own(frame).rev().find_map(|(at, step)| {
            let site = self.site(step.site?);
            let SiteKind::Assign(set) = &site.kind else {
                return None;
            };
            let computes =
                set.len() == 1 && site.value != Value::Call || site.calls.len() > set.len();
            (step.event == Event::Ran && set.iter().any(|(to, _)| to == name))
                .then_some((at, computes))
        });
        // A variable that only holds what one move returned is not where the mistake is.
        last_set.map(|(at, computes)| if computes { at } else { returned })
    }
}
