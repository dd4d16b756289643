//! The header's tests. The functions are tested from C, in `tests/c`, by `make test-c`.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_committed_header_is_what_cbindgen_makes() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(here.join("cbindgen.toml")).unwrap();
    let mut made = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(here.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut made);

    let header = here.join("../../c-include/rowpuzzle.h");
    if env::var_os("ROWPUZZLE_WRITE_HEADER").is_some() {
        fs::write(&header, &made).unwrap();
    }
    assert!(
        fs::read(&header).unwrap() == made,
        "c-include/rowpuzzle.h is stale: run `make header`"
    );
}
