//! Who is found in a download, with which files.

use std::fs;

use crate::class::Class;

const SOLUTION: &str = "def row_puzzle(row, at=0):\n    return row_puzzle(row, at + row[at])\n";

/// Each student as `name [id] late: files`. A name may be followed by `=` and its content.
fn students(files: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        let (name, content) = file.split_once('=').unwrap_or((file, SOLUTION));
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let class = Class::open(folder.path(), &folder.path().join("out")).unwrap();
    let describe = |student: &super::Student| {
        let files = class.gather(student).submission.files;
        let files = Vec::from_iter(files.into_iter().map(|file| file.name)).join(" ");
        let id = student.id.as_ref().map(|id| format!(" [{id}]"));
        let late = if student.late { " late" } else { "" };
        format!("{}{}{late}: {files}", student.name, id.unwrap_or_default())
    };
    class.students.iter().map(describe).collect()
}

#[test]
fn folders_and_files_are_students_and_paperwork_is_not() {
    let files = [
        "one/src/a.py",
        "student.two/a.py",
        "three.cpp",
        "three.h",
        "student.four.pdf",
        "five/.idea/misc.xml",
        "README.md",
        "settings.toml",
        ".DS_Store",
    ];
    let expected = [
        "five: ",
        "one: src/a.py",
        "student.four: student.four.pdf",
        "student.two: a.py",
        "three: three.cpp three.h",
    ];
    assert_eq!(students(&files), expected);
}

#[test]
fn wrappers_are_removed_but_a_class_of_one_is_not_one() {
    assert_eq!(
        students(&["a/b/one/x.pdf", "a/b/two/y.pdf"]),
        ["one: x.pdf", "two: y.pdf"]
    );
    assert_eq!(
        students(&["all/one.py", "all/two.py"]),
        ["one: one.py", "two: two.py"]
    );
    assert_eq!(students(&["all/one_1_2_a.py"]), ["one [1]: a.py"]);
    assert_eq!(
        students(&["one/a.py", "one/util.py=x = 1"]),
        ["one: a.py util.py"]
    );
    assert_eq!(
        students(&["one/src/a.py", "one/doc/a.pdf"]),
        ["one: doc/a.pdf src/a.py"]
    );
}

#[test]
fn a_handout_beside_the_class_does_not_make_it_one_student() {
    assert_eq!(
        students(&["lab/one/a.py", "lab/two/a.py", "handout.pdf"]),
        ["one: a.py", "two: a.py"]
    );
    assert_eq!(
        students(&["all/one_1_2_a.py", "handout.pdf"]),
        ["one [1]: a.py"]
    );
    assert_eq!(
        students(&["one/code/a.py", "one/notes/a.txt", "two.pdf"]),
        ["one: code/a.py notes/a.txt", "two: two.pdf"]
    );
}

#[test]
fn later_copies_count_or_come_first() {
    assert_eq!(
        students(&["one.py", "one (1).py", "two (1).py"]),
        ["one: one (1).py", "two (1): two (1).py"]
    );
    assert_eq!(
        students(&["one/a.py", "one/a (2).py", "one/a-10.py", "two.py"])[0],
        "one: a-10.py a (2).py a.py"
    );
    assert_eq!(
        students(&["one_1_8_a.py", "one_1_9_b.py", "two_2_7_a.py"])[0],
        "one [1]: b.py a.py"
    );
    assert_eq!(
        students(&["one_1_8_a_v2.py", "one_1_9_b.py", "two_2_7_a.py"])[0],
        "one [1]: b.py a_v2.py"
    );
}

