#!/usr/bin/env bash
# Builds the Python wheel into a folder, with the settings of build/ so that ccache has the library's objects.
#
#     scripts/wheel.sh FOLDER [PYTHON]
#
# PYTHON is 3.11 or later, and python3 by default. Whichever builds it, the wheel serves all of those. FOLDER/dependencies
# gets what it requires, so that it installs with no network:
#
#     pip install --no-index --find-links FOLDER/dependencies FOLDER/*.whl
set -euo pipefail
# shellcheck source=scripts/prerequisites.sh
source "$(dirname "${BASH_SOURCE[0]}")/prerequisites.sh"
(($# == 1 || $# == 2)) || fail "usage: scripts/wheel.sh FOLDER [PYTHON]"

(($# == 2)) || install_packages python3-venv python3-dev
python=${2:-python3}
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || fail "$python is not Python 3.11 or later"
[[ -f $build/build.ninja ]] || "$root/scripts/build.sh"

requirements() {
  "$python" -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)[sys.argv[1]][sys.argv[2]], sep="\n")' \
    "$@" <"$root/pyproject.toml"
}
pip() { "$folder/tools/bin/pip" --quiet --disable-pip-version-check "$@"; }

# Beside build/, so that the sources have the same relative paths. The tools stay, where pip would install
# them afresh each time under a new path, and all that includes their headers would be compiled again.
folder=$root/build-wheel-$("$python" -c 'import sys; print(sys.implementation.cache_tag)')
if [[ ! -f $folder/tools/ready || $root/pyproject.toml -nt $folder/tools/ready ]]; then
  "$python" -m venv "$folder/tools"
  pip install --requirement <(requirements build-system requires) 'auditwheel==6.*' 'patchelf>=0.14.5'
  touch "$folder/tools/ready"
fi
[[ ! -d $build/pack-cache ]] || cp -ru "$build/pack-cache" "$folder"

mapfile -t settings < <(sed -En \
  's/^(SHAPETUNE_(ARCHS|WERROR)|CMAKE_CXX_(COMPILER|COMPILER_LAUNCHER|FLAGS)|CUDAToolkit_ROOT):[A-Z]+=/-Ccmake.define.\1=/p' \
  "$build/CMakeCache.txt")
rm -rf "$folder/unrepaired"
echo "Building the wheel, which takes some minutes the first time" >&2
CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) pip wheel --no-build-isolation --no-deps --wheel-dir "$folder/unrepaired" \
  -Cbuild-dir="$folder" "${settings[@]}" "$root"

# This adds the libraries that a system may lack, beside shapetune's own, and gives the oldest manylinux tag that holds.
PATH=$folder/tools/bin:$PATH auditwheel repair --lib-sdir /lib --wheel-dir "$1" "$folder"/unrepaired/*.whl \
  2>"$folder/auditwheel.log" || fail "auditwheel refused the wheel: $(cat "$folder/auditwheel.log")"

for version in 3.{11..14}; do
  pip download --python-version "$version" --only-binary :all: --dest "$1/dependencies" \
    --requirement <(requirements project dependencies)
done
