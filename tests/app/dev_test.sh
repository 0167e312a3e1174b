#!/usr/bin/env bash
# On a system whose Qt is too old, ./dev must say so and install nothing.
set -euo pipefail

fakes=$(mktemp -d)
trap 'rm -r "$fakes"' EXIT
fake() { printf '#!/bin/sh\n%s\n' "$2" >"$fakes/$1" && chmod +x "$fakes/$1"; }
fake apt-cache 'echo "  Candidate: 6.2.4+dfsg-2ubuntu1.1"'
fake apt-get "touch '$fakes/installed'"
fake dpkg-query 'exit 1'
fake cmake 'exit 1'

output=$(PATH=$fakes:$PATH "$(dirname "$0")/../../dev" build 2>&1) && exit 1
echo "$output"
[[ $output == *"needs Qt 6.4 or newer, and this system offers 6.2.4"* && ! -e $fakes/installed ]]
