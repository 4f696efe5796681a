#!/bin/sh
# Builds the image, and fails unless it finds the changes in the demo shop, which must be served on port 8080.
set -eu
cd "$(dirname "$0")/.."

docker build -t pageparity .
out=pageparity-out/image
rm -rf "$out"
status=0
docker run --rm --init --network host --shm-size 2g --user "$(id -u):$(id -g)" \
  -v "$PWD:/work" pageparity --config fixtures/pageparity.yml --out "$out" || status=$?

# A crash exits with 1 too, so the new price must be in the result.
if [ "$status" != 1 ] || ! grep -q '4,980' "$out/summary.md"; then
  echo "The image did not find the demo's changed price (exit status $status)." >&2
  exit 1
fi
if [ -z "$(find "$out/report.html" -user "$(id -u)")" ]; then
  echo "The image left no report that belongs to the user who ran it." >&2
  exit 1
fi
echo 'The image finds the changes in the demo shop.'
