//! What all subcommands share.

use crate::support::{run, run_into_closed_pipe};

#[test]
fn help_and_version_succeed_on_standard_output() {
    let version = run(&["--version"]);
    assert_eq!(version.status, 0);
    assert_eq!(
        version.stdout,
        format!("rowpuzzle {}\n", env!("CARGO_PKG_VERSION"))
    );
    let help = run(&["--help"]);
    assert_eq!(help.status, 0);
    assert!(help.stdout.contains("Usage: rowpuzzle"), "{help:?}");
}

#[test]
fn a_missing_or_unknown_command_is_bad_input() {
    for args in [&[][..], &["slove"]] {
        let outcome = run(args);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""));
        assert!(outcome.stderr.contains("Usage: rowpuzzle"), "{outcome:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for args in [&["--help"][..], &["completions", "bash"]] {
        let outcome = run_into_closed_pipe(args);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (141, ""));
    }
}

#[test]
fn completions_know_the_subcommands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&["completions", shell]).stdout;
        assert!(script.contains("solve") && script.contains("explain"));
    }
}

#[test]
fn the_man_page_covers_every_subcommand() {
    let page = run(&["man"]).stdout;
    assert!(page.contains(".TH rowpuzzle 1") && page.contains(r"\-\-start"));
    let help = run(&["-h"]).stdout;
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<_> = list
        .map_while(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert!(names.contains(&"solve"));
    for name in names {
        let heading = format!(".SH \"THE {} COMMAND\"", name.to_uppercase());
        assert!(page.contains(&heading), "{name}");
    }
}
