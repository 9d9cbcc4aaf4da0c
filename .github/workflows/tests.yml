# The README's test command, on the systems that .ci/run does not cover.
name: Tests on Windows and macOS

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
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      # With CI set, a test fails where it lacks a browser or Pango. Here it is to be skipped.
      - run: env -u CI uv run pytest -n auto
        shell: bash
