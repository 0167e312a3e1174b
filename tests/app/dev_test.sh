#!/usr/bin/env bash
# What ./dev asks of each package manager, against stand-ins for them.
set -euo pipefail

fakes=$(mktemp -d)
trap 'rm -r "$fakes"' EXIT
fake() { printf '#!/bin/sh\n%s\n' "$2" >"$fakes/$1" && chmod +x "$fakes/$1"; }
dev=$(dirname "$0")/../../dev

# expect COMMAND WORDS: it stops, as it must without a CMake, and has said the words.
expect() {
    local output
    output=$(PATH=$fakes:$PATH "$dev" "$1" 2>&1) && exit 1
    echo "$output"
    [[ $output == *"$2"* ]]
}

fake cmake 'exit 1'

# On a system whose Qt is too old, it says so and installs nothing.
fake apt-cache 'echo "  Candidate: 6.2.4+dfsg-2ubuntu1.1"'
fake apt-get "touch '$fakes/installed'"
fake dpkg-query 'exit 1'
expect build "needs Qt 6.4 or newer, and this system offers 6.2.4"
[[ ! -e $fakes/installed ]]

# MSYS2, with all but Qt SVG and Python.
fake uname 'echo MINGW64_NT-10.0-26100'
# shellcheck disable=SC2016
fake pacman '[ "$1" = -T ] || { echo "pacman $*"; exit; }; ! printf "%s\n" "$@" | grep -e -svg -e -python'
MINGW_PACKAGE_PREFIX='' expect run "Open MSYS2 UCRT64"
MINGW_PACKAGE_PREFIX=ucrt expect test "pacman -S --needed --noconfirm ucrt-qt6-svg ucrt-python"
expect lint "lint is set up for Debian and Ubuntu only"

# Homebrew, with all but Qt's tools.
fake uname 'echo Darwin'
fake brew "if [ \"\$1\" = --prefix ]; then echo '$fakes'; else echo \"brew \$*.\"; fi"
mkdir -p "$fakes"/opt/{cmake,ninja,ccache,qtbase,qtsvg,cli11,geos,giflib,utf8cpp,nlohmann-json}
expect run "brew install qttools."
