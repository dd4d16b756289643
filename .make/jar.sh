#!/bin/sh
# Builds the jar.
#
#   jar.sh JAR VERSION PLATFORM=LIBRARY...
set -eu

jar=$1
version=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Recent compilers warn that Java 8 is old, hence -options.
javac --release 8 -encoding UTF-8 -Xlint:all,-options -d "$scratch/jar" java/src/main/java/rowpuzzle/*.java
# Java 8 knows no modules, and never looks in the part of the jar that is for 9 and later.
javac --release 9 -Xlint:all,-options --patch-module "rowpuzzle=$scratch/jar" -d "$scratch/9" java/module-info.java

native=$scratch/jar/rowpuzzle/native
for pair in "$@"; do
    platform=${pair%%=*}
    mkdir -p "$native/$platform"
    cp "${pair#*=}" "$native/$platform"
    echo "$platform" >>"$native/platforms.txt"
done

mkdir "$scratch/jar/META-INF"
cp LICENSE-APACHE LICENSE-MIT "$scratch/jar/META-INF"
sed "s/@VERSION@/$version/" java/manifest.txt >"$scratch/manifest.txt"
jar --create --file "$jar" --manifest "$scratch/manifest.txt" --main-class rowpuzzle.Main \
    --module-version "$version" -C "$scratch/jar" . --release 9 -C "$scratch/9" module-info.class
