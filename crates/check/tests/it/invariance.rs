//! Changes that mean nothing leave a sample's verdict as it is.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Mutex;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rowpuzzle_check::{Checker, Language, Options, SourceFile, Submission, Verdict};
use rowpuzzle_report::Feedback;
use serde_json::json;
use tree_sitter::{Node, Parser, Tree};

use crate::samples::{manifest, options};
use crate::support::{assert_all, fixture, impatient, sample};

/// Names that suggest a role, and that no standard library takes.
const VARIABLES: &str = "last length goal visited seen start row squares position moves_left depth \
    tried step width flags path capacity lastIndex total board marks limit hi current";
const MACROS: &str = "SIZE LAST MAX_MOVES WIDTH GOAL CAPACITY VISITED";
const FUNCTIONS: &str = "solve isSolvable can_jump print_row add helper solve_puzzle reach_end sum";
/// The names that a handout or a language fixes, in lower case and without underscores.
const FIXED: &str = "main run self init solvable jump rowpuzzle canreach writesquares printsquares";
const COMMENT: &str = "asan: while, for, global, goto; Solvable(0, {1, 0}) main() size() vector<bool> \
    typedef int bool; define size foreach (x in y)";

struct Parsed {
    text: Vec<u8>,
    tree: Tree,
}

impl Parsed {
    fn new(text: Vec<u8>, language: Language) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&language.parser()).unwrap();
        let tree = parser.parse(&text, None).unwrap();
        Self { text, tree }
    }

    fn text(&self, node: Node<'_>) -> String {
        String::from_utf8_lossy(&self.text[node.byte_range()]).into_owned()
    }
}

fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let children = Vec::from_iter(node.children(&mut node.walk()));
    let below = children.into_iter().flat_map(descendants);
    [node].into_iter().chain(below).collect()
}

fn edited(text: &[u8], mut edits: Vec<(Range<usize>, String)>) -> Vec<u8> {
    let mut text = text.to_vec();
    edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    for (span, new) in edits {
        text.splice(span, new.into_bytes());
    }
    text
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|it: char| !it.is_alphanumeric() && it != '_')
        .map(|word| word.trim_end_matches(|it: char| !it.is_alphanumeric() && it != '_'))
}

/// The names that could replace the one that `node` declares, if it declares one.
fn pool(node: Node<'_>) -> Option<&'static str> {
    let parent = node.parent().filter(|_| node.kind() == "identifier")?;
    let is = |field| parent.child_by_field_name(field) == Some(node);
    match parent.kind() {
        "preproc_def" => Some(MACROS),
        "function_declarator" => {
            let definition = parent
                .parent()
                .filter(|it| it.kind() == "function_definition")?;
            (definition.parent()?.kind() != "compound_statement").then_some(FUNCTIONS)
        }
        "method_declaration" | "function_definition" if is("name") => Some(FUNCTIONS),
        "parameters" | "reference_declarator" => Some(VARIABLES),
        "variable_declarator" | "formal_parameter" | "default_parameter" if is("name") => {
            Some(VARIABLES)
        }
        _ => (is("declarator") || parent.kind() == "assignment" && is("left")).then_some(VARIABLES),
    }
}

/// A new name for each one that is declared, and is used nowhere as a member or a keyword.
fn new_names(files: &[Parsed], entry: &str, random: &mut SplitMix64) -> BTreeMap<String, String> {
    let (mut declared, mut kept, mut taken) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    for file in files {
        for node in descendants(file.tree.root_node()) {
            let (name, before) = (file.text(node), node.prev_sibling());
            declared.extend(pool(node).map(|pool| (name.clone(), pool)));
            let is_outside = |up: Node<'_>| {
                ["keyword_argument", "dotted_name", "class_declaration"].contains(&up.kind())
            };
            if before.is_some_and(|it| [".", "->", "::"].contains(&it.kind()))
                || node.parent().is_some_and(is_outside)
                || node.kind().ends_with("_identifier")
            {
                kept.insert(name.clone());
            }
            if node.child_count() == 0 && !node.kind().contains("comment") {
                taken.extend(words(&name).map(str::to_owned));
            }
        }
    }
    let is_fixed = |name: &str| {
        let plain = name.to_lowercase().replace('_', "");
        kept.contains(name) || name.starts_with("__") || FIXED.split(' ').any(|it| it == plain)
    };
    let mut names = BTreeMap::new();
    for (old, pool) in declared {
        let free = Vec::from_iter(pool.split(' ').filter(|&it| !taken.contains(it)));
        if !is_fixed(&old) && old != entry && !free.is_empty() {
            let new = free[random.next_u32() as usize % free.len()].to_owned();
            taken.insert(new.clone());
            names.insert(old, new);
        }
    }
    names
}

fn renamed(file: &Parsed, names: &BTreeMap<String, String>) -> Vec<u8> {
    let mut edits = Vec::new();
    for node in descendants(file.tree.root_node()) {
        if ["identifier", "preproc_arg"].contains(&node.kind()) {
            let text = file.text(node);
            for word in words(&text) {
                let at = node.start_byte() + word.as_ptr().addr() - text.as_ptr().addr();
                edits.extend(
                    names
                        .get(word)
                        .map(|new| (at..at + word.len(), new.clone())),
                );
            }
        }
    }
    edited(&file.text, edits)
}

