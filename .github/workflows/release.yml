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
      - if: github.ref_type == 'tag'
        run: cargo test --locked --lib each_language_is_whole -- --ignored

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # A program runs on the system that built it and on later ones, so this one is old.
          - name: deb
            os: ubuntu-latest
            container: rust:bookworm
            files: |
              target/packages/*.deb
              target/packages/*.tar.gz
            before: assets/packaging/archive.sh
          - name: windows
            os: ubuntu-latest
            files: target/packages/hanoi-windows.zip
            before: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32 && rustup target add x86_64-pc-windows-gnu
            after: zip -rj hanoi-windows.zip windows
          - name: macos
            os: macos-latest
            files: target/packages/hanoi-macos.zip
            before: rustup target add x86_64-apple-darwin aarch64-apple-darwin
            after: ditto -c -k --keepParent Hanoi.app hanoi-macos.zip
          - name: web
            os: ubuntu-latest
            files: target/packages/hanoi-web.zip
            before: |
              rustup target add wasm32-unknown-unknown
              cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | cut -d @ -f 2)"
              npm install --global binaryen
            after: zip -r hanoi-web.zip web
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable && cargo install cargo-about@0.9.3 --locked --features cli
      - if: matrix.before
        run: ${{ matrix.before }}
      - run: assets/packaging/${{ matrix.name }}.sh
        env:
          SITE_ADDRESS: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - if: matrix.after
        run: ${{ matrix.after }}
        working-directory: target/packages
      - uses: actions/upload-artifact@v6
        with:
          name: package-${{ matrix.name }}
          path: ${{ matrix.files }}
          if-no-files-found: error
      - if: matrix.name == 'web'
        uses: actions/upload-pages-artifact@v5
        with:
          path: target/packages/web

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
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
        uses: actions/deploy-pages@v5
