//! Changes to our copy of a source file. None may move a line, since messages name lines.

use std::ops::Range;

#[derive(Default)]
pub(crate) struct Edits(Vec<(Range<usize>, String)>);

impl From<Vec<(usize, String)>> for Edits {
    fn from(insertions: Vec<(usize, String)>) -> Self {
        Self(Vec::from_iter(
            insertions.into_iter().map(|(at, text)| (at..at, text)),
        ))
    }
}

impl Edits {
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// `text` must be one line. The line breaks in `range` are kept.
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Of two edits that overlap, the one that starts first is made.
    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| range.start);
        let mut edited = String::new();
        let mut done = 0;
        for (range, new) in &self.0 {
            if let (Some(kept), Some(old)) = (text.get(done..range.start), text.get(range.clone()))
            {
                edited.extend([kept, new]);
                edited.extend(old.matches('\n'));
                done = range.end;
            }
        }
        edited + &text[done..]
    }
}
