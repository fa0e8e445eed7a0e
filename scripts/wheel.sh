#!/usr/bin/env bash
# Builds the Python wheel into a folder, with the settings of build/ so that ccache has the library's objects.
#
#     scripts/wheel.sh FOLDER [PYTHON]
#
# A wheel built by Python 3.12 or later serves all of those. Without PYTHON it takes such a one from the PATH,
# or else from conda-forge.
set -euo pipefail
# shellcheck source=scripts/prerequisites.sh
source "$(dirname "${BASH_SOURCE[0]}")/prerequisites.sh"
(($# == 1 || $# == 2)) || fail "usage: scripts/wheel.sh FOLDER [PYTHON]"

find_stable_abi_python() {
  local client
  for python in python3 python3.{12..15} "$build/python-3.12/bin/python"; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 12))' 2>/dev/null && return 0
  done
  for client in micromamba mamba conda; do
    command -v "$client" >/dev/null || continue
    "$client" create -y -q -p "$build/python-3.12" --override-channels -c conda-forge python=3.12 pip
    return 0
  done
  fail "there is no Python 3.12 or later here. Name one, or put micromamba, mamba or conda on the PATH."
}

python=${2:-}
[[ -n $python ]] || find_stable_abi_python
[[ -f $build/build.ninja ]] || "$root/scripts/build.sh"

# Beside build/, so that the sources have the same relative paths. The tools stay, where pip would install
# them afresh each time under a new path, and all that includes their headers would be compiled again.
folder=$root/build-wheel-$("$python" -c 'import sys; print(sys.implementation.cache_tag)')
if [[ ! -f $folder/tools/ready || $root/pyproject.toml -nt $folder/tools/ready ]]; then
  "$python" -m venv "$folder/tools"
  "$python" -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)["build-system"]["requires"], sep="\n")' \
    <"$root/pyproject.toml" | xargs -d '\n' "$folder/tools/bin/pip" install --quiet --disable-pip-version-check
  touch "$folder/tools/ready"
fi
[[ ! -d $build/pack-cache ]] || cp -ru "$build/pack-cache" "$folder"

mapfile -t settings < <(sed -En \
  's/^(SHAPETUNE_(ARCHS|WERROR)|CMAKE_CXX_(COMPILER|COMPILER_LAUNCHER|FLAGS)|CUDAToolkit_ROOT):[A-Z]+=/-Ccmake.define.\1=/p' \
  "$build/CMakeCache.txt")
CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) "$folder/tools/bin/pip" wheel --quiet --disable-pip-version-check \
  --no-build-isolation --no-deps --wheel-dir "$1" -Cbuild-dir="$folder" "${settings[@]}" "$root"
