# Every key of format 1. Later versions must read this file as it is.
format: 1
name: Blur2
source: format_1.cu
entry: filters::blur<TILE, float>
sizes: [width, Height, taps]
constant: [taps]
parameters:
  BLOCK_X: [16, 32, 64, 128]
  BLOCK_Y: [1, 2, 4, 8]
  TILE: [1, 2, 4]
  CLAMP: [false, true]
default: {BLOCK_X: 32, BLOCK_Y: 4, TILE: 1, CLAMP: true}
require:
  - BLOCK_X * BLOCK_Y >= 64 && TILE <= BLOCK_Y
  - Height % 8 == 0
arguments:
  - {name: out, type: f32, shape: [Height, width], role: output}
  - {name: image, type: float16, shape: [Height + 2, width + 2], fill: [0, 0.5]}
  - {name: rows, type: i32, shape: [Height], fill: [0, Height - 1]}
  - {name: counts, type: u64, shape: [1], role: inout, fill: 0}
  - {name: weights, type: f32, shape: [taps], memory: constant}
  - {name: width, type: i32}
  - {name: pitch, type: i64, value: width + 2}
  - {name: gain, type: f32, value: 0.5}
  - {name: limits, type: bytes, size: 16, value: [f32: -1, f64: 2.5]}
block: [BLOCK_X, BLOCK_Y]
grid: [ceil_div(width, BLOCK_X * TILE), ceil_div(Height, BLOCK_Y)]
shared_bytes: 4 * BLOCK_X
cooperative: false
options: [--use_fast_math, -DOFFSET=1, -I.]
flops: 2 * taps * width * Height
reference:
  entry: filters::blur<1, float>
  block: [8, 8]
  grid:
    - ceil_div(width, 8)
    - ceil_div(Height, 8)
  shared_bytes: 32
tolerance: {relative: 1e-3, absolute: 1e-5}
any_size: true
