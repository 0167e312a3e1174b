# shellcheck shell=bash
# For ./dev: `need WORK...` installs the packages that those kinds of work lack, with apt, MSYS2's pacman or
# Homebrew. It must run in macOS's bash 3.2, to which an empty array is unset.

# "a|b" takes the first that the system has.
apt_packages() {
    case $1 in
    build)
        echo g++ cmake ninja-build ccache qt6-base-dev "qt6-svg-dev|libqt6svg6-dev" libgl-dev qt6-qpa-plugins \
            qt6-l10n-tools fonts-dejavu-core libcli11-dev libgeos-dev libgif-dev libutfcpp-dev nlohmann-json3-dev
        ;;
    test) echo librapidcheck-dev python3 luajit "chromium|chromium-browser" ;;
    package) echo dpkg-dev file git ;;
    sanitize) echo "clang-19|clang" "libclang-rt-19-dev|libclang-rt-dev" ;;
    lint) echo "clang-format-19|clang-format" "clang-tidy-19|clang-tidy" shellcheck eslint node-typescript ;;
    portability) echo g++-mingw-w64-x86-64-posix "clang-19|clang" "libc++-19-dev|libc++-dev" ;;
    bench) echo time ;;
    screenshots) echo xvfb xauth xdotool imagemagick poppler-utils "chromium|chromium-browser" ;;
    icons) echo librsvg2-bin icoutils icnsutils ;;
    esac
}

# Without the prefix of MSYS2's environment.
msys2_packages() {
    case $1 in
    build) echo cc cmake ninja ccache qt6-base qt6-svg qt6-tools cli11 geos giflib utf8cpp nlohmann-json ;;
    test) echo python ;;
    package) echo nsis qt6-translations ;;
    *) return 1 ;;
    esac
}

homebrew_packages() {
    case $1 in
    build) echo cmake ninja ccache qtbase qtsvg qttools cli11 geos giflib utf8cpp nlohmann-json ;;
    test) echo python ;;
    package) echo qttranslations ;;
    *) return 1 ;;
    esac
}

package_manager() {
    case $(uname -s) in
    MINGW* | MSYS* | UCRT* | CLANG*) command -v pacman >/dev/null && echo msys2 ;;
    Darwin) command -v brew >/dev/null && echo homebrew ;;
    *) command -v apt-get >/dev/null && echo apt ;;
    esac || true
}

is_installed() {
    local name
    for name in ${1//|/ }; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$name" 2>/dev/null) == installed ]] && return 0
        # The first choice is the one to have wherever it is on offer.
        is_offered "$name" && return 1
    done
    return 1
}

is_offered() { [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *Candidate:\ [0-9]* ]]; }

first_offered() {
    local name
    for name in ${1//|/ }; do
        is_offered "$name" && break
    done
    echo "$name"
}

# Stops before anything is installed if this system's Qt is too old to build with.
check_qt_version() {
    local needed=6.4 offered
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev 2>/dev/null | sed -n 's/^ *Candidate: \([0-9][0-9.]*\).*/\1/p')
    [[ -n $offered ]] && dpkg --compare-versions "$offered" ge "$needed" && return
    say "Mazewright needs Qt $needed or newer, and this system offers ${offered:-no Qt 6}. Nothing was installed."
    say "Debian 12 and Ubuntu 24.04 or later have it. With a Qt from elsewhere, see Install in README.md."
    exit 1
}

install_with_apt() {
    local package missing=() names=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    # Where the package lists are still empty, this has to wait until they are fetched.
    if is_offered qt6-base-dev; then check_qt_version; fi
    say "installing ${missing[*]%%|*}"
    if ((EUID != 0)); then
        # With nobody at the keyboard, sudo must fail rather than wait for a password.
        if [[ -t 0 ]]; then as_root=(sudo); else as_root=(sudo -n); fi
        if ! "${as_root[@]}" true; then
            say "that takes root. Run this, then try again: sudo apt-get install ${missing[*]%%|*}"
            exit 1
        fi
    fi
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive NEEDRESTART_MODE=l apt-get -q -y
        -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update </dev/null >&2 || say "some package lists could not be updated; trying with what there is"
    check_qt_version
    for package in "${missing[@]}"; do
        names+=("$(first_offered "$package")")
    done
    "${apt[@]}" install --no-install-recommends "${names[@]}" </dev/null >&2
}

install_with_msys2() {
    if [[ -z ${MINGW_PACKAGE_PREFIX:-} ]]; then
        say "this shell builds no Windows programs. Open MSYS2 UCRT64 from the Start menu, and try again there."
        exit 1
    fi
    local missing
    # -T names those that are not installed, and fails if there are any.
    missing=$(pacman -T "${@/#/$MINGW_PACKAGE_PREFIX-}") && return
    say "installing ${missing//$'\n'/ }"
    xargs pacman -S --needed --noconfirm <<<"$missing" >&2
}

install_with_homebrew() {
    local package missing=()
    for package in "$@"; do
        [[ -e $(brew --prefix)/opt/$package ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    brew install "${missing[@]}" </dev/null >&2
}

need() {
    local manager work names packages=()
    manager=$(package_manager)
    if [[ -z $manager ]]; then
        say "there is no apt, MSYS2 or Homebrew here, so install these yourself if the build cannot find them: a"
        say "C++20 compiler, CMake 3.22, Qt 6.4 (base, SVG and lrelease), CLI11, GEOS 3.11, giflib, utfcpp,"
        say "nlohmann/json and, for the tests, RapidCheck and Python 3"
        return
    fi
    for work in "$@"; do
        if ! names=$("${manager}_packages" "$work"); then
            say "$work is set up for Debian and Ubuntu only."
            exit 1
        fi
        read -r -a packages <<<"${packages[*]:-} $names"
    done
    "install_with_$manager" "${packages[@]}"
}

# The folders with the licences of all that a package for Windows or macOS may bring with it, as a CMake list.
licence_folders() {
    local name libraries=(cli11 geos giflib utf8cpp nlohmann-json)
    case $(package_manager) in
    msys2) cygpath -m "$MINGW_PREFIX"/share/licenses/* ;;
    homebrew)
        for name in "${libraries[@]}" $(brew deps --union qtbase qtsvg); do
            echo "$(brew --prefix)/opt/$name"
        done
        ;;
    esac | paste -s -d ';' -
}
