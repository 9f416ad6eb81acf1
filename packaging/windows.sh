#!/usr/bin/env bash
# Builds the installer and the portable zip for 64-bit Windows in build/, on Debian and from Debian's packages.
# The first run builds Qt too, and keeps it in the user's cache folder.
set -euo pipefail
source "$(dirname "$0")/common.sh"
source "$root/packaging/windows/libraries.sh"

install_missing "${build_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev qt6-base-dev-tools \
    qt6-translations-l10n dpkg-dev pkgconf nsis
build_libraries

# The index of the rules is made by a program that must run here.
[ -f "$root/build/build.ninja" ] || configure -DSHEETWRIGHT_TESTS=OFF
cmake --build "$root/build" --target shipped-data --parallel "$(nproc)"
configure_for_windows -DSHEETWRIGHT_TESTS=OFF
cmake --build "$root/build-windows" --parallel "$(nproc)"

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:.*=//p' "$root/build-windows/CMakeCache.txt")
name=Sheetwright-$version-win64
cd "$root/build-windows"
rm -rf "$name"
cmake --install . --prefix "$name" --strip >/dev/null
cmake -E tar cf "$root/build/$name.zip" --format=zip "$name"

# The uninstaller removes just what was installed, since the folder may hold more.
find "$name" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
    tr / '\\' >removals.nsh
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$PWD/$name" -DREMOVALS="$PWD/removals.nsh" \
    -DKIBIBYTES="$(du -sk "$name" | cut -f1)" -DINSTALLER="$root/build/$name.exe" "$root/packaging/windows/installer.nsi"
ls -sh "$root/build/$name".{exe,zip}
