//! The autograder's scripts, run on a stand-in for Gradescope's folders.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;

use serde_json::Value;

use crate::classes::{Desk, RIGHT, any_zero_wins};
use crate::support::{EXECUTABLE, finish};

fn write_script(desk: &Desk, name: &str, body: &str) {
    desk.write(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(desk.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// Unpacks the zip and runs its set-up as Gradescope does. Returns what it asked to install.
fn build(desk: &Desk, flags: &str) -> String {
    let outcome = desk.run(&format!("gradescope --output autograder.zip {flags}"));
    assert_eq!(outcome.status, 0, "{outcome:?}");
    let mut zip = zip::ZipArchive::new(File::open(desk.path("autograder.zip")).unwrap()).unwrap();
    zip.extract(desk.path("autograder/source")).unwrap();
    fs::copy(
        desk.path("autograder/source/run_autograder"),
        desk.path("autograder/run_autograder"),
    )
    .unwrap();

    write_script(desk, "bin/apt-get", "echo \"$@\" >\"$0.last\"");
    let path = format!("{}:/usr/bin:/bin", desk.path("bin").display());
    let setup = finish(
        Command::new("bash")
            .arg(desk.path("autograder/source/setup.sh"))
            .env("PATH", path),
    );
    assert!(
        setup.status == 0 && setup.stdout.starts_with("rowpuzzle "),
        "{setup:?}"
    );
    let install = desk.read("bin/apt-get.last");
    install
        .split_once("recommends ")
        .unwrap()
        .1
        .trim()
        .to_owned()
}

fn submit(desk: &Desk, source: &str) -> Value {
    desk.write("autograder/submission/row_puzzle.py", source);
    // By way of a shell, since the file may still be open in a process that another test forked.
    Command::new("bash")
        .arg(desk.path("autograder/run_autograder"))
        .output()
        .unwrap();
    serde_json::from_str(&desk.read("autograder/results/results.json")).unwrap()
}

#[test]
fn it_marks_by_its_settings_and_never_for_a_fault_of_ours() {
    let desk = Desk::with(&[
        ("s.toml", "points = 10"),
        ("autograder/submission/settings.toml", "points = 99"),
    ]);
    assert_eq!(
        build(&desk, "--kata row-puzzle --settings s.toml"),
        "python3"
    );
    let mode = fs::metadata(desk.path("autograder/run_autograder"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o111, 0o111);

    assert_eq!(submit(&desk, "# nothing yet")["score"], 0.0);
    let partly = submit(&desk, &any_zero_wins());
    let tests = partly["tests"].as_array().unwrap();
    let sum = |field: &str| {
        let points = tests.iter().map(|test| test[field].as_f64().unwrap());
        rowpuzzle_report::to_cents(points.sum())
    };
    assert_eq!(
        (partly["score"].as_f64(), sum("score"), sum("max_score")),
        (Some(8.66), 8.66, 10.0)
    );
    assert!(
        tests[0]["output"]
            .as_str()
            .unwrap()
            .contains("Only the last square is the goal")
    );
    assert_eq!(partly["output_format"], "text");
    assert_eq!(submit(&desk, RIGHT)["score"], 10.0);

    for fault in [
        "kill -KILL $PPID",
        "exit 0",
        "printf '{\"score\":10,\"tests\":[{}'",
        "echo '{\"score\":10}'; kill -SEGV $$",
    ] {
        desk.write("autograder/results/results.json", "{\"score\":10}");
        write_script(&desk, "autograder/source/rowpuzzle", fault);
        assert_eq!(submit(&desk, RIGHT)["score"], 0, "{fault}");
    }

    // With no confinement, whatever the command starts has the command's own rights.
    let is_root = fs::metadata(desk.path("s.toml")).unwrap().uid() == 0;
    for folder in ["", "autograder", "autograder/results"] {
        fs::set_permissions(desk.path(folder), fs::Permissions::from_mode(0o777)).unwrap();
    }
    let root = desk.path("autograder");
    let places = "for it in . results results/draft results/results.json source/settings.toml";
    let probe = format!(
        "cd {} || exit 9\n{places}; do [ -w $it ] && found=x; done\necho \"{{\\\"writable\\\":\\\"$found\\\"}}\"",
        root.display()
    );
    write_script(&desk, "autograder/source/rowpuzzle", &probe);
    assert_eq!(submit(&desk, RIGHT)["writable"] == "", is_root);
}

#[test]
fn it_must_be_told_the_exercise() {
    let desk = Desk::with(&[("s.toml", "points = 10")]);
    let outcome = desk.run("gradescope --output a.zip --settings s.toml");
    assert!(
        outcome.status == 2 && outcome.stderr.contains("--kata"),
        "{outcome:?}"
    );
    assert!(!desk.path("a.zip").exists());
}

#[test]
fn it_installs_only_the_language_that_is_asked_for() {
    let desk = Desk::with(&[("linux-command", fs::read(EXECUTABLE).unwrap())]);
    let packages = build(
        &desk,
        "--kata solvable --language java --binary linux-command",
    );
    assert_eq!(packages, "openjdk-17-jdk-headless");
}

#[test]
fn a_command_that_would_not_start_on_gradescope_is_refused() {
    let ours = fs::read(EXECUTABLE).unwrap();
    let mut for_arm = ours[..64].to_vec();
    for_arm[18] = 183;
    for (bytes, reason) in [
        (b"MZ".to_vec(), "not a program for Linux x86_64"),
        (for_arm, "not a program for Linux x86_64"),
        (fs::read("/bin/sh").unwrap(), "not the rowpuzzle command"),
        ([&ours[..], b"\0GLIBC_2.99\0"].concat(), "needs glibc 2.99"),
    ] {
        let desk = Desk::with(&[("command", bytes)]);
        let outcome = desk.run("gradescope --output a.zip --kata jump --binary command");
        assert!(
            outcome.status == 2 && outcome.stderr.contains(reason),
            "{outcome:?}"
        );
        assert!(!desk.path("a.zip").exists());
    }
}
