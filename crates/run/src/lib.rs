//! Builds one call beside a student's source, and answers inputs in a confined worker. Each language
//! has a folder. Nothing here decides what to call, or what an answer means.
//!
//! Internal to rowpuzzle: this API may change in any release.

/// The names and the texts of some files of ours, in a folder beside the module.
macro_rules! files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!($folder, $name)))),+]
    };
}

mod blame;
mod build;
mod c;
mod context;
mod diagnostics;
mod edits;
mod fitting;
mod java;
mod job;
mod left_out;
mod newer;
mod obstacle;
mod prebuilt;
mod python;
mod toolchains;
mod worker;

pub use build::{Build, check_syntax};
pub use c::post_mortem::read as read_post_mortem;
pub use context::{Context, Limits};
pub use job::{Hooks, Mode};
pub use obstacle::Obstacle;
pub use toolchains::Toolchains;
pub use worker::Worker;
pub use worker::protocol::{capped, decode};
