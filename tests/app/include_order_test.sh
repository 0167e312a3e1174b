#!/usr/bin/env bash
# A folder may include only from those above it in the tables of docs/architecture.md.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)

# Prints each fault of the tree in the current folder.
faults() {
    local -A rank
    local folder count=0 file included
    while read -r folder; do
        rank[$folder]=$((++count))
    done < <(sed -n 's/^| .\(\(core\|ui\)\/[a-z]*\). |.*/\1/p' "$root/docs/architecture.md")
    for folder in {core,ui}/*/; do
        [[ -v rank[${folder%/}] ]] || echo "$folder is not in docs/architecture.md"
    done
    while IFS=: read -r file included; do
        folder=$(cut -d / -f 1,2 <<<"$file")
        included=${included#*\"}
        ((${rank[${included%/*}]:-count + 1} <= ${rank[$folder]:-0})) || echo "$file includes ${included%\"}"
    done < <(grep -r '^#include "' core ui)
    grep -rl '^#include <Q' core | sed 's/$/ includes Qt/' || true
}

# First on a tree with three faults, to show that it finds them.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{core/model,ui/unlisted}
printf '#include "core/game/arcade.h"\n#include "core/model/words.h"\n#include <QString>\n' >"$work/core/model/a.h"
[[ $(cd "$work" && faults | wc -l) == 3 ]]

found=$(cd "$root" && faults)
echo "$found"
[[ -z $found ]]
