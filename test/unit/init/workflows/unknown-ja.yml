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
      # ここでテストサイトをバックグラウンドで起動し、そのアドレスを下の `test` と `wait-for` に指定してください。
      - uses: pageparity/pageparity@v0
