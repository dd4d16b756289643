//! Holds the command to what each release offered and wrote, in `fixtures/release-*`.

mod flags;
mod stored;

use std::fs;
use std::path::{Path, PathBuf};

use crate::classes::Desk;

const RELEASE_1: &str = "release-1";
const RELEASE_2: &str = "release-2";
const RELEASES: [&str; 2] = [RELEASE_1, RELEASE_2];

fn fixtures(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(release)
}

/// A scratch folder with a copy of the release's files, and the solutions that all releases share.
fn released_files(release: &str) -> Desk {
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
    copy(
        &fixtures(RELEASE_1).join("solutions"),
        &desk.path("solutions"),
    );
    copy(&fixtures(release), &desk.path(""));
    desk
}
