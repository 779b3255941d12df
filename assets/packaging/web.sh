#!/bin/sh
# Builds the static site in target/packages/web.
. "$(dirname "$0")/common.sh"
triple=wasm32-unknown-unknown
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)

[ -d "$(rustc --print sysroot)/lib/rustlib/$triple" ] || lacking "Rust's $triple target" "rustup target add $triple"
[ "$(wasm-bindgen --version 2>/dev/null | cut -d ' ' -f 2)" = "$bindgen" ] ||
    lacking "wasm-bindgen $bindgen" "cargo install wasm-bindgen-cli --version $bindgen"
notices "$triple" >"$work/NOTICES.txt"

cargo build --profile web --locked --target "$triple"
app=$work/app
wasm-bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-dir "$app" "$target/$triple/web/hanoi.wasm"
cp assets/web/*.js "$app"
mv "$app/offline.js" "$work"
cp assets/icon/hanoi.svg "$app/icon.svg"
# The loader speaks before the program is there, so it gets its own few messages.
{
    echo '"use strict"; const WORDS = {'
    for folder in assets/locales/*/; do
        echo "\"$(basename "$folder")\": {"
        sed -n 's/["\\]/\\&/g; s/^\(loader-[a-z-]*\) = \(.*\)/"\1": "\2",/p' "$folder"*.ftl
        echo '},'
    done
    echo '};'
    cat assets/web/loader.js
} >"$app/loader.js"

# A folder named for its content can be cached for ever.
name=app-$(cat "$app"/* "$work/NOTICES.txt" assets/web/index.html | cksum | cut -d ' ' -f 1)
site=$packages/web
rm -rf "$site"
mkdir "$site"
mv "$app" "$site/$name"
mv "$work/NOTICES.txt" "$site"
files=$(cd "$site" && printf '%s", "' "$name"/*)NOTICES.txt
bytes=$(wc -c <"$site/$name/hanoi_bg.wasm" | tr -d ' ')
sed "s|@APP@|$name|g; s|@BYTES@|$bytes|" assets/web/index.html >"$site/index.html"
sed "s|@APP@|$name|g; s|@FILES@|$files|" "$work/offline.js" >"$site/offline.js"
echo "$site"
