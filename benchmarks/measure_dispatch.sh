#!/usr/bin/env bash
# Measures what the dispatcher costs the host on this machine's GPU, from a built checkout or a bundle.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bin=$root/bin
[[ -d $bin ]] || bin=$root/build/bin

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch SHAPETUNE_DB=''

echo "With an empty cache:"
for run in 1 2 3; do
  "$bin/dispatch_cost" cublas
  SHAPETUNE_CACHE=$scratch/empty-$run "$bin/dispatch_cost" first
done

# One real entry, and copies of it under other batch sizes to make the file long.
export SHAPETUNE_CACHE=$scratch/cache
echo 'shapes: [{op: gemm, m: 4, n: 4, k: 4}]' >"$scratch/shape.yaml"
"$bin/autotune" --config "$scratch/shape.yaml" --db "$scratch/one.yaml" >/dev/null 2>&1
awk '{ print } /- problem:/ || entry { entry = entry $0 "\n" }
     END { for (i = 2; i <= 10000; i++) { copy = entry; sub(/ m: 4/, " batch: " i ", m: 4", copy); printf "%s", copy } }' \
  "$scratch/one.yaml" >"$scratch/long.yaml"
echo "With $(grep -c -- '- problem:' "$scratch/long.yaml") entries that another program wrote; the first start makes their index:"
for run in 1 2 3; do SHAPETUNE_DB=$scratch/long.yaml "$bin/dispatch_cost" first; done

echo "With those entries as autotune writes them, and an empty cache:"
"$bin/autotune" merge "$scratch/long.yaml" --out "$scratch/merged.yaml" >/dev/null
for run in 1 2 3; do
  SHAPETUNE_CACHE=$scratch/merged-$run SHAPETUNE_DB=$scratch/merged.yaml "$bin/dispatch_cost" first
done

echo "7000 products of 13 x 13, which no database has, with an empty cache:"
for run in 1 2 3; do
  "$bin/dispatch_cost" cublas untuned
  SHAPETUNE_CACHE=$scratch/untuned-$run "$bin/dispatch_cost" first untuned
done

for mode in warm new promotion; do "$bin/dispatch_cost" "$mode"; done
