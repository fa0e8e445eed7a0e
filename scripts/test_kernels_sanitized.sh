#!/usr/bin/env bash
# Runs every kernel family under compute-sanitizer's memcheck and racecheck, from a checkout or a bundle. Needs a GPU.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tests=$root/tests/gpu_tests
if [[ -f $root/CMakeLists.txt ]]; then
  "$root/scripts/build.sh" gpu_tests
  tests=$root/build/tests/gpu_tests
fi

# check TOOL OPERATION TESTS. The references are left out: they are not what users run, and would take minutes.
# A test that was skipped counts as a failure.
check() {
  local log
  log=$(compute-sanitizer --error-exitcode 1 --tool "$1" --kernel-name "kns=$2_" --kernel-name-exclude kns=reference \
    "$tests" --gtest_filter="$3" 2>&1) && grep -q '^\[       OK \]' <<<"$log" && echo "$2, $1: clean" && return 0
  printf '%s\n%s, %s: FAILED\n' "$log" "$2" "$1"
  return 1
}

checks=()
for tool in memcheck racecheck; do
  check $tool gemm 'GemmFamilies.AreRightOnEveryPath:ComplexOnGpu.IsRightOnEveryPath' &
  checks+=($!)
  check $tool copy 'CopyOnGpu.EachPath*' &
  checks+=($!)
  check $tool mixed 'MixedOnGpu.*Reference' &
  checks+=($!)
  for shard in 0 1 2; do
    GTEST_TOTAL_SHARDS=3 GTEST_SHARD_INDEX=$shard check $tool sums '*SumsOnGpuInAwkwardRow.*' &
    checks+=($!)
  done
done
check memcheck pairwise 'PairwiseOnGpu.*RandomLayouts:*OnGpu.*RaggedTiles' &
checks+=($!)
check racecheck pairwise 'PairwiseOnGpu.*KnownAnswers:*OnGpu.*RaggedTiles' &
checks+=($!)

status=0
for job in "${checks[@]}"; do wait "$job" || status=1; done
exit $status
