# Compares from inside your network, and never runs a fork's code there.
name: pageparity
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  parity:
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: [self-hosted, linux]
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: pageparity/pageparity@v0
        with:
          time-limit: 1500 # report what there is before the job is killed
