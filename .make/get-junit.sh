#!/bin/sh
# Puts JUnit 5's jars into the folder given, without needing root.
set -eu

destination=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Unpacks the distribution's packages. apt works on a package list of our own,
# since the system's may be stale or empty, and only root can refresh it.
from_apt() (
    command -v apt-get >/dev/null || return 1
    cd "$scratch" && mkdir -p lists/partial cache || return 1
    set -- -qq -o "Dir::State::lists=$scratch/lists" -o "Dir::Cache=$scratch/cache" \
        -o "APT::Sandbox::User=$(id -un)"
    # One unreachable source fails the update, but need not fail the download.
    apt-get "$@" update || true
    apt-get "$@" download junit5 libapiguardian-java libopentest4j-java \
        libopentest4j-reporting-java libpicocli-java libunivocity-parsers-java || return 1
    for package in ./*.deb; do
        dpkg-deb --extract "$package" . || return 1
    done
    cd usr/share/java || return 1
    cp junit-jupiter-api.jar junit-jupiter-engine.jar junit-jupiter-params.jar \
        junit-platform-commons.jar junit-platform-console.jar junit-platform-engine.jar \
        junit-platform-launcher.jar junit-platform-reporting.jar apiguardian-api.jar \
        opentest4j.jar opentest4j-reporting-events.jar opentest4j-reporting-schema.jar \
        picocli.jar univocity-parsers.jar "$scratch/jars"
)

from_maven() (
    command -v mvn >/dev/null && cd "$scratch" &&
        mvn --batch-mode --quiet dependency:copy -DoutputDirectory=jars \
            -Dartifact=org.junit.platform:junit-platform-console-standalone:1.9.3
)

mkdir "$scratch/jars"
if ! from_apt && ! from_maven; then
    echo "JUnit 5 could not be obtained: check the network, or install Maven (brew install maven)" >&2
    exit 1
fi
mkdir -p "$destination"
cp "$scratch"/jars/*.jar "$destination"
