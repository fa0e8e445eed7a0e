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

# With no GPU, PyTorch only has to load. The toolkit has most of the gigabytes of libraries that it asks for.
install_torch_without_gpu() {
  timeout 150 "${pip[@]}" install --no-compile --no-deps 'torch==2.11.*' 'nvidia-cuda-nvrtc==13.0.*' \
    'nvidia-cufile==1.15.*' 'nvidia-cusparselt-cu13==0.8.*' 'nvidia-nvshmem-cu13==3.4.*' &&
    "$environment/bin/python" -W ignore -c 'import torch' && return 0
  echo "PyTorch could not be installed in time, or does not load here, so its tests will be skipped"
  rm -rf "$environment"/lib/python3*/site-packages/{torch,nvidia}
}

install_requirements() {
  "${pip[@]}" install --no-compile pytest numpy filelock fsspec jinja2 networkx sympy typing-extensions
  if nvidia-smi --list-gpus &>/dev/null; then
    "${pip[@]}" install torch "cupy-cuda$(toolkit_version_for_driver | cut -d . -f 1)x"
  else
    install_torch_without_gpu
  fi
}

install_requirements &
installer=$!
trap 'kill "$installer" 2>/dev/null || true' EXIT
scripts/wheel.sh "$environment/wheel" python3
wait "$installer"
trap - EXIT

"${pip[@]}" install --no-index --no-deps "$environment"/wheel/*.whl
"$environment/bin/pytest" --quiet "$@"
