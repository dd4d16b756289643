use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use rowpuzzle_program::{FunctionId, Program, parse};
use rowpuzzle_submission::{SourceFile, Submission};

/// The files of tests/fixtures with these names, which are in one language.
pub fn parsed(names: &[&str]) -> Program {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let file = |name: &&str| SourceFile {
        name: (*name).to_owned(),
        bytes: fs::read(folder.join(name)).unwrap(),
    };
    let submission = Submission {
        files: names.iter().map(file).collect(),
        ..Submission::default()
    };
    let deadline = Instant::now() + Duration::from_secs(60);
    parse(&submission, deadline).unwrap().remove(0)
}

/// The first function with this name.
pub fn id(part: &Program, name: &str) -> FunctionId {
    let mut functions = part.outline.functions.iter();
    functions.position(|one| one.name == name).unwrap()
}
