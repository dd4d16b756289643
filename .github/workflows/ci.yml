name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "17" }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run

  dist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "17" }
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends wine wine64 qemu-user
      - run: make dist test-dist
      - uses: actions/upload-artifact@v7
        with: { name: release-dist, path: dist }

  # `make dist` builds the wheel for Linux x86_64. GitHub offers macos-15-intel until August 2027.
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: PyO3/maturin-action@v1
        with:
          args: --profile dist --manifest-path crates/python/Cargo.toml --out wheels
          manylinux: "2014"
      - run: python -m pip install --constraint .make/requirements.txt pytest hypothesis mypy wheels/*.whl
      - run: python -m pytest crates/python/tests
      - uses: actions/upload-artifact@v7
        with:
          name: release-wheel-${{ matrix.os }}
          path: wheels

  # The Makefile needs a Unix, so this job is how Windows is tested. It runs the very files that
  # users will get, on each real system.
  test-release:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, platform: linux-x86_64 }
          - { os: ubuntu-24.04-arm, platform: linux-aarch64 }
          - { os: windows-latest, platform: windows-x86_64 }
          - { os: macos-latest, platform: macos-aarch64 }
          - { os: macos-15-intel, platform: macos-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: "21" }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: actions/download-artifact@v8
        with: { name: release-dist, path: dist }
      - run: cargo test --locked --package rowpuzzle --package rowpuzzle-compare --package rowpuzzle-c
      - run: sh .ci/test-release.sh ${{ matrix.platform }}

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, wheels, test-release]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { pattern: release-*, merge-multiple: true }
      - run: rm SHA256SUMS && sha256sum -- * > ../SHA256SUMS && mv ../SHA256SUMS .
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
