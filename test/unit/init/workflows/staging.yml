name: pageparity
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  parity:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: pageparity/pageparity@v0
        env:
          TEST_BASIC: ${{ secrets.TEST_BASIC }}
