#!/usr/bin/env bash
# Links the game for Windows, and plays it under Wine in a profile whose name has a space and accents.
# Wine is not Windows, and the release is linked with Microsoft's tools, not these.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/../scripts/lib/setup.sh"

is_debian || fail "this check needs Debian or Ubuntu"
need_desktop_runtime
need_debian_packages gcc-mingw-w64-x86-64-win32 wine wine64 xvfb xauth xdotool imagemagick
need_windows_rust
# blake3 would assemble its own code, with tools that only Windows has.
CARGO_FEATURE_PURE=1 windows_cargo build --profile play --bin nim-night

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" USER="Zoë Müller" LC_ALL=C.UTF-8
trap 'wineserver -k || true; rm -rf "$scratch"' EXIT
export NIM_NIGHT_EXE=$scratch/nim-night.exe WINE_PROFILE=$WINEPREFIX/drive_c/users/$USER
cp "$CARGO_TARGET_DIR/$WINDOWS_TARGET/play/nim-night.exe" "$scratch"
# Rust's standard library gets its random numbers from a library that Wine 8.0 lacks.
x86_64-w64-mingw32-gcc -shared -o "$scratch/bcryptprimitives.dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
# Wine 8.0 cannot compile the shaders of DirectX 12.
export WGPU_BACKEND=vulkan
# shellcheck disable=SC2016 # the inner shell expands it
xvfb-run -a -s "-screen 0 1400x900x24" bash -ec 'wineboot --init
  # Xvfb reports no refresh rate, which winit insists on. Without these two Wine makes one up.
  for way in UseXRandR UseXVidMode; do wine reg add "HKCU\\Software\\Wine\\X11 Driver" /v $way /d N /f; done
  wineserver --wait
  wine "$NIM_NIGHT_EXE" --smoke-test | grep vulkan
  cargo test --locked --test game -- --ignored real_window::under_wine'
