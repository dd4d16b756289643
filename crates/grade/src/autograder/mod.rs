//! The zip that Gradescope builds an autograder from.

mod command;

use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::path::Path;
use std::str::FromStr;

use rowpuzzle_compare::Kata;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use self::command::Command;
use crate::{Error, Settings};

const PROGRAM: u32 = 0o755;
const DATA: u32 = 0o644;

/// A language whose toolchain the autograder installs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    name: &'static str,
    ubuntu_packages: &'static [&'static str],
}

const JAVA: Language = Language::new("java", &["openjdk-17-jdk-headless"]);
const C: Language = Language::new("c", &["gcc", "libc6-dev"]);
const CPP: Language = Language::new("cpp", &["g++"]);
const PYTHON: Language = Language::new("python", &["python3"]);

impl Language {
    /// Every language.
    pub const ALL: [Self; 4] = [JAVA, C, CPP, PYTHON];

    const fn new(name: &'static str, ubuntu_packages: &'static [&'static str]) -> Self {
        Self {
            name,
            ubuntu_packages,
        }
    }

    /// The name that `--language` takes.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The languages that the kata's handout allows.
    pub fn allowed_by(kata: Option<Kata>) -> &'static [Self] {
        match kata {
            Some(Kata::RowPuzzle) => &[PYTHON],
            Some(Kata::Solvable) => &[JAVA, C, CPP],
            _ => &Self::ALL,
        }
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|one| one.name == name);
        found.ok_or_else(|| format!("there is no language named {name:?}"))
    }
}

/// The zip's bytes. It carries `binary`, or else the running command.
pub fn autograder(
    settings: &Settings,
    languages: &[Language],
    binary: Option<&Path>,
) -> Result<Vec<u8>, Error> {
    let command = binary.map_or_else(Command::running, Command::read)?;
    let needed = languages
        .iter()
        .chain(command.is_python_module.then_some(&PYTHON));
    let packages = BTreeSet::from_iter(needed.flat_map(|one| one.ubuntu_packages).copied());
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
    for &(name, mode, bytes) in files {
        zip.start_file(
            name,
            options.compression_level(Some(1)).unix_permissions(mode),
        )?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
