#!/bin/sh
# Builds Hanoi.app in target/packages, on a Mac.
. "$(dirname "$0")/common.sh"
need codesign

cargo build --release --locked
app=$packages/Hanoi.app
rm -rf "$app"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
cp "$target/release/hanoi" "$app/Contents/MacOS/"
cp assets/icon/hanoi.icns "$app/Contents/Resources/"
notices "$host" >"$app/Contents/Resources/NOTICES.txt"
sed "s/@VERSION@/$version/; s/@APP_ID@/$app_id/" assets/packaging/Info.plist >"$app/Contents/Info.plist"
# An ad hoc signature needs no account, and is enough for the Mac that built it.
codesign --force --sign - "$app"
echo "$app"
