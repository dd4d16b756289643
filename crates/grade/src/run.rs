//! One run of `grade`: the checks, the marks, the instructor's changes, and the reports.

use std::num::NonZeroUsize;
use std::path::Path;

use rowpuzzle_check::Settings;
use rowpuzzle_report::{Author, Graded, to_multiple};
use rowpuzzle_submission::Error;

use crate::checks::{Checked, Checks};
use crate::class::Class;
use crate::history::History;
use crate::layout::{Student, System};
use crate::notices::Notices;
use crate::output::Output;
use crate::overrides::{Override, Overrides};
use crate::reports::{self, FeedbackNames};
use crate::same_code;
use crate::summary::Summary;
use crate::worksheet::Worksheet;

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

/// Grades the class and writes its reports. After Ctrl-C it returns `None`, and what was checked
/// until then is saved for the next run.
pub fn grade(class: &Class, run: &Run<'_>) -> Result<Option<(Summary, Notices)>, Error> {
    let (settings, students) = (run.settings, &class.students);
    if run.worksheet.is_some() && class.layout.system != System::Moodle {
        return Err(Error::new(format_args!(
            "--worksheet needs Moodle's own download, and this is {}; drop --worksheet, or give \
             the zip from \"Download all submissions\"",
            class.layout.name
        )));
    }
    let worksheet = run.worksheet.map(Worksheet::read).transpose()?;
    let output = Output::claim(run.output)?;
    // A mistake in the overrides is told before the long wait, and they may be edited during it.
    Overrides::read(&output, students, settings.points)?;
    let checks = Checks {
        class,
        settings,
        output: &output,
        on_student: run.on_student,
    };
    let Some(checked) = checks.run(run.jobs) else {
        return Ok(None);
    };
    let overrides = Overrides::read(&output, students, settings.points)?;

    let reused = checked.iter().filter(|one| one.reused).count();
    let mut history = History::read(&output, settings);
    let mut feedback_names = FeedbackNames::default();
    let mut results = Vec::new();
    for (position, (one, student)) in checked.into_iter().zip(students).enumerate() {
        let by_hand = overrides.of(position);
        let mut result = mark(
            one,
            student,
            feedback_names.choose(student),
            by_hand,
            settings,
        );
        history.add(&mut result, student, class.fingerprint(student), by_hand);
        results.push(result);
    }
    same_code::note(&mut results);

    let mut notices = Notices::default();
    let knows_lateness = class.layout.system == System::Canvas;
    let unused = "only a Canvas download says who was late; lower their marks in overrides.csv";
    let unused = (settings.late_penalty > 0.0 && !knows_lateness).then(|| unused.to_owned());
    notices.add("late-penalty was not used:", unused);
    overrides.add_students(&output, students, &mut notices)?;
    let uploads = reports::write_all(&output, class, settings, &results, worksheet, &mut notices)?;
    history.finish(&output, &mut notices)?;
    notices.add("Ready to upload:", uploads);
    Ok(Some((Summary { results, reused }, notices)))
}

/// The check's mark, less any penalty, unless the instructor gave another.
fn mark(
    checked: Checked,
    student: &Student,
    feedback: String,
    by_hand: Option<&Override>,
    settings: &Settings,
) -> Graded {
    // The settings name the exercises, so there is one result.
    let mut result = settings.mark(checked.reports).swap_remove(0);
    result.author = Some(Author {
        student: student.name.clone(),
        student_id: student.id.clone(),
        late: student.late,
        feedback,
        remarks: [student.remarks.clone(), checked.problems].concat(),
        comment: by_hand.and_then(|it| it.comment.clone()),
        ..Author::default()
    });
    let (automatic, percent) = (result.score(), settings.late_penalty);
    if let Some(score) = by_hand.and_then(|it| it.mark) {
        let check = automatic.map_or(String::new(), |it| format!(" The check alone gave {it}."));
        result.adjust(
            score,
            format!("Your instructor set the mark to {score}.{check}"),
        );
    } else if let Some(score) = automatic.filter(|_| student.late && percent > 0.0) {
        let penalty = to_multiple(settings.points * percent / 100.0, settings.round);
        let why = format!(
            "The check gave {score}. Late work loses {penalty}, which is {percent}% of the points."
        );
        result.adjust((score - penalty).max(0.0), why);
    }
    result
}
