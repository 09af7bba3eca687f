name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 35
    steps:
      - uses: actions/checkout@v4
      # Debian 12 has Node 18, and the JavaScript package's tools need 20.19.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
