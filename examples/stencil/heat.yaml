format: 1
name: heat
source: heat.cu
entry: heat<ROWS, PLANES>
sizes: [nx, ny, nz]
parameters:
  BLOCK_X: [32, 64, 128, 256]
  BLOCK_Y: [1, 2, 4, 8, 16]
  ROWS: [1, 2, 4, 8]
  PLANES: [1, 2, 4, 8, 16, 32]
  UNROLL: [1, 2, 4, 8]
default: {BLOCK_X: 32, BLOCK_Y: 8, ROWS: 1, PLANES: 1, UNROLL: 1}
require:
  - BLOCK_X * BLOCK_Y >= 64
  - UNROLL <= PLANES
arguments:
  - {name: next, type: f32, shape: [nz, ny, nx], role: output}
  - {name: now, type: f32, shape: [nz + 2, ny + 2, nx + 2]}
  - {name: nx, type: i32}
  - {name: ny, type: i32}
  - {name: nz, type: i32}
  - {name: rate, type: f32, value: 0.125}
block: [BLOCK_X, BLOCK_Y]
grid:
  - ceil_div(nx, BLOCK_X)
  - ceil_div(ny, BLOCK_Y * ROWS)
  - ceil_div(nz, PLANES)
flops: 9 * nx * ny * nz
any_size: true
