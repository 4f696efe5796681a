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
      # Whatever serves this commit.
      - run: npm ci
      - run: npm run build
      - run: PORT=3000 npm start &
      - uses: pageparity/pageparity@v0
        with:
          test: http://localhost:3000
          wait-for: http://localhost:3000
