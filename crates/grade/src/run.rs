//! Checks a class in parallel, then writes its reports.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use rowpuzzle_check::{Checker, Options, Settings};
use rowpuzzle_report::{Author, Graded, Report};
use rowpuzzle_sandbox::interrupted;
use rowpuzzle_submission::{Error, Submission};

use crate::class::Class;
use crate::layout::Student;
use crate::output::Output;
use crate::reports::{self, FeedbackNames};
use crate::saved::{self, Key};
use crate::summary::Summary;

/// As much as a main thread has, so that `grade` copes with whatever `check` does.
const STACK_BYTES: usize = 8 << 20;

/// How to go about a class.
pub struct Run<'a> {
    /// How to judge and mark. It must name the kata.
    pub settings: &'a Settings,
    /// The folder for the reports and the saved results.
    pub output: &'a Path,
    /// How many students to check at once.
    pub jobs: NonZeroUsize,
    /// Called, from any thread, as each student is done.
    pub on_student: &'a (dyn Fn() + Sync),
}

struct Judged {
    key: Key,
    report: Report,
    /// The files that could not be read, where others could.
    problems: Vec<String>,
    reused: bool,
}

struct Judge<'a> {
    class: &'a Class,
    output: &'a Output,
    options: Options,
    /// Made on first use: a run that finds everything saved starts no compiler.
    checker: OnceLock<Checker>,
}

/// Grades the class and writes its reports. After Ctrl-C it returns `None`, and what was checked
/// until then is saved for the next run.
pub fn grade(class: &Class, run: &Run<'_>) -> Result<Option<Summary>, Error> {
    let output = Output::claim(run.output)?;
    let judge = Judge {
        class,
        output: &output,
        options: run.settings.options(),
        checker: OnceLock::new(),
    };
    let Some(judged) = judge.everyone(run)? else {
        return Ok(None);
    };
    let reused = judged.iter().filter(|one| one.reused).count();
    let marking = run.settings.marking(run.settings.kata);
    let mut feedback_names = FeedbackNames::default();
    let result = |(one, student): (Judged, &Student)| {
        let mut result = Graded::new(one.report, Some(&marking));
        result.author = Some(Author {
            student: student.name.clone(),
            student_id: student.id.clone(),
            late: student.late,
            feedback: feedback_names.choose(student),
            remarks: [student.remarks.clone(), one.problems].concat(),
        });
        (one.key, result)
    };
    let (keys, results): (_, Vec<_>) = judged.into_iter().zip(&class.students).map(result).unzip();
    reports::write_all(&output, class, run.settings, &results)?;
    saved::keep_only(&output, &keys);
    Ok(Some(Summary { results, reused }))
}

impl Judge<'_> {
    /// Takes `self` so that the checker's compiler has ended before the reports are written.
    fn everyone(self, run: &Run<'_>) -> Result<Option<Vec<Judged>>, Error> {
        let students = &self.class.students;
        let slots: Vec<OnceLock<Judged>> = students.iter().map(|_| OnceLock::new()).collect();
        let (next, failure) = (AtomicUsize::new(0), OnceLock::new());
        let work = || {
            while !interrupted() && failure.get().is_none() {
                let position = next.fetch_add(1, Ordering::Relaxed);
                let Some(student) = students.get(position) else {
                    return;
                };
                match self.one(student) {
                    Ok(judged) => drop(slots[position].set(judged)),
                    Err(error) => drop(failure.set(error)),
                }
                (run.on_student)();
            }
        };
        thread::scope(|scope| {
            for _ in 1..run.jobs.get().min(students.len()) {
                // If the system has no more threads to give, fewer do the work.
                let _ = (thread::Builder::new().stack_size(STACK_BYTES)).spawn_scoped(scope, work);
            }
            work();
        });
        match failure.into_inner() {
            Some(error) => Err(error),
            None if interrupted() => Ok(None),
            None => Ok(slots.into_iter().map(OnceLock::into_inner).collect()),
        }
    }

    fn one(&self, student: &Student) -> Result<Judged, Error> {
        let mut gathered = self.class.gather(student);
        let key = Key::new(&student.name, &gathered.submission, &self.options);
        let mut reused = false;
        let report = if let Some(obstacle) = gathered.obstacle() {
            let report = Report::unchecked(&gathered.submission.name, self.options.kata, obstacle);
            gathered.problems.remove(0);
            report
        } else if let Some(saved) = key.load(self.output) {
            reused = true;
            saved
        } else {
            self.check(&gathered.submission, &key)?
        };
        Ok(Judged {
            key,
            report,
            problems: gathered.problems,
            reused,
        })
    }

    fn check(&self, submission: &Submission, key: &Key) -> Result<Report, Error> {
        let checker = (self.checker).get_or_init(|| Checker::for_class(self.options.clone()));
        // The options name the kata, so there is one report.
        let report = checker.check(submission).swap_remove(0);
        // A check that Ctrl-C cut short says nothing about the student.
        if !interrupted() {
            key.save(self.output, &report)?;
        }
        Ok(report)
    }
}
