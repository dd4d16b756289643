//! Which solutions count as the same.

use serde_json::json;

use crate::classes::{Desk, RIGHT, RIGHT_JAVA, column, slip};

const DISGUISED: &str = r#"import sys

def unrelated(x):
    return x + 1

def rowPuzzle(cells, pos = 0, add = None):
    """My own work."""
    add = set() if add is None else add  # start afresh

    if (pos < 0 or pos >= len(cells)
            or pos in add): return False
    if pos == len(cells)-1:
        return True
    add.add(pos)
    return (rowPuzzle(cells, pos+cells[pos], add)
            or rowPuzzle(cells, pos-cells[pos], add))
"#;

const DISGUISED_JAVA: &str = "class Mine
{
    /** The helper comes first. */
    private static boolean walk(int i, int[] a, boolean[] length)
    {
        if (i < 0 || i >= a.length || length[i]) { return false; }
        if (i == a.length - 1) { /* won */ return (true); }
        length[i] = true;
        return walk(i + a[i], a, length) || walk(i - a[i], a, length);
    }
    static boolean Solvable(int s, int[] row) { return walk(s, row, new boolean[row.length]); }
    public static void main(String[] args) {}
}";

#[test]
fn names_comments_and_layout_do_not_count_but_all_else_does() {
    let desk = Desk::with(&[
        ("class/a.py", RIGHT),
        ("class/b.py", DISGUISED),
        ("class/c.py", RIGHT),
        ("class/d.py", &slip(RIGHT, "at < 0", "at <= -1")),
        ("class/e.py", &slip(RIGHT, "at in seen", "seen in at")),
        ("class/f.py", &slip(RIGHT, "seen.add", "seen.discard")),
        (
            "class/g.py",
            &slip(RIGHT, "\n    seen.add", "\n        seen.add"),
        ),
        ("java/a.java", RIGHT_JAVA),
        ("java/b.java", DISGUISED_JAVA),
    ]);
    let results = desk.grade("class --kata row-puzzle");
    assert_eq!(
        column(&results, "same_code_as"),
        json!([["b", "c"], ["a", "c"], ["a", "b"], null, null, null, null])
    );
    assert_eq!(column(&results[..3], "score"), json!([100.0, 100.0, 100.0]));
    assert!(
        !desk
            .read("out/feedback/a.txt")
            .to_lowercase()
            .contains("same code")
    );
    let results = desk.grade("java --kata solvable");
    assert_eq!(column(&results, "same_code_as"), json!([["b"], ["a"]]));
}

#[test]
fn a_student_is_given_only_a_few_of_a_large_group() {
    let desk = Desk::with(&Vec::from_iter(
        (10..30).map(|n| (format!("class/{n}/a.py"), RIGHT)),
    ));
    let results = desk.grade("class --kata row-puzzle");
    assert_eq!(
        results[1]["same_code_as"],
        json!(["10", "12", "13", "14", "15"])
    );
}
