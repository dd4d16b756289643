//! What one student does costs the others nothing.

use serde_json::json;

use crate::classes::{Desk, RIGHT, RIGHT_JAVA, column, slip};

#[test]
fn a_flood_and_a_crash_leave_the_others_their_marks() {
    let desk = Desk::with(&[
        (
            "class/a.py",
            "def row_puzzle(row):\n    while True: print('x' * 9999)\n",
        ),
        (
            "class/b.py",
            "import os\ndef row_puzzle(row):\n    os.abort()\n",
        ),
        ("class/c.py", RIGHT),
        ("quick.toml", "[limits]\ncall-seconds = 1"),
    ]);
    let results = desk.grade("class --jobs 3 --settings quick.toml");
    assert_eq!(column(&results, "verdict"), json!(["fail", "fail", "pass"]));
    assert!(desk.read("out/report.html").len() < 100_000);
}

#[test]
fn the_shared_compiler_does_not_lend_one_student_anothers_class() {
    let borrower = slip(
        RIGHT_JAVA,
        "return search(start",
        "return Right.search(start",
    );
    let borrower = slip(&borrower, "class Right", "class Borrower");
    let desk = Desk::with(&[("class/a.java", RIGHT_JAVA), ("class/b.java", &borrower)]);
    let verdicts = column(&desk.grade("class --jobs 1"), "verdict");
    assert_eq!(verdicts, json!(["pass", "fail"]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_running_submission_cannot_read_a_classmates_file() {
    let desk = Desk::with(&[("class/a.py", RIGHT)]);
    let copier = format!(
        "def row_puzzle(row):\n    names = {{}}\n    exec(open({:?}).read(), names)\n    return names['row_puzzle'](row)\n",
        desk.path("class/a.py")
    );
    desk.write("class/b.py", copier);
    let results = desk.grade("class --waive recursive");
    assert_eq!(column(&results, "verdict"), json!(["pass", "fail"]));
    assert!(desk.read("out/feedback/b.txt").contains("PermissionError"));
}

/// The work folder is a small file system in a mount namespace of the command's own. Where the
/// system allows none, the class is graded on the ordinary disk, which shows less.
#[cfg(target_os = "linux")]
#[test]
fn one_students_flood_of_the_disk_costs_the_others_nothing() {
    use std::process::Command;

    use crate::support::{EXECUTABLE, finish};

    let logger = include_str!("../../fixtures/solutions/logger.py");
    let desk = Desk::with(&["a", "b", "c"].map(|name| (format!("class/{name}.py"), RIGHT)));
    desk.write("class/a.py", logger);
    desk.write("quick.toml", "[limits]\ncall-seconds = 1");
    desk.write("small/.keep", "");
    let in_small = |program: &str| {
        let mount = "mount -t tmpfs -o size=16m none small && TMPDIR=$PWD/small exec \"$@\"";
        let mut command = Command::new("unshare");
        command
            .args(["-rm", "sh", "-c", mount, "sh", program])
            .current_dir(desk.path(""));
        command
    };
    let can_mount = in_small("true")
        .output()
        .is_ok_and(|it| it.status.success());
    let mut command = if can_mount {
        in_small(EXECUTABLE)
    } else {
        Command::new(EXECUTABLE)
    };
    let line = "grade class --output out --jobs 2 --settings quick.toml";
    let outcome = finish(command.args(line.split(' ')).current_dir(desk.path("")));
    assert!(outcome.stdout.contains("2 passed"), "{outcome:?}");
}
