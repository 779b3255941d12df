#!/bin/sh
# Builds Hanoi.app in target/packages, on a Mac, for both Intel and Apple chips.
. "$(dirname "$0")/common.sh"
need codesign lipo
intel=x86_64-apple-darwin
apple=aarch64-apple-darwin
# The oldest system that cpal, which plays the sound, runs on.
export MACOSX_DEPLOYMENT_TARGET=14.2

for triple in $intel $apple; do
    [ -d "$(rustc --print sysroot)/lib/rustlib/$triple" ] || lacking "Rust's $triple target" "rustup target add $triple"
done
cargo build --release --locked --target $intel --target $apple
app=$packages/Hanoi.app
rm -rf "$app"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
lipo -create -output "$app/Contents/MacOS/hanoi" "$target/$intel/release/hanoi" "$target/$apple/release/hanoi"
cp assets/icon/hanoi.icns "$app/Contents/Resources/"
# The Intel build has every crate that the other has.
notices $intel >"$app/Contents/Resources/NOTICES.txt"
sed "s/@VERSION@/$version/; s/@APP_ID@/$app_id/; s/@OLDEST_SYSTEM@/$MACOSX_DEPLOYMENT_TARGET/" \
    assets/packaging/Info.plist >"$app/Contents/Info.plist"
# An ad hoc signature needs no account, and is enough for the Mac that built it.
codesign --force --sign - "$app"
echo "$app"
