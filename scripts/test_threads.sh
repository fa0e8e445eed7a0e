#!/usr/bin/env bash
# Builds the library and its tests with threads under ThreadSanitizer, in build/threads/, and runs them. Those
# that need a GPU are skipped without one. Arguments go to the tests, as in --gtest_filter='Dispatch*'.
set -euo pipefail
# shellcheck source=scripts/prerequisites.sh
source "$(dirname "${BASH_SOURCE[0]}")/prerequisites.sh"

install_prerequisites
read -ra cmake_args <<<"${SHAPETUNE_CMAKE_ARGS:-}"
# With no build type nothing is optimised, so it builds quickly and no access is dropped.
cmake -S "$root" -B "$build/threads" -G Ninja -DCUDAToolkit_ROOT="$toolkit" --log-level=WARNING \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-fsanitize=thread -DSHAPETUNE_INSTALL=OFF "${cmake_args[@]}"
cmake --build "$build/threads" --parallel "$(nproc)" --target thread_tests

# Older sanitizers cannot lay out their shadow memory under the wider address randomisation of newer kernels.
launcher=()
if setarch -R true 2>/dev/null; then launcher=(setarch -R); fi
TSAN_OPTIONS="suppressions='$root/tests/threads.supp' ${TSAN_OPTIONS:-}" \
  "${launcher[@]}" "$build/threads/tests/thread_tests" --gtest_brief=1 "$@"
