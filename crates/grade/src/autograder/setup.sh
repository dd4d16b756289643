#!/bin/bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

# The Ubuntu packages of the languages that this assignment accepts.
packages=(@PACKAGES@)

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends "${packages[@]}"

# A command that cannot start should fail the build, and not the first student.
chmod +x rowpuzzle
./rowpuzzle --version
