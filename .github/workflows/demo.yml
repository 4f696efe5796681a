# Runs the Action of this checkout on the demo shop, whose twin differs on purpose.
name: Demo

on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  shop:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: container, container: "true" }
          - { name: chrome, container: "false" }
    steps:
      - uses: actions/checkout@v5
      - if: matrix.container == 'false'
        run: sudo apt-get update -q && sudo apt-get install -qy fonts-noto-cjk
      - run: node fixtures/serve.mjs --port 8080 &
      - id: parity
        uses: ./
        with:
          name: ${{ matrix.name }}
          container: ${{ matrix.container }}
          config: fixtures/pageparity.yml
          wait-for: http://shop.example.test
          fail-on: error
          comment: ${{ !github.event.pull_request.head.repo.fork }}
      - name: The changes were found and uploaded, and the files are the runner's
        env:
          VERDICT: ${{ steps.parity.outputs.verdict }}
          ARTIFACT_URL: ${{ steps.parity.outputs.artifact-url }}
          REPORT: ${{ steps.parity.outputs.report-path }}
        run: |
          test "$VERDICT" = changed
          test -n "$ARTIFACT_URL"
          test -O "$REPORT"
