//! The engine through its public API.

mod cases;
mod explain;
mod limits;
#[path = "../../src/fast/tests/oracle.rs"]
mod oracle;
mod properties;
mod release;
#[path = "../../src/fast/tests/rows.rs"]
mod rows;
mod squares;
