//! One run of `grade`: the checks, the marks, the instructor's changes, and the reports.

use std::num::NonZeroUsize;
use std::path::Path;

use rowpuzzle_check::Settings;
use rowpuzzle_report::Author;
use rowpuzzle_submission::Error;

use crate::checks::Checks;
use crate::class::Class;
use crate::history::History;
use crate::layout::System;
use crate::marked::{Marked, Member};
use crate::notices::Notices;
use crate::output::Output;
use crate::overrides::{Overrides, upgrade};
use crate::reports::{self, FeedbackNames};
use crate::worksheet::Worksheet;
use crate::{same_code, summary};

/// How to go about a class.
pub struct Run<'a> {
    /// How to judge and mark. It must name the kata, or several.
    pub settings: &'a Settings,
    /// The folder for the reports and the saved results.
    pub output: &'a Path,
    /// Moodle's grading worksheet, if it is to be filled in.
    pub worksheet: Option<&'a Path>,
    /// How many students to check at once.
    pub jobs: NonZeroUsize,
    /// Called, from any thread, as each student is done.
    pub on_student: &'a (dyn Fn() + Sync),
}

/// What a run has to tell.
pub struct Outcome {
    /// The class in figures, the list of work, what changed, and what to upload.
    pub text: String,
    /// How many results were taken from an earlier run.
    pub reused: usize,
}

/// Grades the class and writes its reports. After Ctrl-C it returns `None`, and what was checked
/// until then is saved for the next run.
pub fn grade(class: &Class, run: &Run<'_>) -> Result<Option<Outcome>, Error> {
    let (settings, mut students) = (run.settings, class.students.clone());
    if run.worksheet.is_some() && class.layout.system != System::Moodle {
        return Err(Error::new(format_args!(
            "--worksheet needs Moodle's own download, and this is {}; drop --worksheet, or give \
             the zip from \"Download all submissions\"",
            class.layout.name
        )));
    }
    let mut worksheet = run.worksheet.map(Worksheet::read).transpose()?;
    worksheet.iter_mut().for_each(|it| it.enrol(&mut students));
    let output = Output::claim(run.output)?;
    let mut notices = Notices::default();
    notices.add("overrides.csv is now in UTF-8:", upgrade(&output)?);
    let members_by = |overrides: &Overrides| {
        let member = |(position, student)| Member {
            position,
            student,
            said: overrides.of(position),
        };
        let all = students.iter().enumerate().map(member);
        Vec::from_iter(all.filter(|it| it.position < class.size() || !it.said.is_blank()))
    };
    // A mistake in the overrides is told before the long wait, and they may be edited during it.
    let (overrides, members, checked) = loop {
        let before = members_by(&Overrides::read(&output, &students, settings.points)?);
        let checks = Checks {
            class,
            members: &before,
            settings,
            output: &output,
            on_student: run.on_student,
        };
        let Some(checked) = checks.run(run.jobs) else {
            return Ok(None);
        };
        let overrides = Overrides::read(&output, &students, settings.points)?;
        let members = members_by(&overrides);
        let call = |it: &Member<'_>| (it.position, it.said.call.clone());
        if before.iter().map(call).eq(members.iter().map(call)) {
            break (overrides, members, checked);
        }
    };

    let reused = checked.iter().filter(|one| one.reused).count();
    let mut history = History::read(&output, settings);
    let mut feedback_names = FeedbackNames::default();
    let mut results = Vec::new();
    for (one, member) in checked.into_iter().zip(&members) {
        let author = Author {
            feedback: feedback_names.choose(member.student),
            remarks: [member.student.remarks.clone(), one.problems].concat(),
            ..Author::default()
        };
        let mut result = member.mark(one.reports, author, settings);
        history.add(&mut result, member, class.fingerprint(member.student));
        results.push(result);
    }
    same_code::note(&mut results, &members);

    overrides.add_students(&output, &students)?;
    notices.add(
        "These lines of overrides.csv name nobody in this download, so they were not used:",
        overrides.strangers,
    );
    history.tell(&mut notices);
    let marked = Marked {
        class,
        settings,
        members,
        results,
    };
    notices.add("About late-penalty:", late_penalty(&marked));
    reports::write_all(&output, &marked, worksheet.as_ref(), &mut notices)?;
    history.save(&output)?;
    let text = summary::figures(&marked.results) + &notices.0;
    Ok(Some(Outcome { text, reused }))
}

fn late_penalty(marked: &Marked<'_>) -> Option<&'static str> {
    (marked.settings.late_penalty > 0.0).then_some(match marked.class.layout.system {
        System::Canvas => {
            "if the course has a late policy, Canvas takes that off too; switch it off, or better, \
             drop late-penalty, since Canvas knows how late each student was"
        }
        _ => "it was not used, since only a Canvas download says who was late; lower their marks in overrides.csv",
    })
}
