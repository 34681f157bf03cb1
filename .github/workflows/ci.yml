name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    env:
      CCACHE_DIR: /tmp/ccache
    steps:
      - name: Install git, so that the checkout is a repository
        run: |
          apt-get update -q && apt-get install -qy --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: /tmp/ccache
          key: ccache-ci-${{ github.sha }}
          restore-keys: ccache-ci-
      - run: bash .ci/run
