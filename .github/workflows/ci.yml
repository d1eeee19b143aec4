name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/gimplet/tools
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'crates/xtask/src/*tools.rs') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Run every check, with the page in Chromium and Firefox
        run: cargo xtask test
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ runner.os }}
          path: target/handout/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal
          rustup default 1.95
      - run: cargo xtask dist
      - name: Hold the command against the reference compilers' recorded output
        run: cargo test --package gimplet --test reference
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ runner.os }}
          path: target/handout/

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
