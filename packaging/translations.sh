#!/usr/bin/env bash
# Brings translations/ up to date with the source, and fails if a string is left untranslated.
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$root"

configure
cmake --build build --target update_translations
if grep -B1 'type="unfinished"' translations/*.ts >&2; then
    echo "These strings are not translated." >&2
    exit 1
fi
