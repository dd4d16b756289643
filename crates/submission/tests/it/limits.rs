//! Each limit, from just above and from within.

use std::fs::File;

use crate::support::{READER, declaring, folder, names, read_zip, zip};

const TWO_GB: u32 = 2_000_000_000;

/// A zip of `count` files, each called `name` with a number before its extension.
fn many(count: usize, name: &str, bytes: &[u8]) -> Vec<u8> {
    let names = Vec::from_iter((0..count).map(|number| name.replace('.', &format!("{number}."))));
    zip(&Vec::from_iter(names.iter().map(|name| (&**name, bytes))))
}

fn with_entries(count: usize, name: &str) -> Vec<u8> {
    many(count, name, b"")
}

#[test]
fn what_is_never_read_counts_toward_no_limit() {
    assert!(read_zip(&declaring(TWO_GB + 1, "film.mp4", b"")).is_ok());
    let folder = folder(&[]);
    let sparse = File::create(folder.path().join("film.mp4")).unwrap();
    sparse.set_len(u64::from(TWO_GB) + 1).unwrap();
    assert_eq!(names(&READER.read(folder.path()).unwrap()), ["film.mp4"]);

    let library = with_entries(1600, "p/venv/lib/m.py");
    let read = read_zip(&many(130, "s.zip", &library)).unwrap();
    assert!(read.problems.is_empty() && names(&read).is_empty());
}

#[test]
fn one_source_file_too_many_is_refused_by_name() {
    let refusal = read_zip(&with_entries(200_001, "ann/a.py")).unwrap_err();
    let expected =
        "more than 200,000 source files and zips, which is the limit, from ann/a200000.py";
    assert!(refusal.contains(expected), "{refusal}");
}

#[test]
fn a_long_name_above_many_entries_cannot_fill_the_memory() {
    let name = "a".repeat(50_000) + ".zip";
    let read = |count| read_zip(&zip(&[(&name, &with_entries(count, "a.pdf"))])).unwrap();
    assert_eq!(names(&read(100)).len(), 100);
    assert!(
        read(2000)
            .obstacle()
            .unwrap()
            .contains("more file names than can be listed")
    );
}

#[test]
fn three_levels_of_zip_are_opened_and_a_fourth_is_not() {
    let wrap = |inner: Vec<u8>| zip(&[("in.zip", &inner)]);
    let three = wrap(wrap(zip(&[("a.py", b"")])));
    assert_eq!(names(&read_zip(&three).unwrap()), ["in.zip/in.zip/a.py"]);
    let four = read_zip(&wrap(three)).unwrap();
    assert!(four.obstacle().unwrap().contains("limit of three levels"));
}

#[test]
fn an_inner_zip_that_passes_a_limit_is_refused_alone() {
    let bomb = declaring(2 * TWO_GB, "zeros.zip", b"");
    let read = read_zip(&zip(&[("ann.zip", &bomb), ("good.py", b"x")])).unwrap();
    assert_eq!(names(&read), ["good.py"]);
    assert!(read.problems[0].starts_with("ann.zip/zeros.zip unpacks to more than 2 GB"));
}

#[test]
fn inner_zips_that_pass_a_limit_only_together_refuse_the_whole() {
    let part = declaring(TWO_GB / 10 * 4, "zeros.zip", &zip(&[]));
    let refusal = read_zip(&many(3, "s.zip", &part)).unwrap_err();
    assert!(refusal.contains("more than 2 GB") && refusal.contains("s2.zip/zeros.zip"));
}

#[test]
fn an_entry_larger_than_it_declares_is_not_read() {
    let read = read_zip(&declaring(10, "a.py", &[b'#'; 1000])).unwrap();
    assert!(read.obstacle().unwrap().contains("cannot be taken out"));
}

#[test]
fn one_submission_holds_at_most_32_megabytes_of_source() {
    let megabyte = vec![b'#'; 1_000_000];
    let names: Vec<_> = (0..32).map(|number| format!("{number}.py")).collect();
    let mut files = Vec::from_iter(names.iter().map(|name| (&**name, &megabyte[..])));
    assert_eq!(read_zip(&zip(&files)).unwrap().obstacle(), None);
    files.push(("last.py", b"#"));
    let read = read_zip(&zip(&files)).unwrap();
    assert!(read.obstacle().unwrap().contains("more than 32 MB"));
}
