#!/usr/bin/env bash
# Builds the Debian package in build/.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_missing "${build_packages[@]}" dpkg-dev file
[ -f "$root/build/build.ninja" ] || configure -DSHEETWRIGHT_TESTS=OFF
cmake --build "$root/build" --target sheetwright sheetwright-cli --parallel "$(nproc)"
cd "$root/build" && cpack
