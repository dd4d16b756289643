use std::collections::HashSet;

use serde_json::Value;

use crate::support::{Outcome, run, run_into_closed_pipe, run_with_input};

fn generate(options: &str) -> Outcome {
    let args: Vec<_> = ["generate"].into_iter().chain(options.split(' ')).collect();
    run(&args)
}

/// The fewest moves that each row needs, as `solve` finds them.
fn moves(rows: &str) -> Vec<Option<usize>> {
    let answers = run_with_input(&["solve", "--file", "-", "--format", "json"], rows).stdout;
    let path = |line| serde_json::from_str::<Value>(line).unwrap()["path"].take();
    let paths = answers.lines().map(path);
    paths.map(|path| Some(path.as_array()?.len() - 1)).collect()
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
fn digest(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

/// Teachers keep seeds. If this fails, undo the change: never edit a line of the file.
#[test]
fn a_seed_gives_the_rows_that_it_always_gave() {
    for line in include_str!("../fixtures/seeded-rows.tsv").lines().skip(1) {
        let [options, first_row, all_rows] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not three columns: {line}");
        };
        let rows = generate(options).stdout;
        assert!(rows.starts_with(first_row), "{options}");
        assert_eq!(digest(&rows), all_rows, "{options}");
    }
}

#[test]
fn solve_reads_back_distinct_rows_of_the_kind_asked_for() {
    let made = |options: &str| {
        let rows = generate(&format!("--length 20 --count 50 --seed 9{options}")).stdout;
        assert_eq!(rows.lines().collect::<HashSet<_>>().len(), 50, "{options}");
        let moves = moves(&rows);
        assert_eq!(moves.len(), 50);
        moves
    };
    assert!(made(" --solvable").iter().all(Option::is_some));
    assert!(
        made(" --unsolvable --inner-zeros")
            .iter()
            .all(Option::is_none)
    );
    assert!(
        made(" --min-moves 15")
            .iter()
            .all(|&moves| moves >= Some(15))
    );
    assert!(
        made(" --min-moves 19 --unique")
            .iter()
            .all(|&moves| moves == Some(19))
    );
    let solvable = made("").iter().flatten().count();
    assert!((15..=35).contains(&solvable), "{solvable}");
}

#[test]
fn a_very_long_row_can_need_every_square() {
    let row = generate("--length 200000 --min-moves 199999 --seed 1").stdout;
    assert_eq!(moves(&row), [Some(199_999)]);
}

#[test]
fn gives_all_the_rows_that_exist() {
    let rows = generate("--length 7 --solvable --count 19637 --seed 1").stdout;
    assert_eq!(rows.lines().collect::<HashSet<_>>().len(), 19637);
}

#[test]
fn refuses_the_impossible_with_the_reason() {
    for (options, reason) in [
        (
            "--length 7 --solvable --count 19638",
            "only 19637 such rows",
        ),
        ("--length 2 --count 2", "only 1 such row"),
        ("--length 3 --unsolvable", "obviously unsolvable"),
        ("--length 1 --inner-zeros", "no such row"),
        ("--length 20 --min-moves 20", "more moves than 19"),
        (
            "--length 20 --min-moves 19 --inner-zeros",
            "more moves than 18",
        ),
        ("--length 0", "from 1 to 10000000"),
        ("--length 10000001", "from 1 to 10000000"),
        ("--length 30 --count 1000001", "from 1 to 1000000"),
        ("--length 30 --count 0", "from 1 to 1000000"),
        ("--length -5", "-5"),
        ("--length 9 --unsolvable --unique", "cannot be used with"),
        (
            "--length 9 --unsolvable --min-moves 2",
            "cannot be used with",
        ),
    ] {
        let outcome = generate(options);
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{options}");
        assert!(outcome.stderr.contains(reason), "{}", outcome.stderr);
    }
}

#[test]
fn without_a_seed_it_names_the_one_it_chose() {
    let first = generate("--length 30");
    let seed = first
        .stderr
        .split(' ')
        .find(|word| word.parse::<u64>().is_ok());
    assert_eq!(
        generate(&format!("--length 30 --seed {}", seed.unwrap())).stdout,
        first.stdout
    );
    assert_ne!(generate("--length 30").stdout, first.stdout);
}

#[test]
fn stops_quietly_when_nobody_reads_on() {
    let args = [
        "generate", "--length", "100000", "--count", "1000000", "--seed", "1",
    ];
    let outcome = run_into_closed_pipe(&args);
    assert_eq!((outcome.status, &*outcome.stderr), (141, ""));
}
