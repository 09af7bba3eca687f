#!/usr/bin/env bash
# Plays one trace over tests/stage through Rust, C, LÖVE, JavaScript and Godot, and fails unless
# the paths agree to 0.001 tile. It also times a step through each, which means something for `release`.
# Usage: run.sh BUILT PROFILE, where BUILT is the folder that ../ci.sh has filled.
#
# Each program reads "x y" in pixels for each step. It writes "x y height" for each, and then its time.
# The map's zones and objects act in the first half, and `foresight` reads its ground for the rest.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
built=$1
cd "$built/godot"
cp -r "$here/../../tests/stage" .

# A run to the right and back, with hops. Sixteenths of a pixel are exact in Godot's 32-bit floats.
awk -v OFMT=%.4f 'BEGIN { for (i = 0; i < 3000; i++) {
    x = 950 - 830 * cos(i / 480); hop = sin(i / 30)
    print int(x * 16) / 16, int((354 - (hop > 0.3 ? 70 * (hop - 0.3) : 0)) * 16) / 16
} }' >trace.txt

cargo run --quiet --locked --manifest-path "$here/../Cargo.toml" --profile "${2/debug/dev}" \
    -p leadroom-bindings --example replay >rust.path
"$built/replay" >c.path
PROJECT=$built/phaser node "$here/../js/tests/replay.js" >javascript.path
mkdir -p "$built/love-replay"
cp -r "$built"/love/{leadroom*.lua,libleadroom.*} stage trace.txt "$built/love-replay"
cp "$here/replay.lua" "$built/love-replay/main.lua"
# With no window, an error ends the program.
echo 'function love.conf(t) t.modules.window, t.modules.graphics, t.modules.audio = false, false, false end' \
    >"$built/love-replay/conf.lua"
love "$built/love-replay" >love.path
others=(c love javascript)
if [ -z "${NO_GODOT:-}" ]; then
    cp "$here/replay.gd" .
    "$here/../godot/with-godot.sh" --headless --no-header --path . -s replay.gd >godot.path
    others+=(godot)
fi

echo "rust: $(tail -n 1 rust.path | cut -d ' ' -f 2) ns a step"
for other in "${others[@]}"; do
    paste -d ' ' rust.path "$other.path" | awk -v name="$other" '
        $1 == "ns" && $3 == "ns" { time = $4; next }
        NF != 6 { broken = 1 }
        { for (i = 1; i <= 3; i++) { gap = ($i - $(i + 3)) / 16; if (gap * gap > worst * worst) worst = gap } }
        END {
            printf "%s: %s ns a step, and within %.6f tile of Rust\n", name, time, sqrt(worst * worst)
            exit broken || NR != 3001 || worst * worst > 0.001 * 0.001
        }'
done
