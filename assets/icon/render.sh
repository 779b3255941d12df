#!/bin/sh
# Remakes the PNG, .ico and .icns files from hanoi.svg.
# Debian packages: librsvg2-bin optipng icoutils icnsutils
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# draw FILE SIZE MARGIN [OPTION...]
draw() {
    file=$1 page=$2 margin=$3
    shift 3
    rsvg-convert hanoi.svg --output "$file" --page-width "$page" --page-height "$page" \
        --left "$margin" --top "$margin" --width $((page - 2 * margin)) --height $((page - 2 * margin)) "$@"
    optipng -quiet -nx -strip all "$file"
}

for size in 16 24 32 48 64 128 256; do
    draw "hanoi-$size.png" "$size" 0
done
icotool --create --output hanoi.ico hanoi-16.png hanoi-24.png hanoi-32.png hanoi-48.png hanoi-64.png \
    --raw hanoi-256.png

# Phones cut a home screen's icon to their own shape, so this one has no tile and a wide margin.
echo '#tile-shape { display: none }' >"$work/square.css"
draw hanoi-square.png 512 72 --stylesheet "$work/square.css" --background-color '#F6F3EE'

# macOS icons leave a margin around the tile.
for size in 16 32 128 256 512; do
    draw "$work/$size.png" "$size" $((size * 3 / 32))
done
png2icns hanoi.icns "$work"/*.png >/dev/null
