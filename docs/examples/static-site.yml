# Builds a static site from the base branch and from the pull request, and compares the two folders.
name: pageparity
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  parity:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5 # the pull request, merged into its base
        with:
          fetch-depth: 2
      - run: git worktree add "$RUNNER_TEMP/base" HEAD^1 # the base that it was merged into
      - run: npm ci && npm run build # your build; here it writes dist/
        working-directory: ${{ runner.temp }}/base
      - run: npm ci && npm run build
      - uses: pageparity/pageparity@v0
        with:
          production-dir: ${{ runner.temp }}/base/dist
          test-dir: dist
