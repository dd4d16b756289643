//! The machine's trouble and its set-up must not change a verdict, nor open the confinement.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::support::{EXECUTABLE, command, finish};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/machine")
        .join(name)
}

fn check(path: &Path) -> Command {
    command(&["check", "--format", "json", path.to_str().unwrap()])
}

/// A check that a shell starts after running `first`.
fn check_after(first: &str, path: &Path) -> Command {
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("{first}; exec \"$@\""), "-", EXECUTABLE]);
    shell.args(check(path).get_args());
    shell
}

/// The right Python solution, with a line that it runs in each call.
fn python_with(line: &str) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let text = fs::read_to_string(fixture("right.py")).unwrap();
    let text = text.replacen(":\n", &format!(":\n    {line}\n"), 1);
    let path = folder.path().join("right.py");
    fs::write(&path, format!("import os\n{text}")).unwrap();
    (folder, path)
}

#[track_caller]
fn assert_result(json: &str, verdict: &str, words: &str) {
    let result: Value = serde_json::from_str(json).unwrap();
    assert!(
        result["verdict"] == verdict && json.contains(words),
        "{json}"
    );
}

#[test]
fn cc_may_hold_arguments_and_a_wrong_one_is_named() {
    let with = |cc| finish(check(&fixture("right.c")).env("CC", cc)).stdout;
    assert_result(&with("env cc -pipe -O2 '-DTITLE=a b'"), "pass", "");
    assert_result(&with("no-such-cc -pipe"), "unchecked", "CC is set to");
}

/// A cap on the size of files stands for the full disk, since making one takes privileges.
#[test]
fn a_full_disk_leaves_a_right_solution_unchecked_and_says_so() {
    for name in ["right.py", "right.c", "Puzzle.java"] {
        let mut check = check_after("trap '' XFSZ; ulimit -f 200", &fixture(name));
        assert_result(&finish(&mut check).stdout, "unchecked", "disk");
    }
}

#[test]
fn under_ulimit_v_a_c_solution_is_judged_and_the_limit_is_named() {
    let mut check = check_after("ulimit -v 4000000", &fixture("right.c"));
    assert_result(&finish(&mut check).stdout, "pass", "ulimit -v");
}

#[test]
fn a_parent_may_ignore_the_end_of_children() {
    let mut check = check_after("trap '' CHLD", &fixture("right.py"));
    assert_result(&finish(&mut check).stdout, "pass", "");
}

#[test]
fn a_sanitizer_that_hangs_at_the_start_is_done_without() {
    let caches = tempdir().unwrap();
    let compiler = format!("bash {}", fixture("hanging_sanitizer.sh").display());
    let mut check = check(&fixture("right.c"));
    check
        .env("CC", compiler)
        .env("XDG_CACHE_HOME", caches.path());
    assert_result(&finish(&mut check).stdout, "pass", "no sanitizers");
}

#[test]
fn a_link_to_python_opens_no_folder_beside_it() {
    let home = tempdir().unwrap();
    let notes = home.path().join("lib/notes.txt");
    let (_folder, path) = python_with(&format!("assert len(row) > 1 or not can_read({notes:?})"));
    let can_read = "\ndef can_read(path):\n    try:\n        return bool(open(path))\n    except OSError:\n        return False\n";
    fs::write(&path, fs::read_to_string(&path).unwrap() + can_read).unwrap();
    let link = r#"cd "$HOUSE"; mkdir bin lib; echo secret > lib/notes.txt; ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3"#;
    let mut check = check_after(link, &path);
    check
        .env("HOUSE", home.path())
        .env("ROWPUZZLE_PYTHON", home.path().join("bin/python3"));
    assert_result(&finish(&mut check).stdout, "pass", "");
}

/// The worker of the check with this process id, once it is answering calls.
fn busy_worker(check: u32) -> Option<String> {
    let threads = fs::read_dir(format!("/proc/{check}/task")).ok()?.flatten();
    let children: String = threads
        .flat_map(|it| fs::read_to_string(it.path().join("children")))
        .collect();
    let is_busy = |id: &&str| Path::new(&format!("/proc/{id}/cwd/busy")).exists();
    children.split_whitespace().find(is_busy).map(String::from)
}

#[test]
fn one_death_of_a_worker_changes_nothing() {
    let (_folder, path) =
        python_with("if row == [1, 1, 0]: open('busy', 'w'); sum(range(300_000))");
    for signal in ["-KILL", "-SEGV"] {
        let mut check = check(&path).stdout(Stdio::piped()).spawn().unwrap();
        let worker = loop {
            assert!(check.try_wait().unwrap().is_none(), "no worker was seen");
            match busy_worker(check.id()) {
                Some(worker) => break worker,
                None => thread::sleep(Duration::from_millis(1)),
            }
        };
        let kill = Command::new("bash")
            .args(["-c", "kill $0 $1", signal, &worker])
            .status();
        assert!(kill.unwrap().success());
        let output = check.wait_with_output().unwrap();
        assert_result(&String::from_utf8_lossy(&output.stdout), "pass", "");
    }
}

