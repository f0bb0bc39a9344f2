name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
  docs:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: quarto-dev/quarto-actions/setup@v2
      # The site is made from stored outputs, so it needs nbdev and not strokenet's own requirements.
      - run: pip install $(grep -oE '(nbdev|fastcore|execnb)==[0-9.]+' settings.ini)
      - run: nbdev-docs
      - uses: actions/upload-artifact@v4
        with:
          name: docs
          path: _docs
