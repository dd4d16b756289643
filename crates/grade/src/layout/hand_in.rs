//! What each course system's layout reads, and what it makes of it.

use rowpuzzle_submission::Listing;

use super::items::{File, Item};

/// The way one course system names what it exports.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// Completes "Read as ...".
    pub name: &'static str,
    pub system: System,
    /// Whether an item at the top of the download is named in this way.
    pub(super) claims: fn(&Item) -> bool,
    /// Turns the claimed items into hand-ins; none if, taken together, they do not fit after all.
    pub(super) read: fn(&[&Item], &Source<'_>) -> Vec<Student>,
}

/// The course systems that take something back in a form of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    Canvas,
    Moodle,
    Other,
}

/// What a layout may consult besides its own items.
pub(super) struct Source<'a> {
    pub listing: &'a Listing,
    pub items: &'a [Item],
}

/// One student and the files that count; as a layout reads it, part or all of one attempt.
#[derive(Clone, Debug, Default)]
pub(crate) struct Student {
    /// The same for all that one student handed in.
    pub owner: String,
    /// Sorts by time.
    pub attempt: String,
    pub name: String,
    pub id: Option<String>,
    pub late: bool,
    /// The file or folder in the download.
    pub submission: String,
    pub files: Vec<File>,
    /// What the instructor should know about how the files were chosen.
    pub remarks: Vec<String>,
    /// Why these may be the wrong files, or another student's.
    pub doubt: Option<String>,
    /// The ids that they may have, where the download leaves it open.
    pub possible_ids: Vec<String>,
    /// The name under which the course system takes their feedback back, in a zip.
    pub upload: Option<String>,
    /// Whether another student has the same name. Then `id` is never missing.
    pub has_namesake: bool,
}

impl Student {
    /// The name, with the id if another student has that name too.
    pub fn distinct_name(&self) -> String {
        match self.id.as_ref().filter(|_| self.has_namesake) {
            Some(id) => format!("{} ({id})", self.name),
            None => self.name.clone(),
        }
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` has the shape of `pattern`, in which `#` stands for a character that `fits`.
pub(super) fn has_shape(text: &str, pattern: &str, fits: fn(&u8) -> bool) -> bool {
    let matches = |(byte, shape): (u8, u8)| match shape {
        b'#' => fits(&byte),
        _ => byte == shape,
    };
    text.len() == pattern.len() && text.bytes().zip(pattern.bytes()).all(matches)
}
