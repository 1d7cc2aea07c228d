# Builds every download from a tag such as v1.0.0, and pushes them to itch.io. docs/publishing.md has the settings.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { channel: html5, system: ubuntu-24.04 }
          # An old system, because the program needs the glibc that it was built with.
          - { channel: linux, system: ubuntu-24.04, container: "ubuntu:22.04" }
          - { channel: windows, system: windows-2022 }
          - { channel: mac, system: macos-15 }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    env:
      NIM_NIGHT_ADDRESS: ${{ vars.NIM_NIGHT_ADDRESS }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: grep -q "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - if: matrix.channel == 'html5'
        run: web/build && mkdir downloads && cp web/nim-night-web.zip downloads/
      - if: matrix.channel != 'html5'
        run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.channel }}
          path: downloads/*

  # Only once all four are built, so that a release is never partial.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v5
      - name: Install butler
        run: |
          curl -fsSL https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default -o butler.zip
          unzip -q butler.zip -d tools
          chmod +x tools/butler
      - name: Push
        env:
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
          PROJECT: ${{ vars.ITCH_PROJECT }}
        run: |
          tar -xzf linux/*.tar.gz -C linux && rm linux/*.tar.gz
          for channel in html5 linux windows mac; do
            tools/butler push "$channel"/* "$PROJECT:$channel" --userversion "${GITHUB_REF_NAME#v}"
          done
