# Builds every download from a tag such as v1.0.0, publishes the game on GitHub Pages, and pushes the downloads to
# itch.io. docs/publishing.md has the settings.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # Where the links of every download lead.
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      address: ${{ vars.NIM_NIGHT_ADDRESS || format('{0}/', steps.pages.outputs.base_url) }}
    steps:
      - id: pages
        if: ${{ !vars.NIM_NIGHT_ADDRESS }}
        uses: actions/configure-pages@v6

  build:
    needs: address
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
    # A download that hangs before its first frame ends here.
    timeout-minutes: 120
    env:
      DEB_MAINTAINER: ${{ github.repository_owner }} <${{ github.repository_owner }}@users.noreply.github.com>
      NIM_NIGHT_ADDRESS: ${{ needs.address.outputs.address }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: grep -q "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - if: matrix.channel == 'html5'
        name: Build, and play it in a browser
        run: |
          web/build
          node --test web/tests/play.test.js
          mkdir downloads && cp web/nim-night-web.zip downloads/
      - if: matrix.channel != 'html5'
        name: Build, start and pack
        run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.channel }}
          path: downloads/*

  # Only once all four are built, so that a release is never partial.
  pages:
    if: ${{ !vars.NIM_NIGHT_ADDRESS }}
    needs: [address, build]
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ needs.address.outputs.address }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: html5
      - name: Add the files that older builds still fetch
        env:
          ADDRESS: ${{ needs.address.outputs.address }}
        run: unzip -q nim-night-web.zip -d site && node web/tools/site.js site "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/deploy-pages@v5

  # After the site, so that no download hands out a link that does not open yet.
  publish:
    if: ${{ !cancelled() && needs.build.result == 'success' && needs.pages.result != 'failure' }}
    needs: [build, pages]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v7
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
          mkdir linux-deb && mv linux/*.deb linux-deb/
          tar -xzf linux/*.tar.gz -C linux && rm linux/*.tar.gz
          for channel in html5 linux linux-deb windows mac; do
            tools/butler push "$channel"/* "$PROJECT:$channel" --userversion "${GITHUB_REF_NAME#v}"
          done
