//! A run laid out for watching: every line that ran, with the call that it ran in.

use serde::Serialize;

use super::calls::{Calls, RecordedCall};
use super::code::Place;
use super::log::Event;
use super::mistake::{Kind, Mistake};
use super::words::{Spelling, ending};

/// Of a run that never ends, this many calls are shown after the wrong one.
const CALLS_AFTER: usize = 8;

/// A solution's own calls on one row.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Playback {
    /// The squares.
    pub row: Vec<i32>,
    /// Where the marker begins.
    pub start: usize,
    /// The squares that win.
    pub goals: Vec<usize>,
    /// The calls, in the order in which they began.
    pub calls: Vec<PlayedCall>,
    /// All that happened, in order.
    pub events: Vec<Moment>,
    /// The first wrong step.
    pub wrong: Option<WrongStep>,
    /// The calls as indented text.
    #[serde(skip)]
    pub tree: Vec<String>,
    /// The submission's files. Those in which nothing ran have no lines.
    pub sources: Vec<SourceText>,
    /// Whether the solution did all that it should on this row.
    pub is_right: bool,
    /// How the run ended, in a sentence.
    pub summary: String,
}

/// One file of a submission.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SourceText {
    /// The student's name for it.
    pub name: String,
    /// Its text.
    pub lines: Vec<String>,
}

/// One call in a playback.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlayedCall {
    /// Its function's name.
    pub name: String,
    /// Where it stands, which may be off the row.
    pub position: i64,
    /// The call that made it.
    pub parent: Option<usize>,
    /// What it returned, if that says whether its square wins.
    pub result: Option<bool>,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Moment {
    /// `enter`, `line`, `write` or `return`.
    pub what: &'static str,
    /// The call that it happened in.
    pub call: usize,
    /// The line that was running.
    pub place: Place,
    /// The square that was written to, and its new number if it is one.
    pub write: Option<(usize, Option<i64>)>,
    /// It, in words.
    pub caption: String,
}

/// Where a playback goes wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WrongStep {
    /// The event at which it shows.
    pub event: usize,
    /// The call that takes it.
    pub call: usize,
    /// The line to look at.
    pub place: Option<Place>,
    /// What happened, and what should have.
    pub text: String,
    /// The move that should have been made: from where, and to where.
    pub instead: Option<(i64, usize)>,
}

impl Calls<'_> {
    /// The run, with the moment of its mistake if it has one.
    pub fn playback(&self, mistake: Option<&Mistake>, spelling: Spelling) -> Playback {
        let (code, board) = (self.search.code, self.board());
        let is_too_deep = |it: &RecordedCall| !it.returned && it.depth > 2 * self.case.size() + 1;
        let has_overflowed = self.all.iter().any(is_too_deep);
        let last = mistake
            .filter(|_| self.run.is_cut || has_overflowed)
            .map(|it| it.call + CALLS_AFTER);
        let count = self.all.len().min(last.map_or(usize::MAX, |last| last + 1));
        let calls = self.all[..count].iter().map(|call| PlayedCall {
            name: code.routines[self.run.frames[call.frame].routine]
                .name
                .clone(),
            position: call.square,
            parent: call.parent,
            result: call.result,
        });
        let mut playback = Playback {
            row: self.case.row().to_vec(),
            start: self.case.start(),
            goals: (0..self.case.size())
                .filter(|&at| board.is_goal(at))
                .collect(),
            calls: calls.collect(),
            tree: self.tree(0, count, mistake.map(|it| it.call), spelling),
            ..Playback::default()
        };
        let steps =
            (0..self.run.steps.len()).filter_map(|at| Some((at, self.moment(at, spelling)?)));
        for (at, moment) in steps.take_while(|(_, moment)| moment.call < count) {
            let repeats = |last: &Moment| {
                (last.what, last.call, last.place) == ("line", moment.call, moment.place)
            };
            if moment.what != "line" || !playback.events.last().is_some_and(repeats) {
                playback.events.push(moment);
            }
            if let Some(mistake) = mistake.filter(|it| it.moment >= at) {
                playback.wrong = Some(self.wrong_step(mistake, playback.events.len() - 1));
            }
        }
        playback
    }

    fn wrong_step(&self, mistake: &Mistake, event: usize) -> WrongStep {
        WrongStep {
            event,
            call: mistake.call,
            place: mistake.place,
            text: String::new(),
            instead: match mistake.kind {
                Kind::Untried(_, to) => Some((self.all[mistake.call].square, to)),
                _ => None,
            },
        }
    }

    fn moment(&self, at: usize, spelling: Spelling) -> Option<Moment> {
        let step = self.run.steps[at];
        let call = self.owners[step.frame]?;
        let it = &self.all[call];
        let routine = &self.search.code.routines[self.run.frames[step.frame].routine];
        let (mut place, mut write) = (self.place_at(at).unwrap_or(routine.place), None);
        let (what, caption) = match step.event {
            Event::Entered if step.frame == it.frame => ("enter", self.arrival(call)),
            Event::Left if step.frame == it.frame && it.returned => {
                place = it.end;
                (
                    "return",
                    format!("the call for {} {}", it.square, ending(it, spelling)),
                )
            }
            Event::Ran => (
                "line",
                format!("the call for {} runs line {}", it.square, place.line),
            ),
            Event::Wrote(square, value) => {
                write = Some((square, value));
                (
                    "write",
                    format!("line {} writes to square {square}", place.line),
                )
            }
            Event::Entered | Event::Left | Event::Tested | Event::Printed(_) => return None,
        };
        Some(Moment {
            what,
            call,
            place,
            write,
            caption,
        })
    }
}
