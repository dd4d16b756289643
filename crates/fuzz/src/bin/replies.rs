//! What a worker sends back, which the submission inside it can forge.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| rowpuzzle_check::fuzzing::replies(bytes));
