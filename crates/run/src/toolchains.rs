//! What the checks of one run share: the work folder, and the tools once they have been found.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{env, io};

use rowpuzzle_sandbox::can_run_programs_in;
use tempfile::TempDir;

/// The tools and the work folder of one run. Dropping it removes all that was made.
#[derive(Default)]
pub struct Toolchains {
    /// Whether many submissions will follow, so that it pays to prepare for them.
    pub(crate) is_for_class: bool,
    /// For each type `T`, a `OnceLock<Arc<T>>`.
    shared: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
    // A shared process must end before its folder is removed, so this comes last.
    folder: OnceLock<Result<TempDir, String>>,
}

impl Toolchains {
    /// For many submissions: one Java compiler stays running for them all.
    pub fn for_class() -> Self {
        Self {
            is_for_class: true,
            ..Self::default()
        }
    }

    /// The run's one value of type `T`, which the first to ask makes.
    pub(crate) fn shared<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> Arc<T> {
        let mut all = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let empty = || Arc::new(OnceLock::<Arc<T>>::new()) as _;
        let slot = Arc::clone(all.entry(TypeId::of::<T>()).or_insert_with(empty));
        drop(all);
        let slot: &OnceLock<Arc<T>> = slot.downcast_ref().expect("a slot is keyed by its type");
        Arc::clone(slot.get_or_init(|| Arc::new(make())))
    }

    /// A private folder that is removed when the run ends.
    pub(crate) fn work_folder(&self) -> io::Result<&Path> {
        let made = self.folder.get_or_init(new_work_folder).as_ref();
        Ok(made.map_err(|it| io::Error::other(it.clone()))?.path())
    }
}

/// It lies where programs may run, if there is such a place.
fn new_work_folder() -> Result<TempDir, String> {
    let (temp, home) = (env::temp_dir(), env::home_dir());
    let runtime = env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
    let places = [
        Some(temp.clone()),
        runtime,
        home.as_ref().map(|it| it.join(".cache")),
        home,
    ];
    let places = places
        .into_iter()
        .flatten()
        .filter(|it| can_run_programs_in(it));
    let make = |place| TempDir::with_prefix_in("rowpuzzle-", place).ok();
    places.chain([temp.clone()]).find_map(make).ok_or_else(|| {
        let advice = "set TMPDIR to a folder that you can write to";
        format!(
            "no work folder could be made in {}; {advice}",
            temp.display()
        )
    })
}

/// The program that a name or a path stands for.
pub(crate) fn find_program(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

/// The programs that `variable` names, or else those of `names`, that can be found.
pub(crate) fn find_programs(variable: &str, names: &[&str]) -> Vec<PathBuf> {
    match env::var_os(variable).filter(|name| !name.is_empty()) {
        Some(name) => find_program(name).into_iter().collect(),
        None => names.iter().filter_map(find_program).collect(),
    }
}

/// The parts of an installation that its programs read. The prefix itself may be a home folder.
pub(crate) fn installation(prefix: &Path) -> Vec<PathBuf> {
    let triples = ["linux-gnu", "conda-linux-gnu", "pc-linux-gnu"]
        .map(|system| format!("{}-{system}", env::consts::ARCH));
    let parts = "bin lib lib64 libexec include conf jre release pyvenv.cfg".split(' ');
    let parts = parts.chain(triples.iter().map(String::as_str));
    parts.map(|part| prefix.join(part)).collect()
}

/// The folder above the `bin` that a program really lies in.
pub(crate) fn prefix_of(program: &Path) -> Option<PathBuf> {
    // On Windows the canonical form of a path is one that many programs cannot take.
    let real = if cfg!(windows) {
        program.to_owned()
    } else {
        program.canonicalize().ok()?
    };
    Some(real.parent()?.parent()?.to_owned())
}
