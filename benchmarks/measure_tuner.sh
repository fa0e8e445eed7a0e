#!/bin/bash
# Measures the tuner itself on this machine's GPU, from a checkout or a bundle.
#
#   benchmarks/measure_tuner.sh RESULTS [PART...]
#
#   rate     candidates a second in an exhaustive search of pairwise/features_l1, with an empty cubin cache
#   suite    the time to tune the suite, with an empty cubin cache; leaves its database in RESULTS/suite
#   agree    tunes the suite again into a new database, and compares the two runs' winners
#   deeper   searches the rows with large spaces exhaustively, and compares the winners with those of suite
#   refresh  the time to refresh the suite's database once every entry is stale
#   mpirun   two ranks tune one database
#
# The default is every part; agree, deeper and refresh need the results of suite. ONLY='small/*,pairwise/*' narrows
# all but rate and deeper to some rows, and RATE_BUDGET caps rate (30 seconds).
set -euo pipefail

if (($# < 1)); then
  sed -n '2,/^set /s/^# \?//p' "$0" >&2
  exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
results=$1
shift
mkdir -p "$results"

first_present() {
  local path
  for path; do
    if [[ -e $path ]]; then echo "$path" && return; fi
  done
  echo "none of these exists: $*" >&2
  return 1
}
autotune=$(first_present "$root/bin/autotune" "$root/build/bin/autotune")
configs=$(first_present "$root/configs/suite" "$root/tests/source/configs/suite")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
suite=$scratch/suite.yaml
{ echo "shapes:" && grep -hv '^shapes:' "$configs"/{gemm,pairwise,copy}.yaml; } >"$suite"

# measure NAME CACHE ARGUMENT...: runs the tool on RESULTS/NAME, and prints its closing line.
measure() {
  local name=$1 cache=$2
  shift 2
  rm -f "$results/$name.jsonl"
  SHAPETUNE_CACHE=$scratch/$cache "$autotune" "$@" --db "$results/$name" --timings "$results/$name.jsonl" \
    >"$results/$name.txt" 2>"$results/$name.log" || echo "$name: exit status $?; see $results/$name.log"
  echo "$name: $(grep ' tuned, ' "$results/$name.txt")"
}

tune_afresh() {
  rm -rf "${results:?}/$1"
  measure "$1" "$2" --config "$suite" "${@:3}"
}

part_rate() {
  tune_afresh rate rate-cache --only pairwise/features_l1 --search exhaustive --budget "${RATE_BUDGET:-30}"
}

part_suite() {
  rm -rf "$scratch/cache"
  tune_afresh suite cache --only "${ONLY:-*}"
}

# Of the rows that both this run and suite tuned.
compare_with_suite() {
  python3 "$root/benchmarks/compare_winners.py" "$results/suite" "$results/$1" || echo "$1: nothing was compared"
}

part_agree() {
  tune_afresh agree cache --only "${ONLY:-*}"
  compare_with_suite agree
}

# A copy has so few candidates that any search tries them all.
part_deeper() {
  tune_afresh deeper cache --only 'single/*,small/*,medium/*,large/*,pairwise/*' --search exhaustive
  compare_with_suite deeper
}

# As after a new NVRTC, which makes every entry stale and leaves no cubin usable.
part_refresh() {
  rm -rf "$results/refresh"
  cp -r "$results/suite" "$results/refresh"
  sed -i -E 's/nvrtc: [^,}]+/nvrtc: older/' "$results"/refresh/*.yaml
  measure refresh refresh-cache refresh --only "${ONLY:-*}"
}

part_mpirun() {
  rm -rf "$results/mpirun"
  local tune=("$autotune" --config "$suite" --db "$results/mpirun" --only "${ONLY:-pairwise/seq_*}")
  SHAPETUNE_CACHE=$scratch/cache mpirun --allow-run-as-root --oversubscribe --bind-to none --tag-output -n 2 \
    "${tune[@]}" >"$results/mpirun.txt" 2>"$results/mpirun.log" || echo "mpirun: exit status $?"
  grep ' tuned, ' "$results/mpirun.txt" | sed 's/^/mpirun: /'
  echo "mpirun: afterwards, $("${tune[@]}" | grep ' tuned, ')"
}

(($# > 0)) || set -- rate suite agree deeper refresh mpirun
for part; do
  declare -F "part_$part" >/dev/null || { echo "there is no part named $part" >&2 && exit 2; }
done
for part; do "part_$part"; done
