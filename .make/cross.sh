#!/bin/sh
# Builds for one of the platforms of a release, on Linux x86_64, with the tools that `make dist`
# obtains. The products are then in target/cross/PLATFORM.
#
#   cross.sh PLATFORM CARGO_OPTION...
#   cross.sh wheel MATURIN_OPTION...
set -eu

platform=$1
shift
tools=$PWD/target/tools
PATH=$tools/cross-rust/bin:$tools/cross-python/bin:$PATH
export CARGO_TARGET_DIR="$PWD/target/cross"
# Panic messages name source files: keep this computer's folders out of them.
export CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
export MACOSX_DEPLOYMENT_TARGET=11.0

# sysinfo asks for frameworks that only Apple's SDK has, though we reach none of their functions.
# A stub without symbols satisfies the linker, and fails the link if that ever stops being true.
frameworks=$CARGO_TARGET_DIR/frameworks
stub_framework() {
    mkdir -p "$frameworks/$1.framework"
    cat >"$frameworks/$1.framework/$1.tbd" <<STUB
--- !tapi-tbd
tbd-version: 4
targets: [ x86_64-macos, arm64-macos ]
install-name: /System/Library/Frameworks/$1.framework/Versions/A/$1
...
STUB
}

case $platform in
wheel)
    exec maturin build --locked --profile dist --zig --compatibility manylinux2014 \
        --target x86_64-unknown-linux-gnu "$@"
    ;;
linux-*)
    triple=${platform#linux-}-unknown-linux-gnu
    # zig links against the symbols of an old glibc, whatever this computer has.
    set -- zigbuild --target "$triple.2.17" "$@"
    ;;
macos-*)
    triple=${platform#macos-}-apple-darwin
    stub_framework CoreFoundation
    stub_framework IOKit
    CARGO_ENCODED_RUSTFLAGS=$(printf '%s\037%s' "$CARGO_ENCODED_RUSTFLAGS" "-Lframework=$frameworks")
    set -- zigbuild --target "$triple" "$@"
    ;;
windows-x86_64)
    # The usual target takes random numbers from bcryptprimitives.dll, which Wine 8 lacks; this one
    # differs only in using older calls. It has no ready-made standard library, so cargo builds one.
    triple=x86_64-win7-windows-gnu
    mingw=$tools/mingw/bin/x86_64-w64-mingw32
    PATH=$tools/mingw/bin:$PATH
    export CARGO_TARGET_X86_64_WIN7_WINDOWS_GNU_LINKER="$mingw-gcc" TARGET_CC="$mingw-gcc" TARGET_AR="$mingw-ar"
    export RUSTC_BOOTSTRAP=1
    set -- build -Zbuild-std=std,panic_unwind --target "$triple" "$@"
    ;;
*)
    echo "cross.sh: no recipe for $platform" >&2
    exit 2
    ;;
esac

cargo "$@" --locked --profile dist
ln -sfn "$triple/dist" "$CARGO_TARGET_DIR/$platform"
sh .make/yield-runtime.sh "${platform%-*}" "$CARGO_TARGET_DIR/$platform/librowpuzzle.a"
