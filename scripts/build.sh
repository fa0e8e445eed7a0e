#!/usr/bin/env bash
# Installs what is missing and builds: the tool is left at build/bin/autotune, the libraries in build/lib.
# Arguments name other CMake targets to build instead. SHAPETUNE_CMAKE_ARGS is passed on to CMake.
set -euo pipefail
# shellcheck source=scripts/prerequisites.sh
source "$(dirname "${BASH_SOURCE[0]}")/prerequisites.sh"

install_prerequisites
read -ra cmake_args <<<"${SHAPETUNE_CMAKE_ARGS:-}"
if [[ ! -f $build/build.ninja ]] || ((${#cmake_args[@]} > 0)); then
  cmake -S "$root" -B "$build" -G Ninja -DCUDAToolkit_ROOT="$toolkit" --log-level=WARNING "${cmake_args[@]}"
fi
(($# > 0)) || set -- autotune shapetune shapetune_tuner shipped_pack examples
cmake --build "$build" --parallel "$(nproc)" --target "$@"
