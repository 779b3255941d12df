#!/bin/sh
# Cross-builds hanoi.exe into target/packages/windows. Arguments go to `cargo build`.
. "$(dirname "$0")/common.sh"
need x86_64-w64-mingw32-gcc x86_64-w64-mingw32-windres x86_64-w64-mingw32-objcopy

cargo build --release --locked --target x86_64-pc-windows-gnu "$@"
mkdir -p "$packages/windows"
cp "$target/x86_64-pc-windows-gnu/release/hanoi.exe" "$packages/windows/"
# Shells do not wait for a windowed program. They prefer a .com to an .exe, and do wait for this one.
x86_64-w64-mingw32-objcopy --subsystem console "$packages/windows/hanoi.exe" "$packages/windows/hanoi.com"
notices x86_64-pc-windows-gnu >"$packages/windows/NOTICES.txt"
echo "$packages/windows/hanoi.exe"
