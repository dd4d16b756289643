//! Another library with a Rust runtime of its own.

#[no_mangle]
pub extern "C" fn catches_a_panic() -> bool {
    std::panic::catch_unwind(|| panic!("on purpose")).is_err()
}
