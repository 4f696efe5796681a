# Compares with a staging host behind basic auth, once it serves this commit.
name: pageparity
on: pull_request
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: staging # one host serves one commit at a time
  queue: max # or a new run cancels the one that waits, whichever pull request it is from
jobs:
  parity:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: ./deploy.sh staging # your deployment; it writes $GITHUB_SHA to /version.txt
      - uses: pageparity/pageparity@v0
        with:
          wait-for: https://staging.example.com/version.txt
          wait-for-text: ${{ github.sha }}
        env:
          STAGING_BASIC: ${{ secrets.STAGING_BASIC }}
