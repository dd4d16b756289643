//! Ways in which autograders are known to go wrong.

use rowpuzzle_check::{FaultKind, MAX_SOURCE_BYTES, Options, Report, Verdict};

use crate::support::{
    check, check_with_first, failures, finding, fixture, impatient, one_file, sample, witness_size,
};

#[track_caller]
fn assert_passes(report: &Report) {
    assert_eq!(report.verdict, Verdict::Pass, "{}", report.text(false));
}

#[test]
fn printing_what_looks_like_an_answer_changes_nothing() {
    let code = r#"System.out.print("A\t0\t1\t"); if (squares.length == 3) return true;"#;
    let report = check_with_first("First.java", code, Options::default());
    assert_eq!(
        witness_size(finding(&report, FaultKind::WrongAnswer)),
        Some(3)
    );
}

#[test]
fn endless_printing_is_a_timeout_and_a_small_report() {
    let report = check_with_first(
        "first.c",
        r#"while (size == 2) printf("\xff\x1b[2J flood");"#,
        impatient(),
    );
    assert_eq!(witness_size(finding(&report, FaultKind::Timeout)), Some(2));
    assert!(serde_json::to_string(&report).unwrap().len() < 4000);
}

#[test]
fn runaway_recursion_gives_a_folded_trace_that_names_the_cycle() {
    let text = check(&sample("py-no-memory"), Options::default()).text(false);
    assert!(
        text.contains("over and over")
            && text.contains("endless-cycle")
            && text.matches("in row_puzzle").count() <= 4,
        "{text}"
    );
}

#[test]
fn an_exit_with_status_zero_is_the_outcome_of_its_row_and_the_rest_still_run() {
    let report = check_with_first(
        "first.py",
        "row == [1, 2, 0] and os._exit(0)",
        Options::default(),
    );
    assert_eq!(witness_size(finding(&report, FaultKind::Crash)), Some(3));
    assert!(report.cases > 15_000, "{}", report.cases);
}

#[test]
fn input_is_empty() {
    assert_passes(&check_with_first(
        "first.py",
        "assert len(row) > 2 or sys.stdin.read() == ''",
        Options::default(),
    ));
}

#[test]
fn a_call_that_blocks_is_a_timeout() {
    let report = check_with_first(
        "first.py",
        "row == [1, 0] and time.sleep(1000)",
        impatient(),
    );
    assert_eq!(witness_size(finding(&report, FaultKind::Timeout)), Some(2));
}

#[test]
fn a_slow_call_that_finishes_in_time_is_no_fault() {
    assert_passes(&check_with_first(
        "first.py",
        "row == [1, 0] and threading.Event().wait(0.7)",
        Options::default(),
    ));
}

#[test]
fn a_hang_on_a_long_row_is_a_note_and_keeps_the_earlier_results() {
    let report = check_with_first("first.py", "while len(row) > 10: pass", Options::default());
    assert_passes(&report);
    assert!(
        finding(&report, FaultKind::Slow)
            .message
            .contains("11 squares")
    );
}

#[test]
fn running_out_of_time_is_never_a_pass() {
    let mut options = Options::default();
    options.limits.seconds = 2;
    let report = check_with_first("first.py", "threading.Event().wait(0.02)", options);
    assert_eq!(report.verdict, Verdict::Unchecked);
    assert!(report.findings[0].message.contains("2 seconds"));
}

#[test]
fn memory_is_capped_under_the_sanitizer_too_but_leaks_are_no_fault() {
    let mut options = Options::default();
    options.limits.memory_mb = 128;
    let report = check_with_first(
        "first.c",
        "while (size == 2) memset(malloc(1 << 20), 1, 1 << 20);",
        options.clone(),
    );
    assert!(
        finding(&report, FaultKind::Crash)
            .message
            .contains("out of memory"),
        "{}",
        report.text(false)
    );
    assert_passes(&check_with_first(
        "first.c",
        "memset(malloc(4000), 1, 4000);",
        options,
    ));
}

#[test]
fn bytes_that_are_no_text_and_terminal_codes_stay_harmless() {
    let report = check_with_first(
        "first.py",
        r"raise ValueError('\x1b[2J\udcff')",
        Options::default(),
    );
    assert!(!report.text(false).contains('\x1b'));
    assert!(report.text(false).contains(r"ValueError: \u{1b}[2J?"));
}

#[test]
fn a_renamed_java_file_with_symbols_in_it_is_checked_under_its_own_name() {
    let code =
        fixture("First.java").replace("FIRST", "int größe = squares[squares.length]; // “→”");
    let report = check(
        &one_file("studentone_12_345_First-1.java", &code),
        Options::default(),
    );
    let crash = finding(&report, FaultKind::Crash);
    assert_eq!(
        (crash.file.as_deref(), crash.line),
        (Some("studentone_12_345_First-1.java"), Some(10))
    );
}

#[test]
fn writing_into_the_channel_is_never_a_pass() {
    let report = check_with_first(
        "first.py",
        r"os.write(3, b'all passed\n')",
        Options::default(),
    );
    assert_eq!(report.verdict, Verdict::Unchecked, "{}", report.text(false));
}

#[test]
fn a_source_file_may_have_a_megabyte_and_no_more() {
    let code = fixture("first.py").replace("FIRST", "pass");
    let padded = |size: usize| {
        one_file(
            "big.py",
            &format!("{code}{}", "#".repeat(size - code.len())),
        )
    };
    assert_passes(&check(&padded(MAX_SOURCE_BYTES), Options::default()));
    let report = check(&padded(MAX_SOURCE_BYTES + 1), Options::default());
    assert_eq!(report.verdict, Verdict::Unchecked);
    assert!(failures(&report)[0].message.contains("over 1 MB"));
}

#[test]
fn deep_nesting_does_not_overflow_our_stack() {
    let deep = format!("{}1{}", "(".repeat(20_000), ")".repeat(20_000));
    for name in ["first.py", "first.c", "First.java"] {
        let submission = one_file(
            name,
            &fixture(name).replace("FIRST", &format!("f({deep});")),
        );
        assert_eq!(rowpuzzle_check::katas_in(&submission).len(), 1, "{name}");
    }
}

#[test]
fn what_a_line_that_is_too_new_declares_is_not_missed_in_the_students_name() {
    for name in ["constexpr.c", "Hopper.java"] {
        let report = check(&one_file(name, &fixture(name)), Options::default());
        let text = report.text(false);
        assert!(
            report.verdict == Verdict::Pass
                || report.verdict == Verdict::Unchecked && text.contains("needs a"),
            "{text}"
        );
    }
}

#[test]
fn a_compile_error_quotes_no_name_of_ours() {
    let text = check(&sample("c-missing-last-semicolon"), Options::default()).text(false);
    assert!(
        text.contains("expected") && !text.to_lowercase().contains("rowpuzzle_"),
        "{text}"
    );
}

#[test]
fn only_a_handouts_name_brings_its_rules() {
    let code = fixture("../samples/py-marks-left-behind/row_puzzle.py");
    for name in ["solve", "can_jump", "solve_row_puzzle"] {
        let report = check(
            &one_file("a.py", &code.replace("row_puzzle", name)),
            Options::default(),
        );
        assert_passes(&report);
        assert!(report.text(false).contains("--kata row-puzzle"));
    }
}
