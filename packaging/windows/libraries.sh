# shellcheck shell=bash
# Builds, from Debian's sources, the libraries that the Windows programs need. Each is built once, and then kept.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/sheetwright/windows
export WINDOWS_PREFIX=$cache/prefix
toolchain=$root/packaging/windows/toolchain.cmake

# The system's own Debian archives, asked for sources through lists of our own, so that its apt stays as it is.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Unpacks a Debian source package as $cache/sources/NAME.
fetch() {
    local name=$1
    [ ! -d "$cache/sources/$name" ] || return 0
    mkdir -p "$cache/apt/lists/partial" "$cache/sources" "$cache/downloads"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$cache/apt/sources.list"
    source_apt update
    (cd "$cache/downloads" && source_apt source --download-only --only-source "$name")
    rm -rf "$cache/sources/unpacking"
    dpkg-source --no-check -x "$cache/downloads/${name}_"*.dsc "$cache/sources/unpacking" >/dev/null
    mv "$cache/sources/unpacking" "$cache/sources/$name"
}

# Builds and installs a source package. Further arguments go to CMake. A build that was cut off goes on where it was.
build_library() {
    local name=$1 build=$cache/builds/$1 part
    [ ! -f "$WINDOWS_PREFIX/built/$name" ] || return 0
    echo "Building $name for Windows"
    fetch "$name"
    cmake -S "$cache/sources/$name" -B "$build" -G Ninja --toolchain "$toolchain" --log-level=WARNING -Wno-dev \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$WINDOWS_PREFIX" "${@:2}"
    # qpdf has no option to leave out its programs and tests, which would treble the time.
    if [ "$name" = qpdf ]; then
        cmake --build "$build" --parallel "$(nproc)" --target libqpdf
        for part in include libqpdf; do cmake --install "$build/$part" --strip >/dev/null; done
    else
        cmake --build "$build" --parallel "$(nproc)"
        cmake --install "$build" --strip >/dev/null
    fi
    mkdir -p "$WINDOWS_PREFIX/built"
    touch "$WINDOWS_PREFIX/built/$name"
    rm -rf "$build"
}

build_qt() {
    # Debian's source lacks the header that tablets need; Sheetwright uses none of the others.
    local feature without=()
    for feature in tabletevent network sql dbus xml concurrent opengl vulkan pkg_config testlib; do
        without+=("-DFEATURE_$feature=OFF")
    done
    build_library qt6-base -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no "${without[@]}" \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG"
}

build_qpdf() {
    # Its checks link -lAdvapi32, which MinGW spells without a capital.
    mkdir -p "$WINDOWS_PREFIX/lib"
    ln -sf /usr/x86_64-w64-mingw32/lib/libadvapi32.a "$WINDOWS_PREFIX/lib/libAdvapi32.a"
    build_library qpdf -DCMAKE_EXE_LINKER_FLAGS="-L$WINDOWS_PREFIX/lib" -DCMAKE_SHARED_LINKER_FLAGS="-L$WINDOWS_PREFIX/lib" \
        -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" -DBUILD_STATIC_LIBS=OFF -DUSE_IMPLICIT_CRYPTO=OFF -DREQUIRE_CRYPTO_NATIVE=ON
}

build_libraries() {
    build_library libjpeg-turbo -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF -DENABLE_SHARED=OFF
    build_qt
    build_library qt6-imageformats -DFEATURE_tiff=OFF -DFEATURE_mng=OFF -DFEATURE_jasper=OFF
    build_qpdf
    build_library nlohmann-json3 -DJSON_BuildTests=OFF
    build_library fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF
    build_library spdlog -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_WCHAR_FILENAMES=ON -DSPDLOG_BUILD_EXAMPLE=OFF
}

# Configures build-windows/ with the given CMake options.
configure_for_windows() {
    cmake -S "$root" -B "$root/build-windows" --preset default --toolchain "$toolchain" --log-level=WARNING \
        -DSHEETWRIGHT_INDEX="$root/build/share/sheetwright/rules.index" -DSHEETWRIGHT_LIBRARY_SOURCES="$cache/sources" "$@" >/dev/null
}
