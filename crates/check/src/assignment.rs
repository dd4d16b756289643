//! Checks a submission as the settings ask: on each exercise, and only in the languages taken.

use rowpuzzle_judge::Options;
use rowpuzzle_program::{Language, is_source};
use rowpuzzle_report::{FaultKind, Report};
use rowpuzzle_submission::Submission;

use crate::checker::{Checked, Checker};
use crate::settings::Settings;

/// The checkers of one assignment, for any number of threads.
pub struct Assignment {
    checkers: Vec<Checker>,
    settings: Settings,
}

impl Assignment {
    /// `checker` is [`Checker::new`] or [`Checker::for_class`].
    pub fn new(settings: &Settings, checker: fn(Options) -> Checker) -> Self {
        let exercises = settings.exercises().into_iter();
        Self {
            checkers: exercises.map(|one| checker(one.options())).collect(),
            settings: settings.clone(),
        }
    }

    /// The same for one student, whose `call` wins in each exercise that it is for. The compilers
    /// are shared.
    pub fn with_call(&self, call: &str) -> Self {
        let mut settings = self.settings.clone();
        settings.call = Some(call.to_owned());
        let choices = settings
            .exercises()
            .into_iter()
            .zip(self.settings.exercises());
        let chosen = choices.map(|(own, all)| if own.call.is_some() { own } else { all });
        let checkers = (self.checkers.iter().zip(chosen)).map(|(it, one)| it.with(one.options()));
        Self {
            checkers: checkers.collect(),
            settings,
        }
    }

    /// One report for each exercise, in the order of the settings.
    pub fn check(&self, submission: &Submission) -> Vec<Report> {
        let results = self.examine(submission).into_iter();
        results.map(|it| it.report).collect()
    }

    /// As [`Self::check`], with what was measured if the checkers were made to measure.
    pub fn examine(&self, submission: &Submission) -> Vec<Checked> {
        let mut taken = submission.clone();
        let refused = Vec::from_iter(taken.files.extract_if(.., |file| self.refuses(&file.name)));
        let explain = |checked: Checked| {
            let report = &checked.report;
            let first = report.findings.first().map(|finding| finding.fault);
            let what = match (&report.language, refused.first()) {
                (_, Some(file)) if first == Some(FaultKind::NotFound) => &file.name,
                // C and C++ share extensions, so only the check tells them apart.
                (Some(language), _) if !self.takes(language) => "The solution",
                _ => return checked,
            };
            let wanted = self.settings.languages.join(" or ");
            let reason = format!(
                "{what} is in a language that this assignment does not take. Hand in a solution in {wanted}."
            );
            Report::unchecked(&submission.name, report.kata, &reason).into()
        };
        let reports = self.checkers.iter().flat_map(|one| one.examine(&taken));
        reports.map(explain).collect()
    }

    fn refuses(&self, file: &str) -> bool {
        let extension = file.rsplit('.').next().unwrap_or("").to_lowercase();
        let mut taken = Language::ALL
            .into_iter()
            .filter(|one| self.takes(one.name()));
        is_source(file) && !taken.any(|one| one.extensions().contains(&&*extension))
    }

    fn takes(&self, language: &str) -> bool {
        let taken = &self.settings.languages;
        taken.is_empty() || taken.iter().any(|name| name == language)
    }
}
