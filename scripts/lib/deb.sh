# shellcheck shell=bash
# make_deb PROGRAM FOLDER: writes a Debian package of the built program there. It needs setup.sh.

make_deb() (
  need_debian_packages dpkg-dev file
  umask 022
  version=$(game_version)
  maintainer=${DEB_MAINTAINER:-$(git log -1 --format='%an <%ae>')}
  staging=$(mktemp -d)
  trap 'rm -rf "$staging"' EXIT
  root=$staging/debian/nim-night
  share=$root/usr/share
  docs=$share/doc/nim-night

  install -D -s "$1" "$root/usr/games/nim-night"
  install -D -m 644 assets/linux/nim-night.desktop -t "$share/applications"
  install -D -m 644 assets/art/icon.svg "$share/icons/hicolor/scalable/apps/nim-night.svg"
  install -D -m 644 assets/art/icon.png "$share/icons/hicolor/512x512/apps/nim-night.png"
  install -D -m 644 assets/linux/nim-night.6 -t "$share/man/man6"
  install -D -m 644 assets/linux/copyright -t "$docs"
  licences >"$docs/licences.txt"
  printf 'nim-night (%s) stable; urgency=medium\n\n  * See NEWS.gz.\n\n -- %s  %s\n' \
    "$version" "$maintainer" "$(date -R)" >"$docs/changelog"
  cp CHANGELOG.md "$docs/NEWS"
  gzip -9 -n "$docs"/{changelog,NEWS,licences.txt} "$share/man/man6/nim-night.6"

  touch "$staging/debian/control"
  linked=$(cd "$staging" && dpkg-shlibdeps -O "$root/usr/games/nim-night")
  mkdir "$root/DEBIAN"
  # The rest of `Depends` is what the game loads when it starts.
  cat >"$root/DEBIAN/control" <<CONTROL
Package: nim-night
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${linked#*=}, libvulkan1, mesa-vulkan-drivers | vulkan-icd, libxkbcommon-x11-0, libx11-xcb1, libxcursor1, libxi6
Suggests: speech-dispatcher, xdg-desktop-portal | zenity
Section: games
Priority: optional
Description: game of Nim with coins and matchsticks that feel real
 Take as many as you like from one row; whoever takes the last one loses.
 Play five computer opponents or hold a family game night, and learn the
 secret of winning. It needs no account and no network.
CONTROL
  (cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
  dpkg-deb --root-owner-group -Zxz "-z${DEB_COMPRESSION:-6}" --build "$root" "$2" >&2
)
