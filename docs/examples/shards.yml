# Compares a long list in eight jobs, and leaves one comment.
name: pageparity
on: pull_request
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false # one failing shard must not cancel the others
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - run: npm start &
      - uses: pageparity/pageparity@v0
        with:
          urls: urls.txt
          test: http://localhost:3000
          wait-for: http://localhost:3000
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          host-concurrency: 16 # for all shards together
          time-limit: 3000 # report what there is before the job is killed

  parity: # make this one the required check
    needs: shard
    if: always() # also after a failed or cancelled shard: GitHub counts a skipped job as passed
    runs-on: ubuntu-latest
    permissions:
      contents: read # `write`, with `inline-images: true` below, puts pictures in the comment
      pull-requests: write
    steps:
      - uses: actions/checkout@v5 # for the accepted file and the annotations
      - uses: pageparity/pageparity@v0
        with:
          merge: true
