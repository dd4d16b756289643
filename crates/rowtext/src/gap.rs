//! What stands between one number and the next.

use crate::token::Separator::{self, Comma, Semicolon, Space, Tab};

#[derive(Default)]
pub struct Gap {
    pub tokens: usize,
    /// The strongest: a comma or semicolon, else a tab, else a space.
    pub separator: Option<Separator>,
    empty_cell: Option<usize>,
    /// An empty cell too, unless the tabs turn out only to pad a comma or semicolon.
    second_tab: Option<usize>,
}

impl Gap {
    #[inline]
    pub fn add(&mut self, separator: Separator, column: usize) {
        match (self.separator, separator) {
            (Some(Comma | Semicolon), Comma | Semicolon) => self.add_empty_cell(column),
            (Some(Tab), Tab) => self.second_tab = self.second_tab.or(Some(column)),
            (Some(_), Space) | (Some(Comma | Semicolon), Tab) => {}
            _ => (self.separator, self.second_tab) = (Some(separator), None),
        }
    }

    pub fn add_empty_cell(&mut self, column: usize) {
        self.empty_cell.get_or_insert(column);
    }

    /// The column of the first empty cell.
    pub fn empty_cell(&self) -> Option<usize> {
        self.empty_cell.or(self.second_tab)
    }
}
