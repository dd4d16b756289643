//! Keeps output folders that lie inside the class from hiding a student, or becoming one.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};

use rowpuzzle_check::is_source;
use rowpuzzle_submission::Error;

use crate::output::{OVERRIDES, PRIVATE, RESULTS};

pub(crate) struct ReportFolders<'a> {
    class: &'a Path,
    output: PathBuf,
    /// Those of other runs that were passed over.
    others: RefCell<Vec<String>>,
}

impl<'a> ReportFolders<'a> {
    /// Refuses an `output` that is the class, which must be canonical, or holds a student's work.
    pub fn new(output: &Path, class: &'a Path) -> Result<Self, Error> {
        let absolute = std::path::absolute(output).unwrap_or_else(|_| output.to_owned());
        // The folder need not exist yet, though one above it does.
        let real = absolute.ancestors().find_map(|above| {
            let below = absolute.strip_prefix(above).ok()?;
            Some(above.canonicalize().ok()?.join(below))
        });
        let real = real.unwrap_or(absolute);
        let was_output = real.join(PRIVATE).is_dir();
        let is_work = |name: &String| is_source(name) || !was_output && name != OVERRIDES;
        if real == class || real.starts_with(class) && visible_names(&real).iter().any(is_work) {
            let advice = "the reports would be mixed with the submissions; give --output a folder of its own";
            return Err(Error::file("write to", output, advice));
        }
        Ok(Self {
            class,
            output: real,
            others: RefCell::default(),
        })
    }

    /// Whether a folder of the class is an output folder, or holds nothing but such.
    pub fn passes_over(&self, folder: &Path) -> bool {
        let is_reports = self.holds_only_reports(folder);
        if is_reports && !self.output.starts_with(folder) {
            let name = folder.strip_prefix(self.class).unwrap_or(folder);
            self.others.borrow_mut().push(name.display().to_string());
        }
        is_reports
    }

    pub fn others(&self) -> Vec<String> {
        self.others.take()
    }

    fn holds_only_reports(&self, folder: &Path) -> bool {
        if !folder.symlink_metadata().is_ok_and(|it| it.is_dir()) {
            return false;
        }
        let names = visible_names(folder);
        if folder.join(PRIVATE).is_dir() && folder.join(RESULTS).is_file() {
            // Release 0.1 would write its reports into a student's own folder.
            return !names.iter().any(|name| is_source(name));
        }
        let is_reports = |name| self.holds_only_reports(&folder.join(name));
        let may_hold_reports = !names.is_empty() || self.output.starts_with(folder);
        folder == self.output || may_hold_reports && names.into_iter().all(is_reports)
    }
}

fn visible_names(folder: &Path) -> Vec<String> {
    let children = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = children.map(|child| child.file_name().to_string_lossy().into_owned());
    names.filter(|name| !name.starts_with('.')).collect()
}
