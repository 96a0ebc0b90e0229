# shellcheck shell=bash
# Installs what a CI step needs, once. Sourced by each step; two steps may run at once.

tools=${UPRUNS_TOOLS:-$HOME/.cache/upruns-ci}
mkdir -p "$tools"
# Precompiled headers stay out of the user's own cache.
export UPRUNS_CACHE=$tools/headers
# Each build is made once and never debugged.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

# two_thread_length: a number of values that `solve` reads and writes on two threads.
two_thread_length() {
    local fewest
    fewest=$(sed -n 's/.*const WORTH_A_THREAD: usize = \([0-9_]*\);/\1/p' \
        crates/upruns-text/src/machine.rs | tr -d _)
    echo $((${fewest:?machine.rs no longer has WORTH_A_THREAD} * 11 / 10))
}

# debian PACKAGE...: installs those that are missing.
debian() (
    flock 9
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
) 9>"$tools/debian.lock"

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

# conda NAME PACKAGE...: an environment at $tools/NAME with these pinned packages from conda-forge.
conda() (
    flock 9
    local folder=$tools/$1
    shift
    [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "installing $* needs micromamba" >&2
        return 1
    fi
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
    echo "$*" >"$folder/installed"
) 9>"$tools/conda.lock"

# rust VERSION [PACKAGE...]: that Rust, at $tools/rust-VERSION.
rust() {
    conda "rust-$1" "rust=$1" "${@:2}"
}

# cross COMMAND...: runs it with a Rust that builds for other systems, into target/cross.
cross() {
    conda rust-cross rust=1.94 rust-src=1.94 \
        rust-std-{x86_64-pc-windows-msvc,aarch64-unknown-linux-gnu,aarch64-apple-darwin} \
        rust-std-wasm32-unknown-unknown
    PATH=$tools/rust-cross/bin:$PATH CARGO_TARGET_DIR=$PWD/target/cross "$@"
}

# for_windows COMMAND...: like `cross`, and Cargo builds for x86-64 Windows with MinGW.
# conda-forge has no standard library for that, so it is built from its source.
for_windows() {
    local -x CARGO_BUILD_TARGET=x86_64-pc-windows-gnu
    local -x RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
    local rustlib=$tools/rust-cross/lib/rustlib part object
    debian gcc-mingw-w64-x86-64-posix
    for part in rsbegin rsend; do
        object=$rustlib/$CARGO_BUILD_TARGET/lib/$part.o
        [[ -f $object ]] || cross rustc --target "$CARGO_BUILD_TARGET" --emit obj \
            --out-dir "${object%/*}" "$rustlib/src/rust/library/rtstartup/$part.rs"
    done
    cross "$@"
}

# use_node: puts a Node.js that is new enough for Vite on the path. Debian 12's is not.
use_node() {
    if ! printf '%s\n' v20.19 "$(node --version 2>/dev/null)" | sort --check=quiet --version-sort; then
        conda node nodejs=22
        PATH=$tools/node/bin:$PATH
    fi
}

# npm_packages FOLDER: installs what the lock file there names.
npm_packages() {
    ! cmp -s "$1/package-lock.json" "$1/node_modules/installed" || return 0
    npm ci --prefix "$1" --silent --no-audit --no-fund --ignore-scripts
    cp "$1/package-lock.json" "$1/node_modules/installed"
}

# page_checks: puts the script of `explain --html` and its checks at $tools/page, so that
# node_modules stays out of the repository.
page_checks() {
    command -v npm >/dev/null || debian nodejs npm
    mkdir -p "$tools/page"
    rm -f "$tools/page"/*.js
    cp .ci/checks/page/* crates/upruns-core/src/render/assets/page.js "$tools/page"
    npm_packages "$tools/page"
}
