#!/usr/bin/env bash
# Measures what the dispatcher costs the host on this machine's GPU, from a built checkout or a bundle.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
program=$root/bin/dispatch_cost
[[ -x $program ]] || program=$root/build/bin/dispatch_cost

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for run in 1 2 3; do
  "$program" cublas
  XDG_DATA_HOME=$scratch SHAPETUNE_DB='' SHAPETUNE_CACHE=$scratch/empty-$run "$program" first
done
"$program" warm
