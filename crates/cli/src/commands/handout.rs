//! `rowpuzzle handout`.

use std::fs;
use std::path::{Path, PathBuf};

use rowpuzzle_lesson::Notation;
use rowpuzzle_lesson::handout::{Handout, SETTINGS_FILE};

use super::tests::tasks;
use crate::error::{Error, Result};
use crate::exercise::settle_kata;
use crate::judging::Judging;
use crate::status::Status;
use crate::{file, output};

/// Write an assignment to give out
///
/// It has the statement with worked examples, a starter file, a self-check that needs nothing of
/// rowpuzzle, and the settings. The kata is solvable unless another is chosen.
#[derive(clap::Args)]
pub struct Args {
    /// The language that students write in
    #[arg(long)]
    language: Language,

    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    output: PathBuf,

    #[command(flatten)]
    judging: Judging,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Java,
    C,
    Cpp,
    Python,
}

pub fn run(args: Args) -> Result<Status> {
    let mut settings = args.judging.into_settings()?;
    if settings.katas.len() < 2 {
        settle_kata(&mut settings)?;
    }
    let language = match args.language {
        Language::Java => Notation::Java,
        Language::C => Notation::C,
        Language::Cpp => Notation::Cpp,
        Language::Python => Notation::Python,
    };
    let mut handout = Handout::new(&tasks(&settings), language).map_err(Error::new)?;
    // The class or module only names the starter, and a download may rename that.
    let function = |entry: String| entry.rsplit('.').next().map(str::to_owned);
    settings.entry = settings.entry.and_then(function);
    let settings = toml::to_string(&settings).map_err(Error::new)?;
    handout.files.push((SETTINGS_FILE.to_owned(), settings));
    for (name, text) in handout.files {
        let path = args.output.join(name);
        let folder = path.parent().unwrap_or(&args.output);
        fs::create_dir_all(folder).map_err(|cause| Error::file("make", folder, cause))?;
        keep_if_different(&path, &text)?;
        file::write(&path, text)?;
        output::print(format_args!("{}\n", path.display()))?;
    }
    for name in handout.unfinished {
        output::note(format_args!(
            "the call does not show a signature, so add what it needs to {name} before you hand that out"
        ));
    }
    Ok(Status::Yes)
}

/// The file at `path` may be a statement that was edited, or a starter that was filled in.
fn keep_if_different(path: &Path, text: &str) -> Result<()> {
    if !path.is_file() || fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let mut kept = path.as_os_str().to_owned();
    while Path::new(&kept).symlink_metadata().is_ok() {
        kept.push(".old");
    }
    fs::rename(path, &kept).map_err(|cause| Error::file("rename", path, cause))?;
    let (path, kept) = (path.display(), kept.display());
    output::note(format!("{path} was different, and is kept as {kept}"));
    Ok(())
}
