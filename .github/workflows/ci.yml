name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        # The oldest that the CLI supports, and the one that runs the Action.
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - name: Install Japanese fonts
        run: sudo apt-get update -q && sudo apt-get install -qy fonts-noto-cjk bubblewrap
      - name: Install actionlint
        run: GOBIN=$HOME/.cache/pageparity/actionlint/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: bash .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - run: node fixtures/serve.mjs --port 8080 &
      - run: sh scripts/check-image.sh
