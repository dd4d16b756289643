//! The grid, its cells, and the rule that no digit repeats.

use std::fmt;

pub(crate) const SIDE: usize = 9;
pub(crate) const CELLS: usize = SIDE * SIDE;
/// Nine rows, nine columns and nine boxes.
pub(crate) const UNITS: usize = 3 * SIDE;
pub(crate) const BLANK: u8 = 0;

const CLASHES_SHOWN: usize = 10;

/// One of the 81 cells. It prints as people count: "row 1, column 9".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(crate) usize);

impl Cell {
    /// Row by row.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..CELLS).map(Self)
    }

    /// Its place in [`Grid::digits`].
    pub fn index(self) -> usize {
        self.0
    }

    /// Its row, column and box, numbered together below [`UNITS`].
    pub(crate) fn units(self) -> [usize; 3] {
        let (row, column) = (self.0 / SIDE, self.0 % SIDE);
        [row, SIDE + column, 2 * SIDE + row / 3 * 3 + column / 3]
    }

    /// The kind of unit that holds both cells, if one does.
    fn shared_unit(self, other: Self) -> Option<&'static str> {
        let kind = (0..3).find(|&kind| self.units()[kind] == other.units()[kind])?;
        Some(["row", "column", "box"][kind])
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0 / SIDE + 1, self.0 % SIDE + 1)
    }
}

/// A grid whose digits do not clash. It prints as nine lines, with no newline after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid([u8; CELLS]);

impl Grid {
    pub(crate) fn new(digits: [u8; CELLS]) -> Result<Self, String> {
        let pairs = Cell::all().flat_map(|a| Cell::all().skip(a.0 + 1).map(move |b| (a, b)));
        let equal = pairs.filter(|(a, b)| digits[a.0] != BLANK && digits[a.0] == digits[b.0]);
        let mut clashes = equal.filter_map(|(a, b)| {
            let (digit, unit) = (digits[a.0], a.shared_unit(b)?);
            Some(format!(
                "\n  the {digit} at {a} and the {digit} at {b} are in the same {unit}"
            ))
        });
        let mut shown: String = clashes.by_ref().take(CLASHES_SHOWN).collect();
        if shown.is_empty() {
            return Ok(Self(digits));
        }
        if let more @ 1.. = clashes.count() {
            shown += &format!("\n  and {more} more");
        }
        Err(format!("the clues clash; correct one of each pair:{shown}"))
    }

    /// The digits row by row, with 0 for a blank.
    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The first cell in which the two grids differ.
    pub fn first_difference(&self, other: &Self) -> Option<Cell> {
        Cell::all().find(|cell| self.0[cell.0] != other.0[cell.0])
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &digit) in self.0.iter().enumerate() {
            if index > 0 && index % SIDE == 0 {
                f.write_str("\n")?;
            }
            match digit {
                BLANK => f.write_str(".")?,
                _ => write!(f, "{digit}")?,
            }
        }
        Ok(())
    }
}

/// A grid being filled, which knows at once what fits where.
pub(crate) struct Board {
    pub grid: Grid,
    /// For each unit, bit d is set if it holds the digit d.
    used: [u16; UNITS],
}

impl Board {
    pub fn new(grid: Grid) -> Self {
        let used = [0; UNITS];
        let mut board = Self { grid, used };
        for cell in Cell::all().filter(|cell| grid.0[cell.0] != BLANK) {
            board.place(cell, grid.0[cell.0]);
        }
        board
    }

    /// Row by row.
    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|cell| self.grid.0[cell.0] == BLANK)
    }

    pub fn holds(&self, unit: usize, digit: u8) -> bool {
        self.used[unit] & (1 << digit) != 0
    }

    /// The digits that fit in a blank cell, rising.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        let [row, column, block] = cell.units().map(|unit| self.used[unit]);
        (1..=9).filter(move |digit| (row | column | block) & (1 << digit) == 0)
    }

    pub fn place(&mut self, cell: Cell, digit: u8) {
        self.grid.0[cell.0] = digit;
        for unit in cell.units() {
            self.used[unit] |= 1 << digit;
        }
    }

    pub fn undo(&mut self, cell: Cell) {
        let digit = std::mem::replace(&mut self.grid.0[cell.0], BLANK);
        for unit in cell.units() {
            self.used[unit] &= !(1 << digit);
        }
    }
}
