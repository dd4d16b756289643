//! The zip that Gradescope builds an autograder from.

mod command;

use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::path::Path;

use rowpuzzle_check::{Language, Settings};
use rowpuzzle_exercise::Kata;
use rowpuzzle_submission::Error;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use self::command::Command;

const PROGRAM: u32 = 0o755;
const DATA: u32 = 0o644;

/// The languages that the exercise's handout allows.
pub fn handout_languages(kata: Option<Kata>) -> Vec<&'static str> {
    let mut names = Language::ALL.map(Language::name).to_vec();
    match kata {
        Some(Kata::RowPuzzle) => names.retain(|&name| name == "python"),
        Some(Kata::Solvable) => names.retain(|&name| name != "python"),
        _ => {}
    }
    names
}

/// The zip's bytes. It carries `binary`, or else the running command.
pub fn autograder(
    settings: &Settings,
    wanted: &[&str],
    binary: Option<&Path>,
) -> Result<Vec<u8>, Error> {
    let command = binary.map_or_else(Command::running, Command::read)?;
    let is_needed = |name| wanted.contains(&name) || name == "python" && command.is_python_module;
    let needed = Language::ALL.into_iter().filter(|it| is_needed(it.name()));
    let packages = BTreeSet::from_iter(needed.flat_map(Language::ubuntu_packages).copied());
    let setup = script(include_str!("setup.sh"));
    let setup = setup.replace("@PACKAGES@", &Vec::from_iter(packages).join(" "));
    let run = script(include_str!("run_autograder.sh"));
    let launcher = script(include_str!("launcher.py"));
    let settings = toml::to_string(settings).map_err(Error::new)?;

    let mut files = vec![
        ("setup.sh", PROGRAM, setup.as_bytes()),
        ("run_autograder", PROGRAM, run.as_bytes()),
        ("settings.toml", DATA, settings.as_bytes()),
        ("unfinished.json", DATA, include_bytes!("unfinished.json")),
    ];
    if command.is_python_module {
        files.push(("rowpuzzle", PROGRAM, launcher.as_bytes()));
        files.push(("_native.abi3.so", DATA, &command.bytes));
    } else {
        files.push(("rowpuzzle", PROGRAM, &command.bytes));
    }
    pack(&files).map_err(Error::new)
}

/// A checkout on Windows may have given the file line ends that Bash does not take.
fn script(text: &str) -> String {
    text.replace("\r\n", "\n")
}

fn pack(files: &[(&str, u32, &[u8])]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // Marked as made on Unix wherever it is made, or the permissions would be ignored.
    let options = SimpleFileOptions::default().system(zip::System::Unix);
    let options = options.compression_level(Some(1));
    for &(name, mode, bytes) in files {
        zip.start_file(name, options.unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
