# Starts the test site in the job, and reaches it under production's name with .test added.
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
      - run: npm ci
      - run: PORT=8080 npm start &
      - uses: pageparity/pageparity@v0
        with:
          wait-for: http://example.com.test
