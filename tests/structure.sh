#!/bin/sh
# Holds the source to the rules of docs/architecture.md.
set -eu
cd "$(dirname "$0")/.."
status=0
fail() { echo "$1"; status=1; }

# The folders, in the order of that page's table. Each includes only itself and those before it.
# shellcheck disable=SC2016
layers=$(sed -n 's/^| `\([a-z]*\)\/` .*/\1/p' docs/architecture.md)
allowed=
for layer in $layers; do
    allowed="$allowed$layer|"
    upward=$(grep -Hn '^#include "[a-z]*/' src/"$layer"/*.[ch] | grep -Ev "\"(${allowed}palc)/" || true)
    [ -z "$upward" ] || fail "includes a later folder: $upward"
done
for folder in src/*; do
    echo "$layers" | grep -qx "${folder#src/}" || fail "$folder is not in docs/architecture.md"
done

printing=$(grep -rEn '\b(printf|fprintf|puts|fputs|fwrite|fopen|exit)\(' src --exclude-dir=cli || true)
[ -z "$printing" ] || fail "input, output or exit outside cli/: $printing"

forged=$(grep -rEn '\bkernel_(axiom|consequence|necessitate|replace|announcement)[a-z_]*\(' src \
    --exclude-dir=kernel --exclude=derivation.c || true)
[ -z "$forged" ] || fail "calls the kernel without a record: $forged"

lines=$(cat src/kernel/* | wc -l)
[ "$lines" -lt 1000 ] || fail "the kernel has $lines lines"
exit $status
