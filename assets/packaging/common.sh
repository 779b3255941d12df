# shellcheck shell=sh disable=SC2034
# What the packaging scripts share. They run from the project's top folder.
set -eu
umask 022
cd "$(dirname "$0")/../.."

lacking() {
    printf '%s: %s is not installed. To get it:\n    %s\n' "$0" "$1" "$2" >&2
    exit 1
}

need() {
    for program; do
        command -v "$program" >/dev/null || lacking "$program" "see docs/install.md"
    done
}

# The licence texts and notices of all that is built into the program for one target.
notices() {
    command -v cargo-about >/dev/null || lacking cargo-about "cargo install cargo-about --locked --features cli"
    cat LICENSE
    fonts=$(ls assets/fonts/*LICENSE*)
    # winit's title bar for Wayland embeds it, but its crate carries no notice.
    case $1 in *linux*) fonts="$fonts assets/packaging/Cantarell-LICENSE.txt" ;; esac
    for licence in $fonts; do
        printf '\n\n==== Font: %s ====\n\n' "$(basename "$licence" -LICENSE.txt)"
        cat "$licence"
    done
    cargo fetch --locked --quiet
    cargo about generate --frozen --fail --target "$1" --config assets/packaging/about.toml \
        --output-file "$work/crates.txt" assets/packaging/notices.hbs
    cat "$work/crates.txt"
}

need cargo
host=$(rustc --print host-tuple)
app_id=invalid.hanoi.hanoi
version=$(sed -n '/^version = /{s/.*"\(.*\)".*/\1/p;q;}' Cargo.toml)
target=${CARGO_TARGET_DIR:-target}
packages=$target/packages
mkdir -p "$packages"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
