//! Putting cases to a built submission, in as many processes as it gets through.

pub(crate) mod protocol;
mod session;

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use rowpuzzle_compare::side_by_side::{Count, Missing};
use rowpuzzle_compare::{Crash, CrashKind, Outcome, Patience, Solution, Stopped};
use rowpuzzle_exercise::Case;
use rowpuzzle_program::Language;
use rowpuzzle_sandbox::{Launch, address_space_limit};

use crate::blame::bad_call;
use crate::build::{Build, Built};
use crate::job::Job;
use crate::obstacle::Obstacle;
use protocol::Line;
use session::{Bounds, Event, Session};

/// How long a submission may take to load.
const LOADING: Duration = Duration::from_secs(5);

/// How many processes that were killed from outside are replaced.
const MOST_KILLS: u32 = 2;

/// A counter sends no more counts for one call. Each gives it more time, so they must end.
const MOST_COUNTS: u32 = 64;

/// What the stub of a function that was left out throws.
pub(crate) const LEFT_OUT: &str = "rowpuzzle: this function was left out of the check";

/// A built solution that can be asked for answers.
pub struct Worker<'a> {
    job: &'a Job<'a>,
    built: &'a Built,
    launch: Launch,
    /// What a counter has said of the call in flight.
    count: Option<Count>,
    session: Option<Session>,
    /// A process that was started ahead, and may still be loading.
    ahead: Option<Session>,
    /// How many calls the present process has answered.
    calls: u32,
    clock: Duration,
    kills: u32,
    /// How each call is made, as `protocol.rs` has it.
    repeats: i32,
    /// How long the last batch that ended took, by the worker's clock.
    pub batch_time: Duration,
    /// Why no more can be asked.
    pub obstacle: Option<Obstacle>,
}

impl Solution for Worker<'_> {
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped> {
        while self.obstacle.is_none() {
            match self.replies(cases, patience) {
                Ok(outcomes) => return Ok(outcomes),
                Err(Obstacle::Killed(_)) if self.kills < MOST_KILLS => {
                    self.kills += 1;
                    self.restart();
                }
                Err(obstacle) => {
                    let no_room = self.job.check_room().err();
                    self.obstacle = Some(no_room.map_or(obstacle, Obstacle::from));
                }
            }
        }
        Err(Stopped)
    }

    fn restart(&mut self) -> bool {
        // Starting a JVM takes far longer than loading a submission into one.
        if self.job.program.language != Language::Java {
            (self.session, self.calls) = (None, 0);
        }
        self.repeats = 0;
        true
    }

    fn clock(&self) -> Duration {
        self.clock
    }
}

impl<'a> Worker<'a> {
    pub(crate) fn new(build: &'a Build<'a>, launch: Launch) -> Self {
        Self {
            job: &build.job,
            built: &build.built,
            launch,
            count: None,
            session: None,
            ahead: None,
            calls: 0,
            clock: Duration::ZERO,
            kills: 0,
            repeats: 1,
            batch_time: Duration::ZERO,
            obstacle: None,
        }
    }

    /// Starts its first process now, to load while other work goes on.
    pub fn start_ahead(&mut self) {
        self.ahead = self.start().ok();
    }

    /// How long so many calls on the case take, making their arguments included.
    pub fn time(&mut self, case: &Case, calls: u32) -> Result<Duration, Missing> {
        self.repeats = calls as i32;
        let outcomes = self.ask(&[case], Patience::Full);
        self.repeats = 1;
        match outcomes.as_deref() {
            Ok([Outcome::Returned(_)]) => Ok(self.batch_time),
            Ok([Outcome::Crash(_)]) => Err(Missing::Crashed),
            Ok([Outcome::Timeout]) => Err(Missing::TooSlow),
            _ => Err(Missing::NotRun),
        }
    }

    /// A counter's calls on the case, as far as it got, and how the call ended.
    pub fn count(&mut self, case: &Case, patience: Patience) -> Option<(Count, Outcome)> {
        self.count = None;
        let usual = std::mem::replace(&mut self.repeats, -1);
        let outcomes = self.ask(&[case], patience);
        self.repeats = usual;
        let outcome = outcomes.ok()?.pop()?;
        let mut count = self.count?;
        count.finished = outcome.answer().is_some();
        Some((count, outcome))
    }

    /// The processor time for one call.
    fn allowed(&self, case: &Case, patience: Patience) -> Duration {
        let whole = Duration::from_secs(self.job.limits.call_seconds.into());
        match (patience, case.row().len()) {
            (Patience::Full, ..=6) => whole / 2,
            (Patience::Full, _) => whole,
            (Patience::Brief, _) => whole / 10,
            // A new JVM needs some of this to load the submission.
            (Patience::Least, _) => (whole / 40).max(Duration::from_millis(100)),
        }
    }

