//! Checks a class in parallel, each different submission once.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use rowpuzzle_check::{Assignment, Checker, Settings};
use rowpuzzle_report::Report;
use rowpuzzle_sandbox::interrupted;

use crate::class::Class;
use crate::marked::Member;
use crate::output::Output;
use crate::pasted;
use crate::saved::{self, Key};

/// As much as a main thread has, so that `grade` copes with whatever `check` does.
const STACK_BYTES: usize = 8 << 20;

/// What the check of one student found.
pub(crate) struct Checked {
    /// One for each exercise.
    pub reports: Vec<Report>,
    /// The files that could not be read, where others could.
    pub problems: Vec<String>,
    /// Whether it comes from an earlier run.
    pub reused: bool,
}

pub(crate) struct Checks<'a> {
    pub class: &'a Class,
    pub members: &'a [Member<'a>],
    pub settings: &'a Settings,
    pub output: &'a Output,
    pub on_student: &'a (dyn Fn() + Sync),
}

/// A submission that is still to be checked, and the positions of those who handed it in.
type Task = (Key, Vec<usize>);

impl Checks<'_> {
    /// In the order of the members. After Ctrl-C, `None`.
    pub fn run(&self, jobs: NonZeroUsize) -> Option<Vec<Checked>> {
        let (mut checked, mut keys) = (Vec::new(), HashSet::new());
        let mut waiting = HashMap::<Key, Vec<usize>>::new();
        for member in self.members.iter().take_while(|_| !interrupted()) {
            let (key, known) = self.without_checking(member);
            if known.reports.is_empty() {
                waiting.entry(key.clone()).or_default().push(checked.len());
            } else {
                (self.on_student)();
            }
            keys.insert(key);
            checked.push(known);
        }
        let mut tasks = Vec::from_iter(waiting);
        tasks.sort_by_key(|(_, positions)| positions[0]);
        self.check_all(&tasks, jobs.get(), &mut checked);
        // What another student did to the disk or the memory is over now, so try these alone.
        if jobs.get().min(tasks.len()) > 1 {
            tasks.retain(|(_, positions)| saved::is_cut_short(&checked[positions[0]].reports));
            self.check_all(&tasks, 1, &mut checked);
        }
        if interrupted() {
            return None;
        }
        saved::keep_only(self.output, &keys);
        for (one, member) in checked.iter_mut().zip(self.members) {
            for report in &mut one.reports {
                report.submission.clone_from(&member.student.submission);
            }
        }
        Some(checked)
    }

    /// It has no reports unless they were saved, or there is nothing to check.
    fn without_checking(&self, member: &Member<'_>) -> (Key, Checked) {
        let mut gathered = self.class.gather(member.student);
        let key = Key::new(&gathered.submission, self.settings, member.call());
        let mut reports = key.load(self.output).unwrap_or_default();
        let reused = !reports.is_empty();
        if !reused && gathered.obstacle().is_some() {
            let obstacle = gathered.problems.remove(0);
            reports.push(Report::unchecked("", self.settings.kata, &obstacle));
        }
        let checked = Checked {
            reports,
            problems: gathered.problems,
            reused,
        };
        (key, checked)
    }

    fn check_all(&self, tasks: &[Task], jobs: usize, checked: &mut [Checked]) {
        if tasks.is_empty() {
            return;
        }
        let assignment = Assignment::new(self.settings, Checker::for_class);
        let (next, checked) = (AtomicUsize::new(0), Mutex::new(checked));
        let work = || {
            while !interrupted()
                && let Some((key, positions)) = tasks.get(next.fetch_add(1, Ordering::Relaxed))
            {
                let member = &self.members[positions[0]];
                let submission = self.class.gather(member.student).submission;
                let reports = pasted::check(&assignment, &submission, member.call());
                // A check that Ctrl-C cut short says nothing about the student, and files that
                // were changed meanwhile say nothing about the key.
                if !interrupted() && *key == Key::new(&submission, self.settings, member.call()) {
                    key.save(self.output, &reports);
                }
                let mut checked = checked.lock().unwrap_or_else(PoisonError::into_inner);
                for &position in positions {
                    // A second try is no progress.
                    if checked[position].reports.is_empty() {
                        (self.on_student)();
                    }
                    checked[position].reports.clone_from(&reports);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..jobs.min(tasks.len()) {
                // If the system has no more threads to give, fewer do the work.
                let _ = (thread::Builder::new().stack_size(STACK_BYTES)).spawn_scoped(scope, work);
            }
            work();
        });
    }
}
