//! The C interface. This crate is internal: what is public is `c-include/rowpuzzle.h`.
//!
//! cbindgen makes that header from the doc comments here, so they are written for a C reader.
//! Every export converts its arguments, calls the engine and returns through [`status::guard`].
#![allow(unsafe_code, reason = "this crate is the border with C")]

mod buffer;
mod callback;
/// cbindgen:ignore
mod errno;
/// cbindgen:ignore
#[cfg(unix)]
mod isolated;
mod pointers;

// The header lists the functions in the order of these modules.
mod solve;

mod text;

mod compare;

mod status;
