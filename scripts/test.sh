#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Those that need a GPU are skipped without one.
# Arguments go to ctest: `-L runner` picks a tier, `-R Overlap` picks by name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scripts/build.sh all
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
