name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    # Named, because the packages that `scripts/with-tools.sh` asks for differ from one Ubuntu to the next.
    runs-on: ubuntu-24.04
    env:
      # The runner is a plain user with sudo, and lacks WebKit's driver.
      MISSTEP_SUDO: "1"
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - uses: actions/cache@v5
        with:
          path: ~/.cache/misstep
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/with-tools.sh') }}
      # This leaves in dist/ the very site that the browser tests played.
      - run: make test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test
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
