# Fuzzes, uploads the page and the findings, and keeps the corpus and history for the next night.
# docs/fuzzing.md explains its cost, and how to fuzz for longer.
name: nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      time:
        description: How long to fuzz, such as 2h. The default is the variable FUZZ_TIME, or else 20m.

permissions:
  contents: read
  actions: read

# A night starts from the corpus that the one before it saved.
concurrency: nightly

env:
  XDG_STATE_HOME: /tmp/state
  CCACHE_DIR: /tmp/ccache
  CCACHE_MAXSIZE: 500M

defaults:
  run:
    shell: bash

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 350
    steps:
      - name: Install git, so that findings name their commit
        run: |
          apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git jq
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
      - run: scripts/setup
      - uses: actions/cache/restore@v6
        with:
          path: |
            /tmp/ccache
            /tmp/state/graze/corpus
            /tmp/state/graze/history
          key: fuzz-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fuzz-

      # GitHub evicts caches, so the findings of all nights also go from one night's artifact to the next.
      - name: Look for the newest findings
        id: earlier
        env:
          TOKEN: ${{ github.token }}
        run: |
          curl -fsS --retry 3 -H "Authorization: Bearer $TOKEN" \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/artifacts?name=findings&per_page=100" |
            jq -r '[.artifacts[] | select(.expired | not) | .workflow_run
                    | select(.head_branch == env.GITHUB_REF_NAME and .head_repository_id == .repository_id) | .id]
                   | "run=\(max // "")"' >>"$GITHUB_OUTPUT"
      - uses: actions/download-artifact@v8
        if: steps.earlier.outputs.run
        with:
          name: findings
          path: /tmp/state/graze/corpus/regressions
          run-id: ${{ steps.earlier.outputs.run }}
          github-token: ${{ github.token }}

      - name: Fuzz
        id: fuzz
        env:
          TIME: ${{ inputs.time || vars.FUZZ_TIME || '20m' }}
          KNOWN: ${{ vars.FUZZ_KNOWN }}
        run: scripts/graze fuzz --time "$TIME" --seed "$GITHUB_RUN_ID" --out /tmp/night ${KNOWN:+--known "$KNOWN"}

      - uses: actions/upload-artifact@v7
        if: always() && steps.fuzz.outcome != 'skipped'
        with:
          name: findings
          path: /tmp/state/graze/corpus/regressions
          if-no-files-found: ignore
          overwrite: true
          retention-days: 90
      - uses: actions/upload-artifact@v7
        if: always() && steps.fuzz.outcome != 'skipped'
        with:
          name: night
          path: /tmp/night
          overwrite: true
          retention-days: 30
      - uses: actions/cache/save@v6
        if: always() && steps.fuzz.outcome != 'skipped'
        with:
          path: |
            /tmp/ccache
            /tmp/state/graze/corpus
            /tmp/state/graze/history
          key: fuzz-${{ github.run_id }}-${{ github.run_attempt }}
