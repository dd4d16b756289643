//! The log that each language's recorder writes, and the run that it tells of.
//!
//! Each line of a recorder's is the byte 30, then a letter and whole numbers, between spaces. A
//! value that is no whole number or boolean is `-`. Between the lines is what the solution printed.
//!
//! | line | meaning |
//! |---|---|
//! | `b` | the worker begins a case |
//! | `e routine`, `x` | a routine is entered, or left |
//! | `a value` | its next argument |
//! | `r value` | what it returns |
//! | `r truth 1`, `r truth 2` | it returns Python's `None`, or text, which counts as that truth value |
//! | `s site` | a site begins to run |
//! | `t site` | a test has its outcome |
//! | `w square value` | the row has changed there |
//! | `l` | the limit is reached, and the case ends |
//!
//! The solution could write to the log too, so nothing in it is trusted to be in range or in order.

use std::ops::Range;

use super::code::Code;

/// One call of a routine.
#[derive(Debug, Default)]
pub(crate) struct Frame {
    pub routine: usize,
    pub parent: Option<usize>,
    /// The caller's site that made it.
    pub from: Option<usize>,
    pub arguments: Vec<Option<i64>>,
    /// What it returned, if that was a number or a boolean, or stands in for one.
    pub value: Option<i64>,
    pub stand_in: Option<StandIn>,
    pub is_left: bool,
    /// Its steps and those of the frames under it.
    pub steps: Range<usize>,
    /// The site that was running last.
    pub site: Option<usize>,
}

/// What Python takes for a truth value, although it is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StandIn {
    None,
    Text,
}

/// One thing that a frame did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub frame: usize,
    pub site: Option<usize>,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Entered,
    Ran,
    Tested,
    Wrote(usize, Option<i64>),
    /// It has now printed so many bytes.
    Printed(usize),
    Left,
}

/// What a solution did on one case.
#[derive(Debug, Default)]
pub(crate) struct Run {
    pub frames: Vec<Frame>,
    pub steps: Vec<Step>,
    /// What it printed.
    pub printed: String,
    /// Whether the recorder stopped it.
    pub is_cut: bool,
}

fn index(number: Option<i64>, len: usize) -> Option<usize> {
    usize::try_from(number?).ok().filter(|&index| index < len)
}

impl Run {
    /// The run that a log of one case tells of, if it began.
    pub fn read(log: &str, code: &Code) -> Option<Self> {
        let (mut run, mut open) = (Self::default(), None);
        let log = &log[log.find("\x1eb")?..];
        for (line, printed) in log.split('\x1e').filter_map(|it| it.split_once('\n')) {
            let mut fields = line.split(' ');
            let letter = fields.next().unwrap_or_default();
            // No solution's square is beyond 32 bits, and within them no sum overflows.
            let [first, second] =
                [(); 2].map(|()| fields.next()?.parse::<i32>().ok().map(i64::from));
            run.is_cut |= letter == "l";
            run.take_in(code, &mut open, letter, first, second);
            run.printed += printed;
            if let Some(frame) = open.filter(|_| !printed.is_empty()) {
                let (site, event) = (run.frames[frame].site, Event::Printed(run.printed.len()));
                run.steps.push(Step { frame, site, event });
            }
        }
        for frame in run.frames.iter_mut().filter(|frame| !frame.is_left) {
            frame.steps.end = run.steps.len();
        }
        Some(run)
    }

    /// Takes in one line, and says whether it was a step. `open` is the innermost frame in progress.
    fn take_in(
        &mut self,
        code: &Code,
        open: &mut Option<usize>,
        letter: &str,
        first: Option<i64>,
        second: Option<i64>,
    ) -> Option<()> {
        let now = self.steps.len();
        if letter == "e" {
            self.frames.push(Frame {
                routine: index(first, code.routines.len())?,
                parent: *open,
                from: open.and_then(|parent| self.frames[parent].site),
                steps: now..now,
                ..Frame::default()
            });
            *open = Some(self.frames.len() - 1);
        }
        let at = (*open)?;
        let frame = &mut self.frames[at];
        let named = index(first, code.sites.len());
        let (site, event) = match letter {
            "e" => (None, Event::Entered),
            "a" => {
                frame.arguments.push(first);
                return None;
            }
            "r" => {
                frame.value = first;
                frame.stand_in = match second {
                    Some(1) => Some(StandIn::None),
                    Some(2) => Some(StandIn::Text),
                    _ => None,
                };
                return None;
            }
            "s" => {
                frame.site = Some(named?);
                (named, Event::Ran)
            }
            "t" => {
                frame.site = code.sites[named?].within.or(named);
                (named, Event::Tested)
            }
            "w" => (frame.site, Event::Wrote(index(first, usize::MAX)?, second)),
            "x" => {
                (frame.is_left, frame.steps.end, *open) = (true, now + 1, frame.parent);
                (frame.site, Event::Left)
            }
            _ => return None,
        };
        self.steps.push(Step {
            frame: at,
            site,
            event,
        });
        Some(())
    }

    /// The sites that ran, latest first, from where it parts from another run.
    pub fn sites_back_from(&self, other: &Self) -> impl Iterator<Item = usize> {
        let pairs = self.steps.iter().zip(&other.steps);
        let same = pairs.take_while(|(a, b)| (a.site, a.event) == (b.site, b.event));
        let steps = self.steps[..same.count()].iter().rev();
        steps.filter_map(|it| it.site.filter(|_| it.event == Event::Ran))
    }

    /// A frame and those that it is under, innermost first.
    pub(crate) fn chain(&self, frame: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(frame), |&frame| self.frames[frame].parent)
    }

    /// The frame's own steps, each with its index.
    pub(crate) fn own(&self, frame: usize) -> impl DoubleEndedIterator<Item = (usize, Step)> {
        let all = self.frames[frame].steps.clone();
        all.map(|at| (at, self.steps[at]))
            .filter(move |(_, step)| step.frame == frame)
    }
}
