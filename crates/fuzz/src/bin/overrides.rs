//! An instructor's overrides.csv.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| rowpuzzle_grade::fuzzing::overrides(bytes));
