# Fuzzes in shards, joins them into one page, and keeps the corpus and history for the next night.
# docs/nightly.md explains it.
name: nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      time:
        description: How long each shard runs
        default: 2h

permissions:
  contents: read

# A night starts from the corpus that the one before it saved.
concurrency: nightly

env:
  XDG_STATE_HOME: /tmp/state

defaults:
  run:
    shell: bash

jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 350
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - name: Install git, so that findings name their commit
        run: |
          apt-get update && apt-get install -y --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - run: scripts/setup
      - uses: actions/cache/restore@v4
        with:
          path: |
            /tmp/state/graze/corpus
            /tmp/state/graze/history
          key: fuzz-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fuzz-
      - name: Fuzz
        env:
          TIME: ${{ inputs.time || '2h' }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        # Whether a finding turns the night red is for the joined page to say.
        run: scripts/graze fuzz --time "$TIME" --shard "$SHARD" --seed "$GITHUB_RUN_ID" --out /tmp/shard || [[ $? == 1 ]]
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: /tmp/shard
          overwrite: true
          retention-days: 3

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install git
        run: |
          apt-get update && apt-get install -y --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - run: scripts/setup
      - uses: actions/cache/restore@v4
        with:
          path: |
            /tmp/state/graze/corpus
            /tmp/state/graze/history
          key: fuzz-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fuzz-
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: /tmp/shards
      - name: Join the shards
        run: scripts/graze fuzz --merge /tmp/shards/shard-* --time 30m --coverage --out /tmp/night
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: |
            /tmp/state/graze/corpus
            /tmp/state/graze/history
          key: fuzz-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: night
          path: /tmp/night
