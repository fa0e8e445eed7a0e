#!/usr/bin/env bash
# In a bundle that was made with --python, puts the wheel's programs and libraries in bin/ and lib/, and
# decompresses the tests' programs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
python3 -m zipfile --extract wheel/*.whl "$unpacked"
install "$unpacked"/shapetune/bin/* bin
install "$unpacked"/shapetune/lib/{lib*,shapetune.pack} lib
ln -sf libshapetune.so.0 lib/libshapetune.so
find tests -maxdepth 1 -name '*.gz' -exec gunzip {} +
