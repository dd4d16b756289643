//! Finds what stands before the numbers in a line pasted from a handout or from code.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::token;

/// The name of the row. Only the first counts, so that `start: 2, row: 3 1 2 0` is a fault
/// instead of an answer from the wrong start.
const NAME: &str = r"(?x) ^ [^\d\s:=\#+.-] [^:=\#/]*
    (?: : \s* &? \[? [A-Za-z] [\w\s\[\]<>;.]* =    # row: list[int] =
      | :? =                                       # int[] squares =
      | : )                                        # Start:";

/// The code that builds or takes the row, up to and including a bracket.
const CODE: &str = r"(?x) ^ \s* [A-Za-z_&] (?: [A-Za-z_.:<>!&\s] | \B\d | \[\] )*
    (?: \s* [\[{]    # new int[] {   vec![   vector<int> row{
      | \b \( )      # List.of(      row_puzzle(";

/// A row's own numbers, or the time of day in a title: neither is part of a name.
const NUMBERS: &str = r"\b\d+(?:[\s,;]+\d|:\d\d)";

static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    [NAME, CODE, NUMBERS].map(|pattern| Regex::new(pattern).expect("the patterns are constant"))
});

pub struct Label {
    pub bytes: usize,
    pub columns: usize,
    /// It ends in `=`.
    pub assigns: bool,
}

/// The label at the front of `line`, if there is one.
pub fn find(line: &[u8]) -> Option<Label> {
    let [name, code, numbers] = &*PATTERNS;
    // One ASCII character for each, so that a match's length counts columns.
    let text: String = token::characters(line)
        .map(|(character, _)| match character {
            _ if character.is_ascii() => character,
            _ if character.is_whitespace() => ' ',
            _ if character.is_numeric() => '0',
            '：' => ':',
            _ => 'x',
        })
        .collect();
    // The colons of `std::vector` end no name.
    let text = text.replace("::", "..");
    let is_name = |end: &usize| !numbers.is_match(&text[..text.len().min(end + 2)]);
    let name_end = name.find(&text).map(|found| found.end()).filter(is_name);
    let name_end = name_end.unwrap_or(0);
    // The bracket belongs to the row.
    let columns = name_end + code.find(&text[name_end..]).map_or(0, |it| it.end() - 1);
    let lengths = token::characters(line).map(|(_, bytes)| bytes);
    (columns > 0).then(|| Label {
        bytes: lengths.take(columns).sum(),
        columns,
        assigns: text[..columns].ends_with('='),
    })
}
