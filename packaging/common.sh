# shellcheck shell=bash
# Shared by the scripts beside it and by .ci/run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-l10n-tools nlohmann-json3-dev
    libqpdf-dev libspdlog-dev libmimalloc-dev fonts-lato fonts-sil-gentiumplus fonts-materialdesignicons-webfont
    qt6-image-formats-plugins)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libvalijson-dev libbenchmark-dev poppler-utils
    fonts-wqy-microhei fonts-dejavu-core qpdf xvfb xauth)

install_missing() {
    # Elsewhere than on Debian and its kin, CMake names whatever is missing.
    command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Configures build/ with the given CMake options.
configure() {
    cmake -S "$root" --preset default --log-level=WARNING "$@" >/dev/null
}
