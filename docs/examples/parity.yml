# Compares on every push to main, and gives that report to pull requests as their baseline.
name: pageparity
on:
  push:
    branches: [main]
  pull_request:
permissions:
  actions: read
  contents: read
  pull-requests: write
jobs:
  parity:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - run: npm start &
      - id: baseline
        if: github.event_name == 'pull_request'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          run=$(gh run list --workflow parity.yml --branch "$GITHUB_BASE_REF" --event push --status success --limit 1 --json databaseId --jq '.[0].databaseId // empty')
          if [ -n "$run" ] && gh run download "$run" --name pageparity --dir "$RUNNER_TEMP/baseline"; then
            echo "report=$RUNNER_TEMP/baseline/report.json" >> "$GITHUB_OUTPUT"
          else
            echo "::notice::$GITHUB_BASE_REF has no report, so every difference counts."
          fi
      - uses: pageparity/pageparity@v0
        with:
          urls: urls.txt
          test: http://localhost:3000
          wait-for: http://localhost:3000
          baseline: ${{ steps.baseline.outputs.report }}
          comment: ${{ github.event_name == 'pull_request' }}
          fail-on: ${{ github.event_name == 'pull_request' && 'changed, error' || 'never' }}
          retention-days: 30
