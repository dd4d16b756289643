//! The result of a check, its score, and the forms that it is written in, one a file.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod file;
mod graded;
mod gradescope;
mod jsonl;
mod junit;
mod printable;
mod report;
mod review;
mod scheme;
mod score;
mod shown;
mod templates;
mod test_lines;
mod text;

pub use file::write_whole;
pub use graded::{Author, Graded, count};
pub use gradescope::{Visibility, gradescope};
pub use jsonl::jsonl;
pub use junit::junit;
pub use printable::{clip, printable, printable_lines};
pub use report::{
    Basis, Code, FaultKind, Feedback, Finding, Lines, Report, ReportedCall, Severity, TracedCall,
    Verdict, Witness,
};
pub use rowpuzzle_exercise::{Group, Test, TestResult};
pub use scheme::{Marking, Weights, share_out, to_cents, to_multiple};
pub use score::{GroupScore, Score};
pub use templates::Templates;
pub use text::text;
