#!/bin/sh
# Wraps an installed tree as a Debian package: deb.sh TREE VERSION OUTPUT_FOLDER
set -eu
tree=$1 version=$2 out=$3

maintainer="The Star Picket contributors <contributors@starpicket.invalid>"

doc=$tree/usr/share/doc/starpicket
cat "$doc/LICENSE" - "$doc/inter.txt" >"$doc/copyright" <<NOTE

The copyright notices and licences of the Rust crates in the program are in
/usr/share/doc/starpicket/libraries.txt.gz. The font is under this licence:

NOTE
rm "$doc/LICENSE" "$doc/inter.txt"

# The last commit's date makes the same source give the same package.
seconds=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
cat >"$doc/changelog" <<CHANGELOG
starpicket ($version) unstable; urgency=medium

  * Version $version. NEWS.gz lists what a player or an author must do.

 -- $maintainer  $(date -R -u -d "@$seconds")
CHANGELOG
cp CHANGELOG.md "$doc/NEWS"
gzip -9n "$doc/changelog" "$doc/NEWS" "$doc/libraries.txt" "$tree/usr/share/man/man6/starpicket.6"

mkdir -p "$tree/usr/share/lintian/overrides"
cat >"$tree/usr/share/lintian/overrides/starpicket" <<OVERRIDE
# There is no copy of zlib. Lintian matches the error messages of zlib-rs, a separate Rust library.
starpicket: embedded-library zlib [usr/games/starpicket]
OVERRIDE

# dpkg-shlibdeps works out which libraries the binary needs, but only beside a debian/control.
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
mkdir "$scratch/debian"
echo "Source: starpicket" >"$scratch/debian/control"
binary=$(realpath "$tree/usr/games/starpicket")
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
Maintainer: $maintainer
Description: shoot-'em-up crossed with tower defence
 Fly the last picket ship of a space station, fetch the scrap that your
 kills drop, and build the towers that hold what your guns can't.
CONTROL
(cd "$tree" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
chmod -R u=rwX,go=rX "$tree"
SOURCE_DATE_EPOCH=$seconds dpkg-deb --root-owner-group --build "$tree" "$out"
