name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  compile:
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev-dev
      - run: tools/release/compile.sh ${{ matrix.system }} binaries/${{ matrix.system }}
      - run: tools/release/test-native.sh binaries/${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: binaries/${{ matrix.system }}

  publish:
    needs: compile
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - uses: actions/download-artifact@v4
        with:
          path: binaries
      - run: tools/release/pack.sh binaries
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
