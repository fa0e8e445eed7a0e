#!/usr/bin/env bash
# Fuzzes the readers of configs, databases, journals, kernel files and their expressions with libFuzzer,
# AddressSanitizer and UBSan.
# Usage: scripts/fuzz.sh [SECONDS_EACH [READER...]]. Needs clang. Corpora and findings stay in build/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-60}
readers=("${@:2}")
((${#readers[@]} > 0)) || readers=(config database journal kernel_file expression)
clang=${CLANG:-clang++}
if ! command -v "$clang" >/dev/null; then
  echo "fuzz.sh: $clang is missing; install clang and libclang-rt-dev, or set CLANG" >&2
  exit 1
fi

out=build/fuzz
flags=(-std=c++20 -O1 -g -Iinclude -Isrc -Ikernels_jit -Itests -isystem "${CUDA_HOME:-/usr/local/cuda}/include"
  -DSHAPETUNE_VERSION='"fuzz"' "-fsanitize=fuzzer,address,undefined" -fno-sanitize-recover=all)
mkdir -p "$out/objects"

# The readers need no CUDA library, so these few files are built apart from the rest of the project.
objects=()
for source in src/store/*.cpp src/core/*.cpp src/ops/custom/{expression,file_*,kernel_file,space,value_type}.cpp; do
  object=$out/objects/${source//\//_}.o
  if [[ ! -e $object || -n $(find "$source" include src/{core,store,ops/custom}/*.h -newer "$object") ]]; then
    "$clang" "${flags[@]}" -c "$source" -o "$object"
  fi
  objects+=("$object")
done

for reader in "${readers[@]}"; do
  "$clang" "${flags[@]}" "tests/fuzz/${reader}_fuzzer.cpp" "${objects[@]}" -lfmt -lyaml-cpp -o "$out/$reader"
  mkdir -p "$out/$reader-corpus"
  "$out/$reader" -max_total_time="$seconds" -max_len=4096 -timeout=30 -print_funcs=0 \
    -artifact_prefix="$out/$reader-" "$out/$reader-corpus" tests/store/{samples,resaved} tests/ops/custom/samples
done
