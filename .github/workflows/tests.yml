# This workflow has not yet run on GitHub, so macOS and Windows are untested. .ci/run is the check that has run.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y poppler-utils fonts-noto-core
      - if: runner.os == 'macOS'
        run: brew install poppler
      - if: runner.os == 'Windows'
        run: choco install poppler
      - if: runner.os != 'Windows'
        run: npm install --global configurable-http-proxy@5
      - if: runner.os == 'Linux'
        run: python start.py check
      - run: python start.py test
