#!/usr/bin/env bash
# Installs the committed game both ways, then plays each copy in a real window from an empty folder.
# It counts the frames while idle and while covered. Last, it kills the game at 50 random moments and checks its save.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/../scripts/lib/setup.sh"

[ "$(uname)" = Linux ] || fail "this check needs Linux, for Xvfb"
need_desktop_build
need_desktop_runtime
need_command git
need_command Xvfb xvfb
need_command xdotool
need_command import imagemagick

scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Unoptimised, to reuse the tests' build of Bevy. Cargo would reuse another copy's build of the game too (cargo issue 12516).
install_afresh() { cargo clean --locked --package nim-night && cargo install --locked --debug "$@"; }
install_afresh --git "file://$PWD" --root "$scratch/from-git" nim-night
cargo package --locked --no-verify --allow-dirty --target-dir "$scratch"
tar -xzf "$scratch"/package/nim-night-*.crate -C "$scratch"
install_afresh --path "$scratch"/nim-night-*/ --root "$scratch/from-package"
rm -r "$scratch"/nim-night-*/

# eventually WHAT COMMAND...: retries for up to a minute.
eventually() {
  for _ in $(seq 120); do
    "${@:2}" && return
    sleep 0.5
  done
  fail "never saw $1"
}

# Whether a hundredth of the window has this colour, as the Take button does when it is ready.
shows() {
  [ "$(import -window "$window" png:- | convert - -fill black +opaque "$1" -fill white -opaque "$1" -format '%[fx:mean>0.01]' info:)" = 1 ]
}

Xvfb -noreset -displayfd 3 -screen 0 1280x720x24 3>"$scratch/display" 2>/dev/null &
started+=($!)
eventually "Xvfb start" test -s "$scratch/display"
DISPLAY=":$(cat "$scratch/display")"
export DISPLAY
unset WAYLAND_DISPLAY
mkdir "$scratch/empty"
cd "$scratch/empty"

for game in "$scratch"/from-*/bin/nim-night; do
  "$game" "3-4-5 normal" --opponent human --data-dir "$scratch/saves" 2>"$scratch/log" &
  player=$!
  started+=("$player")
  window=$(timeout 60 xdotool search --all --sync --onlyvisible --pid "$player" --name "Nim Night")
  eventually "the first frame" xdotool windowfocus --sync "$window" key b 3
  eventually "the first player's Take button" shows "#FF9A4D"
  xdotool key Return c 2
  eventually "the second player's Take button" shows "#6CC3F5"
  kill "$player"
  wait "$player" || true
  ! grep ERROR "$scratch/log" || fail "it logged an error"
  say "Played $game"
done

# Mesa's overlay writes a line for each frame that is presented.
VK_INSTANCE_LAYERS=VK_LAYER_MESA_overlay \
  VK_LAYER_MESA_OVERLAY_CONFIG="output_file=$scratch/frames,fps_sampling_period=0,no_display" \
  "$game" --lesson 1 --data-dir "$scratch/saves" 2>"$scratch/log" &
player=$!
started+=("$player")
frames_in() { local before && before=$(wc -l <"$scratch/frames") && sleep "$1" && echo $(($(wc -l <"$scratch/frames") - before)); }
is_resting() { [ -s "$scratch/frames" ] && [ "$(frames_in 3)" = 0 ]; }
eventually "the game at rest" is_resting
idle=$(frames_in 10)
[ "$idle" -le 3 ] || fail "it drew $idle frames in 10 idle seconds"
say "It drew $(wc -l <"$scratch/frames") frames, and $idle in 10 idle seconds"

# The keys still reach it under another window, and open the menu.
window=$(timeout 60 xdotool search --all --sync --onlyvisible --pid "$player" --name "Nim Night")
display -title cover -borderwidth 0 -geometry +0+0 -size 1280x720 xc:black &
cover=$!
started+=("$cover")
timeout 60 xdotool search --sync --onlyvisible --name cover >/dev/null
eventually "the covered game at rest" is_resting
painted=$(wc -l <"$scratch/frames")
xdotool windowfocus --sync "$window" key Escape sleep 3
[ "$(wc -l <"$scratch/frames")" = "$painted" ] || fail "it painted while it was covered"
kill "$cover"
eventually "the menu, once it was uncovered" shows "#FFC94A"
kill "$player"
say "It paints nothing while it is covered"

if VK_DRIVER_FILES=/none VK_ICD_FILENAMES=/none "$game" --data-dir "$scratch/saves" 2>"$scratch/log"; then fail "it started with no graphics driver"; fi
grep -q "no usable graphics" "$scratch/log" || fail "with no graphics driver it said: $(cat "$scratch/log")"
say "With no graphics driver it says so"

# The window's title shows the game code, so it tells which moves the game had announced.
announced() { xdotool getwindowname "$window" | grep -o '40-40-20.*'; }
kills=0 moves=0
for _ in $(seq 50); do
  rm -rf "$scratch/saves"
  "$game" "40-40-20" --opponent human --data-dir "$scratch/saves" 2>"$scratch/log" &
  player=$!
  started+=("$player")
  window=$(timeout 60 xdotool search --all --sync --onlyvisible --pid "$player" --name "Nim Night")
  xdotool windowsize "$window" 320 320 windowfocus --sync "$window"
  # shellcheck disable=SC2046 # each key is an argument
  xdotool key --delay 25 $(printf 'Down 1 Return %.0s' $(seq 90)) &
  typist=$!
  eventually "a move" xdotool search --all --pid "$player" --name "A1" >/dev/null
  sleep "0.$((RANDOM % 900 + 100))"
  seen=$(announced)
  kill -KILL "$player"
  kill "$typist" 2>/dev/null || true
  wait "$player" "$typist" 2>/dev/null || true
  xdotool keyup Down 1 Return
  saved=$(sed -n 's/.*"code":"\([^"]*\)".*}$/\1/p' "$scratch/saves/save.json")
  [[ "$saved" == "$seen"* ]] || fail "it announced '$seen' but saved '$saved'"
  kills=$((kills + 1)) moves=$((moves + $(wc -w <<<"$seen") - 2))
done
say "Killed $kills times after $moves announced moves in all, and none was lost"
