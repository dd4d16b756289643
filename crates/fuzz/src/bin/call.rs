//! A call and its placeholders.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| rowpuzzle_check::fuzzing::call(text));
