#!/usr/bin/env bash
# Puts the C library that was built into BUILT, for any system, under PREFIX with its header and
# pkg-config file.
# Usage: lay-out.sh PREFIX BUILT
set -euo pipefail
here=$(dirname "$0")
prefix=${1:?give a folder to install into}
built=${2:?give the folder of the built library}
mkdir -p "$prefix"/{include,lib/pkgconfig}

install -m 644 "$here/include/leadroom.h" "$prefix/include"
# The static library, and on Windows the import library, as either compiler names them.
for file in libleadroom.a libleadroom.dll.a leadroom.lib leadroom.dll.lib; do
    [ ! -e "$built/$file" ] || install -m 644 "$built/$file" "$prefix/lib"
done
if [ -e "$built/leadroom.dll" ]; then
    install "$built/leadroom.dll" "$prefix/lib"
    system_libraries="-lntdll -luserenv -lws2_32 -ldbghelp"
elif [ -e "$built/libleadroom.dylib" ]; then
    install "$built/libleadroom.dylib" "$prefix/lib"
    system_libraries="-liconv -lm"
else
    install "$built/libleadroom.so" "$prefix/lib/libleadroom.so.1"
    ln -sf libleadroom.so.1 "$prefix/lib/libleadroom.so"
    system_libraries="-lpthread -ldl -lm"
fi

package=$(cargo pkgid --manifest-path "$here/Cargo.toml")
cat >"$prefix/lib/pkgconfig/leadroom.pc" <<END
prefix=\${pcfiledir}/../..

Name: leadroom
Description: A game camera that people can design
Version: ${package##*@}
Cflags: -I\${prefix}/include
Libs: -L\${prefix}/lib -lleadroom
Libs.private: $system_libraries
END
