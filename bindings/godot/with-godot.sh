#!/usr/bin/env bash
# Runs Godot 4 with these arguments: $GODOT, or else Debian sid's, unpacked into the user's cache.
set -euo pipefail
[ -z "${GODOT:-}" ] || exec "$GODOT" "$@"

home=${XDG_CACHE_HOME:-$HOME/.cache}/leadroom/godot
root=$home/root

# Sid's libraries must not be installed over the system's, so apt gets a state of its own.
unpack_from_sid() {
    local mirror
    # shellcheck disable=SC2016 # It is apt that fills this in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    if [ -z "$mirror" ]; then
        echo "error: apt knows no Debian mirror; run apt-get update, or set GODOT to Godot 4" >&2
        exit 1
    fi
    mkdir -p "$home"/apt/{lists/partial,cache/archives/partial,empty}
    touch "$home/apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$home/apt/sid.list"
    local apt=(apt-get -qq
        -o "Dir::Etc::sourcelist=$home/apt/sid.list" -o "Dir::Etc::sourceparts=$home/apt/empty"
        -o "Dir::State::lists=$home/apt/lists" -o "Dir::State::status=$home/apt/status"
        -o "Dir::State::extended_states=$home/apt/extended" -o "Dir::Cache=$home/apt/cache")
    "${apt[@]}" update
    "${apt[@]}" install -y --download-only --no-install-recommends godot
    for package in "$home"/apt/cache/archives/*.deb; do
        dpkg-deb --extract "$package" "$home/unpacking"
    done
    mv "$home/unpacking" "$root"
    rm -r "$home/apt"
}

[ -d "$root" ] || unpack_from_sid >&2
libraries=$root/usr/lib/$(uname -m)-linux-gnu
exec "$libraries"/ld-linux-*.so.? --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
