use crate::support::{run, run_into_closed_pipe};

#[test]
fn prints_the_handouts_examples_with_no_newline() {
    for (n, text) in [
        ("1", "1"),
        ("4", "9, 1, 4, 16"),
        ("7", "49, 25, 9, 1, 4, 16, 36"),
    ] {
        let outcome = run(&["squares", n]);
        assert_eq!((outcome.status, &*outcome.stdout), (0, text));
    }
}

#[test]
fn refuses_what_is_not_a_count() {
    for n in ["0", "-3", "2.5", "x", "99999999999999999999"] {
        let outcome = run(&["squares", n]);
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{n}");
        assert!(outcome.stderr.contains(n), "{}", outcome.stderr);
    }
}

#[test]
fn stops_quietly_when_nobody_reads_on() {
    let outcome = run_into_closed_pipe(&["squares", &i64::MAX.to_string()]);
    assert_eq!((outcome.status, &*outcome.stderr), (141, ""));
}

/// The text has 155 MB, and the command may have 64.
#[cfg(target_os = "linux")]
#[test]
fn streams_ten_million_in_little_memory() {
    use crate::support::{EXECUTABLE, finish};

    let script = r#"(ulimit -d 65536; "$0" squares 10000000) | tail -c 31"#;
    let outcome = finish(std::process::Command::new("sh").args(["-c", script, EXECUTABLE]));
    assert_eq!(outcome.stdout, "99999960000004, 100000000000000");
}
