#!/usr/bin/env bash
# Makes the icon files of Windows and macOS from the program's own.
set -euo pipefail
cd "$(dirname "$0")"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
for size in 16 24 32 48 64 128 256 512; do
    rsvg-convert --width $size --height $size ../resources/icons/mazewright.svg --output "$work/$size.png"
done
icotool --create --output windows/mazewright.ico "$work"/{16,24,32,48,64}.png --raw "$work/256.png"
png2icns macos/mazewright.icns "$work"/{16,32,128,256,512}.png
