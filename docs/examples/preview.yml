# Compares each preview deployment that the host reports to GitHub.
name: pageparity
on: deployment_status
permissions:
  contents: read
  pull-requests: write
jobs:
  parity:
    if: >-
      github.event.deployment_status.state == 'success' &&
      startsWith(github.event.deployment_status.environment, 'preview')
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: pageparity/pageparity@v0
        with:
          test: ${{ github.event.deployment_status.environment_url }}
        env:
          BYPASS_SECRET: ${{ secrets.BYPASS_SECRET }}
