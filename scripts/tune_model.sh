#!/usr/bin/env bash
# Tunes this machine's GPU for every shape that a shipped database holds, from a checkout or a bundle.
#
#   scripts/tune_model.sh [FOLDER]
#
# Leaves the model's file in FOLDER (tuning_db/). The suite is searched with no cap, configs/coverage.yaml for about a
# second a shape, and stale entries are renewed. The same command resumes. CUDA_VISIBLE_DEVICES picks the GPU.
#
# Exit status: 0 done, 1 a shape failed, 2 bad input, 3 no usable GPU.
set -euo pipefail

usage() { sed -n '2,/^set /s/^# \?//p' "$0"; }
[[ $* != -h && $* != --help ]] || { usage && exit 0; }
[[ $# -le 1 && $* != -* ]] || { usage >&2 && exit 2; }

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
folder=${1:-$root/tuning_db}
if [[ -f $folder || $folder == *.yaml || $folder == *.yml ]]; then
  echo "error: $folder names a file; name a folder, and the file in it is named after the GPU" >&2
  exit 2
fi
if [[ -f $root/CMakeLists.txt ]]; then
  "$root/scripts/build.sh" autotune
  autotune=$root/build/bin/autotune configs=$root/configs
else
  autotune=$root/bin/autotune configs=$root/tests/source/configs
fi

# step TITLE ARGUMENT...: runs the tool and keeps its table in `table`. A shape that fails does not stop the others.
outcome=0
step() {
  local status=0
  echo "== $1"
  table=$("$autotune" "${@:2}" --db "$folder") || status=$?
  grep -E '^[0-9]+ tuned, ' <<<"$table" || true
  ((status <= 1)) || exit "$status"
  ((status == 0)) || outcome=1
}

for config in "$configs"/suite/*.yaml; do
  step "suite/${config##*/}" --config "$config"
done
gpu=$(awk 'NF { print; exit }' <<<"$table")

shapes=$("$autotune" check --config "$configs/coverage.yaml" | wc -l)
step coverage.yaml --config "$configs/coverage.yaml" --budget "$shapes"
# A cap for the run may pass before the last shapes are reached. A cap for each shape leaves none out.
if [[ $table != *' 0 skipped, '* ]]; then
  step "the rest of coverage.yaml" --config "$configs/coverage.yaml" --shape-budget 2
fi
step "stale entries" refresh

file=$(grep -lF -e "gpu: {name: \"$gpu\"," -e "gpu: {name: $gpu," -- "$folder"/*.yaml) || {
  echo "error: nothing was stored for $gpu in $folder" >&2
  exit 1
}
if ((outcome == 0)); then
  echo "Ready to contribute: $file"
else
  echo "Some shapes failed, as listed above. The others are in $file"
fi
exit "$outcome"
