#!/usr/bin/env bash
# Tries what windows.sh has built, in a fresh Wine prefix whose user is Zoë: the installer, the command line, the zip and
# the uninstaller. With --tests it then builds and runs the tests of core and the rules.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
source "$root/packaging/windows/libraries.sh"

install_missing wine wine64 xvfb xauth poppler-utils
[ -n "${DISPLAY:-}" ] || exec xvfb-run -a "$0" "$@"

export WINEPREFIX=$root/build-windows/wine WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" WINEDEBUG=-all LC_ALL=C.UTF-8 USER=Zoë
user=$WINEPREFIX/drive_c/users/$USER
programs=$user/AppData/Local/Programs/Sheetwright
menu_entry="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Sheetwright.lnk"
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
rm -rf "$WINEPREFIX"
# Wine would link the prefix's Documents to the real home folder.
mkdir -p "$WINEPREFIX/home"
HOME=$WINEPREFIX/home wine wineboot --init 2>/dev/null

wine "$root"/build/Sheetwright-*-win64.exe /S
[ -f "$menu_entry" ]
wine reg query 'HKCU\Software\Classes\.json\OpenWithProgids' | grep -q Sheetwright

cli() { wine "$programs/bin/sheetwright-cli.exe" "$@"; }
mkdir -p "$user/Hérös"
cd "$user/Hérös"
cli random --seed 1 --level 5 --class wizard -o Zoë.sheet.json
sed -i '0,/"name": "[^"]*"/s//"name": "Zoë Жукова"/' Zoë.sheet.json
cli check Zoë.sheet.json
cli play Zoë.sheet.json damage 3
cli pdf Zoë.sheet.json -o Zoë.pdf
pdftotext Zoë.pdf - | grep "Zoë Жукова" >/dev/null
cli check Zoë.pdf
# The numbers are those of the native program.
diff <(cli show Zoë.sheet.json --json | tr -d '\r') <("$root/build/bin/sheetwright-cli" show Zoë.sheet.json --json)

# The window reads the sheet, and keeps its log with the user's data.
wine "$programs/bin/sheetwright.exe" --quit-when-ready Zoë.sheet.json
[ -s "$user/AppData/Local/sheetwright/logs/sheetwright.log" ]

cmake -E tar xf "$root"/build/Sheetwright-*-win64.zip
wine Sheetwright-*-win64/bin/sheetwright-cli.exe check Zoë.sheet.json

# Over itself, and then away. What the user has put among its files stays.
cp Zoë.sheet.json "$programs"
wine "$root"/build/Sheetwright-*-win64.exe /S
wine "$programs/uninstall.exe" /S
wineserver --wait
[ "$(ls "$programs")" = Zoë.sheet.json ]
[ ! -e "$menu_entry" ]
[ -d "$user/AppData/Local/sheetwright/backups" ]
echo "The installer, the zip and the uninstaller work."

[ "${1:-}" = --tests ] || exit 0
install_missing libvalijson-dev
build_library googletest
(cd /usr && cp -r --parents include/valijson share/cmake/valijson "$WINDOWS_PREFIX")
configure_for_windows -DSHEETWRIGHT_TESTS=ON
cmake --build "$root/build-windows" --target sheetwright-core-tests --parallel "$(nproc)"
WINEPATH=$(echo "$root"/build-windows/Sheetwright-*-win64/bin) wine "$root/build-windows/bin/sheetwright-core-tests.exe" --gtest_brief=1
