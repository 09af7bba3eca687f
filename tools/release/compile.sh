#!/usr/bin/env bash
# Builds the release's binaries for one system into FOLDER/{c,godot,program}. It builds on that
# system, or on Linux for any of them.
# Usage: compile.sh linux|windows|macos FOLDER [PART...]
set -euo pipefail
system=${1:?give linux, windows or macos}
mkdir -p "${2:?give a folder for the binaries}"
out=$(cd "$2" && pwd)
shift 2
cd "$(dirname "$0")/../.."
export CARGO_TARGET_DIR=$PWD/target/release-builds CARGO_PROFILE_RELEASE_STRIP=debuginfo
export MACOSX_DEPLOYMENT_TARGET=11.0

cache=${XDG_CACHE_HOME:-$HOME/.cache}/leadroom
parts=(c godot program)
cargo=cargo
rust=()
case $system/$(uname) in
linux/Linux)
    # Zig links against an old glibc, so that the binaries start on old distributions too.
    cargo=cargo-zigbuild target=x86_64-unknown-linux-gnu glibc=.2.17
    ;;
windows/Linux)
    target=x86_64-pc-windows-gnu
    if ! rustup target add $target >/dev/null 2>&1; then
        # conda-forge has no standard library for this target, so it is built from its source.
        rust=(tools/release/with-std-source.sh)
        export CARGO_UNSTABLE_BUILD_STD=std
    fi
    ;;
windows/MINGW* | windows/MSYS*)
    target=x86_64-pc-windows-msvc
    # Players then need no Visual C++ runtime.
    export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="-C target-feature=+crt-static"
    ;;
macos/Linux | macos/Darwin)
    cargo=cargo-zigbuild target=universal2-apple-darwin
    rust=(tools/web/with-target.sh x86_64-apple-darwin tools/web/with-target.sh aarch64-apple-darwin)
    # The program needs Apple's own frameworks.
    parts=(c godot)
    ;;
*)
    echo "error: cannot build for \`$system\` on $(uname); give linux, windows or macos, on Linux" >&2
    exit 1
    ;;
esac
[ $# -eq 0 ] || parts=("$@")

if [ $cargo = cargo-zigbuild ]; then
    zig=$cache/zig
    [ -x "$zig/bin/cargo-zigbuild" ] || { python3 -m venv "$zig" && "$zig/bin/pip" install -q ziglang cargo-zigbuild; }
    PATH=$zig/bin:$PATH
fi

for part in "${parts[@]}"; do
    build=build
    case $part in
    c)
        package=(--manifest-path bindings/Cargo.toml --lib -p leadroom-c)
        files='(lib)?leadroom\.(so|dylib|dll|a|lib|dll\.a|dll\.lib)'
        ;;
    godot)
        package=(--manifest-path bindings/Cargo.toml --lib -p leadroom-godot)
        files='(lib)?leadroom_godot\.(so|dylib|dll)'
        ;;
    program)
        package=(--bin leadroom --features devices)
        # The system's ALSA needs the system's own glibc, which is newer than the one that is linked.
        [ "$system" != linux ] || build=rustc package+=(-- -C "link-arg=-Wl,--allow-shlib-undefined")
        files='leadroom(\.exe)?'
        ;;
    *)
        echo "error: \`$part\` is no part of the release; give c, godot or program" >&2
        exit 1
        ;;
    esac
    ${rust[@]+"${rust[@]}"} $cargo $build --locked --release --target "$target${glibc:-}" "${package[@]}"
    mkdir -p "$out/$part"
    for file in "$CARGO_TARGET_DIR/$target"/release/*; do
        if [[ ${file##*/} =~ ^$files$ ]]; then cp "$file" "$out/$part"; fi
    done
done
