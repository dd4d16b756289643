//! Holds the command to what release 0.1.0 offered and wrote, in `fixtures/release-1`.

mod flags;
mod stored;

use std::fs;
use std::path::Path;

use crate::classes::Desk;

/// A scratch folder with a copy of the release's files.
fn released_files() -> Desk {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let target = to.join(entry.file_name());
            if entry.path().is_dir() {
                copy(&entry.path(), &target);
            } else {
                fs::copy(entry.path(), target).unwrap();
            }
        }
    }
    let desk = Desk::with::<&str, &str>(&[]);
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-1");
    copy(&fixtures, &desk.path(""));
    desk
}
