//! How each language writes truth values and rows.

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
    /// `true` or `false` as the language spells it.
    pub fn truth(self, value: bool) -> &'static str {
        match (self, value) {
            (Self::Python, true) => "True",
            (Self::Python, false) => "False",
            (_, true) => "true",
            (_, false) => "false",
        }
    }

    /// The row as an expression of the language.
    pub fn row(self, row: &[i32]) -> String {
        let numbers = row
            .iter()
            .map(i32::to_string)
            .collect::<Vec<_>>()
            .join(", ");
        match self {
            Self::Java => format!("new int[] {{{numbers}}}"),
            Self::C => format!("(int[]){{{numbers}}}"),
            Self::Cpp => format!("{{{numbers}}}"),
            Self::Python => format!("[{numbers}]"),
        }
    }
}
