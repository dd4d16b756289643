//! Each of the 16 combinations, from the handout to the marks. Each language gets each type of
//! answer once, and each pair of goal and edges once.

use std::fs;

use serde_json::Value;

use super::{FIXTURES, json, objects, with_variant};
use crate::support::run_in;
use crate::tests::self_check;

const ANSWERS: [&str; 4] = ["solvable", "fewest-moves", "path", "count-paths"];
const LANGUAGES: [[&str; 3]; 4] = [
    ["java", "Puzzle.java", "Check.java"],
    ["python", "solvable.py", "check.py"],
    ["c", "solution.c", "check.c"],
    ["cpp", "solution.cpp", "check.cpp"],
];

#[derive(Clone, Copy, Debug)]
struct Variant {
    any_zero: bool,
    ring: bool,
    answer: &'static str,
}

impl Variant {
    /// Every way that repeats no square, grown a move at a time. It shares nothing with the product.
    fn ways(self, start: i64, row: &[i64]) -> Vec<Vec<i64>> {
        let len = row.len() as i64;
        let (mut open, mut won) = (vec![vec![start]], Vec::new());
        while let Some(way) = open.pop() {
            let at = way[way.len() - 1];
            let step = row[at as usize];
            if if self.any_zero {
                step == 0
            } else {
                at == len - 1
            } {
                won.push(way);
                continue;
            }
            for to in [at - step, at + step] {
                let to = if self.ring { to.rem_euclid(len) } else { to };
                if (0..len).contains(&to) && !way.contains(&to) {
                    open.push([&way[..], &[to]].concat());
                }
            }
        }
        won
    }

    /// Whether `answer` is right for the `start` and `row` in `case`.
    fn accepts(self, case: &Value, answer: &Value) -> bool {
        let row: Vec<i64> = serde_json::from_value(case["row"].clone()).unwrap();
        let ways = self.ways(case["start"].as_i64().unwrap(), &row);
        match self.answer {
            "solvable" => *answer == !ways.is_empty(),
            "fewest-moves" => *answer == ways.iter().map(Vec::len).min().unwrap_or(0) as i64 - 1,
            "count-paths" => *answer == ways.len(),
            _ if ways.is_empty() => answer.as_array().is_some_and(Vec::is_empty),
            _ => ways.into_iter().any(|way| *answer == Value::from(way)),
        }
    }
}

fn from_handout_to_marks(variant: Variant, [language, file, check]: [&str; 3]) {
    let Variant {
        any_zero,
        ring,
        answer,
    } = variant;
    let goal = if any_zero { "any-zero" } else { "last" };
    let edges = if ring { "wrap" } else { "wall" };
    let folder = with_variant(&format!(
        "goal = {goal:?}\nedges = {edges:?}\nanswer = {answer:?}"
    ));
    let (folder, out) = (folder.path(), folder.path().join("out"));
    let succeed = |line: &str| {
        let outcome = run_in(folder, &Vec::from_iter(line.split(' ')));
        assert!(
            outcome.status < 2,
            "{variant:?}: {line}: {}",
            outcome.stderr
        );
        outcome.stdout
    };
    succeed(&format!(
        "handout --language {language} --output out --settings v.toml"
    ));
    let statement = fs::read_to_string(out.join("handout.md")).unwrap();

    let examples = statement
        .lines()
        .filter_map(|line| line.strip_prefix("For the row `")?.split('`').next());
    let generated = succeed("generate --settings v.toml --length 9 --count 30 --seed 1");
    let rows = Vec::from_iter(examples.chain(generated.lines()));
    let solved = json(folder, &[&["solve"], &rows[..]].concat());
    assert_eq!(
        (solved.len(), &solved[0]["solvable"], &solved[1]["solvable"]),
        (32, &true.into(), &false.into())
    );
    for one in &solved {
        assert!(variant.accepts(one, &one["answer"]), "{variant:?}: {one}");
    }

    let starter = self_check(&out, language);
    assert!(!starter.stdout.contains("PASS"), "{variant:?}: {starter:?}");
    let right = fs::read_to_string(format!("{FIXTURES}/family/{file}")).unwrap();
    let right = right
        .replace(
            "ANY_ZERO = 0",
            &format!("ANY_ZERO = {}", u8::from(any_zero)),
        )
        .replace("RING = 0", &format!("RING = {}", u8::from(ring)));
    let signature = statement
        .lines()
        .skip_while(|line| !line.starts_with("```"))
        .nth(1)
        .unwrap();
    assert!(right.contains(signature), "{signature}");
    fs::write(out.join(file), &right).unwrap();
    assert_eq!(self_check(&out, language).status, 0, "{variant:?}");

    for (student, text) in [
        ("ann", right.clone()),
        ("bob", right.replace("SIDES = 2", "SIDES = 1")),
    ] {
        // Students hand in the whole folder, with the self-check.
        let own = folder.join("class").join(student);
        fs::create_dir_all(&own).unwrap();
        fs::copy(out.join(check), own.join(check)).unwrap();
        fs::write(own.join(file), text).unwrap();
    }
    succeed("grade class --output marks --settings out/settings.toml");
    let results = objects(&fs::read_to_string(folder.join("marks/results.jsonl")).unwrap());
    let (ann, bob, finding) = (&results[0], &results[1], &results[1]["findings"][0]);
    assert!(
        ann["verdict"] == "pass" && ann["score"] == 100.0,
        "{variant:?}: {ann}"
    );
    assert!(
        bob["verdict"] == "fail" && bob["score"].as_f64().unwrap() < 100.0,
        "{variant:?}: {bob}"
    );
    let witness = &finding["witness"];
    assert!(
        variant.accepts(witness, &witness["expected"])
            && !variant.accepts(witness, &witness["got"]),
        "{finding}"
    );
    assert!(witness["row"].as_array().unwrap().len() <= 4, "{finding}");
}

fn in_language(index: usize) {
    for board in 0..4 {
        let (any_zero, ring, answer) =
            (board & 1 != 0, board & 2 != 0, ANSWERS[(board + index) % 4]);
        from_handout_to_marks(
            Variant {
                any_zero,
                ring,
                answer,
            },
            LANGUAGES[index],
        );
    }
}

#[test]
fn four_in_java() {
    in_language(0);
}

#[test]
fn four_in_python() {
    in_language(1);
}

#[test]
fn four_in_c() {
    in_language(2);
}

#[test]
fn four_in_cpp() {
    in_language(3);
}
