//! Which of a submission's files are read as source code.

use rowpuzzle_submission::{MAX_SOURCE_BYTES, Source, Submission, file_name};

use crate::language::{Language, is_source};

/// No solution comes near this. It bounds the time that any submission can take to read.
const MOST_FILES: usize = 200;

/// The sources, or the reason why there are none to read and what to do.
pub(crate) fn sources(submission: &Submission) -> Result<Vec<Source>, String> {
    let all = &submission.files;
    let mut files = Vec::from_iter(all.iter().filter(|file| is_source(&file.name)));
    // A student's own folder may be named for the course, too.
    if files.iter().any(|file| !file.is_in_library()) {
        files.retain(|file| !file.is_in_library());
    }
    if let Some(large) = files.iter().find(|it| it.bytes.len() > MAX_SOURCE_BYTES) {
        return Err(format!(
            "{} is over 1 MB, which is too large for a source file. Hand in only the code of your solution.",
            large.name
        ));
    }
    if files.len() > MOST_FILES {
        return Err(format!(
            "The submission has over {MOST_FILES} source files. Hand in only the files of your solution."
        ));
    }
    if files.is_empty() {
        let names = Vec::from_iter(all.iter().take(5).map(|it| file_name(&it.name))).join(", ");
        let found = match all[..] {
            [] => "The submission is empty".to_owned(),
            _ => format!(
                "Only files in the languages Java, C, C++ and Python are checked, and here is only {names}"
            ),
        };
        return Err(format!(
            "{found}. Hand in the .java, .c, .cpp or .py file itself."
        ));
    }

    let sources = Vec::from_iter(files.into_iter().map(Source::decode));
    let misreading =
        |it: &Source| it.misreading(Language::of_file(&it.name).is_some_and(Language::is_c_family));
    sources.iter().find_map(misreading).map_or(Ok(sources), Err)
}
