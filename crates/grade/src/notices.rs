//! What a run has to tell the instructor besides the marks.

use rowpuzzle_report::printable;

/// Lists, each under its heading.
#[derive(Debug, Default)]
pub(crate) struct Notices(pub String);

impl Notices {
    /// An empty list is left out.
    pub fn add(&mut self, heading: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        let lines = lines.into_iter();
        let list = String::from_iter(lines.map(|line| format!("  {}\n", printable(line.as_ref()))));
        if !list.is_empty() {
            self.0 += &format!("{heading}\n{list}");
        }
    }
}