#[test]
fn canvas_names_are_taken_apart() {
    let files = [
        "onestudent_LATE_11_900_row_puzzle-2.py",
        "onestudent_LATE_11_901_my_util.v2.py",
        "two_student_late_12_902_a-1.b.py",
        "threestudent_13_text.html",
        "threestudent_14_903_1_2_a-0f8fad5b-d9cb-469f-a165-70867728950e.py",
        "added by hand.py",
    ];
    let expected = [
        "added by hand: added by hand.py",
        "onestudent [11] late: my_util.v2.py row_puzzle-2.py",
        "threestudent [13]: text.html",
        "threestudent [14]: 1_2_a-0f8fad5b-d9cb-469f-a165-70867728950e.py",
        "two_student [12] late: a-1.b.py",
    ];
    assert_eq!(students(&files), expected);
    let anonymous = ["anon_5aBcD_1_a.py", "LATE_anon_77777_2_a.py"];
    assert_eq!(
        students(&anonymous),
        ["anon_5aBcD: a.py", "anon_77777 late: a.py"]
    );
}

#[test]
fn names_that_only_look_like_canvas_merge_nobody() {
    assert_eq!(students(&["hw_1_2_one.py", "hw_1_2_two.py"]).len(), 2);
    let dated = students(&["one_2024_01_15_a.py", "two_2024_01_16_a.py"]);
    assert_eq!(dated[0], "one_2024_01_15_a: one_2024_01_15_a.py");
    assert_eq!(students(&["one_2024_1_a.py", "two_2024_2_a.py"]).len(), 2);
    assert_eq!(
        students(&["one_1_2_a.py", "two.py", "three.py"])[0],
        "one_1_2_a: one_1_2_a.py"
    );
}

#[test]
fn moodle_names_are_taken_apart_with_folders_on_or_off() {
    let files = [
        "Student One_21_assignsubmission_file/src/a.py",
        "Student One_21_assignsubmission_onlinetext/onlinetext.html",
        "Student One_22_assignsubmission_file_/a.py",
        "Participant_23_assignsubmission_file_row_puzzle.py",
        "Default group_assignsubmission_file/a.py",
        ". Mononym_24_assignsubmission_file/a.py",
    ];
    let expected = [
        ". Mononym [24]: a.py",
        "Default group: a.py",
        "Participant [23]: row_puzzle.py",
        "Student One [21]: src/a.py onlinetext.html",
        "Student One [22]: a.py",
    ];
    assert_eq!(students(&files), expected);
}

#[test]
fn blackboard_counts_the_last_attempt_and_reads_receipts() {
    let files = [
        "Lab_7_s_one_attempt_2025-01-09-10-00-00_old.py",
        "Lab_7_s_one_attempt_2025-01-10-09-00-00_new_file.py",
        "Lab_7_s_one_attempt_2025-01-10-09-00-00.txt=Name: Student (Uno) One (s_one)\r\n",
        "Lab_7_two_attempt_2025-01-09-10-00-00_a.py",
        "Lab_7_three_attempt_2025-01-09-10-00-00.txt=",
    ];
    let expected = [
        "Student (Uno) One [s_one]: new_file.py",
        "three [three]: ",
        "two [two]: a.py",
    ];
    assert_eq!(students(&files), expected);
}

#[test]
fn gradescope_gives_each_member_of_a_group_a_result() {
    let metadata = format!(
        "e/submission_metadata.yml={}",
        include_str!("../../tests/fixtures/submission_metadata.yml")
    );
    let files = [
        &metadata,
        "e/submission_9/old.py",
        "e/submission_10/new.py",
        "e/submission_11/group.py",
        "e/submission_13/unlisted.py",
    ];
    let expected = [
        "Student Four [4]: ",
        "Student One [001]: new.py",
        "Student Three [three@example.edu]: group.py",
        "Student: Twö [2]: group.py",
        "submission_13: unlisted.py",
    ];
    assert_eq!(students(&files), expected);
}

#[test]
fn a_canvas_file_loses_its_number_only_where_another_asks_for_it_without() {
    let files = [
        "a_1_11_hw6-1.py",
        "a_1_12_hw6-2.py",
        "b_2_21_lab-7.h=",
        "b_2_22_lab-7.c=#include \"lab-7.h\"\n",
        "c_3_31_lab-7-1.h=",
        "c_3_32_lab-7-1.c=#include \"lab-7.h\"\n",
        "d_4_41_util-0f8fad5b-d9cb-469f-a165-70867728950e.py",
        "d_4_42_main-3.py=import util\n",
    ];
    let expected = [
        "a [1]: hw6-2.py hw6-1.py",
        "b [2]: lab-7.c lab-7.h",
        "c [3]: lab-7.c lab-7.h",
        "d [4]: main-3.py util.py",
    ];
    assert_eq!(students(&files), expected);
}

