# shellcheck shell=bash
# Shared by the scripts: moves to the repository root, and installs what a task needs.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/nim-night"
# Outside the checkout, so that every clone shares one build of Bevy.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$CACHE/target}"
# Cargo would take one clone's build of the game for another's (cargo issue 12516).
if [ "$(cat "$CARGO_TARGET_DIR/clone" 2>/dev/null)" != "$PWD" ]; then
  touch build/main.rs src/lib.rs src/main.rs
  mkdir -p "$CARGO_TARGET_DIR" && echo "$PWD" >"$CARGO_TARGET_DIR/clone"
fi
export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
WASM_TARGET=wasm32-unknown-unknown
WASM_TOOLS=""

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
game_version() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml; }
is_debian() { has apt-get && has dpkg-query; }

# at_least HAVE WANT: compares dotted versions.
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n | head -n 1)" = "$2" ]; }

# Installs those of the Debian packages that are missing.
need_debian_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ]; then
    has sudo || fail "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# need_command COMMAND [DEBIAN_PACKAGE]
need_command() {
  has "$1" && return
  is_debian || fail "please install $1 with your system's package manager, then run this again"
  need_debian_packages "${2:-$1}"
}

need_rust() {
  local wanted
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  [[ $(uname) == M*_NT* ]] || need_command cc build-essential
  if ! has cargo; then
    has curl || { is_debian && need_debian_packages ca-certificates; }
    need_command curl
    say "Installing Rust with rustup, in your home folder"
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
  fi
  at_least "$(rustc --version | cut -d' ' -f2)" "$wanted" && return
  has rustup || fail "Rust $wanted or newer is needed; install it from https://rustup.rs"
  say "Installing the current stable Rust, because $wanted or newer is needed"
  rustup toolchain install stable
  export RUSTUP_TOOLCHAIN=stable
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  has rustup || fail "please install rustfmt and clippy, then run this again"
  say "Installing rustfmt and clippy"
  rustup component add rustfmt clippy
}

need_desktop_build() {
  need_rust
  if is_debian; then
    need_debian_packages pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
  elif [ "$(uname)" = Linux ] && ! pkg-config --exists alsa libudev wayland-client xkbcommon 2>/dev/null; then
    fail "please install pkg-config and the development files of ALSA, udev, Wayland and xkbcommon. To play you
also need libxkbcommon-x11, libXcursor, libXi and a Vulkan driver. For example:
  Fedora: dnf install pkgconf alsa-lib-devel systemd-devel wayland-devel libxkbcommon-devel libxkbcommon-x11 mesa-vulkan-drivers
  Arch:   pacman -S pkgconf alsa-lib wayland libxkbcommon-x11 libxcursor libxi vulkan-icd-loader"
  fi
}

# The game loads these when it starts.
need_desktop_runtime() {
  is_debian || return 0
  need_debian_packages libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers
}

need_wasm_rust() {
  need_rust
  [ -d "$(rustc --print target-libdir --target $WASM_TARGET)" ] && return
  if [ -x "$CACHE/wasm-rust/bin/cargo" ] || has micromamba; then
    WASM_TOOLS="$CACHE/wasm-rust/bin:"
    [ -x "$CACHE/wasm-rust/bin/cargo" ] && return
    say "Installing Rust for WebAssembly in $CACHE/wasm-rust"
    micromamba create -y -q -p "$CACHE/wasm-rust" -c conda-forge rust=1.96.0 rust-std-$WASM_TARGET=1.96.0 >&2
  elif has rustup; then
    say "Installing Rust's $WASM_TARGET target"
    rustup target add $WASM_TARGET
  else
    fail "please install Rust's $WASM_TARGET target, then run this again"
  fi
}

OTHER_SYSTEMS=(x86_64-pc-windows-msvc aarch64-apple-darwin)

# Enough to type-check the game for Windows and macOS, though not to link it.
need_other_systems_rust() {
  need_wasm_rust
  if [ -z "$WASM_TOOLS" ]; then
    has rustup || fail "please install Rust's ${OTHER_SYSTEMS[*]} targets, then run this again"
    rustup target add "${OTHER_SYSTEMS[@]}"
  elif [ ! -d "$CACHE/wasm-rust/lib/rustlib/${OTHER_SYSTEMS[1]}" ]; then
    local packages=("${OTHER_SYSTEMS[@]/#/rust-std-}")
    micromamba install -y -q -p "$CACHE/wasm-rust" -c conda-forge "${packages[@]/%/=1.96.0}" >&2
  fi
}

