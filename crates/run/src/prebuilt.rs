//! What is built from our own sources alone, and kept in the user's cache for later runs.
//!
//! Nothing of a submission goes into it, and no process that sees a submission may write there.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, io};

use rowpuzzle_sandbox::can_run_programs_in;

use crate::obstacle::Obstacle;
use crate::toolchains::Toolchains;

/// The file in each entry that holds the size of the others. Its time is that of the last use.
const SEAL: &str = "size";

/// An entry that has not been used for this long is removed when another is made.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// One folder of files.
pub(crate) struct Prebuilt {
    /// Where it may lie: in the cache, or failing that in the run's work folder.
    places: Vec<PathBuf>,
}

impl Prebuilt {
    /// The entry that the programs in `tools`, as they are now, make from `inputs`.
    pub fn new(
        toolchains: &Toolchains,
        kind: &str,
        tools: &[PathBuf],
        inputs: impl Hash,
    ) -> io::Result<Self> {
        let mut key = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), tools, inputs).hash(&mut key);
        for tool in tools.iter().flat_map(fs::metadata) {
            (tool.len(), tool.modified().ok()).hash(&mut key);
        }
        let name = format!("{kind}-{:016x}", key.finish());
        let roots = cache_folder().into_iter();
        let roots = roots.chain([toolchains.work_folder()?.join("prebuilt")]);
        Ok(Self {
            places: roots.map(|root| root.join(&name)).collect(),
        })
    }

    /// The folder, which `make` fills if it is not there yet.
    pub fn get(
        &self,
        mut make: impl FnMut(&Path) -> Result<(), Obstacle>,
    ) -> Result<PathBuf, Obstacle> {
        if let Some(place) = self.places.iter().find(|place| is_whole(place)) {
            return Ok(place.clone());
        }
        let mut make_at = |place: &PathBuf| fill(place, &mut make).map(|()| place.clone());
        make_at(&self.places[0]).or_else(|trouble| self.places.get(1).map_or(Err(trouble), make_at))
    }

    /// As [`Self::get`], for what only saves time, and costs more than it saves in one use. It is
    /// made when it is wanted for the second time, so an autograder's fresh container never pays.
    pub fn get_if_reused(
        &self,
        make: impl FnMut(&Path) -> Result<(), Obstacle>,
    ) -> Option<PathBuf> {
        let first = &self.places[0];
        let wanted = first.with_extension("wanted");
        if first.exists() || wanted.exists() {
            return self.get(make).ok();
        }
        fs::create_dir_all(wanted).ok().and(None)
    }
}

fn cache_folder() -> Option<PathBuf> {
    let named = env::var_os(if cfg!(windows) {
        "LOCALAPPDATA"
    } else {
        "XDG_CACHE_HOME"
    });
    let named = named.map(PathBuf::from).filter(|path| path.is_absolute());
    let caches =
        named.or_else(|| Some(env::home_dir().filter(|home| home.is_dir())?.join(".cache")))?;
    let folder = caches.join("rowpuzzle");
    fs::create_dir_all(&folder).ok()?;
    can_run_programs_in(&folder).then_some(folder)
}

fn size_of(folder: &Path) -> io::Result<u64> {
    let files = fs::read_dir(folder)?
        .flatten()
        .filter(|file| file.file_name() != SEAL);
    let sizes = files.map(|file| match file.metadata()? {
        inner if inner.is_dir() => size_of(&file.path()),
        plain => Ok(plain.len()),
    });
    sizes.sum()
}

/// Whether an entry is as it was made: a crash or a cleaner may have left a part of it.
fn is_whole(place: &Path) -> bool {
    let seal = place.join(SEAL);
    let touched = File::options().write(true).open(&seal);
    let _ = touched.and_then(|file| file.set_modified(SystemTime::now()));
    fs::read_to_string(seal)
        .is_ok_and(|size| size_of(place).is_ok_and(|now| now.to_string() == size))
}

/// Makes an entry beside its place and moves it there, so that other runs see all of it or nothing.
fn fill(place: &Path, make: impl FnOnce(&Path) -> Result<(), Obstacle>) -> Result<(), Obstacle> {
    let root = place.parent().unwrap_or(place);
    fs::create_dir_all(root)?;
    for old in fs::read_dir(root)?.flatten().map(|entry| entry.path()) {
        let used = fs::metadata(old.join(SEAL)).or_else(|_| fs::metadata(&old));
        let age = used
            .ok()
            .and_then(|used| used.modified().ok()?.elapsed().ok());
        if age > Some(KEPT_FOR) {
            let _ = fs::remove_dir_all(old);
        }
    }
    let draft = tempfile::tempdir_in(root)?;
    make(draft.path())?;
    fs::write(draft.path().join(SEAL), size_of(draft.path())?.to_string())?;
    if place.exists() && !is_whole(place) {
        fs::remove_dir_all(place)?;
    }
    // Another run may have been quicker.
    let moved = fs::rename(draft.path(), place);
    Ok(moved.or_else(|error| is_whole(place).then_some(()).ok_or(error))?)
}
