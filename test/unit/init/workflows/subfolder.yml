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
      - run: npm install
        working-directory: web
      - run: PORT=5173 npm start &
        working-directory: web
      - uses: pageparity/pageparity@v0
        with:
          config: web/pageparity.yml
          wait-for: http://localhost:5173
