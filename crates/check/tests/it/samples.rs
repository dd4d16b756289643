//! Every sample gets the result in tests/samples/manifest.tsv.

use std::fs;

use rowpuzzle_check::{Checker, Finding, Options, Report, Settings, Verdict, katas_in};
use rowpuzzle_report::Feedback;
use serde_json::json;

use crate::explanations::has_its_lines;
use crate::support::{assert_all, failures, impatient, sample, table, tests_folder, witness_size};

pub fn manifest() -> Vec<Vec<String>> {
    table("../samples/manifest.tsv")
}

pub fn options(kata: &str, flags: &str) -> Options {
    let mut options = Options {
        kata: Some(kata.parse().unwrap()),
        ..impatient()
    };
    match flags.split(' ').collect::<Vec<_>>()[..] {
        ["-"] => {}
        ["--strict"] => options.strict = true,
        ["--require", rule] => options.require.push(rule.parse().unwrap()),
        ["--waive", rule] => options.waive.push(rule.parse().unwrap()),
        _ => panic!("unknown flags: {flags}"),
    }
    options
}

fn fits(finding: &Finding, fault: &str, cause: &str, witness: &str) -> bool {
    let size = match witness.split_once(':') {
        Some((_, row)) => Some(row.split(',').count()),
        None => witness.parse().ok(),
    };
    let size_fits = size.is_none_or(|size| {
        witness_size(finding).is_some_and(|found| found == size || size > 6 && found <= size + 3)
    });
    json!(finding.fault) == fault
        && size_fits
        && (cause == "any" || finding.cause.as_deref().unwrap_or("none") == cause)
}

/// Another run, with the call given back and nothing explained, has the same verdict, mark, tests
/// and first failing row.
fn is_repeatable(
    report: &Report,
    options: &Options,
    run: impl Fn(Options) -> Report,
) -> Result<(), String> {
    // A guess that is given back is a person's word, and can fail.
    let call = report
        .call
        .as_ref()
        .filter(|_| report.verdict != Verdict::Unchecked);
    let again = run(Options {
        call: call.map(|it| it.template.clone()),
        feedback: Feedback::Tests,
        ..options.clone()
    });
    let result = |it: &Report| {
        let first = failures(it).first().map(|it| json!([it.fault, it.witness]));
        let mark = Settings::default().marking(it.kata).score(it).score;
        json!([it.verdict, mark, it.tests, first])
    };
    match result(&again) == result(report) {
        true => Ok(()),
        false => Err(format!(
            "{}\n{}\nbecame\n{}",
            report.submission,
            result(report),
            result(&again)
        )),
    }
}

fn samples_get_their_results(prefix: &str) {
    let rows = manifest()
        .into_iter()
        .filter(|row| row[0].starts_with(prefix))
        .collect();
    let checker = Checker::for_class(impatient());
    assert_all(rows, |row| {
        let [
            folder,
            _,
            kata,
            flags,
            verdict,
            fault,
            cause,
            witness,
            call,
            _,
        ] = &row[..]
        else {
            panic!("{row:?}")
        };
        let options = options(kata, flags);
        let run = |options| checker.with(options).check(&sample(folder)).remove(0);
        let report = run(options.clone());
        let findings = if report.verdict == Verdict::Fail {
            failures(&report)
        } else {
            report.findings.iter().collect()
        };
        let has_fault = fault == "-"
            || findings
                .iter()
                .any(|finding| fits(finding, fault, cause, witness));
        let least_cases = if kata == "squares" {
            60
        } else if report.text(false).contains("square 0") {
            8_000
        } else {
            15_000
        };
        let enough = report.verdict != Verdict::Pass || report.cases >= least_cases;
        let made = report.call.as_ref().map_or("-".to_owned(), |call| {
            format!("{} {}", json!(call.basis).as_str().unwrap(), call.template)
        });
        if json!(report.verdict) == *verdict
            && has_its_lines(folder, &report)
            && has_fault
            && enough
            && made == *call
        {
            return is_repeatable(&report, &options, run);
        }
        Err(format!(
            "expected {verdict} {fault} {cause} {witness} from {call}, got\n{folder}\t{made}\n{}",
            report.text(false)
        ))
    });
}

#[test]
fn java_samples() {
    samples_get_their_results("java-");
}

#[test]
fn c_samples() {
    samples_get_their_results("c-");
}

#[test]
fn cpp_samples() {
    samples_get_their_results("cpp-");
}

#[test]
fn python_samples() {
    samples_get_their_results("py-");
}

#[test]
fn the_kata_is_found_without_being_named() {
    assert_all(manifest(), |row| {
        let found: Vec<String> = katas_in(&sample(&row[0]))
            .iter()
            .map(ToString::to_string)
            .collect();
        let expected = if row[5] == "not-found" {
            vec![]
        } else if row[2] == "row-puzzle" && row[8] != "-" && !row[8].contains("row_puzzle(") {
            // Only its handout's name brings that exercise's rules.
            vec!["jump".to_owned()]
        } else {
            vec![row[2].clone()]
        };
        // They differ only in the order of their parameters, which some samples do not have.
        let puzzle = |name: &String| name.replace("jump", "solvable");
        if found.iter().map(puzzle).eq(expected.iter().map(puzzle))
            && (found == expected || !row[8].starts_with("handout") || row[8].contains("})."))
        {
            Ok(())
        } else {
            Err(format!("{}: {found:?}", row[0]))
        }
    });
}

#[test]
fn every_sample_is_in_the_manifest() {
    let listed: Vec<String> = manifest().into_iter().map(|row| row[0].clone()).collect();
    for entry in fs::read_dir(tests_folder().join("samples"))
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_dir())
    {
        assert!(
            listed.contains(&entry.file_name().into_string().unwrap()),
            "{entry:?}"
        );
    }
}
