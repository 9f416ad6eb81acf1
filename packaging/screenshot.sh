#!/usr/bin/env bash
# Takes the README's pictures of the window and the sheet. Given a folder, it keeps a picture of every page there too.
set -euo pipefail
source "$(dirname "$0")/common.sh"

install_missing "${build_packages[@]}" "${test_packages[@]}"
configure -DSHEETWRIGHT_TESTS=ON
cmake --build "$root/build" --target sheetwright-tests --parallel "$(nproc)"
export SHEETWRIGHT_SCREENSHOTS=${1:-$root/build/screenshots} SHEETWRIGHT_TEST_ON_DISPLAY=1
mkdir -p "$SHEETWRIGHT_SCREENSHOTS"
xvfb-run -a -s "-screen 0 1920x1080x24" "$root/build/bin/sheetwright-tests" --gtest_filter='*.EveryPageFits*:Evening.Five*:Homebrew.ADm*:MovingIn.ADropped*:Window.HelpOpens*'
cp "$SHEETWRIGHT_SCREENSHOTS/build-class-en-light.png" "$root/docs/window.png"
cp "$SHEETWRIGHT_SCREENSHOTS/desk-party-en-light.png" "$root/docs/desk.png"
cp "$SHEETWRIGHT_SCREENSHOTS/fight-en-light.png" "$root/docs/fight.png"
cp "$SHEETWRIGHT_SCREENSHOTS/conversion.png" "$root/docs/conversion.png"
cp "$SHEETWRIGHT_SCREENSHOTS/homebrew-sword.png" "$root/docs/homebrew.png"
"$root/build/bin/sheetwright-cli" pdf "$root/resources/examples/paladin.sheet.json" --paper a4 -o "$root/build/sheet.pdf"
pdftoppm -r 90 -png -singlefile "$root/build/sheet.pdf" "$root/docs/sheet"
