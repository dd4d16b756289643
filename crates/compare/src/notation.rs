//! How each language writes answers and rows.

use rowpuzzle_exercise::Answer;

/// Printed text is shown up to this many characters.
const TEXT_SHOWN: usize = 300;

/// The language that a message should speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Java.
    Java,
    /// C99.
    C,
    /// C++.
    Cpp,
    /// Python.
    Python,
}

impl Notation {
    /// An answer as the language spells it.
    pub fn answer(self, answer: &Answer) -> String {
        match answer {
            Answer::Truth(true) if self == Self::Python => "True".to_owned(),
            Answer::Truth(false) if self == Self::Python => "False".to_owned(),
            Answer::Truth(truth) => truth.to_string(),
            Answer::Number(number) => number.to_string(),
            Answer::List(list) => format!("{list:?}"),
            Answer::Text(text) => visible(text),
        }
    }

    /// The row as an expression of the language.
    pub fn row(self, row: &[i32]) -> String {
        let numbers = Vec::from_iter(row.iter().map(i32::to_string)).join(", ");
        match self {
            Self::Java => format!("new int[] {{{numbers}}}"),
            Self::C => format!("(int[]){{{numbers}}}"),
            Self::Cpp => format!("{{{numbers}}}"),
            Self::Python => format!("[{numbers}]"),
        }
    }
}

/// The text in quotes, so that its ends show, with a dot for each space and escapes for the rest.
fn visible(text: &str) -> String {
    let show = |c: char| match c {
        ' ' => "·".to_owned(),
        _ if c.is_whitespace() || c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    let shown: String = text.chars().take(TEXT_SHOWN).map(show).collect();
    let more = text.chars().nth(TEXT_SHOWN).map_or("", |_| "...");
    let key = text.find(' ').map_or("", |_| "   (· is a space)");
    format!("\"{shown}{more}\"{key}")
}
