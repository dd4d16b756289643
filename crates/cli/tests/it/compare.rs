//! What `compare` makes of solutions that cannot be measured as others are.

use std::fs;
use std::path::Path;

use crate::support::run_in;

/// Right on short rows. On the second hard row it stops for ever in its third call.
const HANGS: &str = "\
def solvable(start, row, seen=()):
    if start < 0 or start >= len(row) or start in seen:
        return False
    while len(row) >= 20 and len(seen) == 2:
        pass
    step, seen = row[start], seen + (start,)
    return step == 0 or solvable(start + step, row, seen) or solvable(start - step, row, seen)
";

#[test]
fn says_how_far_each_got_and_why_a_figure_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hangs.py"), HANGS).unwrap();
    fs::write(folder.path().join("lab.toml"), "[limits]\ncall-seconds = 1").unwrap();
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../check/tests");
    let paths = [
        "fixtures/explanations/c-static-local",
        "samples/c-row-in-global",
    ]
    .map(|it| cases.join(it));
    let [leaks, in_global] = paths.each_ref().map(|it| it.to_str().unwrap());
    let arguments = [
        "compare",
        "--settings",
        "lab.toml",
        "hangs.py",
        leaks,
        in_global,
    ];
    let outcome = run_in(folder.path(), &arguments);
    let squeezed = Vec::from_iter(outcome.stdout.split_whitespace()).join(" ");
    for words in [
        "calls, 20 squares - 37 2+ 37 37",
        "calls, 30 squares - 59 - 59 59",
        "too slow -",
        "c-static-local: It has no times",
    ] {
        assert!(squeezed.contains(words), "{words}: {outcome:?}");
    }
}
