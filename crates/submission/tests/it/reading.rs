//! What is read, under which name, and what is left out.

use rowpuzzle_submission::MAX_SOURCE_BYTES;

use crate::support::{READER, folder, names, patch_directory, read_zip, zip};

#[test]
fn a_folder_and_its_zip_read_alike_without_the_clutter() {
    let inner = zip(&[("deep/b.py", b"b"), ("__MACOSX/deep/._b.py", b"fork")]);
    let files: &[(&str, &[u8])] = &[
        ("src/A.java", b"a"),
        ("bin/Kept.java", b"kept"),
        ("essay.pdf", b"%PDF"),
        ("more.ZIP", &inner),
        (".idea/Template.java", b""),
        (".ipynb_checkpoints/b-checkpoint.py", b""),
        ("venv/lib/os.py", b""),
        ("cmake-build-debug/probe.c", b""),
        ("Thumbs.db", b""),
    ];
    let from_folder = READER.read(folder(files).path()).unwrap();
    for read in [from_folder, read_zip(&zip(files)).unwrap()] {
        let expected = [
            "bin/Kept.java",
            "essay.pdf",
            "more.ZIP/deep/b.py",
            "src/A.java",
        ];
        assert_eq!(names(&read), expected);
        let bytes: Vec<_> = read.submission.files.iter().map(|f| &f.bytes[..]).collect();
        assert_eq!(bytes, [&b"kept"[..], b"", b"b", b"a"]);
    }
}

#[test]
fn names_in_a_zip_cannot_lead_out() {
    let hostile = ["../../a.py", "/etc/b.py", "C:\\Users\\..\\c.py"];
    let read = read_zip(&zip(&hostile.map(|name| (name, &b""[..])))).unwrap();
    assert_eq!(names(&read), ["Users/c.py", "a.py", "etc/b.py"]);
}

#[test]
fn every_spelling_of_an_accent_gives_one_name() {
    const FLAGS: usize = 8;
    const NAME: usize = 46;
    let unflagged_from_macos = patch_directory(zip(&[("Zoe\u{308}.py", b"")]), FLAGS, &[0, 0]);
    let code_page_437 = patch_directory(zip(&[("Zoe.py", b"")]), NAME, b"Zo\x89");
    for zip in [zip(&[("Zoë.py", b"")]), unflagged_from_macos, code_page_437] {
        assert_eq!(names(&read_zip(&zip).unwrap()), ["Zoë.py"]);
    }
}

#[test]
fn an_oversized_source_is_cut_one_byte_past_the_limit() {
    let large = vec![b'#'; 2 * MAX_SOURCE_BYTES];
    let files = [("a.py", &large[..])];
    let alone = READER.read(&folder(&files).path().join("a.py")).unwrap();
    for read in [alone, read_zip(&zip(&files)).unwrap()] {
        assert_eq!(read.submission.files[0].bytes.len(), MAX_SOURCE_BYTES + 1);
    }
}

#[test]
fn what_cannot_be_opened_is_named_and_costs_the_other_files_nothing() {
    let whole = zip(&[("a.py", b"pass")]);
    let locked = patch_directory(whole.clone(), 8, &[1, 0]);
    let wrong_checksum = patch_directory(whole.clone(), 16, &[0; 4]);
    for (name, bytes, expected) in [
        ("cut.zip", &whole[..whole.len() - 9], "cut.zip is not a zip"),
        ("empty.zip", b"", "empty.zip is not a zip"),
        ("locked.zip", &locked, "it has a password"),
        ("flipped.zip", &wrong_checksum, "a.py cannot be taken out"),
        ("work.rar", b"Rar!", "work.rar is an archive, but not a zip"),
    ] {
        let alone = read_zip(&zip(&[(name, bytes)])).unwrap();
        assert!(alone.obstacle().unwrap().contains(expected), "{alone:?}");
        let beside = read_zip(&zip(&[(name, bytes), ("good.py", b"")])).unwrap();
        assert_eq!((names(&beside), beside.obstacle()), (vec!["good.py"], None));
    }
}

#[test]
fn a_missing_path_is_named() {
    let error = READER.read("no/such.py".as_ref()).unwrap_err();
    assert!(error.to_string().starts_with("no/such.py does not exist"));
}

