#!/usr/bin/env bash
# Makes the .deb from the tests' build and checks it, starts its program under Wayland, and plays it under X11.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/../scripts/lib/setup.sh"
# shellcheck source=scripts/lib/deb.sh
source scripts/lib/deb.sh

is_debian || fail "this check needs Debian or Ubuntu"
need_desktop_runtime
need_debian_packages lintian desktop-file-utils weston xvfb xauth xdotool imagemagick
cargo test --locked --no-run --test game

scratch=$(mktemp -d)
compositor=""
trap '[ -z "$compositor" ] || kill "$compositor"; rm -rf "$scratch"' EXIT

DEB_COMPRESSION=0 make_deb "$CARGO_TARGET_DIR/debug/nim-night" "$scratch"
lintian --fail-on error,warning --allow-root "$scratch"/*.deb
apt-get install --simulate -qq "$scratch"/*.deb >/dev/null
dpkg-deb --extract "$scratch"/*.deb "$scratch/root"
desktop-file-validate "$scratch"/root/usr/share/applications/*.desktop
say "The .deb passes lintian"

XDG_RUNTIME_DIR=$scratch weston --backend=headless-backend.so --use-pixman --socket=wayland-test --log="$scratch/log" &
compositor=$!
for _ in $(seq 100); do [ -S "$scratch/wayland-test" ] || sleep 0.2; done
env -u DISPLAY XDG_RUNTIME_DIR="$scratch" WAYLAND_DISPLAY=wayland-test timeout 120 "$scratch/root/usr/games/nim-night" --smoke-test
say "It draws under Wayland"

xvfb-run -a -s "-screen 0 1400x900x24" cargo test --locked --test game -- --ignored real_window::on_linux
