//! Solutions side by side: the rows that they are measured on, how they are timed, and the table.

mod column;
mod difference;
mod measures;
mod table;
mod timing;

pub use column::{Column, Count, Growth, Missing, hard_rows};
pub use difference::{Answers, Difference};
pub use measures::Measures;
pub use table::{table, with_commas};
pub use timing::time_hard_rows;
