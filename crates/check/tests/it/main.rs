//! The checker, tried on real submissions with the real toolchains.

mod samples;
mod support;
