#!/bin/sh
# Builds the static site in target/packages/web. Link previews find their picture by SITE_ADDRESS.
. "$(dirname "$0")/common.sh"
address=${SITE_ADDRESS:+${SITE_ADDRESS%/}/}
triple=wasm32-unknown-unknown
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)

[ -d "$(rustc --print sysroot)/lib/rustlib/$triple" ] || lacking "Rust's $triple target" "rustup target add $triple"
[ "$(wasm-bindgen --version 2>/dev/null | cut -d ' ' -f 2)" = "$bindgen" ] ||
    lacking "wasm-bindgen $bindgen" "cargo install wasm-bindgen-cli --version $bindgen"
wasm-opt --help 2>/dev/null | grep -q reorder-functions-by-name ||
    lacking "A recent wasm-opt" "npm install --global binaryen"
notices "$triple" >"$work/NOTICES.txt"

cargo build --profile web --locked --target "$triple"
app=$work/app
wasm-bindgen --target web --no-typescript --remove-producers-section \
    --out-dir "$app" "$target/$triple/web/hanoi.wasm"
# Functions of like name have like code, which compresses 4% better side by side. Optimising gains nothing more.
wasm-opt --reorder-functions-by-name --strip-debug "$app/hanoi_bg.wasm" --output "$app/hanoi_bg.wasm"
cp assets/web/*.js "$app"
mv "$app/offline.js" "$work"
cp assets/icon/hanoi.svg "$app/icon.svg"
# English is built in. A visitor fetches only the language in use, without the command line's messages.
for folder in assets/locales/*/; do
    tag=$(basename "$folder")
    [ "$tag" != en ] || continue
    mkdir -p "$app/languages/$tag"
    for file in "$folder"*.ftl; do
        case $file in */cli.ftl | */test.ftl) ;; *) sed '/^#/d' "$file" ;; esac
    done >"$app/languages/$tag/messages.ftl"
    [ ! -d "assets/fonts/$tag" ] || cp "assets/fonts/$tag"/*.otf "$app/languages/$tag"
done
# With their bold type, a first visit in Japanese or Chinese would be over 2 MB.
rm "$app/languages/ja/bold.otf" "$app/languages/zh-CN/bold.otf"
# The loader speaks before the program is there, so it gets its own few messages.
{
    echo '"use strict"; const WORDS = {'
    for folder in assets/locales/*/; do
        echo "\"$(basename "$folder")\": {"
        sed -n 's/["\\]/\\&/g; s/^\(loader-[a-z-]*\) = \(.*\)/"\1": "\2",/p' "$folder"*.ftl
        echo '},'
    done
    echo '}; const LANGUAGE_FILES = {'
    for folder in "$app"/languages/*/; do
        echo "\"$(basename "$folder")\": [$(cd "$folder" && printf '"%s",' *)],"
    done
    echo '};'
    cat assets/web/loader.js
} >"$app/loader.js"

# An installed page must find these under the same names in every release.
top=$work/top
mkdir "$top"
cp assets/web/manifest.json "$work/NOTICES.txt" "$top"
cp assets/icon/hanoi-256.png "$top/icon-256.png"
cp assets/icon/hanoi-square.png "$top/icon-square.png"

# A folder named for its content can be cached for ever.
name=app-$(cat "$app"/*.* "$app"/languages/*/* "$top"/* assets/web/index.html | cksum | cut -d ' ' -f 1)
site=$packages/web
rm -rf "$site"
mkdir "$site"
mv "$app" "$site/$name"
mv "$top"/* "$site"
files=$(cd "$site" && printf '%s", "' "$name"/*.*)NOTICES.txt
bytes=$(wc -c <"$site/$name/hanoi_bg.wasm" | tr -d ' ')
sed "s|@APP@|$name|g; s|@BYTES@|$bytes|; s|@ADDRESS@|$address|" assets/web/index.html >"$site/index.html"
sed "s|@APP@|$name|g; s|@FILES@|$files|" "$work/offline.js" >"$site/offline.js"
echo "$site"
