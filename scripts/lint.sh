#!/usr/bin/env bash
# Runs clang-format, shellcheck, ruff, mypy and clang-tidy. It needs a configured build folder.
set -euo pipefail
# shellcheck source=scripts/prerequisites.sh
source "$(dirname "${BASH_SOURCE[0]}")/prerequisites.sh"
cd "$root"

install_packages clang-format clang-tidy shellcheck python3-venv
tools=$build/python-tools
if [[ ! -x $tools/bin/mypy ]]; then
  python3 -m venv "$tools"
  "$tools/bin/pip" install --quiet 'ruff==0.14.*' 'mypy==1.18.*'
fi

tracked() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

echo clang-format
tracked '*.h' '*.hpp' '*.cpp' '*.cuh' '*.cu' | xargs -0 clang-format --dry-run --Werror
echo shellcheck
tracked '*.sh' '*.sbatch' .ci/run | xargs -0 shellcheck --external-sources
echo ruff
tracked '*.py' | xargs -0 -r "$tools/bin/ruff" check --quiet --no-cache
echo mypy
tracked '*.py' ':!tests' | xargs -0 -r "$tools/bin/mypy" --cache-dir "$build/mypy"
echo clang-tidy
tracked '*.cpp' | xargs -0 -n 1 -P "$(nproc)" clang-tidy -p "$build" --quiet 2> >(grep -v 'warnings\? generated\.$' >&2)
