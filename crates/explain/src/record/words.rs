//! A mistake, and the calls round it, in words for a first-year student.

use super::calls::{Calls, RecordedCall};
use super::log::StandIn;
use super::mistake::{Fate, Kind, Mistake};

/// How a language spells false and true.
pub(crate) type Spelling = [&'static str; 2];

const WAYS: [&str; 2] = ["right", "left"];

/// How many calls a report shows, and how many of those come before the wrong one.
const CALLS_SHOWN: usize = 7;
const CALLS_BEFORE: usize = 4;

impl Calls<'_> {
    /// What happened at the wrong step, and what should have.
    pub fn describe(&self, mistake: &Mistake, spelling: Spelling) -> String {
        let call = &self.all[mistake.call];
        let said = answer(call, spelling).unwrap_or(spelling[0]);
        let (square, end) = (call.square, call.end.line);
        let at = (mistake.place).map_or(String::new(), |it| format!(" at line {}", it.line));
        let by_test = (mistake.culprit.and_then(|step| self.site_at(step)))
            .filter(|site| site.is_test() && site.place.line != end)
            .map_or(String::new(), |it| {
                format!(", after the test at line {}", it.place.line)
            });
        let on = match self.on_row(mistake.call) {
            Some(_) => format!("On square {square}"),
            None => format!("At position {square}, which is off the row,"),
        };
        match mistake.kind {
            Kind::IllegalMove(next) if self.is_first_of_a_wrapper(next) => format!(
                "The marker starts on square {square}, but your function began its search on square {}{at}.",
                self.all[next].square
            ),
            Kind::IllegalMove(next) => {
                let step = self
                    .on_row(mistake.call)
                    .map_or(0, |at| i64::from(self.case.row()[at]));
                let leads = match step {
                    0 => "nowhere".to_owned(),
                    _ => format!("to {} or {}", square + step, square - step),
                };
                let to = self.all[next].square;
                format!("{on} your function moved to {to}. A jump of {step} leads {leads}.")
            }
            Kind::OffRow => {
                format!("Position {square} is off the row, but nothing stopped your function{at}.")
            }
            Kind::FalseWin if call.result == Some(true) && call.stand_in.is_some() => format!(
                "{on} your function returned text at line {end}. Any text that is not empty counts as {}, whatever it says.",
                spelling[1]
            ),
            Kind::FalseWin if call.result == Some(true) => format!(
                "{on} your function returned {said} at line {end}{by_test}. That is not the goal, and no move had won."
            ),
            Kind::FalseWin => {
                format!("{on} your function decided{at} that it had won. That is not the goal.")
            }
            Kind::GoalMissed
                if mistake.place.is_some()
                    && (call.result.is_none() || !call.children.is_empty()) =>
            {
                format!(
                    "Your function reached the goal, square {square}, but the test{at} did not notice."
                )
            }
            Kind::GoalMissed => format!(
                "Your function reached the goal, square {square}, but returned {said} at line {end}{by_test}."
            ),
            Kind::WinLost(child, fate) => {
                let what = match fate {
                    Fate::Dropped => format!("Nothing uses the answer of the call{at}"),
                    Fate::Overwritten => format!("That answer was overwritten{at}"),
                    Fate::Outvoted => "That is enough to win, but it did not count".to_owned(),
                };
                format!(
                    "{on} your function {} and got {}. {what}, and it returned {said}.",
                    self.went(child),
                    answer(&self.all[child], spelling).unwrap_or(spelling[1])
                )
            }
            Kind::Untried(way, to) => {
                let tried = call.children.iter().take(2).map(|&child| {
                    match answer(&self.all[child], spelling) {
                        Some(result) => format!("{}, got {}, ", self.went(child), result),
                        None => format!("{}, ", self.went(child)),
                    }
                });
                let tried = String::from_iter(tried);
                let and = if tried.is_empty() { "" } else { "and " };
                format!(
                    "{on} your function {tried}{and}returned at line {end}{by_test}. It never tried {}, to square {to}, which wins.",
                    WAYS[way]
                )
            }
            Kind::Repeats(first, again) => {
                let round = self.stack(again).into_iter().filter(|&it| it >= first);
                let squares = Vec::from_iter(round.map(|it| self.all[it].square.to_string()));
                format!(
                    "Your function goes round the squares {} for ever. The call{at} closes the circle.",
                    squares.join(" -> ")
                )
            }
            Kind::Wrote(to, value) => {
                let value = value.map_or("something else".to_owned(), |it| it.to_string());
                match self.case.row().get(to) {
                    Some(was) => format!(
                        "{on} your function wrote {value} into square {to}{at}, and returned at line {end} without putting the {was} back."
                    ),
                    None => format!("{on} your function changed the row's length{at}."),
                }
            }
            Kind::NotBool if mistake.place.is_none() => {
                format!("{on} your function ran off its end, and so returned None.")
            }
            Kind::NotBool => format!("{on} your function returned {said}{at}."),
            Kind::Crashed => format!("{on} your function crashed."),
            Kind::Printed => format!("The first wrong character was printed{at}."),
        }
    }

    pub fn is_first_of_a_wrapper(&self, call: usize) -> bool {
        let routine = self.run.frames[self.all[0].frame].routine;
        self.all[0].children == [call] && !self.search.squares.contains_key(&routine)
    }

    /// The move that a call is, as in "went right".
    fn went(&self, call: usize) -> String {
        match self.way(call) {
            Some(way) => format!("went {}", WAYS[way]),
            None => format!("made a call for square {}", self.all[call].square),
        }
    }

    /// A question that leads to the fix without being it.
    pub fn hint(&self, mistake: &Mistake) -> Option<&'static str> {
        let by_test = mistake
            .culprit
            .and_then(|it| self.site_at(it))
            .is_some_and(|it| it.is_test());
        Some(match mistake.kind {
            Kind::FalseWin if self.all[mistake.call].stand_in.is_some() => {
                "A word in quotes is text, and no truth value. What should that line hand back?"
            }
            Kind::IllegalMove(_) => {
                "Work out that move by hand. What does each variable, and the square itself, hold then?"
            }
            Kind::OffRow => {
                "A jump can leave the row on either side. Which positions does your function refuse?"
            }
            Kind::FalseWin => {
                "Work out that line by hand for this square. When, exactly, has the marker won?"
            }
            Kind::GoalMissed => "Which test should have held on the goal, and did it get its turn?",
            Kind::WinLost(_, Fate::Outvoted) => {
                "How many of the two moves have to win? Follow that answer by hand, up to the return."
            }
            Kind::Untried(..) if by_test => {
                "What is that test meant to stop? Work it out by hand for this square."
            }
            Kind::Untried(..) => {
                "Each square offers two moves. What has to happen for the second to be made?"
            }
            _ => return None,
        })
    }

    /// One call: how the marker came there and, if it returned, what it said.
    pub(crate) fn arrival(&self, call: usize) -> String {
        let square = self.all[call].square;
        let place = match self.on_row(call) {
            Some(_) => format!("square {square}"),
            None => format!("{square}, off the row"),
        };
        match (self.way(call), self.all[call].parent) {
            (Some(way), _) => format!("{} to {place}", WAYS[way]),
            (None, Some(_)) if self.ways(call) == [true; 2] => format!("either way to {place}"),
            (None, Some(_)) if !self.hands_on(call) => format!("on to {place}"),
            (None, Some(_)) if !self.is_wrapped() => {
                let routine = self.run.frames[self.all[call].frame].routine;
                format!(
                    "into {}, still on {place}",
                    self.search.code.routines[routine].name
                )
            }
            (None, _) => format!("start on {place}"),
        }
    }

    /// The calls from `from` on, at most `most` of them, indented by depth.
    pub(crate) fn tree(
        &self,
        from: usize,
        most: usize,
        wrong: Option<usize>,
        spelling: Spelling,
    ) -> Vec<String> {
        let shown = Vec::from_iter(self.shown().filter(|&(at, ..)| at >= from));
        let least = shown.iter().take(most).map(|&(_, depth, _)| depth).min();
        let line = |&(at, depth, call): &(usize, usize, &RecordedCall)| {
            let indent = "  ".repeat(depth - least.unwrap_or(0));
            let mark = if wrong == Some(at) {
                "   <- goes wrong here"
            } else {
                ""
            };
            format!(
                "{indent}{}: {}{mark}",
                self.arrival(at),
                ending(call, spelling)
            )
        };
        let earlier = self.shown().count() - shown.len();
        let before = (earlier > 0).then(|| format!("... after {earlier} earlier"));
        let after = (shown.len() > most).then(|| "... and so on".to_owned());
        before
            .into_iter()
            .chain(shown.iter().take(most).map(line))
            .chain(after)
            .collect()
    }

    /// A few of the calls round a mistake. `None` where there is only one, or it has no square.
    pub fn excerpt(&self, mistake: &Mistake, spelling: Spelling) -> Option<String> {
        let count = self.shown().count();
        let from = match count > CALLS_SHOWN {
            true => mistake.call.saturating_sub(CALLS_BEFORE),
            false => 0,
        };
        let lines = self.tree(from, CALLS_SHOWN, Some(mistake.call), spelling);
        (count > 1 && self.has_squares()).then(|| lines.join("\n"))
    }
}

/// What a call returned, if that says whether its square wins.
fn answer(call: &RecordedCall, spelling: Spelling) -> Option<&'static str> {
    call.result.map(|result| match call.stand_in {
        Some(StandIn::None) => "None",
        Some(StandIn::Text) => "text",
        None => spelling[usize::from(result)],
    })
}

pub(crate) fn ending(call: &RecordedCall, spelling: Spelling) -> String {
    match (call.returned, answer(call, spelling)) {
        (false, _) => format!("does not return from line {}", call.end.line),
        (true, None) => format!("returns at line {}", call.end.line),
        (true, Some(answer)) => format!("returns {answer} at line {}", call.end.line),
    }
}
