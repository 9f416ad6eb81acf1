#!/usr/bin/env bash
# Runs all benchmarks on a virtual display. It takes --window-floor PROGRAM, --pdf-floor PROGRAM, and the options of
# Google Benchmark, such as --benchmark_filter=pdf.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_missing "${build_packages[@]}" "${test_packages[@]}" time
configure -DSHEETWRIGHT_TESTS=ON
cmake --build "$root/build" --target sheetwright-benchmark --parallel "$(nproc)"
xvfb-run -a -s "-screen 0 1280x800x24" "$root/build/bin/sheetwright-benchmark" "$@"
