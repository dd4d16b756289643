//! What a C or C++ type holds.

use std::collections::BTreeMap;

use crate::syntax::{Shape, has_word};

const NUMBER_WORDS: &str = "int long short signed unsigned size_t ssize_t ptrdiff_t \
    int16_t int32_t int64_t uint16_t uint32_t uint64_t";
const BOOLS: &[&str] = &["bool", "_Bool", "BOOL", "Bool", "boolean"];
const BYTES: &[&str] = &["char", "unsigned char", "signed char", "uint8_t", "int8_t"];
const SEQUENCES: &[&str] = &["vector", "Vector", "deque", "list"];
const COLLECTIONS: &str = "set unordered_set multiset map unordered_map stack queue bitset \
    Set HashSet Map HashMap Stack Queue";

/// The names for types that a file can use.
pub(super) struct Types(pub BTreeMap<String, String>);

impl Types {
    pub fn alias(&mut self, name: &str, meaning: &str) {
        let meaning = match self.0.get(meaning).map_or(meaning, String::as_str) {
            meaning if meaning.starts_with("enum") => "int".to_owned(),
            meaning => meaning.chars().take(200).collect(),
        };
        self.0.insert(name.to_owned(), meaning);
    }

    /// The type of a variable that can be passed, with a `*` for each pointer, and its shape.
    pub fn describe(&self, written: &str, pointers: usize) -> (String, Shape) {
        let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
        let shape = match (self.shape(&written), pointers) {
            (shape, 0) => shape,
            (Shape::Number, 1) => Shape::Numbers,
            (Shape::Bool, 1) => Shape::Flags,
            (_, 1) if BYTES.contains(&written.as_str()) => Shape::Flags,
            (_, 1) if written == "FILE" => Shape::Stream,
            (Shape::Nothing, 1) => Shape::Context,
            (shape @ (Shape::Numbers | Shape::Flags | Shape::Collection), 1) => shape,
            _ => Shape::Other,
        };
        (written + &"*".repeat(pointers), shape)
    }

    fn meaning<'a>(&'a self, written: &'a str) -> &'a str {
        let written = written.trim();
        let meaning = self.0.get(written).map_or(written, String::as_str);
        meaning.trim_start_matches("std::")
    }

    fn shape(&self, written: &str) -> Shape {
        let meaning = self.meaning(written);
        let (template, element) = match meaning.split_once('<') {
            Some((template, element)) => (template.trim(), element),
            None if BOOLS.contains(&written) => return Shape::Bool,
            None => return scalar(meaning),
        };
        let element = self.meaning(element.trim_end_matches(['>', ' ']));
        let is_sequence = SEQUENCES.contains(&template);
        match scalar(element) {
            Shape::Number if is_sequence => Shape::Numbers,
            Shape::Bool if is_sequence => Shape::Flags,
            _ if is_sequence && BYTES.contains(&element) => Shape::Flags,
            _ if is_sequence || has_word(COLLECTIONS, template) => Shape::Collection,
            _ => Shape::Other,
        }
    }
}

fn scalar(name: &str) -> Shape {
    match name {
        "" => Shape::Other,
        "void" => Shape::Nothing,
        "string" => Shape::Text,
        "ostream" => Shape::Stream,
        _ if BOOLS.contains(&name) => Shape::Bool,
        _ if name.split(' ').all(|word| has_word(NUMBER_WORDS, word)) => Shape::Number,
        _ => Shape::Other,
    }
}
