//! Gives the shared library the name by which programs look for it, which cargo does not.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The 0 is the version of the ABI, which only grows. `cfg!` would describe the host.
    let os = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let flag = match os.as_str() {
        "windows" => return,
        "macos" => "-Wl,-install_name,@rpath/librowpuzzle.0.dylib",
        _ => "-Wl,-soname,librowpuzzle.so.0",
    };
    println!("cargo::rustc-cdylib-link-arg={flag}");
}
