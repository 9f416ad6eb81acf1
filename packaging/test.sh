#!/usr/bin/env bash
# Installs what is missing, builds everything and runs all tests. Arguments are passed to CMake.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_missing "${build_packages[@]}" "${test_packages[@]}"
configure -DSHEETWRIGHT_TESTS=ON "$@"
cmake --build "$root/build" --parallel "$(nproc)"
ctest --test-dir "$root/build" --output-on-failure --parallel "$(nproc)"
