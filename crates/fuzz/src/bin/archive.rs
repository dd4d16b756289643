//! A zip: its names stay inside it, and its source files can be decoded.

#![no_main]

use rowpuzzle_submission::{Reader, Source};

const READER: Reader = Reader {
    is_source: |_| true,
    companions: |_| Vec::new(),
    interrupted: || false,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let zip = tempfile::NamedTempFile::with_suffix(".zip").unwrap();
    std::fs::write(&zip, bytes).unwrap();
    let Ok(gathered) = READER.read(zip.path()) else {
        return;
    };
    for file in &gathered.submission.files {
        let mut parts = file.name.split(['/', '\\']);
        assert!(parts.all(|part| !matches!(part, "" | "..")));
        let source = Source::decode(file);
        assert!(!source.text.contains('\r'));
        assert!(source.misreading(true).is_some() || !source.text.contains('\0'));
    }
});
