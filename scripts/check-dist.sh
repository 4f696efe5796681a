#!/bin/sh
# Fails unless the committed dist/ is exactly what the source builds.
set -eu
cd "$(dirname "$0")/.."

node scripts/bundle.mjs
stale=$(git status --porcelain --untracked-files=all --ignored -- dist)
if [ -n "$stale" ]; then
  printf '%s\n%s\n' "$stale" 'dist/ is stale. Run "npm run bundle" and commit dist/.' >&2
  exit 1
fi
echo 'dist/ matches the source.'
