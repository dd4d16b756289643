//! `feedback.zip`, for Canvas's "Re-Upload Submissions" and Moodle's upload of feedback files.

use std::io::{self, Cursor, Write};

use rowpuzzle_check::is_source;
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A zip of each student's feedback, under the name paired with it.
pub(super) fn upload(files: Vec<(&str, String)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // With a fixed date, the same feedback gives the same bytes.
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    for (name, feedback) in files {
        zip.start_file(name, options)?;
        zip.write_all(&content(name, feedback)?)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Whether text can be made to open under this name. As a PDF or a picture it would not.
pub(super) fn can_answer(name: &str) -> bool {
    let lower = name.to_lowercase();
    is_source(name)
        || [".zip", ".ipynb", ".txt"]
            .iter()
            .any(|it| lower.ends_with(it))
}

/// Canvas shows feedback under the name of the student's own upload, so it must open as that.
fn content(name: &str, feedback: String) -> io::Result<Vec<u8>> {
    const WHAT: &str = "This is feedback on your file, not the file itself.";
    let lower = name.to_lowercase();
    Ok(if lower.ends_with(".zip") {
        upload(vec![("feedback.txt", feedback)])?
    } else if lower.ends_with(".py") {
        let feedback = feedback.replace(r#"""""#, r#"" " ""#);
        format!("r\"\"\"{WHAT}\n\n{feedback}\"\"\"\n").into()
    } else if lower.ends_with(".ipynb") {
        let cell =
            json!({"cell_type": "raw", "metadata": {}, "source": format!("{WHAT}\n\n{feedback}")});
        let notebook = json!({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 2});
        notebook.to_string().into()
    } else if is_source(name) {
        format!("/* {WHAT}\n\n{}*/\n", feedback.replace("*/", "* /")).into()
    } else {
        feedback.into()
    })
}
