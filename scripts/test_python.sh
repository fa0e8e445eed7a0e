#!/usr/bin/env bash
# Builds the wheel, installs it in a fresh environment, and runs tests/python there. Arguments go to pytest.
set -euo pipefail
# shellcheck source=scripts/prerequisites.sh
source "$(dirname "${BASH_SOURCE[0]}")/prerequisites.sh"
cd "$root"

install_packages python3-venv python3-dev
environment=$build/python-test
rm -rf "$environment"
python3 -m venv "$environment"
pip=("$environment/bin/pip" --quiet --disable-pip-version-check)

install_requirements() {
  "${pip[@]}" install --no-compile pytest numpy scipy filelock fsspec jinja2 networkx sympy typing-extensions
  if nvidia-smi --list-gpus &>/dev/null; then
    "${pip[@]}" install torch "cupy-cuda$(toolkit_version_for_driver | cut -d . -f 1)x"
  else
    "${pip[@]}" install --no-compile jax
    # With no GPU, PyTorch only has to load. The toolkit has most of the gigabytes of libraries that it asks for.
    "${pip[@]}" install --no-compile --no-deps 'torch==2.11.*' 'nvidia-cuda-nvrtc==13.0.*' \
      'nvidia-cufile==1.15.*' 'nvidia-cusparselt-cu13==0.8.*' 'nvidia-nvshmem-cu13==3.4.*'
  fi
  # pytest would skip most of the tests, and pass.
  "$environment/bin/python" -c 'import torch' || fail "PyTorch was installed but does not load, so its tests cannot run"
}

install_requirements &
installer=$!
trap 'kill "$installer" 2>/dev/null || true' EXIT
scripts/wheel.sh "$environment/wheel" python3
wait "$installer"
trap - EXIT

"${pip[@]}" install --no-index --no-deps "$environment"/wheel/*.whl
"$environment/bin/pytest" --quiet "$@"
