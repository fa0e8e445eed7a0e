#!/usr/bin/env bash
# Draws docs/speed.svg from the JSON of `autotune bench` on the suite, on an H100. Needs matplotlib.
#
#   benchmarks/draw_readme_chart.sh JSON...
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")
"$here/draw_chart.py" "$@" --gpu "NVIDIA H100" --out "$here/../docs/speed.svg" \
  --row "small/rot3=A million 3 × 3 products" \
  --row "small/cube8_f16=400,000 products of 8 × 8, f16" \
  --row "small/cube13_f64=50,000 products of 13 × 13, f64" \
  --row "small/gram31_k16=16,384 Gram matrices of 31 × 16" \
  --row "medium/vit_qk_f16=Attention scores, 197 × 197, f16" \
  --row "large/large_bf16=One 4096³ product, bf16" \
  --row "upload/fortran_slice=Uploading a 320 MB slice" \
  --row "upload/rgb_of_rgba=Uploading RGB out of RGBA"
