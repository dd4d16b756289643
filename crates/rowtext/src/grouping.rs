//! Notices a comma, space or point that may be inside a number instead of between two.
//!
//! Separators may be mixed, but in `3;1,5;0` and `1;1 500;0` a spreadsheet has more likely written
//! one and a half, and fifteen hundred. Reading either as four squares would be a wrong answer.

use crate::fault::Fault;
use crate::gap::Gap;
use crate::token::{Form, Separator};

/// The strongest evidence so far that commas, or spaces, separate squares.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    #[default]
    Unused,
    MaybeThousands,
    MaybeDecimal,
    Separates,
}

#[derive(Default)]
struct Usage {
    role: Role,
    first_column: usize,
}

impl Usage {
    fn saw(&mut self, role: Role, column: usize) {
        if self.role == Role::Unused {
            self.first_column = column;
        }
        self.role = self.role.max(role);
    }
}

#[derive(Default)]
pub struct Grouping {
    comma: Usage,
    space: Usage,
    semicolons: bool,
    tabs: bool,
    previous: Form,
    after_comma: bool,
    /// The column of the first separator like that in `1,050`.
    padded_group: Option<usize>,
    /// The column of the first number like `2.000`.
    three_decimals: Option<usize>,
}

impl Grouping {
    /// Notes a number at `column`, after `gap`.
    #[inline]
    pub fn number(&mut self, value: i32, form: Form, column: usize, gap: &Gap) {
        let separator = gap.separator;
        // The separator is the only character since the last number; the count includes this one.
        let tight = gap.tokens == 2 && separator.is_some();
        let thousands = tight && form.digits == 3 && self.previous.digits <= 3;
        let role = match separator {
            _ if thousands => Role::MaybeThousands,
            Some(Separator::Comma) if tight && !self.after_comma => Role::MaybeDecimal,
            _ => Role::Separates,
        };
        match separator {
            Some(Separator::Comma) => self.comma.saw(role, column - 1),
            Some(Separator::Space) => self.space.saw(role, column - 1),
            Some(Separator::Semicolon) => self.semicolons = true,
            Some(Separator::Tab) => self.tabs = true,
            None => {}
        }
        let groups = matches!(separator, Some(Separator::Comma | Separator::Space));
        if groups && thousands && value < 100 && self.previous.digits < 3 {
            self.padded_group.get_or_insert(column - 1);
        }
        if form.decimals == 3 && form.digits <= 3 && (1..1000).contains(&value) {
            self.three_decimals.get_or_insert(column);
        }
        self.previous = form;
        self.after_comma = separator == Some(Separator::Comma);
    }

    /// Judges the whole line.
    pub fn check(&self) -> Result<(), Fault> {
        if let Some(column) = self.padded_group.or_else(|| self.doubtful_separator()) {
            let reason = "this may be a thousands separator or a decimal comma; remove it, or use one kind of separator and no leading zeros";
            return Err(Fault::at(column, reason));
        }
        // Where points mark decimals the goal is `0.000`, and where they mark thousands it is `0`.
        match self.three_decimals {
            Some(column) if self.previous.decimals == 0 && self.comma.role == Role::Unused => {
                let reason = "the point in this number may mark thousands or decimals; write it without the point";
                Err(Fault::at(column, reason))
            }
            _ => Ok(()),
        }
    }

    fn doubtful_separator(&self) -> Option<usize> {
        let (comma, space) = (&self.comma, &self.space);
        let usage = match (self.semicolons, self.tabs) {
            (false, false) => match (comma.role, space.role) {
                (Role::MaybeThousands, Role::Separates) => comma,
                (Role::MaybeDecimal | Role::Separates, Role::MaybeThousands) => space,
                _ => return None,
            },
            // No spreadsheet mixes separators this freely.
            (true, true) => return None,
            _ if comma.role.max(space.role) == Role::Separates => return None,
            _ if space.role == Role::Unused => comma,
            _ => space,
        };
        (usage.role != Role::Unused).then_some(usage.first_column)
    }
}