    /// Replies to the first of the cases, at least one.
    fn replies(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Obstacle> {
        let mut session = match self.session.take() {
            Some(session) => session,
            None => self.load()?,
        };
        let began = session.spent();
        session.send(&protocol::encode(self.calls, self.repeats, cases))?;
        self.repeats = if self.repeats == 0 { 1 } else { self.repeats };
        let (mut replies, mut counts_left) = (Vec::new(), MOST_COUNTS);
        let last = loop {
            let current = cases.get(replies.len());
            let allowed = current.map_or(LOADING, |case| self.allowed(case, patience));
            match session.next(self.bounds(allowed))? {
                Event::Line(Line::Reply(call, reply))
                    if call.is_none_or(|call| call == self.calls) && current.is_some() =>
                {
                    self.calls += 1;
                    match self.in_students_terms(reply) {
                        Outcome::Crash(crash) if crash.kind == CrashKind::OutOfMemory => {
                            break Some(Outcome::Crash(crash));
                        }
                        Outcome::Crash(crash) if crash.summary.contains(LEFT_OUT) => {
                            return Err(Obstacle::MissingLibrary(
                                "a function that was left out".to_owned(),
                            ));
                        }
                        reply => replies.push(reply),
                    }
                }
                Event::Line(Line::End(took)) if !replies.is_empty() => {
                    self.batch_time = took;
                    break None;
                }
                Event::Line(Line::Count(count)) if counts_left > 0 => {
                    (self.count, counts_left) = (Some(count), counts_left - 1);
                }
                Event::Line(Line::TooManyCalls) if self.count.is_some() => {
                    break Some(Outcome::Timeout);
                }
                Event::Line(Line::BadCall(error)) => return Err(bad_call(&error)),
                Event::Line(Line::NotLoaded(error)) => return Err(Obstacle::Internal(error)),
                Event::Line(Line::MissingModule(name)) => {
                    return Err(Obstacle::MissingLibrary(name));
                }
                Event::Line(_) => return Err(Obstacle::Garbled),
                Event::Ended(status) => break Some(self.death(status, &session.output())),
                Event::Killed(status) => return Err(Obstacle::Killed(status.to_string())),
                Event::TooSlow => break Some(Outcome::Timeout),
                Event::TooLarge => break Some(self.too_large()),
            }
        };
        self.clock += session.spent().saturating_sub(began);
        let Some(mut last) = last else {
            self.session = Some(session);
            return Ok(replies);
        };
        let was_first = std::mem::take(&mut self.calls) <= 1 && replies.is_empty();
        drop(session);
        // A worker that cannot write its replies dies, or seems to hang.
        self.job.check_room()?;
        if let Outcome::Crash(crash) = &mut last {
            crash.fatal = true;
            // Memory that earlier calls never freed is no fault of this one: it gets a new process.
            if crash.kind == CrashKind::OutOfMemory && !was_first {
                return if replies.is_empty() {
                    self.replies(cases, patience)
                } else {
                    Ok(replies)
                };
            }
        }
        replies.push(last);
        replies.truncate(cases.len());
        Ok(replies)
    }

    fn bounds(&self, patience: Duration) -> Bounds {
        Bounds {
            patience,
            memory_bytes: self.job.memory_bytes(),
            deadline: self.job.deadline(),
        }
    }

    fn start(&self) -> io::Result<Session> {
        // What a solution prints may pass through a file, and a lost line would be a wrong answer.
        let mode = match self.job.exercise.has_row() {
            true => "truth",
            false => self.job.check_room().map(|()| "printed")?,
        };
        Session::start(&self.launch.clone().args([mode]))
    }

    fn load(&mut self) -> Result<Session, Obstacle> {
        let mut session = self.ahead.take().map_or_else(|| self.start(), Ok)?;
        Err(match session.next(self.bounds(LOADING))? {
            Event::Line(Line::Ready) => return Ok(session),
            Event::Line(Line::MissingModule(module)) => Obstacle::MissingLibrary(module),
            Event::Line(Line::BadCall(error)) => bad_call(&error),
            Event::Line(Line::NotLoaded(error)) => Obstacle::NotLoaded(error),
            Event::Line(_) => Obstacle::Garbled,
            Event::TooSlow => Obstacle::NotLoaded("it did not finish starting".to_owned()),
            Event::TooLarge => Obstacle::NotLoaded("it ran out of memory".to_owned()),
            Event::Killed(status) => Obstacle::Killed(status.to_string()),
            Event::Ended(_) if address_space_limit().is_some() => {
                Obstacle::Internal(protocol::capped(session.output().trim()))
            }
            Event::Ended(status) => {
                let output = session.output();
                let said = (self.built.post_mortem)(&output).map(|crash| crash.summary);
                let said = said.unwrap_or_else(|| protocol::capped(output.trim()));
                Obstacle::NotLoaded(format!("it ended with {status}. {said}").trim().to_owned())
            }
        })
    }

    fn too_large(&self) -> Outcome {
        let summary = format!("it used more than {} MB", self.job.memory_bytes() >> 20);
        Outcome::Crash(Box::new(Crash::new(CrashKind::OutOfMemory, summary)))
    }

    /// Any end of the process, with status 0 too, is the outcome of the call in flight.
    fn death(&self, status: ExitStatus, output: &str) -> Outcome {
        /// Windows reports a stack overflow, and each other fault, as a negative status.
        const STACK_OVERFLOW: i32 = 0xc000_00fd_u32 as i32;
        let (kind, summary) = match status.code() {
            Some(STACK_OVERFLOW) => (CrashKind::StackOverflow, "stack overflow".to_owned()),
            Some(code @ -255..) => (
                CrashKind::Exit,
                format!("the program exited with status {code}"),
            ),
            _ => (
                CrashKind::Other,
                format!("the program was stopped ({status})"),
            ),
        };
        let crash = (self.built.post_mortem)(output).unwrap_or_else(|| Crash::new(kind, summary));
        self.in_students_terms(Outcome::Crash(Box::new(crash)))
    }

    /// Keeps only the frames in the student's files, under the student's names for them.
    fn in_students_terms(&self, mut reply: Outcome) -> Outcome {
        if let Outcome::Returned(returned) = &mut reply {
            returned.read_as(self.job.exercise.answer);
        }
        if let Outcome::Crash(crash) = &mut reply {
            crash.frames.retain_mut(|frame| {
                let file = (frame.file.take()).and_then(|path| self.built.copies.file(&path));
                frame.file = file.map(|file| self.job.sources[file].name.clone());
                frame.file.is_some()
            });
        }
        reply
    }
}
