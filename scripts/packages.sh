# The Debian 12 packages that each job needs, and a way to get those that are missing. For the other scripts to source.
# shellcheck shell=bash disable=SC2034

build_packages=(
    g++ cmake ninja-build
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins libgl-dev fonts-dejavu-core
    libhwy-dev libtomlplusplus-dev libcli11-dev zlib1g-dev libzstd-dev libstb-dev
)
test_packages=(patch librapidcheck-dev libbenchmark-dev)
ci_packages=(clang-format clang-tidy-22 python3 mypy shellcheck tiled locales-all)
sanitizer_packages=(clang-22 libclang-rt-22-dev llvm-22)
packaging_packages=(dpkg-dev file)
install_check_packages=(libsdl2-dev desktop-file-utils appstream shared-mime-info libglib2.0-bin groff-base clang-format clang-tidy-22)
screen_packages=(xvfb xauth openbox xdotool imagemagick)

install_missing() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's versions of: $*" >&2
        return
    fi

    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing ${missing[*]}" >&2
    local as_root=()
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
