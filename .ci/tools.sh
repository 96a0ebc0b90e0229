# shellcheck shell=bash
# Installs what a CI step needs, once. Sourced by each step.

tools=${UPRUNS_TOOLS:-$HOME/.cache/upruns-ci}
mkdir -p "$tools"

# debian PACKAGE...: installs those that are missing.
debian() {
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == 'install ok installed' ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# venv NAME REQUIREMENT...: a Python environment at $tools/NAME with these pinned packages.
venv() {
    local folder=$tools/$1
    shift
    [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]] || return 0
    python3 -c 'import ensurepip' 2>/dev/null || debian python3-venv
    python3 -m venv --clear "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check "$@"
    echo "$*" >"$folder/installed"
}

# rust VERSION [PACKAGE...]: that Rust from conda-forge, at $tools/rust-VERSION.
rust() {
    local folder=$tools/rust-$1
    [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "installing Rust $1 needs micromamba" >&2
        return 1
    fi
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "rust=$1" "${@:2}"
    echo "$*" >"$folder/installed"
}
