#!/bin/sh
# Lets librowpuzzle.a link beside another Rust static library, which defines the symbols of Rust's
# runtime too. Ours become weak. The one whose name is the same in every version of Rust is renamed,
# so that our panics are always unwound by our own runtime.
#
#   yield-runtime.sh SYSTEM LIBRARY
set -eu

system=$1 library=$2
name=rust_eh_personality
case $system in
macos) set -- --weaken --redefine-sym "_$name=_rowpuzzle_$name" ;;
# objcopy weakens nothing there. That build compiles its own runtime, whose other names are unique.
windows) set -- --redefine-sym "$name=rowpuzzle_$name" ;;
*) set -- --weaken --redefine-sym "$name=rowpuzzle_$name" --redefine-sym "DW.ref.$name=DW.ref.rowpuzzle_$name" ;;
esac

# LLVM's objcopy comes with rustc, and reads every system's objects.
objcopy=$(rustc --print target-libdir)/../bin/rust-objcopy
llvm=$(rustc --print sysroot)/lib
if [ -x "$objcopy" ]; then
    LD_LIBRARY_PATH=$llvm DYLD_LIBRARY_PATH=$llvm "$objcopy" "$@" "$library"
else
    echo "This Rust has no rust-objcopy, so $library may not link beside another Rust library." >&2
fi
