#!/bin/sh
# Fails unless the tag of this run may be released from this repository. Needs a checkout with all tags.
set -eu
cd "$(dirname "$0")/.."

refuse() {
  echo "$1" >&2
  exit 1
}

version=$(node -p 'require("./package.json").version')
[ "v$version" = "$GITHUB_REF_NAME" ] ||
  refuse "The tag is $GITHUB_REF_NAME, but package.json has version $version. Tag the commit that sets the version."

url="git+https://github.com/$GITHUB_REPOSITORY.git"
[ "$(node -p 'require("./package.json").repository.url')" = "$url" ] ||
  refuse "package.json names another repository. Set repository.url to $url, then run \"npm run reference\" and \"npm run bundle\"."

newest=$(git tag --list --sort=version:refname | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | tail -n 1)
[ "$newest" = "$GITHUB_REF_NAME" ] ||
  refuse "$newest is newer than $GITHUB_REF_NAME, and \"latest\" and the major tag must not move back. Release a higher version."
echo "$GITHUB_REF_NAME can be released."
