//! What the short report keeps: one problem in full, and a line for each other finding.

use rowpuzzle_exercise::{Case, Detail, DetailKind};

use crate::report::{FaultKind, Finding, Severity};

/// How many other findings get a line.
pub(super) const OTHERS_NAMED: usize = 3;

/// How many earlier calls are written out.
const EARLIER_SHOWN: usize = 2;

fn detail(finding: &Finding, kind: DetailKind) -> Option<&str> {
    let found = finding.details.iter().find(|it| it.kind == kind);
    found.map(|it| it.text.as_str())
}

/// The text without the name of a rule or a cause, which follows it in parentheses.
fn unnamed<'a>(text: &'a str, finding: &Finding) -> &'a str {
    let (words, name) = text.rsplit_once(" (").unwrap_or((text, ""));
    match &finding.cause {
        Some(cause) if name.contains(cause) => words,
        _ => text,
    }
}

/// The problem that is told, on the row that is most like the handout's.
pub(super) fn told(finding: &Finding) -> Finding {
    use DetailKind::{
        After, Before, Cause, Code, Expected, First, Got, Hint, Note, Printed, Row, Step, TryIt,
        WatchIt, Why,
    };
    let finding = finding.example.as_deref().unwrap_or(finding);
    let mut told = finding.clone();
    unnamed(&finding.message, finding).clone_into(&mut told.message);
    let Some(witness) = &finding.witness else {
        return told;
    };
    // The row has a line of its own.
    let on_the_row = format!(" on the row {}", witness.case);
    told.message = told.message.replacen(&on_the_row, "", 1);
    let (earlier, can_try) = (witness.earlier.len(), detail(finding, TryIt).is_some());
    let many_calls = format!("{earlier} other calls");
    let has_step = detail(finding, Step).is_some();
    let is_wrong_answer = finding.fault == FaultKind::WrongAnswer;
    let has_answers = matches!(witness.case, Case::Row { .. })
        && (is_wrong_answer || finding.fault == FaultKind::Rule);
    let order = [
        First, Row, Before, After, Expected, Got, Why, Code, Step, Note, Cause, Hint, Printed,
        TryIt, WatchIt,
    ];
    let kept = order.into_iter().filter_map(|kind| {
        let text = detail(finding, kind)?;
        let text = match kind {
            First if earlier > EARLIER_SHOWN => &many_calls,
            TryIt if earlier > EARLIER_SHOWN => return None,
            First if can_try => return None,
            Row if finding.fault == FaultKind::MutatedInput => return None,
            Expected | Got if has_answers => return None,
            Why if has_step || !is_wrong_answer => return None,
            Cause if has_step => return None,
            Cause => unnamed(text, finding),
            Got => text.lines().next()?,
            _ => text,
        };
        Some(Detail::new(kind, text))
    });
    told.details = kept.collect();
    told
}

/// Whether a finding says only what the one that is told does.
pub(super) fn repeats(finding: &Finding, told: &Finding) -> bool {
    let is_same_slip = finding.witness.is_some()
        && told.witness.is_some()
        && finding.line.is_some()
        && (&finding.file, finding.line) == (&told.file, told.line);
    is_same_slip
        || finding.fault == FaultKind::DebugOutput && detail(told, DetailKind::Printed).is_some()
}

/// A finding in one sentence. Only the problem that is told has its row shown.
pub(super) fn named(finding: &Finding) -> String {
    let text = detail(finding, DetailKind::Cause).unwrap_or(&finding.message);
    let text = unnamed(text, finding);
    match (text.split_once(" on the row "), text.split_once(". ")) {
        (Some((what, _)), _) if finding.severity == Severity::Failure => {
            format!("{what} on other rows.")
        }
        (_, Some((sentence, _))) => format!("{sentence}."),
        _ => text.to_owned(),
    }
}