#[test]
fn a_single_file_brings_its_own_headers_and_nothing_from_above() {
    let main = b"#include \"a.h\"\n#include \"../secret.h\"\n#include \"absent.h\"\n";
    let folder = folder(&[
        ("secret.h", b""),
        ("work/main.c", main),
        ("work/a.h", b"#include \"b.h\"\n"),
        ("work/b.h", b"#include \"a.h\"\n"),
        ("work/unrelated.c", b""),
    ]);
    let read = READER.read(&folder.path().join("work/main.c")).unwrap();
    assert_eq!(names(&read), ["main.c", "a.h", "b.h"]);
    assert_eq!(read.submission.main.as_deref(), Some("main.c"));
}

#[cfg(unix)]
#[test]
fn links_and_pipes_are_not_opened() {
    use std::os::unix::fs::symlink;
    let folder = folder(&[("secret.h", b"key"), ("work/a.c", b"#include \"a.h\"\n")]);
    let work = folder.path().join("work");
    symlink("../secret.h", work.join("a.h")).unwrap();
    symlink("..", work.join("up")).unwrap();
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(mkfifo.arg(work.join("pipe.c")).status().unwrap().success());

    let read = READER.read(&work).unwrap();
    assert_eq!((names(&read), read.problems.len()), (vec!["a.c"], 3));
    assert_eq!(names(&READER.read(&work.join("a.c")).unwrap()), ["a.c"]);
    assert!(READER.read(&work.join("pipe.c")).is_err());
}

/// A zip whose names are these very bytes, with no flag to say what they are.
fn with_raw_names(names: &[Vec<u8>]) -> Vec<u8> {
    let stand_ins = Vec::from_iter(
        (b'Q'..)
            .zip(names)
            .map(|(letter, name)| vec![letter; name.len()]),
    );
    let files = stand_ins
        .iter()
        .map(|name| (str::from_utf8(name).unwrap(), &b""[..]));
    let mut zip = zip(&Vec::from_iter(files));
    for (stand_in, name) in stand_ins.iter().zip(names) {
        while let Some(at) = zip.windows(name.len()).position(|it| it == stand_in) {
            zip[at..at + name.len()].copy_from_slice(name);
        }
    }
    zip
}

#[test]
fn names_in_a_windows_code_page_keep_their_folders_and_stay_apart() {
    use encoding_rs::{BIG5, EUC_KR, GBK, IBM866, SHIFT_JIS};
    // The second byte of 十, 能 and 功 is a backslash, and that of 柔 is an underscore.
    for (encoding, students) in [
        (SHIFT_JIS, &["十丙", "十乙", "柔乙", "可能"][..]),
        (GBK, &["张伟", "王芳"]),
        (BIG5, &["林成功", "陳小明"]),
        (EUC_KR, &["김민준", "이서연"]),
        (IBM866, &["Иванов", "Петрова"]),
    ] {
        let raw = |name| encoding.encode(&format!("{name}/{name}.py")).0.into_owned();
        let read = read_zip(&with_raw_names(&Vec::from_iter(students.iter().map(raw)))).unwrap();
        let mut folders = Vec::new();
        for name in names(&read) {
            let (folder, file) = name.split_once('/').unwrap();
            assert_eq!(file, format!("{folder}.py"));
            folders.push(folder);
        }
        folders.dedup();
        assert_eq!(folders.len(), students.len());
    }
    let western = [&b"Gr\x94\xe1e.py"[..], b"Jos\x82/a.py", b"M\x81ller\\a.py"].map(Vec::from);
    let expected = ["Größe.py", "José/a.py", "Müller/a.py"];
    assert_eq!(
        names(&read_zip(&with_raw_names(&western)).unwrap()),
        expected
    );
}

#[test]
fn a_single_file_saved_as_text_is_read_as_source() {
    let read = READER
        .read(&folder(&[("A.java.txt", b"x")]).path().join("A.java.txt"))
        .unwrap();
    assert_eq!(
        (names(&read), &read.submission.files[0].bytes[..]),
        (vec!["A.java"], &b"x"[..])
    );
}

#[cfg(target_os = "linux")]
#[test]
fn names_on_disk_that_are_not_utf_8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let folder = folder(&[("Müller.py", b"")]);
    for name in [b"M\xfcller.py", b"M\xf6ller.py"] {
        std::fs::write(folder.path().join(std::ffi::OsStr::from_bytes(name)), "").unwrap();
    }
    let read = READER.read(folder.path()).unwrap();
    assert_eq!(names(&read), ["M%F6ller.py", "M%FCller.py", "Müller.py"]);
}
