#!/usr/bin/env bash
# Runs the Windows builds under Wine: the C tests, and the program, whose camera must take the same
# path as LINUX_PROGRAM's, on a script and on a level that is played in its window.
# Usage: test.sh WINDOWS_BINARIES LINUX_PROGRAM, where compile.sh has filled WINDOWS_BINARIES.
set -euo pipefail
[ -n "${OWN_DISPLAY:-}" ] || OWN_DISPLAY=1 exec xvfb-run --auto-servernum "$0" "$@"
binaries=$(realpath "${1:?give the folder of the Windows binaries}")
linux=$(realpath "${2:?give the program that was built for Linux}")
repository=$(realpath "$(dirname "$0")/../../..")
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winealsa.drv,winedbg.exe,winemenubuilder.exe='
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT
cd "$scratch"
compile=(x86_64-w64-mingw32-gcc -std=c99 -O1)
windows=(wine "$binaries/program/leadroom.exe")

wineboot --init 2>/dev/null
"${compile[@]}" -shared "$repository/tools/release/wine/bcryptprimitives.c" \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"

"$repository/bindings/c/lay-out.sh" c "$binaries/c"
export PKG_CONFIG_PATH=$scratch/c/lib/pkgconfig
read -ra shared <<<"$(pkg-config --cflags --libs leadroom)"
read -ra static <<<"$(pkg-config --static --cflags --libs leadroom | sed 's/-lleadroom/-l:libleadroom.a/')"
"${compile[@]}" "$repository/bindings/c/tests/api.c" "${shared[@]}" -o c/lib/api.exe
"${compile[@]}" "$repository/bindings/c/example/follow.c" "${static[@]}" -o follow.exe
"${windows[@]}" new project
cd project
cp -r "$repository/tests/stage" ..
wine ../c/lib/api.exe ../stage/level.tmx
[ "$(wine ../follow.exe | tr -d '\r' | xargs)" = "meadow tunnel valley" ]

# Fails unless the view and the player go the same way on both systems, for at least 5 tiles.
same_path() {
    "$linux" simulate "$@" >linux.csv
    "${windows[@]}" simulate "$@" >windows.csv
    python3 "$repository/tools/release/wine/same_path.py" linux.csv windows.csv
}

printf '4 right\n0.4 right jump\n4 right\n2 left\n' >run.txt
same_path --input run.txt

# Tries a command until it succeeds, for five minutes at most.
eventually() {
    local deadline=$((SECONDS + 300))
    until "$@"; do
        if [ $SECONDS -ge $deadline ]; then echo "error: gave up waiting for: $*" >&2 && return 1; fi
        sleep 0.5
    done
}

has_run_for_two_seconds() {
    xdotool search --onlyvisible --name leadroom windowfocus keyup Right keydown Right 2>/dev/null
    [ -f run.rec ] && awk '$2 == "right" { steps += $1 } END { exit steps < 240 }' run.rec
}

"${windows[@]}" play level.tmx --size 320x180 --record run.rec &
eventually has_run_for_two_seconds
wineserver --kill
wait $! || true
same_path --input run.rec