#[test]
fn a_worker_that_is_always_killed_leaves_the_solution_unchecked() {
    let (_folder, path) = python_with("os.kill(os.getpid(), 9)");
    assert_result(
        &finish(&mut check(&path)).stdout,
        "unchecked",
        "ended from outside",
    );
}

#[test]
fn what_a_later_python_may_have_is_no_crash() {
    for (line, name) in [
        ("os.of_a_later_release()", "of_a_later_release"),
        (
            "raise AttributeError(\"'int' object has no attribute 'bit_count'\")",
            "bit_count",
        ),
    ] {
        let (_folder, path) = python_with(line);
        assert_result(&finish(&mut check(&path)).stdout, "unchecked", name);
    }
}

#[test]
fn two_first_checks_can_fill_the_cache_together() {
    let caches = tempdir().unwrap();
    let start = || {
        let mut check = check(&fixture("Puzzle.java"));
        check
            .env("XDG_CACHE_HOME", caches.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    };
    for check in [start(), start()] {
        let output = check.wait_with_output().unwrap();
        assert_result(&String::from_utf8_lossy(&output.stdout), "pass", "");
    }
}

#[test]
fn an_older_kernel_lets_no_file_be_emptied() {
    let outside = tempdir().unwrap();
    let (notes, mock) = (outside.path().join("notes"), outside.path().join("mock.so"));
    fs::write(&notes, "my marks").unwrap();
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "-o"])
        .args([&mock, &fixture("old_landlock.c")])
        .arg("-ldl");
    assert_eq!(finish(&mut cc).status, 0);
    let (_folder, path) = python_with(&format!(
        "if row == [0]: os.open({notes:?}, 3 | os.O_TRUNC)"
    ));
    let result = finish(check(&path).env("LD_PRELOAD", mock)).stdout;
    assert_result(&result, "fail", "PermissionError");
    assert_eq!(fs::read_to_string(notes).unwrap(), "my marks");
}

#[test]
fn the_cache_may_be_missing_or_damaged() {
    let caches = tempdir().unwrap();
    let run =
        |folder: &Path| finish(check(&fixture("right.c")).env("XDG_CACHE_HOME", folder)).stdout;
    let first = run(caches.path());
    assert_result(&first, "pass", "");
    let entries = fs::read_dir(caches.path().join("rowpuzzle"))
        .unwrap()
        .flatten();
    let worker = entries
        .map(|entry| entry.path().join("worker.o"))
        .find(|path| path.exists())
        .unwrap();
    fs::write(&worker, "").unwrap();
    assert_eq!(run(caches.path()), first);
    assert_ne!(fs::metadata(&worker).unwrap().len(), 0);
    // A file is no folder to keep anything in.
    assert_eq!(run(&worker), first);
}

/// gcc passes over a precompiled header that does not fit without a word, so its text is spoilt.
#[test]
fn the_precompiled_header_is_really_used() {
    let caches = tempdir().unwrap();
    let path = caches.path().join("right.cpp");
    let text = fs::read_to_string(fixture("right.c")).unwrap();
    fs::write(&path, format!("#include <iostream>\n{text}")).unwrap();
    let run = || {
        finish(
            check(&path)
                .env("XDG_CACHE_HOME", caches.path())
                .env("CXX", "g++"),
        )
        .stdout
    };
    let first = run();
    assert_result(&first, "pass", "");
    assert_eq!(run(), first);
    let entries = fs::read_dir(caches.path().join("rowpuzzle"))
        .unwrap()
        .flatten();
    let header = entries
        .map(|entry| entry.path().join("standard.h"))
        .find(|path| path.exists())
        .unwrap();
    let size = fs::read(&header).unwrap().len();
    fs::write(&header, format!("{:size$}", "#error")).unwrap();
    assert_eq!(run(), first);
}

#[test]
fn junit_holds_no_character_that_turns_the_text_round() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.c");
    let text = fs::read_to_string(fixture("right.c")).unwrap();
    fs::write(&path, format!("#include \"\u{202e}course.h\"\n{text}")).unwrap();
    let xml = finish(&mut command(&[
        "check",
        "--format",
        "junit",
        path.to_str().unwrap(),
    ]))
    .stdout;
    assert!(
        xml.contains("course.h") && !xml.contains('\u{202e}'),
        "{xml}"
    );
}
