//! Makes zips and folders.

use std::fs;
use std::io::{Cursor, Write};

use rowpuzzle_submission::{Gathered, Reader};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A language in which every word in quotes names a file.
pub const READER: Reader = Reader {
    is_source: |name| {
        [".c", ".h", ".java", ".py"]
            .iter()
            .any(|end| name.ends_with(end))
    },
    companions: |file| {
        file.text()
            .split('"')
            .skip(1)
            .step_by(2)
            .map(Into::into)
            .collect()
    },
    interrupted: || false,
};

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in files {
        writer.start_file(*name, stored).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Overwrites a field of the first record in the zip's directory.
pub fn patch_directory(mut zip: Vec<u8>, offset: usize, field: &[u8]) -> Vec<u8> {
    let record = zip.windows(4).position(|at| at == b"PK\x01\x02").unwrap();
    zip[record + offset..][..field.len()].copy_from_slice(field);
    zip
}

/// A zip of one file that declares `size` bytes.
pub fn declaring(size: u32, name: &str, bytes: &[u8]) -> Vec<u8> {
    patch_directory(zip(&[(name, bytes)]), 24, &size.to_le_bytes())
}

pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn read_zip(zip: &[u8]) -> Result<Gathered, String> {
    let folder = folder(&[("work.zip", zip)]);
    READER
        .read(&folder.path().join("work.zip"))
        .map_err(|error| error.to_string())
}

pub fn names(gathered: &Gathered) -> Vec<&str> {
    let files = gathered.submission.files.iter();
    files.map(|file| file.name.as_str()).collect()
}
