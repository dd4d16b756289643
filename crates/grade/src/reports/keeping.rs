//! Writes reports without losing a file that we did not write, or that was edited since.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Component, Path};

use rowpuzzle_submission::Error;

use crate::digest;
use crate::notices::Notices;
use crate::output::{Output, PRIVATE, WRITTEN};

const MOST_NAMED: usize = 10;

pub(super) struct Keeper<'a> {
    output: &'a Output,
    earlier: BTreeMap<String, String>,
    written: BTreeMap<String, String>,
    kept: Vec<String>,
}

impl<'a> Keeper<'a> {
    /// Without a readable record, as after release 0.1, no file counts as ours.
    pub fn new(output: &'a Output) -> Self {
        let record = fs::read(output.private_path(WRITTEN)).unwrap_or_default();
        Self {
            output,
            earlier: serde_json::from_slice(&record).unwrap_or_default(),
            written: BTreeMap::new(),
            kept: Vec::new(),
        }
    }

    pub fn write(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut io::BufWriter<&File>) -> io::Result<()>,
    ) -> Result<(), Error> {
        self.output.write(name, |draft| {
            fill(draft)?;
            draft.flush()?;
            draft.get_mut().rewind()?;
            let digest = digest::of_file(*draft.get_ref())?;
            self.written.insert(name.to_owned(), digest);
            self.keep_unless_ours(name)
        })
    }

    pub fn write_bytes(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        self.write(name, |file| file.write_all(bytes.as_ref()))
    }

    /// Removes the reports of earlier runs that this one did not write, and records the rest.
    pub fn finish(mut self, notices: &mut Notices) -> Result<(), Error> {
        let is_inside = |name: &&String| {
            let mut parts = Path::new(name).components();
            parts.all(|part| matches!(part, Component::Normal(_)))
        };
        let earlier = self.earlier.keys().filter(is_inside);
        // Where case is ignored, Ann.txt is the file that was just written as ann.txt.
        let written = BTreeSet::from_iter(self.written.keys().map(|name| name.to_lowercase()));
        let stale = earlier.filter(|name| !written.contains(&name.to_lowercase()));
        for name in Vec::from_iter(stale.cloned()) {
            let path = self.output.path(&name);
            (self.keep_unless_ours(&name)).map_err(|cause| Error::file("move", &path, cause))?;
            // The instructor may have removed it already.
            let _ = fs::remove_file(path);
        }
        self.output.write(&format!("{PRIVATE}/{WRITTEN}"), |file| {
            Ok(serde_json::to_writer(file, &self.written)?)
        })?;
        tell(self.kept, notices);
        Ok(())
    }

    fn keep_unless_ours(&mut self, name: &str) -> io::Result<()> {
        let path = self.output.path(name);
        let exists = |path: &Path| path.symlink_metadata().is_ok();
        let found = path.is_file().then(|| digest::of_file(File::open(&path)?));
        let found = found.and_then(Result::ok);
        let ours = [self.earlier.get(name), self.written.get(name)];
        if !exists(&path) || found.is_some() && ours.contains(&found.as_ref()) {
            return Ok(());
        }
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut names = (1..).map(|number| format!("kept/{stem}-{number}.{extension}"));
        let new_name = names.find(|name| !exists(&self.output.path(name)));
        let new_name = new_name.expect("the numbers have no end");
        let new_path = self.output.path(&new_name);
        fs::create_dir_all(new_path.parent().unwrap_or(&new_path))?;
        fs::rename(path, new_path)?;
        self.kept.push(format!("{name} is now {new_name}"));
        Ok(())
    }
}

/// Names the files that were kept, the class's own before the students'.
fn tell(mut kept: Vec<String>, notices: &mut Notices) {
    kept.sort_by_key(|line| line.starts_with("feedback/"));
    if kept.len() > MOST_NAMED {
        let more = kept.drain(MOST_NAMED..).count();
        kept.push(format!("and {more} more, in kept/"));
    }
    notices.add(
        "These files were edited, or not written by this release, so they are kept. \
         Marks and comments count only in overrides.csv:",
        kept,
    );
}
