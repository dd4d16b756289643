#!/bin/sh
# Lays out the command, the header and the C libraries as they are installed.
#
#   stage.sh SYSTEM BUILT HOST_COMMAND VERSION FOLDER [PREFIX]
#
# BUILT is cargo's output for SYSTEM. HOST_COMMAND runs here, to print the manual page and the
# completions. PREFIX is where FOLDER will be when it is used; without one it may be anywhere.
set -eu
umask 022

system=$1 built=$2 command=$3 version=$4 folder=$5 prefix=${6-}

# install(1) replaces a file rather than writing into it, which would crash a running program.
put() {
    mkdir -p "$(dirname "$folder/$3")"
    install -m "$1" "$2" "$folder/$3"
}

# Keeps what a command prints.
put_output() {
    place=$1
    shift
    "$@" >"$printed"
    put 644 "$printed" "$place"
}

# Prints a file of crates/c/package with its blanks filled in.
fill_in() {
    # pkg-config wants a backslash before a space; sed wants one before each of \ & and |.
    home=$(printf '%s\n' "$prefix" | sed -e 's/[ #"'\''\\]/\\&/g' -e 's/[\\&|]/\\&/g')
    sed -e "s|@VERSION@|$version|" -e "s|@RPATH@|$rpath|" -e "s|@NO_RPATH@|$no_rpath|" \
        -e "s|@SYSTEM_LIBS@|$(sed -n "s/^$system: *//p" crates/c/system-libs.txt)|" \
        -e "s|@SHARED_LIBRARY@|$shared|" -e "s|@PREFIX@|${home:-$anywhere}|" "crates/c/package/$1.in"
}

# The loader does not look in most prefixes, so programs are told where the library is.
# shellcheck disable=SC2016 # These are pkg-config's variables.
anywhere='${pcfiledir}/../..' rpath='-Wl,-rpath=${libdir}' no_rpath=-Wl,-rpath-link
# shellcheck disable=SC2016
case $system in
windows) shared=bin/rowpuzzle.dll rpath='' no_rpath='' ;;
macos) shared=lib/librowpuzzle.0.dylib link=librowpuzzle.dylib rpath='-Wl,-rpath,${libdir}' no_rpath='' ;;
*) shared=lib/librowpuzzle.so.0 link=librowpuzzle.so ;;
esac
if [ "$prefix" = /usr ]; then rpath='' no_rpath=''; fi

printed=$(mktemp)
trap 'rm -f "$printed"' EXIT

put 644 c-include/rowpuzzle.h include/rowpuzzle.h
put 644 "$built/librowpuzzle.a" lib/librowpuzzle.a
mkdir -p "$folder/lib/rowpuzzle-static"
ln -sf ../librowpuzzle.a "$folder/lib/rowpuzzle-static/librowpuzzle.a"
for name in rowpuzzle.pc rowpuzzle-libdir.pc; do
    put_output "lib/pkgconfig/$name" fill_in "$name"
done
for name in rowpuzzle-config.cmake rowpuzzle-config-version.cmake; do
    put_output "lib/cmake/rowpuzzle/$name" fill_in "$name"
done
if [ "$system" = windows ]; then
    put 755 "$built/rowpuzzle.exe" bin/rowpuzzle.exe
    put 755 "$built/rowpuzzle.dll" "$shared"
    put 644 "$built/librowpuzzle.dll.a" lib/librowpuzzle.dll.a
    put_output share/powershell/rowpuzzle.ps1 "$command" completions powershell
    exit
fi
put 755 "$built/rowpuzzle" bin/rowpuzzle
put 755 "$built/$link" "$shared"
ln -sf "${shared#lib/}" "$folder/lib/$link"
put_output share/man/man1/rowpuzzle.1 "$command" man
put_output share/bash-completion/completions/rowpuzzle "$command" completions bash
put_output share/zsh/site-functions/_rowpuzzle "$command" completions zsh
put_output share/fish/vendor_completions.d/rowpuzzle.fish "$command" completions fish
