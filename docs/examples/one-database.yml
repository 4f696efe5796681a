# Serves the base branch and the pull request from one database, so that only the code differs.
name: pageparity
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  parity:
    runs-on: ubuntu-latest
    services:
      db:
        image: postgres:17
        env:
          POSTGRES_HOST_AUTH_METHOD: trust
        ports: ['5432:5432']
        options: --health-cmd pg_isready --health-interval 2s --health-retries 30
    env:
      DATABASE_URL: postgres://postgres@localhost:5432/postgres
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - run: npm ci && npm run seed && (PORT=3000 npm start &)
      - run: |
          npm ci && (PORT=3001 npm start &)
          curl --fail --silent --retry 60 --retry-delay 1 --retry-all-errors --output /dev/null http://localhost:3001
        working-directory: base
      - uses: pageparity/pageparity@v0
        with:
          urls: urls.txt
          production: http://localhost:3001
          test: http://localhost:3000
          wait-for: http://localhost:3000
