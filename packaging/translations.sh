#!/usr/bin/env bash
# Brings translations/ up to date with the source, and fails if a string is left untranslated.
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$root"

lupdate=("$(qmake6 -query QT_HOST_BINS)/lupdate" -silent -I app -locations none -no-obsolete -source-language en
    -tr-function-alias QT_TRANSLATE_NOOP+=phrase)
"${lupdate[@]}" app core -ts translations/sheetwright_{de,fr}.ts
"${lupdate[@]}" -pluralonly app -ts translations/sheetwright_en.ts
if grep -B1 'type="unfinished"' translations/*.ts >&2; then
    echo "These strings are not translated." >&2
    exit 1
fi
