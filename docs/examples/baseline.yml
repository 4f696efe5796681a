# Compares the base branch with production, and uses that as the pull request's baseline.
name: pageparity
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  parity:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - run: npm ci && (PORT=3001 npm start &)
        working-directory: base
      - run: npm ci && (PORT=3000 npm start &)
      - uses: pageparity/pageparity@v0
        with:
          name: base
          urls: urls.txt
          test: http://localhost:3001
          wait-for: http://localhost:3001
          out: baseline
          comment: false
          fail-on: never
      - uses: pageparity/pageparity@v0
        with:
          urls: urls.txt
          test: http://localhost:3000
          wait-for: http://localhost:3000
          baseline: baseline
