#!/bin/sh
# Prints the path of a Chromium, obtaining one if the machine has none.
# Arguments: a Python that has Playwright, and a folder for Playwright's download.
set -eu

python=$1
export PLAYWRIGHT_BROWSERS_PATH="$2"

# Each candidate is run, since Ubuntu has a stand-in that only says how to install the snap.
first_that_runs() {
    for candidate in "$@"; do
        if "$candidate" --version >/dev/null 2>&1; then
            command -v "$candidate"
            return
        fi
    done
    return 1
}

installed() {
    first_that_runs chromium google-chrome chromium-browser \
        "/Applications/Chromium.app/Contents/MacOS/Chromium" \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

from_apt() {
    [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null || return 1
    echo "Installing the chromium package for the browser tests" >&2
    # One unreachable source fails the update, but need not fail the install.
    apt-get -qq update >&2 || true
    DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 install \
        --no-install-recommends chromium fonts-dejavu-core >/dev/null && installed
}

from_playwright() {
    "$python" -m playwright install --no-shell chromium >&2 &&
        first_that_runs "$(find "$PLAYWRIGHT_BROWSERS_PATH" -type f \
            \( -name chrome -o -name Chromium -o -name '*Chrome for Testing' \) | sort | tail -n 1)"
}

if [ -n "${CHROMIUM:-}" ]; then
    first_that_runs "$CHROMIUM" && exit
    echo "CHROMIUM is $CHROMIUM, which does not run: correct it, or unset it" >&2
    exit 1
fi
installed || from_apt || from_playwright || {
    echo "Chromium could not be obtained: install it (apt install chromium), or set CHROMIUM" >&2
    exit 1
}