WINDOWS_TARGET=x86_64-pc-windows-gnu
WINDOWS_FLAGS=()

need_windows_rust() {
  need_wasm_rust
  if [ -z "$WASM_TOOLS" ]; then
    has rustup || fail "please install Rust's $WINDOWS_TARGET target, then run this again"
    rustup target add $WINDOWS_TARGET
    return
  fi
  # conda-forge has a standard library only for Microsoft's linker, so this one is built from source.
  WINDOWS_FLAGS=(-Zbuild-std)
  [ -d "$CACHE/wasm-rust/lib/rustlib/src" ] ||
    micromamba install -y -q -p "$CACHE/wasm-rust" -c conda-forge rust-src=1.96.0 >&2
}

# windows_cargo SUBCOMMAND ARGUMENTS...
windows_cargo() {
  RUSTC_BOOTSTRAP=1 PATH="$WASM_TOOLS$PATH" cargo "$1" --locked --target $WINDOWS_TARGET "${WINDOWS_FLAGS[@]}" "${@:2}"
}

# need_conda_command COMMAND: for what Debian does not package.
need_conda_command() {
  PATH="$CACHE/$1/bin:$PATH"
  has "$1" && return
  has micromamba || fail "please install $1, then run this again"
  micromamba create -y -q -p "$CACHE/$1" -c conda-forge "$1" >&2
}

need_firefox() {
  has firefox || need_command firefox-esr
  need_conda_command geckodriver
}

need_webkit() {
  has WebKitWebDriver && has xvfb-run && return
  is_debian || fail "the WebKit tests need Debian or Ubuntu"
  need_debian_packages webkit2gtk-driver gstreamer1.0-plugins-{base,good} libgl1-mesa-dri libegl-mesa0 libgles2 xvfb xauth
}

# wasm_cargo SUBCOMMAND ARGUMENTS...
wasm_cargo() { PATH="$WASM_TOOLS$PATH" cargo "$1" --locked --target $WASM_TARGET "${@:2}"; }

# Its version must be the one in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH="$CACHE/wasm-bindgen-$version/bin:$PATH"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Installing wasm-bindgen $version in $CACHE"
  env -u CARGO_TARGET_DIR CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$version" \
    --locked --bin wasm-bindgen --root "$CACHE/wasm-bindgen-$version"
}

# bind_wasm MODULE FOLDER: writes the module and its JavaScript for a browser.
bind_wasm() {
  local bound
  bound=$2/$(basename "$1" .wasm)_bg.wasm
  wasm-bindgen --target web --no-typescript --remove-producers-section --out-dir "$2" "$1"
  # Like functions compress better when they lie together. wasm-opt's other passes gain little.
  node web/tools/rank-functions.js "$bound"
  web/node_modules/.bin/wasm-opt "$bound" --reorder-functions-by-name --strip-debug -o "$bound"
}

# What every download ships as licences.txt. scripts/licences writes the last part.
licences() {
  printf 'Nim Night is under the MIT licence or the Apache License 2.0, as you choose.\n\n'
  cat LICENSE-MIT LICENSE-APACHE
  printf '\n\n== The font: M PLUS Rounded 1c ==\n\n'
  cat assets/fonts/OFL.txt assets/licences/libraries.txt
}

# Enough to build the page. No npm package of ours brings a browser with it.
need_node_packages() {
  need_command node nodejs
  at_least "$(node -p process.versions.node)" 18 || fail "the browser build needs Node.js 18 or newer"
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] && return
  need_command npm
  say "Installing the npm packages in web/node_modules"
  (cd web && npm ci --include=dev --no-audit --no-fund)
}

need_browser_tools() {
  need_command node nodejs
  at_least "$(node -p process.versions.node)" 20 || fail "the browser tools need Node.js 20 or newer"
  need_command npm
  need_command unzip
  [ -n "${CHROMIUM:-}" ] || has chromium-browser || has google-chrome || need_command chromium
  need_node_packages
}
