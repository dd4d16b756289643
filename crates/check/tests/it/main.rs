//! The checker, tried on real submissions with the real toolchains.

mod calls;
#[cfg(target_os = "linux")]
mod confinement;
mod explanations;
mod invariance;
mod mutation;
mod pitfalls;
mod reports;
mod samples;
mod support;
