# Needs no secret, so it runs for pull requests from forks too.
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
        with:
          persist-credentials: false
      - run: npm ci
      - run: npm start &
      - uses: pageparity/pageparity@v0
        with:
          urls: urls.txt
          test: http://localhost:3000
          wait-for: http://localhost:3000
          comment: ${{ github.event.pull_request.head.repo.full_name == github.repository }}
