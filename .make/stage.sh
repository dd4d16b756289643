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

pkg_config_file() {
    # pkg-config wants a backslash before a space; sed wants one before each of \ & and |.
    home=$(printf '%s\n' "$prefix" | sed -e 's/[ #"'\''\\]/\\&/g' -e 's/[\\&|]/\\&/g')
    # The loader does not look in most prefixes, so programs are told where the library is.
    # shellcheck disable=SC2016 # These are pkg-config's variables.
    rpath='-Wl,-rpath,${libdir} ' anywhere='${pcfiledir}/../..'
    if [ "$system" = windows ] || [ "$prefix" = /usr ]; then rpath=; fi
    sed -e "s|@VERSION@|$version|" -e "s|@RPATH@|$rpath|" \
        -e "s|@SYSTEM_LIBS@|$(sed -n "s/^$system: *//p" crates/c/system-libs.txt)|" \
        -e "s|@PREFIX@|${home:-$anywhere}|" crates/c/rowpuzzle.pc.in
}

printed=$(mktemp)
trap 'rm -f "$printed"' EXIT

put 644 c-include/rowpuzzle.h include/rowpuzzle.h
put 644 "$built/librowpuzzle.a" lib/librowpuzzle.a
put_output lib/pkgconfig/rowpuzzle.pc pkg_config_file
case $system in
windows)
    put 755 "$built/rowpuzzle.exe" bin/rowpuzzle.exe
    put 755 "$built/rowpuzzle.dll" bin/rowpuzzle.dll
    put 644 "$built/librowpuzzle.dll.a" lib/librowpuzzle.dll.a
    put_output share/powershell/rowpuzzle.ps1 "$command" completions powershell
    exit
    ;;
macos) link=librowpuzzle.dylib versioned=librowpuzzle.0.dylib ;;
*) link=librowpuzzle.so versioned=librowpuzzle.so.0 ;;
esac
put 755 "$built/rowpuzzle" bin/rowpuzzle
put 755 "$built/$link" "lib/$versioned"
ln -sf "$versioned" "$folder/lib/$link"
put_output share/man/man1/rowpuzzle.1 "$command" man
put_output share/bash-completion/completions/rowpuzzle "$command" completions bash
put_output share/zsh/site-functions/_rowpuzzle "$command" completions zsh
put_output share/fish/vendor_completions.d/rowpuzzle.fish "$command" completions fish
