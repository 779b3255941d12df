# shellcheck shell=sh disable=SC2034
# What the packaging scripts share. They run from the project's top folder.
set -eu
umask 022
cd "$(dirname "$0")/../.."

need() {
    for program; do
        command -v "$program" >/dev/null || {
            echo "$0: $program is not installed; see docs/install.md" >&2
            exit 1
        }
    done
}

# The app's licence, then those of the fonts and crates built into it. Arguments go to `cargo tree`.
licences() {
    cat LICENSE
    for licence in assets/fonts/*LICENSE*; do
        printf '\n\n==== Bundled font: %s ====\n\n' "${licence##*/}"
        cat "$licence"
    done
    printf '\n\n==== Rust crates and their licences ====\n\n'
    cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p}: {l}' "$@" >"$work/crates"
    sed '1d; s/ (\*)$//' "$work/crates" | sort -u
}

need cargo
app_id=invalid.hanoi.hanoi
version=$(sed -n '/^version = /{s/.*"\(.*\)".*/\1/p;q;}' Cargo.toml)
target=${CARGO_TARGET_DIR:-target}
packages=$target/packages
mkdir -p "$packages"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
