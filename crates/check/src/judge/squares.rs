//! The `squares` kata: what is printed for each n, compared character by character.

use std::collections::BTreeMap;

use rowpuzzle_compare::{Band, Coverage, CrashKind, Stage};

use super::{Evidence, Trial, at_crash};
use crate::entry::Value;
use crate::job::Obstacle;
use crate::worker::Worker;
use crate::worker::protocol::{Question, Reply, capped};
use crate::{FaultKind, Finding, Severity, SquaresCall, Witness};

const LARGEST: u32 = 60;
const EXAMPLES: [u32; 3] = [1, 4, 7];
/// Up to here a call must finish, and counts as short.
const SHORT: u32 = 10;

/// After this many crashes or hangs, no more is to be learnt.
const MOST_DEATHS: usize = 3;

/// A way of printing the wrong text.
struct Slip {
    name: &'static str,
    hint: &'static str,
    /// Whether it explains the difference between what was expected and what was printed.
    fits: fn(&str, &str) -> bool,
}

/// The first that fits is named.
const SLIPS: &[Slip] = &[
    Slip {
        name: "extra-newline",
        hint: "The text is right, but a newline follows it. The handout wants none.",
        fits: |expected, got| got.trim_end_matches(['\r', '\n']) == expected,
    },
    Slip {
        name: "trailing-separator",
        hint: "A separator goes between numbers, so there is one fewer of them. Which call should print none?",
        fits: |expected, got| got.trim_end_matches([',', ' ', '\r', '\n']) == expected,
    },
    Slip {
        name: "wrong-separator",
        hint: "The numbers are right. Between each two goes a comma and one space, and nothing goes anywhere else.",
        fits: |expected, got| numbers(got) == numbers(expected),
    },
    Slip {
        name: "wrong-order",
        hint: "The odd numbers' squares come first, falling, then the even ones', rising. What is printed before the recursive call, and what after it?",
        fits: |expected, got| {
            let (mut expected, mut got) = (numbers(expected), numbers(got));
            expected.sort_unstable();
            got.sort_unstable();
            expected == got
        },
    },
];

fn numbers(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|number| !number.is_empty())
        .collect()
}

fn expected(n: u32) -> String {
    rowpuzzle::squares(n.into())
        .map(|squares| squares.to_string())
        .unwrap_or_default()
}

/// What tells one fault from another.
fn fault_in(n: u32, reply: &Reply) -> Option<(FaultKind, Option<&'static str>)> {
    match reply {
        Reply::Printed(text) if *text == expected(n) => None,
        Reply::Printed(text) => Some((
            FaultKind::WrongAnswer,
            SLIPS
                .iter()
                .find(|slip| (slip.fits)(&expected(n), text))
                .map(|slip| slip.name),
        )),
        Reply::Timeout => Some((FaultKind::Timeout, None)),
        Reply::Crash(_) | Reply::Answer(_) => Some((FaultKind::Crash, None)),
    }
}

struct Examiner<'a> {
    trial: &'a Trial<'a>,
    worker: Worker<'a>,
    guess: Vec<Value>,
    evidence: Evidence,
}

pub(super) fn run<'a>(trial: &'a Trial<'a>, worker: Worker<'a>) -> Evidence {
    let mut examiner = Examiner {
        trial,
        worker,
        guess: Vec::new(),
        evidence: Evidence::default(),
    };
    examiner.evidence.obstacle = examiner.choose().and_then(|()| examiner.sweep()).err();
    examiner.evidence
}

