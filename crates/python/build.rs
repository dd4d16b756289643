//! Lets a plain `cargo build` link on macOS, where the interpreter supplies its symbols later.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    pyo3_build_config::add_extension_module_link_args();
}
