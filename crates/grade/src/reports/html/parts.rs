//! What the parts of the page share.

pub(super) fn anchor(position: usize) -> String {
    format!("student-{}", position + 1)
}

pub(super) fn percent(part: f64, whole: f64) -> u32 {
    (100.0 * part / whole).round() as u32
}