impl Examiner<'_> {
    fn ask(&mut self, n: u32) -> Result<Reply, Obstacle> {
        let question = Question {
            values: self
                .guess
                .iter()
                .map(|value| value.on(n as usize, n as usize))
                .collect(),
            row: &[],
        };
        let time = self.trial.call_time() / 2;
        self.worker
            .ask(&[question], &|_| time)?
            .pop()
            .filter(|reply| !matches!(reply, Reply::Answer(_)))
            .ok_or(Obstacle::Garbled)
    }

    /// The reply to `n` in a fresh process, after the `earlier` calls.
    fn ask_afresh(&mut self, earlier: &[u32], n: u32) -> Result<Reply, Obstacle> {
        self.worker.restart();
        earlier.iter().try_for_each(|&n| self.ask(n).map(drop))?;
        let reply = self.ask(n);
        self.worker.restart();
        reply
    }

    /// Settles on the first way of calling the function that gets an example right.
    fn choose(&mut self) -> Result<(), Obstacle> {
        let mut guesses = self.trial.entry.guesses();
        for guess in guesses.iter().filter(|_| guesses.len() > 1) {
            self.guess.clone_from(guess);
            if fault_in(EXAMPLES[1], &self.ask_afresh(&[], EXAMPLES[1])?).is_none() {
                return Ok(());
            }
        }
        self.guess = guesses.swap_remove(0);
        Ok(())
    }

    fn sweep(&mut self) -> Result<(), Obstacle> {
        let (mut faults, mut passed, mut deaths) = (BTreeMap::new(), BTreeMap::new(), 0);
        // The small ones come again at the end, where state that leaks shows soonest.
        for n in (1..=LARGEST).chain(1..=2) {
            let reply = self.ask(n)?;
            self.evidence.cases = self.evidence.cases.max(n as usize);
            let gave_out = reply == Reply::Timeout
                || matches!(&reply, Reply::Crash(crash) if crash.kind == CrashKind::OutOfMemory);
            if gave_out && n > SHORT {
                self.evidence.findings.push(Finding::note(FaultKind::Slow, format!("Your function slows down at n = {n}, so no larger n was tried. The handout does not ask for speed.")));
                break;
            }
            let fault = fault_in(n, &reply);
            let stages = [
                Some(if n <= SHORT {
                    Stage::Short
                } else {
                    Stage::Long
                }),
                EXAMPLES.contains(&n).then_some(Stage::Examples),
            ];
            stages
                .into_iter()
                .flatten()
                .for_each(|stage| *passed.entry(stage).or_insert(true) &= fault.is_none());
            deaths += if gave_out {
                MOST_DEATHS
            } else {
                usize::from(matches!(&reply, Reply::Crash(crash) if crash.fatal))
            };
            if let Some(fault) = fault {
                faults
                    .entry(fault)
                    .or_insert_with(Vec::new)
                    .push((n, reply));
            }
            if deaths >= MOST_DEATHS {
                break;
            }
        }
        self.evidence.coverage = passed
            .into_iter()
            .map(|(stage, passed)| Coverage {
                stage,
                band: Band::Straight,
                passed,
            })
            .collect();
        let mut faults: Vec<Vec<(u32, Reply)>> = faults.into_values().collect();
        faults
            .iter_mut()
            .for_each(|seen| seen.sort_by_key(|&(n, _)| n));
        faults.sort_by_key(|seen| seen[0].0);
        faults.iter().try_for_each(|seen| self.report(seen))
    }

    /// Confirms the smallest case of one fault in a fresh process, and adds its finding.
    fn report(&mut self, seen: &[(u32, Reply)]) -> Result<(), Obstacle> {
        let (n, reply) = &seen[0];
        let mut finding = self.finding(*n, reply, &[]);
        if fault_in(*n, &self.ask_afresh(&[], *n)?).is_none() {
            let histories = [vec![*n], (1..*n).collect(), (1..=LARGEST).collect()];
            for earlier in histories {
                let reply = self.ask_afresh(&earlier, *n)?;
                if fault_in(*n, &reply).is_some() {
                    finding = self.finding(*n, &reply, &earlier);
                    break;
                }
            }
        } else if let Some((n, Reply::Printed(text))) = seen
            .iter()
            .find(|(n, _)| *n >= EXAMPLES[1])
            .filter(|_| *n == 1)
        {
            let also = format!(
                "n = {n}\nexpected {}\ngot      {}",
                visible(&expected(*n)),
                visible(text)
            );
            finding
                .details
                .insert(2, rowpuzzle_compare::Detail::new("Also", also));
        }
        let is_new = |other: &Finding| {
            other.severity == Severity::Note
                || (other.fault, &other.cause) != (finding.fault, &finding.cause)
        };
        if self.evidence.findings.iter().all(is_new) {
            self.evidence.findings.push(finding);
        }
        Ok(())
    }

    fn finding(&self, n: u32, reply: &Reply, earlier: &[u32]) -> Finding {
        let (kind, slip) = fault_in(n, reply).unwrap_or((FaultKind::WrongAnswer, None));
        let (message, shown, got) = match reply {
            Reply::Printed(text) => ("printed the wrong text", visible(text), Some(text.clone())),
            Reply::Crash(crash) => ("crashed", crash.trace(), None),
            Reply::Timeout | Reply::Answer(_) => (
                "did not finish",
                "no answer in the time allowed".to_owned(),
                None,
            ),
        };
        let (cause, hint, when) = match (earlier, SLIPS.iter().find(|one| Some(one.name) == slip)) {
            ([_, ..], _) => (
                Some("state-between-calls"),
                "Something outlives the call: a static or global variable, or a default argument. What does it hold when the next call begins?",
                ", when it is not the first call",
            ),
            ([], Some(slip)) => (Some(slip.name), slip.hint, ""),
            ([], None) if got.is_some() => (
                None,
                "Follow your function by hand for this n, and write down what each call prints, in order.",
                "",
            ),
            ([], None) => (
                None,
                "Which n should stop the recursion, and does every chain of calls get there?",
                "",
            ),
        };
        let calls: Vec<String> = earlier
            .iter()
            .chain([&n])
            .map(|&n| self.trial.reproduce(&self.guess, n as usize, &[], false))
            .collect();
        let mut finding =
            Finding::failure(kind, format!("Your function {message} for n = {n}{when}."))
                .with("Expected", visible(&expected(n)))
                .with("Got", shown)
                .with("Hint", hint)
                .with(
                    "Try it",
                    calls.join(if calls.len() > 4 { " " } else { "\n" }),
                );
        finding.cause = cause.map(str::to_owned);
        finding.file = Some(
            self.trial.job.sources[self.trial.function().file]
                .name
                .clone(),
        );
        finding.witness = Some(Witness::Squares {
            n,
            expected: expected(n),
            got,
            earlier: earlier.iter().map(|&n| SquaresCall { n }).collect(),
        });
        if let Reply::Crash(crash) = reply {
            at_crash(finding, crash)
        } else {
            finding
        }
    }
}

/// The text in quotes, so that its ends show, with a dot for each space and escapes for the rest.
fn visible(text: &str) -> String {
    let shown = |c: char| match c {
        ' ' => "·".to_owned(),
        _ if c.is_whitespace() || c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    let key = if text.contains(' ') {
        "   (· is a space)"
    } else {
        ""
    };
    format!(
        "\"{}\"{key}",
        capped(text).chars().map(shown).collect::<String>()
    )
}