#[test]
fn a_canvas_quiz_has_the_id_at_the_end_of_the_name() {
    let ann = "one_ann101_question_77_5001_row.py";
    assert_eq!(students(&[ann]), ["one_ann [101]: row.py"]);
    let files = [
        ann,
        "one_ann101_question_78_5003_row.py",
        "two102_question_77_5002_row.py",
        "three_103_5004_question_1_2_a.py",
    ];
    let expected = [
        "one_ann [101]: row.py 5001/row.py",
        "three [103]: question_1_2_a.py",
        "two [102]: row.py",
    ];
    assert_eq!(students(&files), expected);
}

#[test]
fn brightspace_counts_the_last_attempt_by_its_date() {
    let files = [
        "11-50 - Ann One - Sep 30, 2025 1159 PM/old.py",
        "11-50 - Ann One - Oct 1, 2025 1205 AM/older.py",
        "11-50 - Ann One - Oct 1, 2025 905 AM/new.py",
        "12-50 - Bob Two - Lee - 9 October, 2025 1530 - lab - 7.py",
        "12-50 - Bob Two - Lee - 9 October, 2025 1530 - util.py",
        "12-50 - Bob Two - Lee - 9 October, 2025 930 - old.py",
        "13-50 - Cy - 1 mei 2025 1000/a.py",
        "13-50 - Cy - 2 mei 2025 1000/a.py",
        "index.html",
    ];
    let expected = [
        "Ann One [11]: new.py",
        "Bob Two - Lee [12]: lab - 7.py util.py",
        "Cy [13]: 13-50 - Cy - 1 mei 2025 1000/a.py 13-50 - Cy - 2 mei 2025 1000/a.py",
    ];
    assert_eq!(students(&files), expected);
}

#[test]
fn source_saved_as_text_is_source_unless_the_real_file_is_there() {
    let files = ["one.py.txt", "two/A.java.TXT", "three/a.c", "three/a.c.txt"];
    let expected = ["one: one.py", "three: a.c a.c.txt", "two: A.java"];
    assert_eq!(students(&files), expected);
}

#[test]
fn a_later_upload_with_no_solution_does_not_hide_the_code() {
    let files = [
        "11-50 - Ann - Oct 1, 2025 905 AM/first.py",
        "11-50 - Ann - Oct 2, 2025 905 AM/a.py",
        "11-50 - Ann - Oct 2, 2025 905 AM/util.py=x = 1",
        "11-50 - Ann - Oct 3, 2025 905 AM/report.pdf",
        "11-50 - Ann - Oct 4, 2025 905 AM/util.py=x = 2",
        "12-50 - Bob - Oct 1, 2025 905 AM/a.py",
        "12-50 - Bob - Oct 2, 2025 905 AM/b.txt",
    ];
    let expected = ["Ann [11]: util.py report.pdf a.py", "Bob [12]: b.txt"];
    assert_eq!(students(&files), expected);
}

#[test]
fn a_number_that_may_end_a_canvas_groups_name_is_taken_for_the_user_only_on_evidence() {
    let files = [
        "ann_48104_990004_2025_lab.py",
        "hawks_7_48102_990002_a.py",
        "owls_48103_990003_a.py",
        "team_7_48101_990001_a.py",
        "twins_8_990005_990006_a.py",
    ];
    let expected = [
        "ann [48104]: 2025_lab.py",
        "hawks_7 [48102]: a.py",
        "owls [48103]: a.py",
        "team_7 [48101]: a.py",
        "twins_8: 990006_a.py",
    ];
    assert_eq!(students(&files), expected);
    assert_eq!(students(&files[3..4]), ["team_7: 990001_a.py"]);
}
