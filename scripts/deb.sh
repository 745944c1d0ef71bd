#!/bin/sh
# Wraps an installed tree as a Debian package: deb.sh TREE VERSION OUTPUT_FOLDER
set -eu
tree=$1 version=$2 out=$3

gzip -9n "$tree/usr/share/man/man6/starpicket.6"
doc=$tree/usr/share/doc/starpicket
cat "$doc/LICENSE" "$doc/inter.txt" "$doc/libraries.txt" >"$doc/copyright"
rm "$doc/LICENSE" "$doc/inter.txt" "$doc/libraries.txt"

# dpkg-shlibdeps works out which libraries the binary needs, but only beside a debian/control.
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
mkdir "$scratch/debian"
echo "Source: starpicket" >"$scratch/debian/control"
binary=$(realpath "$tree/usr/bin/starpicket")
depends=$(cd "$scratch" && dpkg-shlibdeps -O "$binary")

mkdir "$tree/DEBIAN"
cat >"$tree/DEBIAN/control" <<CONTROL
Package: starpicket
Version: $version
Section: games
Priority: optional
Architecture: $(dpkg --print-architecture)
Depends: ${depends#shlibs:Depends=}
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Maintainer: The Star Picket contributors
Description: shoot-'em-up crossed with tower defence
 Fly the last picket ship of a space station, fetch the scrap that your
 kills drop, and build the towers that hold what your guns can't.
CONTROL
dpkg-deb --root-owner-group --build "$tree" "$out"
