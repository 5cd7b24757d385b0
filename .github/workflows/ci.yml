name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # The budgets and the lints hold for this compiler.
      - run: rustup toolchain install 1.95.0 --profile minimal -c rust-src -c rustfmt -c clippy
      - run: rustup default 1.95.0
      - run: .ci/run
