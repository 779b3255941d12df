#!/bin/sh
# Remakes the PNG, .ico and .icns files from hanoi.svg.
# Debian packages: librsvg2-bin optipng icoutils icnsutils
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# draw FILE SIZE MARGIN
draw() {
    rsvg-convert hanoi.svg --output "$1" --page-width "$2" --page-height "$2" \
        --left "$3" --top "$3" --width $(($2 - 2 * $3)) --height $(($2 - 2 * $3))
    optipng -quiet -nx -strip all "$1"
}

for size in 16 24 32 48 64 128 256; do
    draw "hanoi-$size.png" "$size" 0
done
icotool --create --output hanoi.ico hanoi-16.png hanoi-24.png hanoi-32.png hanoi-48.png hanoi-64.png \
    --raw hanoi-256.png

# macOS icons leave a margin around the tile.
for size in 16 32 128 256 512; do
    draw "$work/$size.png" "$size" $((size * 3 / 32))
done
png2icns hanoi.icns "$work"/*.png >/dev/null
