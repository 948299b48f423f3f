# Copy to .github/workflows/. It expects harness-spec among the project's devDependencies,
# and a baseline for each runtime in baselines/.
name: Conformance

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        runtime:
          - { name: mine, command: python3 adapter.py }
          - { name: ai-sdk, command: ai-sdk }
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - uses: ./node_modules/harness-spec
        with:
          runtime: ${{ matrix.runtime.command }}
          shard: ${{ matrix.shard }}/3
          baseline: baselines/${{ matrix.runtime.name }}.yaml
          fail-on: bug
          spec-version: "1.1"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard.${{ matrix.runtime.name }}.${{ matrix.shard }}
          path: conformance-report/report.json
          overwrite: true

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        runtime: [mine, ai-sdk]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - uses: actions/download-artifact@v5
        with:
          pattern: shard.${{ matrix.runtime }}.*
          path: shards
      - uses: ./node_modules/harness-spec
        with:
          merge: shards
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance.${{ matrix.runtime }}
          path: conformance-report
          overwrite: true
