#!/bin/sh
# Runs the jar, the C library and the command of dist/ on the computer that they were built for.
#
#   test-release.sh PLATFORM
set -eux

platform=$1
checkout=$PWD
folder=target/test-release
rm -rf "$folder"
mkdir -p "$folder"
cd "$folder"

case $platform in
windows-*)
    jar --extract --file "$checkout"/dist/rowpuzzle-*-"$platform".zip
    separator=';'
    ;;
*)
    tar -xzf "$checkout"/dist/rowpuzzle-*-"$platform".tar.gz
    separator=:
    ;;
esac
mv rowpuzzle-*/* .
cp share/java/rowpuzzle.jar .

# Solutions to check in each language; the Java and C ones are faulty.
cp examples/Mine.java "$checkout"/.make/tests/fixtures/* .

javac -cp rowpuzzle.jar -d . examples/*.java
java -cp "rowpuzzle.jar$separator." Handouts | grep 'Solvable in 6 moves'
java -cp "rowpuzzle.jar$separator." CompareMine | grep skips-square-zero

# Windows looks for a library beside the program.
gcc -Iinclude "$checkout"/crates/c/tests/c/*.c -Llib -lrowpuzzle -pthread -Wl,-rpath,"$PWD/lib" -o bin/c-tests
bin/c-tests "$checkout/crates/core/tests/cases.tsv"

bin/rowpuzzle solve 3 6 4 1 3 4 2 5 3 0
bin/rowpuzzle check Mine.java --verbose | grep skips-square-zero
bin/rowpuzzle check right_only.c --verbose | grep right-only
bin/rowpuzzle check row_puzzle.py
