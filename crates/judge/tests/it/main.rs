//! The verdict and the choice of calls, with no compiler.

mod calls;
mod verdict;
