# Shared by run.sh and test.sh: sets up Qt's system libraries and a Python environment.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

system_packages=(
    fonts-dejavu-core libasound2 libdbus-1-3 libegl1 libfontconfig1 libgbm1 libgl1 libglib2.0-0
    libgssapi-krb5-2 libnss3 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1
    libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xinerama0 libxcb-xkb1 libxcomposite1
    libxdamage1 libxi6 libxkbcommon-x11-0 libxkbcommon0 libxkbfile1 libxrandr2 libxtst6
)

is_installed() {
    dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep "ok installed" >/dev/null
}

# Installs the Debian or Ubuntu packages that are missing. Other systems are left alone.
install_system_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() available=() sudo=()
    for package in "$@"; do
        is_installed "$package" || is_installed "${package}t64" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    echo "Installing system packages: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq
    for package in "${missing[@]}"; do
        # Newer releases renamed some libraries.
        if apt-cache show "${package}t64" >/dev/null 2>&1; then package+=t64; fi
        available+=("$package")
    done
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${available[@]}" >/dev/null
}

find_python() {
    local python
    for python in python3 python3.13 python3.12 python3.11; do
        if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
        then
            echo "$python"
            return
        fi
    done
    return 1
}

# new_environment FOLDER: an empty environment, in which `install_into FOLDER ...` then works.
new_environment() {
    find_python >/dev/null || install_system_packages python3 python3-venv
    find_python >/dev/null || install_system_packages python3.11 python3.11-venv || true
    local python
    python=$(find_python) || { echo "OrngText needs Python 3.11 or newer." >&2; exit 1; }
    "$python" -m venv "$1"
    "$1/bin/python" -m pip install --quiet --disable-pip-version-check uv
}

install_into() {
    "$1/bin/uv" pip install --quiet --python "$1/bin/python" "${@:2}"
}

# prepare FOLDER EXTRAS: an environment with the checkout in it, renewed when its needs change.
prepare() {
    install_system_packages "${system_packages[@]}"
    cmp -s "$root/pyproject.toml" "$1/installed.toml" && return 0
    echo "Setting up $1 (only the first time)" >&2
    [ -x "$1/bin/uv" ] || new_environment "$1"
    install_into "$1" --editable "$root[$2]"
    cp "$root/pyproject.toml" "$1/installed.toml"
}
