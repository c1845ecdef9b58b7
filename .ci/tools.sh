# shellcheck shell=bash
# Installs what the other scripts need, outside the checkout. Sourced, not run.

cache="${BFSCOPE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/bfscope}"
mkdir -p "$cache"

has() { command -v "$1" >/dev/null; }

debian_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

# Usage: conda_programs NAME PACKAGE... Puts the programs on PATH.
conda_programs() {
    local prefix="$cache/$1"
    shift
    if [ ! -d "$prefix/bin" ]; then
        has micromamba || { echo "Install $* or micromamba, and try again." >&2; return 1; }
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
    fi
    PATH="$prefix/bin:$PATH"
}

# Usage: python_programs PACKAGE... Puts the program of each name on PATH, and not their Python.
python_programs() {
    local prefix="$cache/python-tools" name
    debian_packages python3-venv
    /usr/bin/python3 -m venv "$prefix"
    "$prefix/bin/pip" install --quiet "$@"
    mkdir -p "$prefix/programs"
    for name; do ln -sf "../bin/$name" "$prefix/programs/$name"; done
    PATH="$prefix/programs:$PATH"
}

# A Rust that builds for the web, and the wasm-bindgen that Cargo.lock names.
web_toolchain() {
    local version
    version=$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')
    PATH="$cache/bindgen/bin:$PATH"
    if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
        cargo install wasm-bindgen-cli --debug --force --version "$version" --bin wasm-bindgen --root "$cache/bindgen"
    fi
    if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
        timeout 120 rustup target add wasm32-unknown-unknown 2>/dev/null ||
            conda_programs wasm-rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
    fi
}

# The cargo-about that .ci/notices runs.
notices_tool() {
    local version=0.9.3
    PATH="$cache/about/bin:$PATH"
    if [ "$(cargo-about --version 2>/dev/null)" != "cargo-about $version" ]; then
        # Only the crates that compare licence texts are optimised, which keeps both the build and a run short.
        local crate profile=(--config profile.dev.debug=false --config profile.dev.debug-assertions=false)
        for crate in spdx regex-automata unicode-normalization; do
            profile+=(--config "profile.dev.package.$crate.opt-level=3")
        done
        cargo install cargo-about --debug "${profile[@]}" --force --locked --version "$version" --features cli \
            --root "$cache/about"
    fi
}
