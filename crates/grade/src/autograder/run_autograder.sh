#!/bin/bash
# Gradescope runs this for each submission, and reads results/results.json afterwards.
set -u

# Gradescope runs a copy from /autograder; the original lies one level down, in source/.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
cd "$root" || exit 1

# The zero comes first, so that a crash, a kill or a timeout can never award marks.
mkdir -p results
cp source/unfinished.json results/draft && mv -f results/draft results/results.json || exit 1

[ -x source/rowpuzzle ] || chmod +x source/rowpuzzle
source/rowpuzzle check submission --settings source/settings.toml --format gradescope \
    </dev/null >results/draft
status=$?

# Statuses 0 to 2 are verdicts. A whole result is one line that ends with its closing brace.
if [ "$status" -le 2 ] && [ "$(tail -c 2 results/draft)" = "}" ]; then
    mv -f results/draft results/results.json
else
    echo "rowpuzzle ended with status $status and no result" >&2
    rm -f results/draft
fi