/// The statements of `main`, or of the top level, run once more on another row.
fn with_another_example(file: &Parsed) -> Vec<u8> {
    let root = file.tree.root_node();
    let is_main = |node: &Node<'_>| {
        let head = ["name", "declarator"].map(|field| node.child_by_field_name(field));
        let is_named = |name: &Node<'_>| words(&file.text(*name)).next() == Some("main");
        head.iter().flatten().any(is_named) && root.kind() != "module"
    };
    let body = (descendants(root).into_iter().filter(is_main))
        .find_map(|main| main.child_by_field_name("body"));
    let Some(body) = body.or((root.kind() == "module").then_some(root)) else {
        return file.text.clone();
    };
    let spelt = Vec::from_iter(words(&file.text(root)).filter_map(|it| it.parse::<usize>().ok()));
    let mut copy = String::new();
    for statement in body.named_children(&mut body.walk()) {
        let mut text = file.text(statement);
        for node in descendants(statement) {
            let length = node.named_child_count();
            let is_list = ["list", "initializer_list", "array_initializer"].contains(&node.kind());
            if is_list
                && length > 2
                && words(&file.text(node)).filter(|it| !it.is_empty()).last() == Some("0")
            {
                // A length that the program spells out has to stay.
                let is_spelt = spelt.contains(&length) || spelt.contains(&(length - 1));
                let ones = "1, ".repeat(if is_spelt { length - 1 } else { length + 1 });
                let old = file.text(node);
                text = text.replace(
                    &old,
                    &format!("{}{ones}0{}", &old[..1], &old[old.len() - 1..]),
                );
            }
        }
        copy += &format!("\n{}", text.strip_prefix("return").unwrap_or(&text));
        // What stands before a definition is no part of the example.
        if statement.kind().ends_with("definition") {
            copy.clear();
        }
    }
    let (at, copy) = match body == root {
        true => (file.text.len(), copy + "\n"),
        false => (body.start_byte() + 1, format!("{{{copy}\n}}")),
    };
    edited(&file.text, vec![(at..at, copy)])
}

fn changed(folder: &str, call: &str, seed: u64) -> Submission {
    let (language, mark, other) = match folder.split('-').next().unwrap() {
        "java" => (Language::Java, "//", "Bag.java"),
        "c" => (Language::C, "//", "bag.c"),
        "cpp" => (Language::Cpp, "//", "bag.cpp"),
        _ => (Language::Python, "#", "bag.py"),
    };
    let mut submission = sample(folder);
    let files = submission.files.iter();
    let files = Vec::from_iter(files.map(|it| Parsed::new(it.text().into(), language)));
    // The function that is judged keeps its name: the others are its helpers.
    let answer = call.rsplit(';').next().unwrap();
    let is_called = |name: &&str| !name.is_empty() && answer.contains(&format!("{name}("));
    let entry = words(answer).find(is_called).unwrap_or_default();
    let names = new_names(&files, entry, &mut SplitMix64::seed_from_u64(seed));
    for (file, parsed) in submission.files.iter_mut().zip(&files) {
        file.bytes = with_another_example(&Parsed::new(renamed(parsed, &names), language));
        file.bytes.extend(format!("\n{mark} {COMMENT}\n").bytes());
    }
    submission.files.push(SourceFile {
        name: other.to_owned(),
        bytes: fixture(&format!("unrelated/{other}")).into(),
    });
    submission
}

/// Set ROWPUZZLE_SEED to try other names. The count is printed with --nocapture.
#[test]
fn no_pass_becomes_a_fail_nor_a_fail_a_pass() {
    let seed = std::env::var("ROWPUZZLE_SEED").map_or(0, |seed| seed.parse().unwrap());
    let judged = manifest().into_iter().filter(|row| row[4] != "unchecked");
    let rows = Vec::from_iter(judged.zip(1000 * seed..));
    let checker = Checker::for_class(impatient());
    let (count, unchecked) = (rows.len(), Mutex::new(Vec::new()));
    assert_all(rows, |(row, seed)| {
        let submission = changed(&row[0], &row[8], seed);
        let report = checker
            .with(Options {
                feedback: Feedback::Tests,
                ..options(&row[2], &row[3])
            })
            .check(&submission)
            .remove(0);
        let texts = submission
            .files
            .iter()
            .map(|it| String::from_utf8_lossy(&it.bytes));
        let account = String::from_iter(texts) + &report.text(false);
        match report.verdict {
            Verdict::Unchecked => unchecked.lock().unwrap().push(account),
            verdict if json!(verdict) != row[4] => return Err(account),
            _ => {}
        }
        Ok(())
    });
    let unchecked = unchecked.into_inner().unwrap();
    println!(
        "{}\n{} of {count} became unchecked",
        unchecked.join("\n"),
        unchecked.len()
    );
    assert!(20 * unchecked.len() < count);
}
