//! Moodle's grading worksheet.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| rowpuzzle_grade::fuzzing::worksheet(bytes));
