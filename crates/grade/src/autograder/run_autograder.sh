#!/bin/bash
# Gradescope runs this for each submission, and reads results/results.json afterwards.
set -u
umask 022

# Gradescope runs a copy from /autograder; the original lies one level down, in source/.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
cd "$root" || exit 1

# The zero comes first, so that a crash, a kill or a timeout can never award marks.
mkdir -p results
cp source/unfinished.json results/draft && mv -f results/draft results/results.json || exit 1

# The check runs on copies, which any user can reach and only this one can change.
[ -k . ] || chmod go-w . || exit 1
chmod -R go-w source results && stage=$(mktemp -d) || exit 1
trap 'rm -rf "$stage"' EXIT
cp -R source submission "$stage" && chmod -R a+rX,go-w "$stage" && chmod a+x "$stage/source/rowpuzzle" || exit 1

# Gradescope runs this as root, and its container may not allow confinement. As nobody, a
# submission cannot write the result. Nor can it reach into the command, which runs as nobody too:
# Linux shields a program that its user cannot read. The Python launcher asks for that itself.
as_nobody=()
if [ "$(id -u)" = 0 ]; then
    as_nobody=(setpriv --reuid=65534 --regid=65534 --clear-groups --no-new-privs env HOME=/nonexistent)
    [ "$(head -c 2 source/rowpuzzle)" = '#!' ] || chmod go-r "$stage/source/rowpuzzle"
fi
(cd "$stage" && exec "${as_nobody[@]}" source/rowpuzzle check submission --settings source/settings.toml --format gradescope) \
    </dev/null >results/draft
status=$?

# Statuses 0 to 2 are verdicts. A whole result is one line that ends with its closing brace.
if [ "$status" -le 2 ] && [ "$(tail -c 2 results/draft)" = "}" ]; then
    mv -f results/draft results/results.json
else
    echo "rowpuzzle ended with status $status and no result" >&2
    rm -f results/draft
fi
