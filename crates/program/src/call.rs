//! A call as a line of the student's language, with placeholders for the input.

use std::fmt;

use crate::language::Language;
use crate::syntax::words;

/// No call that a person writes is longer.
const MOST_BYTES: usize = 4000;

/// A variable of a call, which is made afresh for every input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placeholder {
    /// The row as an array.
    Row,
    /// The row as a list or a vector.
    List,
    /// The number of squares.
    Length,
    /// Where the marker begins.
    Start,
    /// The number that `squares` is given.
    N,
}

impl Placeholder {
    /// Every placeholder.
    pub const ALL: [Self; 5] = [Self::Row, Self::List, Self::Length, Self::Start, Self::N];

    /// How a call writes it.
    pub fn text(self) -> &'static str {
        self.names()[0]
    }

    /// The variable that the workers declare for it.
    pub fn variable(self) -> &'static str {
        self.names()[1]
    }

    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Row => ["{row}", "rowpuzzle_row"],
            Self::List => ["{list}", "rowpuzzle_list"],
            Self::Length => ["{length}", "rowpuzzle_length"],
            Self::Start => ["{start}", "rowpuzzle_start"],
            Self::N => ["{n}", "rowpuzzle_n"],
        }
    }
}

/// Any statements, then an expression whose value is the answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Call {
    /// Each without its semicolon.
    pub statements: Vec<String>,
    /// The expression.
    pub answer: String,
}

impl Call {
    /// Splits a call at the semicolons that are in no brackets and no quotes.
    ///
    /// # Errors
    /// What is wrong with it, to follow "the call". A call that could spill into the student's code
    /// is refused here, so that no compiler blames that code for it.
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("is over {MOST_BYTES} bytes long"));
        }
        let (mut parts, mut begin, mut open) = (Vec::new(), 0, Vec::new());
        // The semicolon that is added ends the last part, unless a quote is still open.
        for (at, c) in unquoted(&format!("{text};")) {
            match c {
                '(' | '[' | '{' => open.push(c),
                ')' | ']' | '}' => match (open.pop(), c) {
                    (Some('('), ')') | (Some('['), ']') | (Some('{'), '}') => {}
                    _ => return Err(format!("has a {c} that closes nothing")),
                },
                ';' if open.is_empty() => {
                    parts.push(text[begin..at].trim().replace(['\n', '\r'], " "));
                    begin = at + 1;
                }
                _ => {}
            }
        }
        if begin <= text.len() {
            let what = open.first().map_or("quote".to_owned(), char::to_string);
            return Err(format!("has a {what} that is never closed"));
        }
        let mut statements = Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty()));
        let answer = statements.pop().ok_or("is empty")?;
        Ok(Self { statements, answer })
    }

    /// Reads a call that a person has typed. A slip in it would fail every student, so the usual ones
    /// are refused.
    ///
    /// # Errors
    /// As [`Self::parse`].
    pub fn typed(text: &str, language: Language) -> Result<Self, String> {
        let parsed = language.parse_line(text);
        let parsed = parsed.filter(|_| text.len() <= MOST_BYTES);
        let call = Self::parse(&parsed.map_or(text.to_owned(), |it| it.without_comments()))?;
        let first = words(&call.answer).next().unwrap_or_default();
        let is_for_row = !call.uses(Placeholder::N);
        if !call.takes_input() {
            Err("has no {row} or {list} for the row, nor {n} for squares".to_owned())
        } else if first == "return" || is_for_row && language.grammar().printers.contains(&first) {
            Err(format!(
                "must end with the answer itself, so leave out {first}"
            ))
        } else {
            Ok(call)
        }
    }

    /// Whether it is given the row, or the number for `squares`.
    pub fn takes_input(&self) -> bool {
        self.uses(Placeholder::Row) || self.uses(Placeholder::List) || self.uses(Placeholder::N)
    }

    /// How often it uses a placeholder.
    pub fn count(&self, placeholder: Placeholder) -> usize {
        let text = self.to_string();
        let is_here = |&(at, _): &(usize, _)| text[at..].starts_with(placeholder.text());
        unquoted(&text).filter(is_here).count()
    }

    /// Whether it uses a placeholder.
    pub fn uses(&self, placeholder: Placeholder) -> bool {
        self.count(placeholder) > 0
    }

    /// The same call with `value`'s text for each placeholder.
    pub fn with(&self, value: impl Fn(Placeholder) -> String) -> Self {
        let fill = |text: &String| {
            let (mut filled, mut done) = (String::new(), 0);
            for (at, _) in unquoted(text) {
                let mut all = Placeholder::ALL.into_iter();
                if let Some(placeholder) = all.find(|it| text[at..].starts_with(it.text())) {
                    filled += &text[done..at];
                    filled += &value(placeholder);
                    done = at + placeholder.text().len();
                }
            }
            filled + &text[done..]
        };
        Self {
            statements: self.statements.iter().map(fill).collect(),
            answer: fill(&self.answer),
        }
    }

    /// The same call in terms of the workers' variables.
    pub fn with_variables(&self) -> Self {
        self.with(|it| it.variable().to_owned())
    }

    /// Its statements, each with its semicolon and a space.
    pub fn preparation(&self) -> String {
        self.statements.iter().map(|it| format!("{it}; ")).collect()
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.preparation(), self.answer)
    }
}

/// The characters that are outside any string or character literal, each with its place.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quote, mut is_escaped) = (None, false);
    text.char_indices().filter(move |&(_, c)| {
        let was_open = quote.is_some();
        match quote {
            Some(_) if is_escaped || c == '\\' => is_escaped = !is_escaped,
            Some(open) if c == open => quote = None,
            None if c == '"' || c == '\'' => quote = Some(c),
            _ => {}
        }
        !was_open && quote.is_none()
    })
}
