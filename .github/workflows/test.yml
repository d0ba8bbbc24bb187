name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Let Chromium's sandbox have its user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - run: npm run e2e -- --grep '@long'
        if: runner.os == 'Linux'
      - name: Keep what the failed tests saw
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ runner.os }}
          path: test-results
          if-no-files-found: ignore
      - run: npm run package
        if: ${{ !cancelled() }}
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - name: Keep the package, which is unsigned
        uses: actions/upload-artifact@v4
        with:
          name: sandtable-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
          if-no-files-found: error
