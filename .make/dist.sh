#!/bin/sh
# Packs the cross-built products into dist/.
#
#   dist.sh VERSION PLATFORM...
set -eu
umask 022

version=$1
shift
cross=target/cross
dist=$PWD/dist
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

pack_jar() {
    for platform in "$@"; do
        shift
        case $platform in
        windows-*) library=rowpuzzle_jni.dll ;;
        macos-*) library=librowpuzzle_jni.dylib ;;
        *) library=librowpuzzle_jni.so ;;
        esac
        set -- "$@" "$platform=$cross/$platform/$library"
    done
    sh .make/jar.sh "$dist/rowpuzzle.jar" "$version" "$@"
}

pack_jar_companions() {
    jar --create --file "$dist/rowpuzzle-sources.jar" -C java/src/main/java .
    javadoc -quiet -notimestamp -encoding UTF-8 -d "$scratch/javadoc" -sourcepath java/src/main/java rowpuzzle
    jar --create --file "$dist/rowpuzzle-javadoc.jar" -C "$scratch/javadoc" .
    sed "s/@VERSION@/$version/" java/rowpuzzle.pom.in >"$dist/rowpuzzle.pom"
}

# An archive holds what `make install` writes, with the licences and the examples.
pack_archive() {
    name=rowpuzzle-$version-$1
    folder=$scratch/$name
    sh .make/stage.sh "${1%-*}" "$cross/$1" "$cross/linux-x86_64/rowpuzzle" "$version" "$folder"
    mkdir -p "$folder/share/java" "$folder/examples"
    cp "$dist/rowpuzzle.jar" "$folder/share/java"
    cp java/examples/* crates/c/examples/* "$folder/examples"
    cp -R LICENSE-APACHE LICENSE-MIT README.md docs "$folder"
    case $1 in
    windows-*) jar --create --no-manifest --file "$dist/$name.zip" -C "$scratch" "$name" ;;
    *) tar --create --gzip --owner=0 --group=0 --numeric-owner --file "$dist/$name.tar.gz" -C "$scratch" "$name" ;;
    esac
}

rm -rf "$dist"
mkdir "$dist"
pack_jar "$@"
pack_jar_companions
for platform in "$@"; do
    pack_archive "$platform"
done
cp "$cross"/wheels/*.whl "$dist"
cd "$dist"
sha256sum -- * >"$scratch/SHA256SUMS"
cp "$scratch/SHA256SUMS" .
ls -l
