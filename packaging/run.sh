#!/usr/bin/env bash
# Installs what is missing, builds, and opens the window. "run.sh cli ARGS" runs the command line instead.
set -euo pipefail
source "$(dirname "$0")/common.sh"

program=sheetwright
if [ "${1:-}" = cli ]; then
    program=sheetwright-cli
    shift
elif [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-}" ]; then
    echo "There is no display for the window. The command line needs none: $0 cli --help" >&2
    exit 2
fi

# Standard output belongs to the program.
{
    install_missing "${build_packages[@]}"
    [ -f "$root/build/build.ninja" ] || configure -DSHEETWRIGHT_TESTS=OFF
    cmake --build "$root/build" --target "$program" --parallel "$(nproc)" | sed '/no work to do/d; /Re-checking globbed/d'
} >&2
exec "$root/build/bin/$program" "$@"
