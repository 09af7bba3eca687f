#!/usr/bin/env bash
# Builds the C library, and installs it with its header and pkg-config file.
# Usage: install.sh PREFIX [debug]
set -euo pipefail
mkdir -p "${1:?give a folder to install into, such as /usr/local}"/{include,lib/pkgconfig}
prefix=$(cd "$1" && pwd)
profile=${2:-release}
cd "$(dirname "$0")"

cargo build --locked -p leadroom-c --profile "${profile/debug/dev}"
built=${CARGO_TARGET_DIR:-../target}/$profile
install -m 644 include/leadroom.h "$prefix/include"
install -m 644 "$built/libleadroom.a" "$prefix/lib"
if [ "$(uname)" = Darwin ]; then
    install "$built/libleadroom.dylib" "$prefix/lib"
    system_libraries="-liconv -lm"
else
    install "$built/libleadroom.so" "$prefix/lib/libleadroom.so.1"
    ln -sf libleadroom.so.1 "$prefix/lib/libleadroom.so"
    system_libraries="-lpthread -ldl -lm"
fi

package=$(cargo pkgid -p leadroom-c)
cat >"$prefix/lib/pkgconfig/leadroom.pc" <<EOF
prefix=\${pcfiledir}/../..

Name: leadroom
Description: A game camera that people can design
Version: ${package##*@}
Cflags: -I\${prefix}/include
Libs: -L\${prefix}/lib -lleadroom
Libs.private: $system_libraries
EOF
