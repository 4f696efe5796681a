#!/bin/sh
# The tests of junit.xml, the service files, accept.yml and the container need these programs, and CI must skip none.
set -eu

missing=
need() {
  command -v "$1" >/dev/null || missing="$missing $2"
}
need python3 python3
need ps procps
need gh gh
[ "$(uname)" != Linux ] || need systemd-analyze systemd
[ "$(uname)" != Linux ] || need bwrap bubblewrap

if [ -n "$missing" ]; then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "Install these packages:$missing" >&2
    exit 1
  fi
  apt-get update -q
  # shellcheck disable=SC2086
  DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing
fi
echo 'The parsers are there.'
