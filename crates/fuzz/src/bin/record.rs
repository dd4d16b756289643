//! The log of a solution's calls, which the solution can forge.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| rowpuzzle_check::fuzzing::record(bytes));
