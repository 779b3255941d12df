#!/bin/sh
# Builds a Debian package in target/packages. Needs Debian's dpkg-dev.
. "$(dirname "$0")/common.sh"
need dpkg-deb dpkg-shlibdeps

notices "$host" >"$work/copyright"
cargo build --release --locked
maintainer='The Hanoi contributors <maintainers@hanoi.invalid>'
root=$work/debian/hanoi
put() { install -D -m 644 "$1" "$root/usr/share/$2"; }

install -D "$target/release/hanoi" "$root/usr/bin/hanoi"
put assets/packaging/hanoi.desktop applications/hanoi.desktop
put assets/packaging/hanoi.metainfo.xml "metainfo/$app_id.metainfo.xml"
put assets/packaging/hanoi.mime.xml mime/packages/hanoi.xml
put assets/icon/hanoi.svg icons/hicolor/scalable/apps/hanoi.svg
for size in 16 24 32 48 64 128 256; do
    put "assets/icon/hanoi-$size.png" "icons/hicolor/${size}x$size/apps/hanoi.png"
done
put "$work/copyright" doc/hanoi/copyright
printf 'hanoi (%s) unstable; urgency=medium\n\n  * Hanoi %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -R)" | gzip -9n >"$work/changelog.gz"
put "$work/changelog.gz" doc/hanoi/changelog.gz

mkdir "$root/DEBIAN"
touch "$work/debian/control"
linked=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/hanoi")
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
opengl='libegl1, libgl1'
x11='libx11-6, libx11-xcb1, libxcb1, libxcursor1, libxi6, libxkbcommon-x11-0'
wayland='libwayland-client0, libwayland-egl1, libxkbcommon0'
architecture=$(dpkg --print-architecture)
size_kib=$(du -sk "$root" | cut -f 1)

(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
cat >"$root/DEBIAN/control" <<END
Package: hanoi
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $size_kib
Depends: ${linked#*=}, $opengl, $x11, $wayland
Recommends: zenity, libdbus-1-3, libfontconfig1, hicolor-icon-theme, shared-mime-info
Section: education
Priority: optional
Description: Tower of Hanoi with exact hints and explanations
 Play with 1 to 64 disks, under classic, adjacent, cyclic or four-peg rules.
 A hint gives the best move from the position on the board, and the reason
 for it. On the command line it prints solutions and checks lists of moves.
END

package=$packages/hanoi_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zxz --build "$root" "$package" >/dev/null
echo "$package"
