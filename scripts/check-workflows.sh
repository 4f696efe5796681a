#!/bin/sh
# Checks the workflows, and their use of action.yml, with actionlint. Installs it from conda-forge if it is missing.
set -eu
cd "$(dirname "$0")/.."

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/pageparity/actionlint"
PATH="$PATH:$prefix/bin"

if ! command -v actionlint >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo 'actionlint is missing. Install it (https://github.com/rhysd/actionlint), or micromamba to have it fetched.' >&2
    exit 1
  fi
  echo "Installing actionlint from conda-forge into $prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge actionlint
fi

# The last are what `pageparity init` writes: its test holds them to that.
# actionlint 1.7.12 is older than GitHub's `concurrency.queue`, whose value a test checks instead.
actionlint -ignore 'unexpected key "queue" for "concurrency" section' \
  .github/workflows/*.yml docs/examples/*.yml test/unit/init/workflows/*.yml
echo 'actionlint found nothing.'
