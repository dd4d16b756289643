//! Each limit, from just above and from within.

use std::fs::File;

use crate::support::{READER, declaring, folder, names, read_zip, zip};

const TWO_GB: u32 = 2_000_000_000;

fn with_entries(count: usize) -> Vec<u8> {
    let names: Vec<_> = (0..count).map(|number| number.to_string()).collect();
    zip(&Vec::from_iter(names.iter().map(|n| (&**n, &b""[..]))))
}

#[test]
fn two_gigabytes_are_read_and_one_byte_more_is_refused() {
    assert!(read_zip(&declaring(TWO_GB, "film.mp4", b"")).is_ok());
    let refusal = read_zip(&declaring(TWO_GB + 1, "film.mp4", b"")).unwrap_err();
    assert!(refusal.contains("work.zip holds more than 2 GB unpacked"));

    let folder = folder(&[]);
    let sparse = File::create(folder.path().join("film.mp4")).unwrap();
    sparse.set_len(u64::from(TWO_GB) + 1).unwrap();
    let refusal = READER.read(folder.path()).unwrap_err().to_string();
    assert!(refusal.contains("more than 2 GB"));
}

#[test]
fn a_tenth_of_the_entries_are_read_and_one_too_many_is_refused() {
    assert_eq!(
        names(&read_zip(&with_entries(20_000)).unwrap()).len(),
        20_000
    );
    let refusal = read_zip(&with_entries(200_001)).unwrap_err();
    assert!(refusal.contains("more than 200,000 entries"));
}

#[test]
fn a_long_name_above_many_entries_cannot_fill_the_memory() {
    let name = "a".repeat(50_000) + ".zip";
    let read = |count| read_zip(&zip(&[(&name, &with_entries(count))])).unwrap();
    assert_eq!(names(&read(100)).len(), 100);
    assert!(
        read(1000)
            .obstacle()
            .unwrap()
            .contains("50 MB of file names")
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
    let part = declaring(TWO_GB / 10 * 4, "zeros", b"");
    let in_parts = zip(&[("1.zip", &part), ("2.zip", &part), ("3.zip", &part)]);
    for bomb in [declaring(TWO_GB, "zeros", b""), in_parts] {
        let read = read_zip(&zip(&[("bomb.zip", &bomb), ("good.py", b"x")])).unwrap();
        assert_eq!(names(&read), ["good.py"]);
        assert!(read.problems[0].starts_with("bomb.zip holds more than 2 GB"));
    }
}

#[test]
fn inner_zips_that_pass_a_limit_only_together_refuse_the_whole() {
    let part = declaring(TWO_GB / 10 * 4, "zeros", b"");
    let all = zip(&[("1.zip", &part), ("2.zip", &part), ("3.zip", &part)]);
    assert!(read_zip(&all).unwrap_err().contains("more than 2 GB"));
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
