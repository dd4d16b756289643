//! Solutions side by side: the rows that they are measured on, how they are timed, and the table.

mod column;
mod table;
mod timing;

pub use column::{Column, Count, Growth, Missing, hard_rows};
pub use table::table;
pub use timing::time_hard_rows;
