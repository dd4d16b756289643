#!/bin/sh
# Stands in for cargo while the tests' wheel is made, so that maturin packs the
# library that the workspace's debug build has made. Its own build has other
# features and variables, and would compile most dependencies a second time.
set -eu

if [ "$1" = rustc ]; then
    unset PYO3_BUILD_EXTENSION_MODULE PYO3_CONFIG_FILE PYO3_ENVIRONMENT_SIGNATURE \
        PYO3_PYTHON PYTHON_SYS_EXECUTABLE
    set -- build --locked --workspace --all-targets --message-format json-render-diagnostics
fi
exec cargo "$@"
