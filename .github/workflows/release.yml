name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64, program: bfscope }
          - { runner: macos-14, name: macos-arm64, program: bfscope }
          - { runner: windows-2022, name: windows-x86_64, program: bfscope.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --release --locked
      - name: Try it, and pack it with its licences
        run: |
          test "$(target/release/${{ matrix.program }} solve log-first)" = 9
          mkdir bfscope
          cp target/release/${{ matrix.program }} README.md README.ko.md LICENSE-* assets/fonts/OFL.txt bfscope
          tar -czf bfscope-${{ matrix.name }}.tar.gz bfscope
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: bfscope-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes bfscope-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
