//! `rowpuzzle gradescope`.

use std::path::PathBuf;

use rowpuzzle_grade::{Language, autograder};

use crate::error::{Error, Result};
use crate::judging::{Judging, one_of};
use crate::status::Status;
use crate::{file, output};

/// Write an autograder zip to upload to Gradescope
///
/// The zip carries the settings and the command, and installs the compilers that it needs.
#[derive(clap::Args)]
pub struct Args {
    /// The zip to write
    #[arg(long, value_name = "FILE.zip")]
    output: PathBuf,

    /// The rowpuzzle command for Linux x86_64, if this is another system
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,

    /// Install only this language's tools; may be repeated [default: all that the kata allows]
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Language>(Language::ALL.map(Language::name)))]
    language: Vec<Language>,

    #[command(flatten)]
    judging: Judging,
}

pub fn run(args: Args) -> Result<Status> {
    let settings = args.judging.into_settings()?;
    let languages = match &args.language[..] {
        [] => Language::allowed_by(settings.kata),
        chosen => chosen,
    };
    let zip = autograder(&settings, languages, args.binary.as_deref()).map_err(Error::new)?;
    file::write(&args.output, zip)?;
    if settings.kata.is_none() {
        output::note("without --kata, a right solution to any one kata gets full marks");
    }
    let names: Vec<_> = languages.iter().map(|language| language.name()).collect();
    output::note(format_args!(
        "wrote {}, for solutions in {}; upload it under Configure Autograder",
        args.output.display(),
        names.join(", ")
    ));
    Ok(Status::Yes)
}
