//! Release 0.2 took `overrides.csv` in a Windows code page. Such a file is converted, once.

use std::fs;
use std::io::Write;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use rowpuzzle_submission::Error;

use crate::history::is_of_release_2;
use crate::output::{OVERRIDES, Output, unwritable};
use crate::table::{self, BYTE_ORDER_MARK};

const KEPT: &str = "kept/overrides-0.2.csv";

/// Saves it in UTF-8, read as that release read it. Returns what to tell, if that was needed.
pub(crate) fn upgrade(output: &Output) -> Result<Option<String>, Error> {
    let path = output.path(OVERRIDES);
    let bytes = table::read_bytes(&path).unwrap_or_default();
    let (.., is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if !is_malformed || !is_of_release_2(output) {
        return Ok(None);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Deny).decode(&bytes);
    output.write(KEPT, |file| file.write_all(&bytes))?;
    fs::write(&path, format!("{BYTE_ORDER_MARK}{text}")).map_err(|it| unwritable(&path, it))?;
    Ok(Some(format!(
        "it was read as {}; the old file is {KEPT}",
        encoding.name()
    )))
}
