# Runs the clarity checks on request: on a pull request with the label `clarity`, or from the Actions tab.
# A run from the Actions tab commits the history to the branch it ran on, so the trends follow that branch.
name: pageparity clarity
on:
  pull_request:
    types: [labeled, synchronize]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  clarity:
    if: >-
      github.event_name == 'workflow_dispatch' || github.event.label.name == 'clarity' ||
      (github.event.action == 'synchronize' && contains(github.event.pull_request.labels.*.name, 'clarity'))
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - run: npm start &
      - uses: pageparity/pageparity@v0
        with:
          name: clarity # its own comment, beside that of the pages
          parts: clarity
          test: http://localhost:3000
          wait-for: http://localhost:3000
          samples: 3
          comment: ${{ github.event_name == 'pull_request' }}
        env:
          TYPESAFE_API_KEY: ${{ secrets.TYPESAFE_API_KEY }}
      - if: github.event_name == 'workflow_dispatch'
        uses: actions/upload-artifact@v4
        with:
          name: clarity-history
          path: pageparity-clarity.json
          if-no-files-found: error

  # A job of its own, so that the site's code never runs with the right to push.
  history:
    if: github.event_name == 'workflow_dispatch'
    needs: clarity
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: clarity-history
      - run: |
          git add pageparity-clarity.json
          if git diff --cached --quiet; then exit 0; fi
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git commit -m 'Add to the clarity history'
          git pull --rebase
          git push
