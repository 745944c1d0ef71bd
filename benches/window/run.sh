#!/bin/bash
# Times the release build in a real window under Xvfb, beside Debian's starfighter if it is there.
# `scripts/setup.sh tests` installs the rest of what it needs.
#   [GAME=PATH] [SECONDS_OF_PLAY=60] [WINDOW=1280,720] run.sh [ARGUMENTS OF `play`]
set -eu
game=${GAME:-target/release/starpicket}
[ $# -gt 0 ] || set -- eclipse --bot ace --difficulty brutal --seed 1
scratch=$(mktemp -d)
cc -shared -fPIC -O2 -o "$scratch/probe.so" "$(dirname "$0")/probe.c" -ldl
cc -o "$scratch/empty" "$(dirname "$0")/empty.c" $(pkg-config --cflags --libs sdl2)

Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset 3>"$scratch/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -r "$scratch"' EXIT
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$scratch/display")
export DISPLAY HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
export SDL_AUDIODRIVER=dummy PROBE_LOG=$scratch/frames
mkdir "$scratch/starpicket"
echo "window = [${WINDOW:-1280,720}]" >"$scratch/starpicket/settings.toml"

start() {
    rm -f "$PROBE_LOG"
    started=${EPOCHREALTIME/./}
    LD_PRELOAD=$scratch/probe.so "$@" >/dev/null 2>&1 &
    pid=$!
    until [ -s "$PROBE_LOG" ]; do kill -0 $pid; sleep 0.05; done
}
stop() { kill -9 $pid; wait $pid 2>/dev/null || true; }
percentile() { sort -n | awk -v p="$1" '{ all[NR] = $1 } END { print all[int((NR - 1) * p / 100) + 1] }'; }
mebibytes() { awk -v key="$1:" '$1 == key { print int($2 / 1024) }' "/proc/$pid/status"; }
cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$pid/stat"; }
idle_share() {
    sleep 3
    before=$(cpu_ticks)
    sleep 10
    awk -v t=$(($(cpu_ticks) - before)) -v hz="$(getconf CLK_TCK)" 'BEGIN { print t * 10 / hz }'
}

# Turn and turn about, so that both meet the same noise.
programs=("$game")
[ ! -x /usr/games/starfighter ] || programs+=(/usr/games/starfighter)
for _ in $(seq 15); do
    for program in "${programs[@]}"; do
        start "$program"
        awk -v t="$started" 'NR == 1 { print $1 - t / 1000 }' "$PROBE_LOG" >>"$scratch/first-${program##*/}"
        stop
    done
done
for program in "${programs[@]}"; do
    echo "first frame of ${program##*/}: $(percentile 50 <"$scratch/first-${program##*/}") ms"
done

start "$scratch/empty"
sleep 2
echo "peak memory of an empty window: $(mebibytes VmHWM) MiB"
stop

start "$game" play "$@"
# Only the game's own: the system may drop the libraries' pages from memory at any time.
printf 'own memory after each tenth, in MiB:'
for _ in $(seq 10); do
    sleep "${SECONDS_OF_PLAY:-60}e-1"
    printf ' %s' "$(mebibytes RssAnon)"
done
echo
for p in 50 99; do
    echo "frame work, ${p}th percentile: $(tail -n +30 "$PROBE_LOG" | cut -d' ' -f2 | percentile $p) ms"
done
awk 'NR == 30 { from = $1 } END { printf "frames a second: %.1f\n", (NR - 30) * 1000 / ($1 - from) }' "$PROBE_LOG"
echo "most draw calls: $(cut -d' ' -f3 "$PROBE_LOG" | percentile 100)"
echo "peak memory: $(mebibytes VmHWM) MiB"

xdotool mousemove 320 180 key Escape
echo "paused: $(idle_share)% of a core"

# Minimising takes a window manager, which ends with the display.
xdotool key Escape
openbox >/dev/null 2>&1 &
sleep 2
xdotool search --name '^Star Picket$' windowminimize --sync
echo "minimised: $(idle_share)% of a core"
stop
