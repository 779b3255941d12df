# Tests every push on three systems. A tag such as v1.2.3 also makes a release and publishes the site.
name: Test and release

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
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo test --locked

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { name: deb, os: ubuntu-22.04, files: "*.deb" }
          - name: windows
            os: ubuntu-latest
            files: hanoi-windows.zip
            before: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32 && rustup target add x86_64-pc-windows-gnu
            after: zip -rj hanoi-windows.zip windows
          - name: macos
            os: macos-latest
            files: hanoi-macos.zip
            after: ditto -c -k --keepParent Hanoi.app hanoi-macos.zip
          - name: web
            os: ubuntu-latest
            files: hanoi-web.zip
            before: rustup target add wasm32-unknown-unknown && cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | cut -d @ -f 2)"
            after: zip -r hanoi-web.zip web
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && cargo install cargo-about@0.9.3 --locked --features cli
      - if: matrix.before
        run: ${{ matrix.before }}
      - run: assets/packaging/${{ matrix.name }}.sh
      - if: matrix.after
        run: ${{ matrix.after }}
        working-directory: target/packages
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: target/packages/${{ matrix.files }}
          if-no-files-found: error
      - if: matrix.name == 'web'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/packages/web

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
