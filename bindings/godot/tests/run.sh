#!/usr/bin/env bash
# Runs the addon's tests in PROJECT, which example.sh has put together.
# Usage: run.sh PROJECT [TEST...]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "${1:?give the folder of the example}"
shift
[ $# -gt 0 ] || set -- play drop_in zones runtime recipes threaded editor exported

# A script's error or a panic does not end Godot, and would leave its test out unseen.
godot() {
    timeout 200 "$here/../with-godot.sh" --headless --no-header "$@" 2>&1 |
        sed -E '/^(\[ *[0-9]+% \]|.*\[ DONE \]|(.\[0m)?$)/d' | tee godot.log
    if grep -qE "SCRIPT ERROR|panic|$forbidden" godot.log; then return 1; fi
}

# Opening the project in the editor would do the same, more slowly.
mkdir -p .godot
echo res://addons/leadroom/leadroom.gdextension >.godot/extension_list.cfg
cp -r "$here"/*.gd "$here"/files/. "$here"/../../../{tests/stage,docs/godot.md} .
export XDG_CONFIG_HOME=$PWD/.home XDG_DATA_HOME=$PWD/.home
trap 'rm -f override.cfg' EXIT
for test in "$@"; do
    forbidden=ERROR
    case $test in
    threaded)
        forbidden='ERROR|WARNING'
        printf '[physics]\n2d/run_on_separate_thread=true\n' >override.cfg
        godot --fixed-fps 144 -s threaded.gd
        rm override.cfg
        ;;
    editor)
        printf '[editor_plugins]\nenabled=PackedStringArray("res://addons/tests/plugin.cfg")\n' >>project.godot
        godot --editor -- check
        ;;
    exported)
        # The pack is played where no other file of the project is, after `editor` has set it up.
        mkdir -p .exported/addons
        godot --export-pack Linux .exported/game.pck
        cp -r addons/leadroom .exported/addons
        (cd .exported && godot --main-pack game.pck -s exported.gd)
        ;;
    play | zones | runtime)
        # These give the camera bad input.
        forbidden='failed:'
        godot --fixed-fps 144 -s "$test.gd"
        ;;
    *) godot --fixed-fps 144 -s "$test.gd" ;;
    esac
done
