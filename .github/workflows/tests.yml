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
        os: [ubuntu-24.04, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y poppler-utils fonts-noto-core webkit2gtk-driver xvfb xauth
      - if: runner.os == 'macOS'
        run: brew install poppler
      - if: runner.os == 'Windows'
        # Chocolatey's Poppler holds only the source, with nothing to run.
        shell: pwsh
        run: |
          & "$env:CONDA\Scripts\conda.exe" create --yes --prefix "$env:RUNNER_TEMP\poppler" --override-channels --channel conda-forge poppler
          & "$env:RUNNER_TEMP\poppler\Library\bin\pdftotext.exe" -v
          Add-Content $env:GITHUB_PATH "$env:RUNNER_TEMP\poppler\Library\bin"
      - if: runner.os != 'Windows'
        run: npm install --global configurable-http-proxy@5
      - if: runner.os == 'Linux'
        run: .ci/check
      - run: python start.py test
