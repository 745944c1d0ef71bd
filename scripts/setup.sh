#!/bin/sh
# Installs whatever system packages are missing, and nothing if none are.
#   setup.sh game    what building and playing need
#   setup.sh tests   that, and what the tests need to drive a real window
set -eu

missing=
lacks() { ! command -v "$1" >/dev/null 2>&1; }
# Takes a package's name for apt, dnf, pacman and Homebrew; "-" where there is none to install.
want() {
    case $manager in
        apt-get) name=$1 ;; dnf) name=$2 ;; pacman) name=$3 ;; brew) name=$4 ;; *) name=$1 ;;
    esac
    [ "$name" = - ] || missing="$missing $name"
}

manager=
for candidate in apt-get dnf pacman brew; do
    if [ -z "$manager" ] && ! lacks $candidate; then manager=$candidate; fi
done

if lacks cc; then want gcc gcc gcc -; fi
if lacks pkg-config; then want pkg-config pkgconf-pkg-config pkgconf pkgconf; fi
if ! pkg-config --exists sdl2 2>/dev/null; then want libsdl2-dev SDL2-devel sdl2 sdl2; fi
if [ "${1:-game}" = tests ]; then
    if lacks Xvfb; then want xvfb xorg-x11-server-Xvfb xorg-server-xvfb -; fi
    if lacks xdotool; then want xdotool xdotool xdotool -; fi
    if lacks openbox; then want openbox openbox openbox -; fi
    if lacks xclip; then want xclip xclip xclip -; fi
    if lacks wmctrl; then want wmctrl wmctrl wmctrl -; fi
    if lacks setxkbmap; then want x11-xkb-utils setxkbmap xorg-setxkbmap -; fi
fi
[ -n "$missing" ] || exit 0

if [ -z "$manager" ]; then
    echo "Please install these, by whatever names your system gives them:$missing" >&2
    exit 1
fi
as_root=
if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then as_root=sudo; fi
echo "These packages are missing:$missing"
echo "Installing them with ${as_root:+$as_root }$manager."

# $missing and $as_root are meant to split into words.
# shellcheck disable=SC2086
case $manager in
    apt-get)
        $as_root apt-get update -q
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -q -y $missing
        ;;
    dnf) $as_root dnf install -y $missing ;;
    pacman) $as_root pacman -S --needed --noconfirm $missing ;;
    brew) brew install $missing ;;
esac
