# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and finds the CUDA Toolkit.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Installs those of the named Debian packages that are missing. Elsewhere the build will say what it lacks.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "install these packages as root, then run this again: ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Makes an environment in a folder, with the named packages from conda-forge. Returns 1 if there is no conda client.
install_from_conda() {
  local client
  for client in micromamba mamba conda; do
    command -v "$client" >/dev/null || continue
    echo "Installing ${*:2} from conda-forge into $1"
    "$client" create -y -q -p "$1" --override-channels -c conda-forge "${@:2}" || fail "$client could not install them"
    return 0
  done
  return 1
}

# Whether a folder holds a toolkit of 12.8 or later.
is_usable_toolkit() {
  local version
  version=$("$1/bin/nvcc" --version 2>/dev/null | sed -n 's/.*release \([0-9.]*\),.*/\1/p')
  [[ -n $version && $(printf '%s\n' 12.8 "$version" | sort -V | head -n 1) == 12.8 ]]
}

# CUDA 13 needs a driver of 580 or later.
toolkit_version_for_driver() {
  local driver
  driver=$(nvidia-smi --query-gpu=driver_version --format=csv,noheader 2>/dev/null | head -n 1) || true
  if [[ $driver =~ ^([0-9]+)\. ]] && ((BASH_REMATCH[1] < 580)); then echo 12.9; else echo 13.0; fi
}

# Sets `toolkit` to the CUDA Toolkit's folder, taking one from conda-forge if there is none.
find_toolkit() {
  local nvcc
  nvcc=$(command -v nvcc) && nvcc=$(dirname "$(dirname "$(readlink -f "$nvcc")")")
  for toolkit in "${CUDA_HOME:-}" "$nvcc" /usr/local/cuda "$build/cuda"; do
    [[ -n $toolkit ]] && is_usable_toolkit "$toolkit" && return 0
  done
  install_from_conda "$toolkit" "cuda-version=$(toolkit_version_for_driver)" \
    cuda-nvcc-impl cuda-cudart-dev cuda-cudart-static cuda-nvrtc-dev cuda-nvtx-dev libcublas-dev && return 0
  fail "shapetune needs the CUDA Toolkit 12.8 or later. Install it from https://developer.nvidia.com/cuda-downloads" \
    "and set CUDA_HOME, or put micromamba, mamba or conda on the PATH and this script will fetch it."
}

install_prerequisites() {
  install_packages g++ cmake ninja-build libyaml-cpp-dev libfmt-dev nlohmann-json3-dev libxxhash-dev \
    libzstd-dev libboost-program-options-dev libboost-context-dev libgtest-dev libgmock-dev
  find_toolkit
}
