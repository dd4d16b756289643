//! The file names and records of a course system's download.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| rowpuzzle_grade::fuzzing::export(text));
