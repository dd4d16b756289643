//! Finding the function in a source file. The first line is the file's name.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(end) = bytes.iter().position(|&byte| byte == b'\n') {
        let name = String::from_utf8_lossy(&bytes[..end]);
        rowpuzzle_check::fuzzing::entry(&name, &bytes[end + 1..], None);
    }
});
