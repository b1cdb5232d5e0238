name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # From a branch, this builds and does not publish.

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      PYTHONPATH: ${{ github.workspace }}/app
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@c771a70e6277c0a99b617c7a806ffedaca235ff9 # v9.0.0
        with:
          version: "0.14.0"
          enable-cache: false
      # uv's own Python asks for an old C library, where the runner's would ask for the runner's.
      - name: Install the pinned versions
        run: |
          uv venv --managed-python --python 3.11.18
          uv pip sync --only-binary :all: build/pins.txt
          uv pip check
      - name: Check the tag against the version and the changelog
        if: github.ref_type == 'tag'
        run: uv run --no-project python build/release_notes.py "$GITHUB_REF_NAME"
      - run: uv run --no-project python build/make.py
      - run: uv run --no-project python build/smoke.py
      - name: Check the Linux bundle, and open its window
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb x11-utils binutils
          uv run --no-project python build/check_bundle.py --glibc 2.35
          xvfb-run -a -s "-screen 0 1920x1080x24" uv run --no-project python build/check_opening.py
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: ${{ matrix.os }}
          path: dist/release/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          path: downloads
          merge-multiple: true
      - name: Write the checksums
        working-directory: downloads
        run: sha256sum -- *-linux.tar.gz *-macos.zip *-windows.exe >SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          python3 build/release_notes.py "$GITHUB_REF_NAME" >notes.md
          gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --verify-tag \
            --title "Dreadtable ${GITHUB_REF_NAME#v}" --notes-file notes.md
