#!/bin/sh
# Builds a plain Linux archive in target/packages, for a grader's container.
. "$(dirname "$0")/common.sh"
need tar readelf
name=hanoi-$version-linux-${host%%-*}
folder=$work/$name
mkdir "$folder"
notices "$host" >"$folder/NOTICES.txt"

cargo build --release --locked
cp "$target/release/hanoi" assets/grading/* "$folder"
# The window loads its libraries when it opens, so the subcommands need only C's own.
if readelf --dynamic "$folder/hanoi" | grep NEEDED | grep -Ev '\[(lib(c|m|gcc_s|dl|pthread)\.so|ld-linux)'; then
    echo "$0: a bare container lacks those libraries" >&2
    exit 1
fi
tar --create --gzip --owner=0 --group=0 --file "$packages/$name.tar.gz" --directory "$work" "$name"
echo "$packages/$name.tar.gz"
