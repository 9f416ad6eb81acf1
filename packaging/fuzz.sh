#!/usr/bin/env bash
# Fuzzes the readers under ASan and UBSan. Usage: fuzz.sh [SECONDS [TARGET...]]
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$root"
seconds=${1:-600}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(sheet campaign pack expression dice aurora beyond foundry)

install_missing "${build_packages[@]}" "${test_packages[@]}" clang-19 libclang-rt-19-dev
cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build build-fuzz --target sheetwright-fuzz --parallel "$(nproc)"
for target in "${targets[@]}"; do
    corpus=build-fuzz/corpus/$target
    inputs=tests/fuzz/inputs/$target
    [ ! -d "tests/fuzz/imports/$target" ] || inputs=tests/fuzz/imports/$target
    mkdir -p "$corpus" "$inputs"
    case $target in
    sheet) cp resources/examples/* tests/fixtures/*.sheet.json "$corpus" ;;
    campaign) cp tests/fixtures/*.campaign.json "$corpus" ;;
    esac
    # A find lands among the inputs, which the tests run.
    SHEETWRIGHT_FUZZ_TARGET=$target build-fuzz/bin/sheetwright-fuzz "$corpus" "$inputs" \
        -max_total_time="$seconds" -timeout=20 -max_len=16384 -artifact_prefix="$inputs/"
done
